#include "agentlib/audit/Verification.h"
#include "agentlib/store/Deletion.h"
#include "agentlib/workspace/Worktree.h"
#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/ui/chat/ShownLog.h"
#include "tests/ui/conversations/Dialogs.h"
#include "ui/chat/ChatHeader.h"
#include "ui/chat/ChatPane.h"
#include "ui/chat/transcript/TranscriptView.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLineEdit>

using namespace sadna;
using namespace sadna::test;

class ConversationsTest : public QObject
{
    Q_OBJECT

    static QString titles(const WindowFixture &fixture)
    {
        QStringList rows = fixture.rows("conversations");
        for (QString &row : rows)
            row = row.section(", ", 0, 0);
        return rows.join('|');
    }

    static QString draft(const WindowFixture &fixture) { return fixture.find<ChatPane>()->draft(); }

private slots:
    void aConversationIsRenamedPinnedAndArchived()
    {
        WindowFixture fixture;
        const auto store = must(Store::open());
        const QString id = storeExchange(*store, "Old");
        storeExchange(*store, "New");
        fixture.start({.resumeId = id});
        fixture.trigger("renameConversation");
        auto *dialog = fixture.find<QInputDialog>();
        QCOMPARE(dialog->textValue(), "Old");
        dialog->setTextValue("<b>Phones</b>");
        dialog->accept();
        EVENTUALLY_EQUAL(titles(fixture), "shop|New|<b>Phones</b>");
        VERIFY_CONTAINS(fixture.window().windowTitle(), "<b>Phones</b>");

        fixture.trigger("pinConversation");
        EVENTUALLY_EQUAL(titles(fixture), "Pinned|<b>Phones</b>|shop|New");
        fixture.trigger("archiveConversation");
        fixture.clickRow("conversations", "New");
        EVENTUALLY_EQUAL(titles(fixture), "shop|New|Archived|Show 1 archived");
        fixture.trigger("showArchived");
        fixture.clickRow("conversations", "Phones");
        QCOMPARE(fixture.find<QAction>("archiveConversation")->iconText(), "Unarchive");
    }

    void aRoutineIsListedByItsLatestRun()
    {
        WindowFixture fixture;
        const auto store = must(Store::open());
        for (const QString run : {"backup 1", "health 1", "health 2", "health 3"})
            must(store->setRoutine(storeExchange(*store, run), run.section(' ', 0, 0)));
        fixture.start();
        EVENTUALLY_EQUAL(titles(fixture), "Routines|health 3|backup 1|Show 2 older");
    }

    void aWorktreeIsListedUnderItsProjectAndGoesWithItsConversation()
    {
        WindowFixture fixture;
        fixture.project.commitAll();
        const Worktree worktree = must(createWorktree(fixture.project.root()));
        const auto store = must(Store::open());
        storeExchange(*store, "Here", "Done.", fixture.project.root());
        fixture.start({.resumeId = storeExchange(*store, "Aside", "Done.", worktree.project)});
        EVENTUALLY_EQUAL(titles(fixture), "project|Aside|Here");
        VERIFY_CONTAINS(fixture.rows("conversations")[1], "· worktree");
        fixture.trigger("deleteConversation");
        fixture.click("confirm");
        EVENTUALLY(!QFileInfo::exists(worktree.root));
        EVENTUALLY_EQUAL(fixture.session().project(), fixture.project.root());
    }

    void deletingAsksFirstAndTakesTheDraftAlong()
    {
        WindowFixture fixture;
        const auto store = must(Store::open());
        const QString id = storeExchange(*store, "Doomed", "Done.", fixture.project.root());
        fixture.start({.resumeId = id});
        fixture.type("prompt", "Unsent");
        EVENTUALLY_EQUAL(must(store->draft(id)), "Unsent");
        fixture.trigger("deleteConversation");
        VERIFY_CONTAINS(takeMessage(fixture), "“Doomed” will be gone");
        VERIFY_OK(store->conversation(id));

        fixture.trigger("deleteConversation");
        fixture.click("confirm");
        EVENTUALLY_EQUAL(titles(fixture), "project|New conversation");
        QCOMPARE(draft(fixture), "");
        QCOMPARE(must(store->draft(id)), "");
        QVERIFY(!fixture.find<QAction>("deleteConversation")->isEnabled());
    }

    void whatAnotherProcessDeletesIsClosed()
    {
        WindowFixture fixture;
        const QString id = storeExchange(*must(Store::open()), "Doomed");
        fixture.start();
        fixture.clickRow("conversations", "Doomed");
        QCOMPARE(Cli().run({"conversations", "delete", id}).status, 0);
        EVENTUALLY(fixture.session().id() != id);
    }

    void draftsSurviveARestart()
    {
        WindowFixture fixture;
        const QString id = storeExchange(*must(Store::open()), "Stored", "Done.", fixture.project.root());
        fixture.startInProject();
        fixture.type("prompt", "For a new one");
        fixture.clickRow("conversations", "Stored");
        fixture.type("prompt", "For the stored one");

        fixture.start({.resumeId = id});
        EVENTUALLY_EQUAL(draft(fixture), "For the stored one");
        fixture.trigger("newConversation");
        EVENTUALLY_EQUAL(draft(fixture), "For a new one");
        fixture.api.append({{.text = "Done."}});
        fixture.click("send");
        fixture.waitForEnd();
        EVENTUALLY_EQUAL(must(must(Store::open())->draft(fixture.project.root())), "");
    }

