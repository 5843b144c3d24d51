#include "agentlib/imports/Import.h"
#include "agentlib/audit/AuditRow.h"
#include "agentlib/audit/Export.h"
#include "tests/support/Cli.h"
#include "tests/support/RandomText.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>

using namespace sadna;
using namespace sadna::test;

class ImportTest : public QObject
{
    Q_OBJECT

    static ConversationState stateOf(Store &store, const QString &id)
    {
        return must(ConversationWriter::open(store, id))->state();
    }

    // What was said and done, one line each.
    static QStringList story(const ConversationState &state)
    {
        QStringList lines;
        for (const AuditRow &row : auditRows(state)) {
            if (row.kind == AuditRow::Kind::Call)
                lines.append(row.step.toolName + ' ' + row.status);
            else if (!row.text.isEmpty() && row.kind != AuditRow::Kind::Notice)
                lines.append(row.kindName() + ": " + row.text.section('\n', 0, 0));
        }
        return lines;
    }

    // Empty if the strict server accepts the next request.
    static QString resumeError(Cli &cli, const QString &id)
    {
        cli.api.append({{.text = "Carrying on."}});
        const CliResult result = cli.run({"run", "--no-sandbox", "--resume", id, "Go on"});
        return cli.api.rejections().join('\n') + (result.status == 0 ? QString() : "Failed: " + result.errors);
    }

    static QJsonObject randomBlock(QRandomGenerator &random)
    {
        const QString text = awkwardText(random);
        const QString id = QStringList{"toolu_1", "toolu_2", "bad id", ""}[random.bounded(4)];
        const QJsonObject source{{"type", "base64"}, {"media_type", "image/png"}, {"data", text}};
        const QList<QJsonObject> blocks = {
            {{"type", "text"}, {"text", text}},
            {{"type", "thinking"}, {"thinking", text}, {"signature", "old"}},
            {{"type", "tool_use"}, {"id", id}, {"name", text}, {"input", QJsonObject{{"k", text}}}},
            {{"type", "tool_result"}, {"tool_use_id", id}, {"content", text}},
            {{"type", "image"}, {"source", source}},
            {{"type", "server_tool_use"}, {"id", id}}};
        return blocks[random.bounded(blocks.size())];
    }

    // A messages array or, as a tree with stray parents, a transcript.
    static QByteArray randomHistory(QRandomGenerator &random, bool asTranscript)
    {
        QJsonArray messages;
        QByteArray lines;
        for (int number = 0; number < 30; ++number) {
            QJsonArray content;
            for (int count = random.bounded(4); count > 0; --count)
                content.append(randomBlock(random));
            const QString role = random.bounded(2) ? "user" : "assistant";
            const QJsonObject message{{"role", role}, {"content", content}, {"id", QString::number(number / 3)}};
            messages.append(message);
            const QJsonObject line{{"type", role},
                                   {"uuid", QString::number(number)},
                                   {"parentUuid", QString::number(number + 1 - random.bounded(4))},
                                   {"isCompactSummary", random.bounded(40) == 0},
                                   {"message", message}};
            lines += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
        }
        return asTranscript ? lines : QJsonDocument(messages).toJson();
    }

private slots:
    void aMessagesArrayIsImportedAndResumed()
    {
        TempStore store;
        Cli cli;
        const ConversationInfo info =
            must(importConversation(*store, fixturePath("imports/messages.json"), cli.project.root()));
        QCOMPARE(info.title, "Why does the phone test fail?");
        QCOMPARE(story(stateOf(*store, info.id)),
                 QStringList({"prompt: Why does the phone test fail?", "request: Let me run it.", "Bash failed",
                              "request: הקידומת חסרה."}));
        QCOMPARE(resumeError(cli, info.id), "");
        VERIFY_CONTAINS(cli.api.requests().last().raw, "1 failed");
    }

