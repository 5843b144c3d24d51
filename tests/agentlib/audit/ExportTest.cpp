#include "agentlib/audit/Export.h"
#include "agentlib/audit/Csv.h"
#include "agentlib/audit/InertMarkdown.h"
#include "agentlib/audit/Verification.h"
#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "tests/support/RandomText.h"
#include "tests/support/TempProject.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>

using namespace sadna;
using namespace sadna::test;

class ExportTest : public QObject
{
    Q_OBJECT

    static QByteArray exported(Store &store, const QString &id, ExportFormat format)
    {
        return must(exportConversation(store, id, format)).bytes;
    }

    // As Python's csv module reads it.
    static QJsonArray csvRows(const QByteArray &csv)
    {
        const TempProject folder;
        folder.write("table.csv", csv);
        folder.write("read.py", "import csv, json\n"
                                "file = open('table.csv', encoding='utf-8-sig', newline='')\n"
                                "print(json.dumps(list(csv.DictReader(file, strict=True))))\n");
        return QJsonDocument::fromJson(folder.shell("python3 read.py")).array();
    }

    static QJsonObject rowOfTool(const QJsonArray &rows, const QString &tool)
    {
        const auto found =
            std::find_if(rows.begin(), rows.end(), [&](const QJsonValue &row) { return row["tool"] == tool; });
        return found == rows.end() ? QJsonObject() : found->toObject();
    }

    // The text is its prompt, its reply, and the name, input and result of its call.
    static QString storeSaying(Store &store, const QString &text)
    {
        return storeEvents(
            store,
            {RunStarted{text}, Prompt{text}, RequestStarted{text}, callReply("c", text, {{"command", text}, {text, 1}}),
             PermissionDecided{.callId = "c", .reason = text}, FileChanged{"c", text, {}, FileVersion{}},
             ToolFinished{.callId = "c", .text = text, .summary = text, .images = {{"image/" + text, text}}},
             RequestStarted{}, textReply(text), RunEnded{Outcome::Failed, {text}}},
            '/' + QString(text).remove(QChar()));
    }

private slots:
    void jsonHasEveryStepWithItsDecisionTimesTokensAndCost()
    {
        TempStore store;
        const QString id = storeSample(*store);
        const QJsonObject json = must(parseJsonObject(exported(*store, id, ExportFormat::Json)));
        QCOMPARE(json["head"], must(store->events(id)).last().hash);
        QCOMPARE(json["totals"]["cost_usd"], 0.07);
        const QJsonArray steps = json["steps"].toArray();
        const QJsonObject edit = rowOfTool(steps, "Edit");
        QCOMPARE(edit["input"]["file_path"], "/work/shop/src/phone.py");
        QCOMPARE(edit["result"], "Edited.");
        QCOMPARE(edit["decisions"][0]["by"], "user");
        QCOMPARE(edit["files"][0]["change"], "modified");
        QVERIFY(edit["started"].toString() <= edit["ended"].toString() && edit["duration_ms"].isDouble());
        QCOMPARE(steps.size(), 23);
        QVERIFY(QDateTime::fromString(edit["ended"].toString(), Qt::ISODateWithMs).isValid());
        QCOMPARE(rowOfTool(steps, "Read").value("decision"), "denied");
        QCOMPARE(steps[3]["tokens"]["cache_read"], 500);
        QCOMPARE(steps[3]["cost_usd"], 0.01);
    }

    void theCostsInTheCsvAddUpToTheLedger()
    {
        TempStore store;
        const QJsonArray rows = csvRows(exported(*store, storeSample(*store), ExportFormat::Csv));
        Money sum;
        for (const QJsonValue row : rows)
            sum += Money::fromUsd(row["cost_usd"].toString().toDouble());
        QCOMPARE(sum, must(store->spendingSince(0)).known);
        const QJsonValue day = csvRows(spendingCsv(must(dailySpending(*store)))).at(0);
        QCOMPARE(Money::fromUsd(day["cost_usd"].toString().toDouble()), sum);
        QCOMPARE(rowOfTool(rows, "Edit").value("files"), "modified src/phone.py");
        QVERIFY(rowOfTool(rows, "Bash").value("result").toString().startsWith("FAILED test_phone\n"));
    }

    void noCellCanActAsAFormula()
    {
        TempStore store;
        for (const QString text : {"=1+1", "+1", "-1+1", "@SUM(A1)", " \t=1", "\r=1", "\u200f=1", "＝1", "\",=1"}) {
            for (const QJsonValue row : csvRows(exported(*store, storeSaying(*store, text), ExportFormat::Csv))) {
                QCOMPARE(row.toObject().size(), 25);
                for (const auto &cell : row.toObject())
                    QVERIFY2(!cell.toString().contains(QRegularExpression("\\A[\\s\u200f]*[-+=@＝]")),
                             qPrintable(text));
            }
        }
    }

