#include "tests/ui/WindowFixture.h"

#include <QXmlStreamReader>

using namespace sadna;
using namespace sadna::test;

class TranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void countsReadAsEnglish()
    {
        const FreshProfile profile;
        QCOMPARE(QCoreApplication::translate("sadna::TimelinePane", "%Ln call(s)", nullptr, 1), "1 call");
        QCOMPARE(QCoreApplication::translate("sadna::TimelinePane", "%Ln call(s)", nullptr, 2), "2 calls");
    }

    void everyCountHasItsEnglishForms()
    {
        const TempProject scratch;
        scratch.shell("cp '" SADNA_SOURCE_DIR "/translations/sadna_en.ts' . && '" SADNA_SOURCE_DIR
                      "/translations/update' sadna_en.ts");
        QString source;
        for (QXmlStreamReader file(scratch.read("sadna_en.ts")); !file.atEnd(); file.readNext()) {
            if (file.isStartElement() && file.name() == u"source")
                source = file.readElementText();
            QVERIFY2(file.attributes().value("type") != u"unfinished",
                     qPrintable("Run translations/update and fill in the forms of: " + source));
        }
        QVERIFY(!source.isEmpty());
    }
};

SADNA_TEST(TranslationsTest)
#include "TranslationsTest.moc"