    void ofAClaudeCodeTranscriptTheLastBranchIsImportedAndResumed()
    {
        TempStore store;
        Cli cli;
        const ConversationInfo info =
            must(importConversation(*store, fixturePath("imports/claude-code.jsonl"), cli.project.root()));
        QCOMPARE(info.title, "Mend the phone test");
        QCOMPARE(info.project, cli.project.root());
        QCOMPARE(isoTime(info.createdMs), "2026-03-10T09:00:01.000Z");
        QCOMPARE(
            story(stateOf(*store, info.id)),
            QStringList({"prompt: Why does the phone test fail?", "Read done", "Bash done", "prompt: Answer in Hebrew.",
                         "request: הקידומת חסרה.", "compaction: We found that the prefix is missing.",
                         "prompt: Fix it.", "Edit interrupted"}));
        QCOMPARE(resumeError(cli, info.id), "");
    }

    void whatACompactionKeptFollowsItsSummaryAndOnlyTheUsersWordsArePrompts()
    {
        TempStore store;
        Cli cli;
        const QString id =
            must(importConversation(*store, fixturePath("imports/claude-code-compacted.jsonl"), cli.project.root())).id;
        const ConversationState state = stateOf(*store, id);
        QCOMPARE(story(state), QStringList({"prompt: /review @phone.py", "request: A helper is on it.",
                                            "compaction: The review found nothing.", "request: Now the tests.",
                                            "Bash done", "request: All is well."}));
        QVERIFY(std::ranges::any_of(state.events(), [](const Event &event) {
            return event.as<Note>() && event.as<Note>()->text.contains("def format_phone");
        }));
        QCOMPARE(resumeError(cli, id), "");
        VERIFY_CONTAINS(cli.api.requests().last().raw, QRegularExpression("found nothing.*Now the tests.*3 passed"));
        QVERIFY(!cli.api.requests().last().raw.contains("A helper is on it"));
    }

    void aSubagentsOwnTranscriptIsImported()
    {
        TempStore store;
        const QByteArray lines = R"({"type":"api-request-blob","message":{}})"
                                 "\n" +
                                 contentOf(fixturePath("imports/claude-code-compacted.jsonl"))
                                     .replace("\"isSidechain\":false", "\"isSidechain\":true");
        QCOMPARE(must(importConversation(*store, store.write("agent.jsonl", lines), "/p")).title, "/review @phone.py");
    }

