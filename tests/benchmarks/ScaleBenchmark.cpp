#include "tests/benchmarks/StoredWork.h"

#include "agentlib/mcp/config/ConfigFiles.h"
#include "tests/support/McpMock.h"
#include "tests/support/TempStore.h"

#include <QCheckBox>

using namespace sadna;
using namespace sadna::test;

// The window's features at a large size that is still usual, and at ten times that.
class ScaleBenchmark : public QObject
{
    Q_OBJECT

    static void addSizes(int usual, const char *unit)
    {
        QTest::addColumn<int>("size");
        for (const int size : {usual, 10 * usual})
            QTest::addRow("%d %s", size, unit) << size;
    }

    static QString filled(const QString &piece, int size) { return piece.repeated(size / piece.size()); }

    static void readAReply(const QString &text)
    {
        StoredWork fixture;
        const QString id =
            fixture.store({RunStarted{}, Prompt{"Write"}, RequestStarted{}, textReply(text), RunEnded{}});
        fixture.startWarm();
        fixture.timeRun({{.text = text, .deltaChars = 1000}}).print("receive");
        fixture.timeOpening(id).print("open");
        fixture.timeKey("transcript", Qt::Key_PageUp).print("page up");
        fixture.timeAction("findInChatAction");
        fixture.timeTyping("chatFindField", "absent").print("find, a letter");
        inspect(fixture, "Model");
    }

    static void inspect(const StoredWork &fixture, const QString &step)
    {
        timeWindow([&] { fixture.clickRow("timeline", step); }).print("select the step");
        fixture.timeAction("inspectResult").print("inspect");
        fixture.timeKey("stepDetails", Qt::Key_PageDown).print("page down in the inspector");
        fixture.timeAction("inspectInput").print("leave the page");
    }

private slots:
    void aLongConversation_data() { addSizes(10'000, "events"); }
    void aLongConversation()
    {
        QFETCH(const int, size);
        StoredWork fixture;
        const QString id = fixture.storeWork(size * 2 / 5);
        fixture.startWarm();
        fixture.timeOpening(id).print("open");
        fixture.timeAction("filterTimeline");
        fixture.timeTyping("filterText", "failed").print("filter, a letter");
        fixture.timeAction("filterTimeline").print("end the filter");
        fixture.timeAction("previousStep");
        fixture.timeAction("stepThrough").print("step through");
        fixture.timeKey("stepSlider", Qt::Key_Left).print("a step back");
        fixture.timeAction("stepThrough").print("stop stepping");
        fixture.timeAction("findInChatAction");
        fixture.timeTyping("chatFindField", "absent").print("find, a letter");
        fixture.timeAction("inspectContext").print("inspect the context");
    }

    void aLongReply_data() { addSizes(500'000, "bytes"); }
    void aLongReply()
    {
        QFETCH(const int, size);
        readAReply(filled("A paragraph with *some* words and `code`.\n\n- An item\n\n```python\nx = 1\n```\n\n", size));
    }

    void aReplyOfOneLine_data() { addSizes(1'000'000, "bytes"); }
    void aReplyOfOneLine()
    {
        QFETCH(const int, size);
        readAReply(filled("{\"key\":[1,2,3],\"text\":\"some words\"},", size));
    }

    void aResultOfOneLine_data() { addSizes(1'000'000, "bytes"); }
    void aResultOfOneLine()
    {
        QFETCH(const int, size);
        StoredWork fixture;
        const QString id = fixture.storeCall("Bash", {.text = filled("{\"key\":[1,2,3]},", size)});
        fixture.startWarm();
        fixture.timeOpening(id).print("open");
        fixture.timeKey("transcript", Qt::Key_End, 1);
        fixture.timeKey("transcript", Qt::Key_Right, 1).print("unfold");
        fixture.timeKey("transcript", Qt::Key_PageDown).print("page down");
        inspect(fixture, "Bash");
    }

    void manyChangedFiles_data() { addSizes(500, "files"); }
    void manyChangedFiles()
    {
        QFETCH(const int, size);
        StoredWork fixture;
        const auto contentOf = [](int file) { return "old = " + QByteArray::number(file) + '\n'; };
        for (int file = 0; file < size; ++file)
            fixture.project.write(u"src/%1.py"_s.arg(file), contentOf(file));
        fixture.startInProject();
        fixture.api.append({{.calls = {{"Bash", {{"command", "sed -i s/old/new/ src/*.py"}}}}}, {.text = "Done."}});
        const RunOptions unasked{.settings = {.mode = PermissionMode::Bypass}};
        timeWindow([&] { fixture.session().send(u"Rename it"_s, unasked); },
                   [&] { return fixture.rowCount("changedFiles") == size && !fixture.session().isRunning(); })
            .print("the command");
        fixture.timeKey("changedFiles", Qt::Key_PageUp).print("another file");
        fixture.timeAction("copyPatch").print("copy the patch");
        fixture.timeAction("undoAll", [&] { return fixture.isShown("plannedFiles"); }).print("undo preview");
        fixture.timeKey("plannedFiles", Qt::Key_Space).print("tick a file");
        // The changes of a slow command may be the user's, and are not ticked at first.
        if (auto *all = fixture.find<QCheckBox>("chooseAllFiles"); all->checkState() != Qt::Checked)
            timeWindow([all] { all->click(); }).print("tick all");
        timeWindow([&] { fixture.find<QAbstractButton>("acceptPlan")->click(); }).print("undo");
        QCOMPARE(fixture.project.read("src/7.py"), contentOf(7));
        QCOMPARE(fixture.rowCount("changedFiles"), 0);
    }

    void manyConversations_data() { addSizes(1000, "conversations"); }
    void manyConversations()
    {
        QFETCH(const int, size);
        StoredWork fixture;
        storeConversations(size, 10);
        fixture.startWarm();
        fixture.timeRun({{.text = "Done."}}).print("a prompt");
        fixture.timeTyping("conversationSearch", "module").print("search, a letter, and the first index");
        fixture.timeTyping("conversationSearch", " number 77").print("search, a letter");
        fixture.timeKey("conversationSearch", Qt::Key_Escape, 1).print("end the search");
        fixture.timeAction("spending", [&] { return fixture.isShown("spendingCost"); }).print("spending page");
    }

    void manyMcpTools_data() { addSizes(50, "tools"); }
    void manyMcpTools()
    {
        QFETCH(const int, size);
        QJsonArray tools;
        while (tools.size() < size) {
            tools.append(QJsonObject{{"name", u"tool_%1"_s.arg(tools.size())},
                                     {"description", "Looks a record up by its number, and returns its fields."},
                                     {"inputSchema", QJsonObject{{"type", "object"}}}});
        }
        McpMock mock({{"tools", tools}, {"http", true}});
        mock.config.scope = mcp::Scope::Project;
        StoredWork fixture;
        VERIFY_OK(mcp::saveServer(fixture.project.root(), mock.config));
        fixture.startInProject();
        const auto *link = fixture.find<QAbstractButton>("mcpServersButton");
        timeWindow([] {}, [&] { return link->text().contains("1 connected"); });
        fixture.timeAction("mcpServers", [&] { return fixture.rowCount("mcpTools") >= size; }).print("open the dialog");
        fixture.timeKey("mcpTools", Qt::Key_PageDown).print("page down");
    }
};

SADNA_TEST(ScaleBenchmark)
#include "ScaleBenchmark.moc"