    void messagesWaitingInAnotherConversationBecomeItsDraft()
    {
        WindowFixture fixture;
        const QString id = storeExchange(*must(Store::open()), "Stored", "Done.", fixture.project.root());
        fixture.start({.resumeId = id});
        fixture.type("prompt", "three");
        fixture.session().enqueue({Prompt{"one"}, false});
        fixture.session().enqueue({Prompt{"two"}, false});
        fixture.trigger("newConversation");
        EVENTUALLY(fixture.session().id() != id);

        fixture.start({.resumeId = id});
        EVENTUALLY_EQUAL(draft(fixture), "one\n\ntwo\n\nthree");
    }

    void aTrailThatEndsInARequestIsNotWorking()
    {
        ShownLog log;
        log.add(Prompt{"Cut short"});
        log.add(RequestStarted{});
        VERIFY_CONTAINS(allText(log.transcript), "Working…");
        ChatPane pane;
        pane.setSession(Session::readOnly(log.state, &pane));
        QCOMPARE(allText(*pane.findChild<TranscriptView *>()->transcript()).trimmed(), "Cut short");
    }

    void aLongTitleGivesWayToTheProjectsName()
    {
        ChatHeader header(nullptr);
        header.setConversation("The phone tests fail on numbers with a country code", "/work/shop-api", false);
        header.resize(260, 40);
        header.show();
        const auto *project = header.findChild<QWidget *>("chatProject");
        QCOMPARE(project->width(), project->sizeHint().width());
    }

    void aSearchJumpsToItsHit()
    {
        WindowFixture fixture;
        const auto store = must(Store::open());
        storeSample(*store);
        storeLongConversation(*store, 500);
        fixture.start();
        fixture.type("conversationSearch", "module_42.");
        QTest::keyClick(fixture.find<QWidget>("conversationSearch"), Qt::Key_Return);
        EVENTUALLY_CONTAINS(fixture.currentRow("timeline"), "test_module_42.py");

        fixture.find<QLineEdit>("conversationSearch")->setText("מסמכים");
        fixture.clickRow("conversations", "prompt: The phone tests fail. תקן את המסמכים");
        const auto *chat = fixture.find<TranscriptView>();
        EVENTUALLY(chat->currentRow() && chat->currentRow() == chat->transcript()->rowOfEvent(3));

        const QString lines = u"A line.\n"_s.repeated(200);
        storeExchange(*store, lines + "A pin.\n" + lines, "```\n" + lines + "A needle.\n" + lines + "```");
        for (const QString word : {"needle", "pin"}) {
            fixture.find<QLineEdit>("conversationSearch")->setText(word);
            fixture.clickRow("conversations", "A " + word + ".");
            EVENTUALLY_EQUAL(chat->selectedText(), word);
            QVERIFY(chat->viewport()->rect().contains(pointOf(*chat, word)));
        }

        fixture.type("conversationSearch", "absent");
        EVENTUALLY_CONTAINS(fixture.text("sidebarHint"), "has all of these words");
        QTest::keyClick(fixture.find<QWidget>("conversationSearch"), Qt::Key_Escape);
        QCOMPARE(fixture.rows("conversations").size(), 4);
    }

    void anExportIsSavedWithItsHeadHashShown()
    {
        WindowFixture fixture;
        fixture.start({.resumeId = storeSample(*must(Store::open()))});
        fixture.trigger("exportConversation");
        pickPath(fixture, fixture.project.path("notes"));
        EVENTUALLY_CONTAINS(fixture.project.read("notes.md"), "## You");

        fixture.trigger("exportAudit");
        pickPath(fixture, fixture.project.path("report.HTML"));
        VERIFY_CONTAINS(takeMessage(fixture), fixture.session().state().events().last().hash);
        VERIFY_CONTAINS(fixture.project.read("report.HTML"), "<!DOCTYPE html>");

        fixture.trigger("exportAudit");
        pickPath(fixture, fixture.project.path("trail"));
        fixture.click("copyHead");
        QCOMPARE(QApplication::clipboard()->text(),
                 must(checkTrailFile(fixture.project.path("trail.json"))).trail.head());
    }

    void anImportIsShownAndCarriesOn()
    {
        WindowFixture fixture;
        fixture.project.write("bad.json", "[1]");
        fixture.start();
        for (const QString &file : {fixture.project.path("bad.json"), fixturePath("imports/claude-code.jsonl")}) {
            fixture.trigger("importConversation");
            pickPath(fixture, file);
            pickPath(fixture, fixture.project.root());
            if (file.endsWith("bad.json"))
                VERIFY_CONTAINS(takeMessage(fixture), "message 1");
        }
        EVENTUALLY_EQUAL(titles(fixture), "project|Mend the phone test");
        fixture.api.append({{.text = "Done."}});
        fixture.send("Go on");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
    }