    void whatCannotBeTakenLeavesARemark()
    {
        TempStore store;
        const QByteArray messages = R"([
            {"role":"user","content":[{"type":"image","source":{"type":"base64","media_type":"image/png","data":"AA\nAA"}},
                                      {"type":"image","source":{"type":"base64","media_type":"image/bmp","data":"AAAA"}}]},
            {"role":"assistant","content":[{"type":"server_tool_use"}]}])";
        const ConversationState state =
            stateOf(*store, must(importConversation(*store, store.write("messages.json", messages), "/p")).id);
        QCOMPARE(story(state),
                 QStringList({"prompt: [A block of type image was here. It was not imported.]",
                              "request: [A block of type server_tool_use was here. It was not imported.]"}));
        QCOMPARE(state.events()[2].as<Prompt>()->images.first().base64, "AAAA");
    }

    void aTranscriptReadsTheSameHoweverItIsSaved()
    {
        TempStore store;
        const auto storyOf = [&](const QByteArray &content) {
            return story(stateOf(*store, must(importConversation(*store, store.write("saved", content), "/p")).id));
        };
        const QByteArray lines = contentOf(fixturePath("imports/claude-code.jsonl"));
        const auto joinedBy = [&](const char *separator) { return lines.trimmed().replace('\n', separator); };
        for (const QByteArray &saved :
             {"\xEF\xBB\xBF" + joinedBy("\r\n"), joinedBy("\r"), joinedBy(" \n\n"), '[' + joinedBy(",") + ']'})
            QCOMPARE(storyOf(saved), storyOf(lines));
    }

    void ourOwnExportBringsItsWordsButNoGrantChangeOrCost()
    {
        TempStore store;
        Cli cli;
        const QByteArray json = must(exportConversation(*store, storeSample(*store), ExportFormat::Json)).bytes;
        const ConversationInfo info =
            must(importConversation(*store, store.write("own.json", json), cli.project.root()));
        const ConversationState state = stateOf(*store, info.id);
        QCOMPARE(story(state), QStringList({"prompt: The phone tests fail.", "Bash failed", "Read denied", "Edit done",
                                            "Agent done", "request: The prefix is now stripped."}));
        for (const Event &event : state.events())
            QVERIFY(!event.as<PermissionDecided>() && !event.as<FileChanged>());
        QCOMPARE(state.start().system, "");
        QCOMPARE(must(store->spendingSince(0)).known, Money::fromUsd(0.07));
        QCOMPARE(resumeError(cli, info.id), "");

        const QString altered = store.write("own.json", QByteArray(json).replace("pytest", "rm -rf"));
        VERIFY_CONTAINS(errorOf(importConversation(*store, altered, "/p")), "changed after its export. Event 9");
    }

    void aBadFileNamesItsCauseAndImportsNothing_data()
    {
        const QByteArray transcript = contentOf(fixturePath("imports/claude-code.jsonl"));
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("it is empty") << QByteArray(" \n");
        QTest::newRow("not a text file") << QByteArray("PK\0\0", 4);
        QTest::newRow("not valid JSON (line 2") << QByteArray("[\n{,}]");
        QTest::newRow("too deeply nested") << QByteArray(100'000, '[');
        QTest::newRow("it has no messages") << QByteArray("[]");
        QTest::newRow("neither") << QByteArray("{\"name\": \"package\"}");
        QTest::newRow("message 2: its “role”") << QByteArray(R"([{"role":"user","content":"a"},{"role":"tool"}])");
        QTest::newRow("message 1: its “content”") << QByteArray(R"([{"role":"user","content":7}])");
        QTest::newRow("its last line, 19, is cut off") << transcript.chopped(9);
        QTest::newRow("line 19: ") << transcript.chopped(9) + "\n{}";
    }
    void aBadFileNamesItsCauseAndImportsNothing()
    {
        QFETCH(const QByteArray, content);
        TempStore store;
        const QString error = errorOf(importConversation(*store, store.write("bad.json", content), "/p"));
        VERIFY_CONTAINS(error, QTest::currentDataTag());
        VERIFY_CONTAINS(error, store.path("bad.json"));
        QCOMPARE(store.sql("SELECT count(*) FROM events"), 0);
    }

    void anyHistoryResumesWithARequestThatTheApiAccepts()
    {
        TempStore store;
        Cli cli;
        for (quint32 seed = 0; seed < 24; ++seed) {
            QRandomGenerator random(seed);
            const QString file = store.write("history", randomHistory(random, seed % 2 == 1));
            const QString id = must(importConversation(*store, file, cli.project.root())).id;
            const QString error = resumeError(cli, id);
            QVERIFY2(error.isEmpty(), qPrintable(u"seed %1: %2"_s.arg(seed).arg(error)));
        }
    }

    void aDamagedFileIsImportedWholeOrNotAtAll()
    {
        TempStore store;
        QRandomGenerator random(5);
        int imported = 0;
        for (int round = 0; round < 200; ++round) {
            const QByteArray sample =
                contentOf(fixturePath(round % 2 ? "imports/messages.json" : "imports/claude-code.jsonl"));
            const Result<ConversationInfo> info =
                importConversation(*store, store.write("history", mutated(sample, random)), "/p");
            imported += info.has_value();
            if (info)
                QCOMPARE(stateOf(*store, info->id).events().size(), info->lastSeq); // nothing was left open
        }
        QCOMPARE(store.sql("SELECT count(*) FROM conversations"), imported);
        QVERIFY(imported > 10);
    }
};

SADNA_TEST(ImportTest)
#include "ImportTest.moc"
