#include "tests/ui/WindowFixture.h"

#include "agentlib/audit/Export.h"
#include "agentlib/core/InEnglish.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/Translations.h"
#include "ui/shell/LanguageFeature.h"

#include <QDialogButtonBox>
#include <QJsonDocument>
#include <QMenuBar>
#include <QPushButton>
#include <QXmlStreamReader>

using namespace sadna;
using namespace sadna::test;

class TranslationsTest : public QObject
{
    Q_OBJECT

    struct Entry {
        QString source;
        QStringList forms;
        bool isFinished = true;
    };

    // The file as it would be after translations/update.
    static QList<Entry> updatedEntries(const QString &name)
    {
        const TempProject scratch;
        scratch.shell(u"cp '%1/translations/%2' . && '%1/translations/update' %2"_s.arg(SADNA_SOURCE_DIR, name));
        QList<Entry> entries;
        bool hasCount = false;
        for (QXmlStreamReader file(scratch.read(name)); !file.atEnd(); file.readNext()) {
            if (!file.isStartElement())
                continue;
            if (file.attributes().value("type") == u"unfinished")
                entries.last().isFinished = false;
            if (file.name() == u"message")
                hasCount = file.attributes().hasAttribute("numerus");
            else if (file.name() == u"source")
                entries.append({file.readElementText()});
            else if (file.name() == QLatin1StringView(hasCount ? "numerusform" : "translation"))
                entries.last().forms.append(file.readElementText());
        }
        return entries;
    }

    // Its placeholders, and "&" if it has a mnemonic.
    static QSet<QString> marksOf(const QString &text)
    {
        static const QRegularExpression mark(uR"(%L?[0-9n]|&(?=\p{L})|\{+\w+\}+)"_s);
        QSet<QString> marks;
        for (const QRegularExpressionMatch &match : mark.globalMatch(text))
            marks.insert(match.captured());
        return marks;
    }

    static bool hasHebrew(const QString &text)
    {
        return std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Hebrew; });
    }

    static QStringList clashingEntries(const QWidget *menu)
    {
        QStringList clashing;
        QSet<QKeySequence> taken;
        for (const QAction *action : menu->actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashing.append(action->text());
            taken.insert(key);
            if (action->menu())
                clashing += clashingEntries(action->menu());
        }
        return clashing;
    }

    static void restart(WindowFixture &fixture)
    {
        storePool()->waitForDone();
        applyChosenLanguage();
        fixture.start();
    }

    static QByteArray exported(const QString &id, ExportFormat format)
    {
        return withStore([=](Store &store) { return exportConversation(store, id, format); }).result().value().bytes;
    }

private slots:
    void cleanup() { QGuiApplication::setLayoutDirection(installTranslations(u"en"_s)); }

    void countsReadAsEnglish()
    {
        const FreshProfile profile;
        QCOMPARE(QCoreApplication::translate("sadna::TimelinePane", "%Ln call(s)", nullptr, 1), "1 call");
        QCOMPARE(QCoreApplication::translate("sadna::TimelinePane", "%Ln call(s)", nullptr, 2), "2 calls");
    }

    void everyCountHasItsEnglishForms()
    {
        const QList<Entry> entries = updatedEntries(u"sadna_en.ts"_s);
        QVERIFY(!entries.isEmpty());
        for (const Entry &entry : entries)
            QVERIFY2(entry.isFinished, qPrintable("Run translations/update and fill in the forms of: " + entry.source));
    }

    void everyTextIsInHebrewWithItsPlaceholders()
    {
        const QList<Entry> entries = updatedEntries(u"sadna_he.ts"_s);
        QVERIFY(!entries.isEmpty());
        for (const Entry &entry : entries) {
            QVERIFY2(entry.isFinished && !entry.forms.isEmpty() && !entry.forms.contains(QString()),
                     qPrintable("Run translations/update and translate: " + entry.source));
            for (const QString &form : entry.forms) {
                QSet<QString> marks = marksOf(form);
                if (&form != &entry.forms.last()) // Hebrew writes "one" as a word, after the noun
                    marks += marksOf(entry.source) & QSet<QString>{"%n", "%Ln"};
                QVERIFY2(marks == marksOf(entry.source), qPrintable("A mark is lost from: " + entry.source));
            }
        }
    }

    void hebrewIsRememberedAndMirrorsTheWindow()
    {
        WindowFixture fixture;
        fixture.start();
        fixture.trigger("hebrew");
        restart(fixture);
        QVERIFY(fixture.window().isRightToLeft());
        QVERIFY(fixture.find<QAction>("hebrew")->isChecked());
        QVERIFY(hasHebrew(fixture.find<QAction>("quit")->text()));
        QCOMPARE(fixture.find<QAction>("quit")->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Q));
        QVERIFY(hasHebrew(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text()));
        QCOMPARE(clashingEntries(fixture.window().menuBar()), QStringList());

        fixture.trigger("english");
        restart(fixture);
        QVERIFY(!fixture.window().isRightToLeft());
        QCOMPARE(fixture.find<QAction>("quit")->text(), "&Quit");
    }

    void aLanguageWithoutATranslationIsEnglishAndNotMirrored()
    {
        const FreshProfile profile;
        QCOMPARE(installTranslations(u"ar"_s), Qt::LeftToRight);
        QCOMPARE(Tr::tr("&File"), "&File");
    }

    void aMessageMadeForTheModelCanBeShownInHebrew()
    {
        const FreshProfile profile;
        installTranslations(u"he"_s);
        const auto message = [] {
            return Tr::tr("No answer from %1: %2.").arg(u"a.test"_s, Tr::tr("it took too long"));
        };
        QString english;
        {
            const InEnglish forTheModel;
            english = message();
        }
        QCOMPARE(english, "No answer from a.test: it took too long.");
        QCOMPARE(inUserLanguage(english + "\nOut of memory"), message() + "\nOut of memory");
    }

    void nothingForTheModelOrAProgramDependsOnTheLanguage()
    {
        WindowFixture fixture;
        installTranslations(u"he"_s);
        fixture.project.write("a.txt", "one\n");
        fixture.startInProject();
        fixture.api.append({{.calls = {{"Read", {{"file_path", "a.txt"}}},
                                       {"Read", {{"file_path", "/etc/hostname"}}},
                                       {"Read", {{"file_path", "."}}},
                                       {"Grep", {{"pattern", "x"}, {"path", "missing"}}},
                                       {"Write", {{"file_path", "b.txt"}, {"content", "two\n"}}}}},
                            {.text = "Done."}});
        fixture.send("Look around");
        fixture.answer("deny");
        fixture.waitForEnd();

        const ApiRequest last = fixture.api.requests().last();
        QVERIFY(last.resultText(4).contains("denied by the user"));
        const QString sent = QJsonDocument(last.body()).toJson();
        QVERIFY2(!hasHebrew(sent), qPrintable(sent));
        const QList<Step> &steps = fixture.session().state().steps();
        QVERIFY(std::ranges::any_of(steps,
                                    [](const Step &step) { return step.result && hasHebrew(step.result->summary); }));

        for (const ExportFormat format : {ExportFormat::Json, ExportFormat::Csv}) {
            installTranslations(u"he"_s);
            const QByteArray inHebrew = exported(fixture.session().id(), format);
            installTranslations(u"en"_s);
            QCOMPARE(inHebrew, exported(fixture.session().id(), format));
        }
    }
};

SADNA_TEST(TranslationsTest)
#include "TranslationsTest.moc"