    void aTrailFromElsewhereOpensReadOnlyWithItsVerifiedState()
    {
        WindowFixture fixture;
        const QString path = fixturePath("format-1/trail.json");
        fixture.start();
        fixture.trigger("openTrail");
        pickPath(fixture, path);
        EVENTUALLY_EQUAL(fixture.text("trailVerdict"), "Consistent trail · trail.json");
        QCOMPARE(titles(fixture), "Trails|Phone numbers");
        QVERIFY(!fixture.isShown("prompt") && !fixture.find<QAction>("renameConversation")->isEnabled());
        EVENTUALLY_CONTAINS(fixture.diffRows().join('\n'), "removeprefix");
        fixture.clickRow("timeline", "Edit");
        for (const char *name : {"revertFile", "revertChange", "rewind", "undoAll", "fork", "openInEditor"})
            QVERIFY2(!fixture.find<QAction>(name)->isEnabled(), name);

        const QString head = must(checkTrailFile(path)).trail.head();
        QCOMPARE(fixture.find<QLineEdit>("trailHead")->text(), head);
        fixture.type("expectedHead", QString(64, '0'));
        VERIFY_CONTAINS(fixture.text("trailVerdict"), "Not the expected trail");
        fixture.type("expectedHead", head);
        VERIFY_CONTAINS(fixture.text("trailVerdict"), "Verified trail");

        fixture.click("closeTrailButton");
        QVERIFY(!fixture.isShown("trailBanner") && fixture.rows("timeline").isEmpty());
        QVERIFY(must(must(Store::open())->conversations()).isEmpty());
    }

    void ofAnAlteredTrailOnlyWhatCameBeforeIsShown()
    {
        WindowFixture fixture;
        fixture.project.write("trail.json", contentOf(fixturePath("format-1/trail.json")).replace("pytest", "true"));
        fixture.startInProject();
        fixture.trigger("openTrail");
        pickPath(fixture, fixture.project.path("trail.json"));
        EVENTUALLY_CONTAINS(fixture.text("trailVerdict"), "Altered trail");
        VERIFY_CONTAINS(fixture.text("trailDetail"), "Event 9 was altered");
        QCOMPARE(fixture.session().state().events().size(), 8);
        fixture.trigger("closeTrail");
        QCOMPARE(fixture.session().project(), fixture.project.root());
    }

    void theOneThatNeedsTheUserIsAKeyAway()
    {
        WindowFixture fixture;
        const auto store = must(Store::open());
        const auto writer = must(ConversationWriter::open(*store, storeExchange(*store, "In a terminal")));
        storeExchange(*store, "Idle");
        fixture.start();
        must(writer->append({RunStarted{}, RequestStarted{}, callReply("c", "Bash", {}), PermissionAsked{"c"}}));
        EVENTUALLY_CONTAINS(fixture.rows("conversations").join('|'), "In a terminal, Needs you elsewhere");
        fixture.trigger("nextWaiting");
        QCOMPARE(fixture.session().title(), "In a terminal");
    }

    void aDamagedStoreIsNamedAndLeftAlone()
    {
        WindowFixture fixture;
        const QByteArray damaged(8192, 'x');
        must(savePrivateFile(databasePath(), damaged));
        fixture.startInProject();
        EVENTUALLY_CONTAINS(fixture.text("sidebarHint"), "The file is damaged");
        fixture.send("Keep this prompt");
        EVENTUALLY_EQUAL(draft(fixture), "Keep this prompt");
        QVERIFY(contentOf(databasePath()) == damaged);
    }

    void theWindowAndEightCommandLineRunsShareOneStore()
    {
        WindowFixture fixture;
        const auto script = [] {
            QList<ApiReply> replies(10, {.calls = {{"Glob", {{"pattern", "*"}}}}});
            return replies << ApiReply{.text = "Finished."};
        };
        std::array<Cli, 8> clis;
        std::vector<std::unique_ptr<QProcess>> runs;
        for (Cli &cli : clis) {
            cli.api.append(script());
            runs.push_back(cli.start({"run", "From a terminal"}));
        }
        fixture.api.append(script());
        fixture.startInProject();
        fixture.send("From the window");
        fixture.type("conversationSearch", "finished");
        const auto store = must(Store::open());
        VERIFY_OK(deleteConversation(*store, storeExchange(*store, "Meanwhile")));

        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        for (const std::unique_ptr<QProcess> &run : runs) {
            const CliResult result = Cli::finish(*run);
            QVERIFY2(result.status == 0, qPrintable(result.errors));
        }
        EVENTUALLY_EQUAL(fixture.rows("conversations").filter("reply: Finished.").size(), 9);
        QCOMPARE(must(store->spendingSince(0)).requests, 9 * 11 + 1);
        for (const ConversationInfo &info : must(store->conversations()))
            VERIFY_OK(checkLinks(must(loadTrail(*store, info))));
    }
};

SADNA_TEST(ConversationsTest)
#include "ConversationsTest.moc"
