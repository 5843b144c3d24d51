#include "agentlib/core/InEnglish.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;

class PluralTest : public QObject
{
    Q_OBJECT

private slots:
    void countsReadAsEnglishWithoutATranslator()
    {
        QCOMPARE(Tr::tr("%n file(s)", nullptr, 1), "1 file");
        QCOMPARE(UserTr::tr("%n line(s)", nullptr, 0), "0 lines");
        QCOMPARE(Tr::tr("%n file(s): %1", nullptr, 2).arg("note(s).txt"), "2 files: note(s).txt");
    }
};

SADNA_TEST(PluralTest)
#include "PluralTest.moc"