    void norWhenTheSpreadsheetSplitsAtSemicolonsOrTabs()
    {
        TempStore store;
        const QString id = storeSaying(*store, "a;=1+1;\"@2\t+3\n -4");
        const QStringList pieces =
            QString(exported(*store, id, ExportFormat::Csv)).split(QRegularExpression("[;\t\n]"));
        QVERIFY(pieces.contains("'=1+1"));
        QCOMPARE(pieces.filter(QRegularExpression("\\A[ \"]*[-+=@]")), QStringList());
    }

    void noCellIsLongerThanExcelTakes()
    {
        TempStore store;
        const QString id = storeExchange(*store, u"- item one\n"_s.repeated(2900));
        const QString cell = csvRows(exported(*store, id, ExportFormat::Csv)).at(1)["input"].toString();
        QVERIFY(cell.size() <= 32'767 && cell.endsWith("has all of it)"));
    }

    void aRunWithoutTheSandboxAndACutOffRequestAreMarked()
    {
        TempStore store;
        const QString id = storeEvents(*store, {RunStarted{.isSandboxOff = true}, RequestStarted{},
                                                textReply("Cut", {.cost = Money::fromUsd(0.2265), .partial = true})});
        const QJsonArray rows = csvRows(exported(*store, id, ExportFormat::Csv));
        QCOMPARE(rows[0]["result"], "The sandbox was off.");
        QCOMPARE(rows[1]["cost_is_lower_bound"], "1");
        VERIFY_CONTAINS(exported(*store, id, ExportFormat::Markdown), "≥ $0.22");
    }

    void inMarkdownHtmlStaysTextAndNoImageLoads()
    {
        const QString code = "\n\n- Like so:\n\n    ```html\n    <img src=x>\n    ```\n";
        QCOMPARE(inertMarkdown("Use <b>, `<i>` and ![a](b)." + code), "Use \\<b>, `<i>` and \\![a](b)." + code);
        QCOMPARE(inertMarkdown("a < b, and <https://example.org>"), "a < b, and <https://example.org>");
        QCOMPARE(inertMarkdown("`a\n`<b>`"), "```\n`a\n`<b>`\n```");
        TempStore store;
        VERIFY_CONTAINS(exported(*store, storeExchange(*store, "<script>"), ExportFormat::Markdown),
                        "## You\n\n\\<script>");
    }

    void anUnknownPriceIsNeverZero()
    {
        TempStore store;
        const QString id = storeEvents(*store, {RequestStarted{"=local"}, textReply("Hi", {})});
        QCOMPARE(csvRows(exported(*store, id, ExportFormat::Csv)).at(0)["cost_usd"], "unknown");
        VERIFY_CONTAINS(exported(*store, id, ExportFormat::Json), "\"cost_usd\":null");
        const QJsonValue day = csvRows(spendingCsv(must(dailySpending(*store)))).at(0);
        QCOMPARE(day["cost_usd"], "unknown");
        QCOMPARE(day["model"], "'=local");
    }

    void theReportIsOnePageInWhichTextStaysText()
    {
        TempStore store;
        const QString html =
            exported(*store, storeSaying(*store, "\"><script src=//x></script>\u202e"), ExportFormat::Html);
        QVERIFY(!html.contains("<script"));
        VERIFY_CONTAINS(html, "default-src 'none'");
        VERIFY_CONTAINS(html, "&lt;/script&gt;⟨U+202E⟩");

        const Exported sample = must(exportConversation(*store, storeSample(*store), ExportFormat::Html));
        VERIFY_CONTAINS(sample.bytes, sample.head);
        VERIFY_CONTAINS(sample.bytes, "class=\"added\">+    return raw.removeprefix");
        QVERIFY(!sample.bytes.contains("://") && !sample.bytes.contains("@import"));
    }

    void markdownLeavesOutWhatWasRewoundAndKeepsItsFences()
    {
        TempStore store;
        const QString sample = exported(*store, storeSample(*store), ExportFormat::Markdown);
        VERIFY_CONTAINS(sample, "## You\n\nThe phone tests fail.");
        VERIFY_CONTAINS(sample, "- modified src/phone.py (+1 −1)");
        QVERIFY(!sample.contains("wrong turn") && !sample.contains("subagent"));
        const QString fences = exported(*store, storeSaying(*store, "```\ncode"), ExportFormat::Markdown);
        VERIFY_CONTAINS(fences, "````\n```\ncode\n````");
        VERIFY_CONTAINS(fences, "## You\n\n```\ncode\n```\n");
    }

    void anyTextExportsToATrailThatVerifies()
    {
        TempStore store;
        QRandomGenerator random(2);
        for (int round = 0; round < 80; ++round) {
            const QString text = awkwardText(random).repeated(round % 20 == 0 ? 3000 : 1);
            const QByteArray json = exported(*store, storeSaying(*store, text), ExportFormat::Json);
            QVERIFY2(must(checkTrailFile(store.write("trail.json", json))).isIntact(), json.left(3000));
        }
    }

    void aKnownSecretLeavesInNoFormatAndTheTrailStillVerifies()
    {
        TempStore store;
        const QByteArray secret = "sk-test-0123\"456789";
        const QByteArray file = "token = " + secret;
        const QString id = newConversationId();
        must(must(ConversationWriter::open(*store, id))
                 ->append({ConversationStarted{"/p"}, Prompt{secret}, RequestStarted{},
                           callReply("c", "Write", {{"content", QString(file)}}),
                           FileChanged{"c", "/p/config", {}, FileVersion{sha256(file)}}, ToolFinished{"c"}},
                          Database::Durability::Committed, {file}));
        qputenv("DEPLOY_TOKEN", secret);
        const auto forget = qScopeGuard([] { qunsetenv("DEPLOY_TOKEN"); });
        for (const auto format : {ExportFormat::Csv, ExportFormat::Html, ExportFormat::Markdown, ExportFormat::Json}) {
            const Exported result = must(exportConversation(*store, id, format));
            QVERIFY(result.isRedacted);
            QVERIFY2(!result.bytes.contains("456789") && !result.bytes.contains(sha256(file).toLatin1()), result.bytes);
            store.write("trail.json", result.bytes);
        }
        QCOMPARE(must(checkTrailFile(store.path("trail.json"))).fault, "");
    }

    void aCallOfAnyDepthExportsToATrailThatVerifies()
    {
        TempStore store;
        for (const int levels : {1020, 1021, 1023, 1024}) {
            const Block call{BlockKind::ToolUse, "{\"a\":" + QString(levels, '[') + QString(levels, ']') + '}', "c",
                             "A"};
            const QString id = storeEvents(*store, {RequestStarted{}, Reply{.blocks = {call}}});
            QCOMPARE(must(checkTrailFile(store.write("trail.json", exported(*store, id, ExportFormat::Json)))).fault,
                     "");
        }
    }

    void aSecretIsFoundHoweverACallSpellsIt()
    {
        TempStore store;
        qputenv("DEPLOY_TOKEN", "tok/en\\\n0123456789");
        const auto forget = qScopeGuard([] { qunsetenv("DEPLOY_TOKEN"); });
        for (const QString spelling : {"tok/en\\\\\\n", "tok\\/en\\\\\\n", "\\u0074ok/en\\u005c\\u000a"}) {
            const Block call{BlockKind::ToolUse, "{\"command\":\"" + spelling + "0123456789\"}", "c", "Bash"};
            const QString id = storeEvents(*store, {RequestStarted{}, Reply{.blocks = {call}}});
            QVERIFY2(!exported(*store, id, ExportFormat::Json).contains("0123456789"), qPrintable(spelling));
        }
    }

    void aConversationThatHasLostItsEndGivesNoReportButCanBeSaved()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Task");
        store.sql("DELETE FROM events WHERE seq > 3");
        VERIFY_CONTAINS(errorOf(exportConversation(*store, id, ExportFormat::Csv)), "it has 3 of 6");
        VERIFY_CONTAINS(exported(*store, id, ExportFormat::Json), "Task");
    }

    void aStoreThatWasTamperedWithGivesNoCleanReport()
    {
        TempStore store;
        const QString id = storeSample(*store);
        store.sql("UPDATE events SET body = replace(body, 'pytest', 'true') WHERE seq = 9");
        for (const auto format : {ExportFormat::Csv, ExportFormat::Html})
            VERIFY_CONTAINS(errorOf(exportConversation(*store, id, format)), "Event 9 was altered");
        const QString file = store.write("trail.json", exported(*store, id, ExportFormat::Json));
        VERIFY_CONTAINS(must(checkTrailFile(file)).fault, "Event 9 was altered");
    }
};

SADNA_TEST(ExportTest)
#include "ExportTest.moc"
