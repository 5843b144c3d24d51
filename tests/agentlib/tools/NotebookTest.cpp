#include "agentlib/tools/notebook/Notebook.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/tools/media/FitImage.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Samples.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

namespace {

// As Jupyter writes it, with numbers and escapes that writing the JSON anew would change.
QByteArray sampleNotebook()
{
    return QByteArray("{\n 'cells': [\n  {\n   'cell_type': 'markdown',\n   'id': 'intro',\n   'metadata': {},\n"
                      "   'source': [\n    '# caf\\u00e9 ]}\\''\n   ]\n  },\n"
                      "  {\n   'cell_type': 'code',\n   'execution_count': 7,\n   'id': 'sum',\n"
                      "   'metadata': {'z': 1.0, 'a': 1e3},\n"
                      "   'outputs': [{'output_type': 'stream', 'text': ['2\\n']}],\n"
                      "   'source': [\n    'print(1 + 1)'\n   ]\n  }\n ],\n"
                      " 'metadata': {'big': 12345678901234567890},\n 'nbformat': 4,\n 'nbformat_minor': 5\n}\n")
        .replace('\'', '"');
}

ToolFinished editNotebook(AgentFixture &agent, QJsonObject input)
{
    input["notebook_path"] = "a.ipynb";
    return agent.call("NotebookEdit", input);
}

} // namespace

class NotebookTest : public QObject
{
    Q_OBJECT

private slots:
    void readShowsCellsWithIdsOutputAndPictures()
    {
        AgentFixture agent;
        const QByteArray picture = fitImage(sampleBitmap(4, 4), Cancellation())->base64.toLatin1();
        agent.project.write("a.ipynb",
                            sampleNotebook().replace("]}],", "]}, {\"data\": {\"image/png\": \"" + picture + "\"}}],"));
        const ToolFinished result = agent.call("Read", {{"file_path", "a.ipynb"}});
        VERIFY_CONTAINS(result.text, "4\t<cell id=\"sum\" type=\"code\">\n5\tprint(1 + 1)\n6\t<output>\n7\t2\n");
        QCOMPARE(result.images.size(), 1);
        QCOMPARE(agent.call("Read", {{"file_path", "a.ipynb"}, {"limit", 3}}).images.size(), 0);
    }

    void aReplacementKeepsEveryOtherByte_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("plain") << QByteArray() << QByteArray("\n");
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF") << QByteArray("\r\n");
    }

    void aReplacementKeepsEveryOtherByte()
    {
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, lineEnd);
        AgentFixture agent;
        const QByteArray before = start + sampleNotebook().replace("\n", lineEnd);
        agent.project.write("a.ipynb", before);
        QCOMPARE(editNotebook(agent, {{"cell_id", "sum"}, {"new_source", "x = 1\nx"}}).status, ToolStatus::Done);
        QCOMPARE(agent.project.read("a.ipynb"),
                 start + sampleNotebook()
                             .replace("\"print(1 + 1)\"", "\"x = 1\\n\",\n    \"x\"")
                             .replace(": 7,", ": null,")
                             .replace("[{\"output_type\": \"stream\", \"text\": [\"2\\n\"]}]", "[]")
                             .replace("\n", lineEnd));
        QCOMPARE(agent.events<FileChanged>().last().before->blob, sha256(before));
    }

    void deletingAnInsertedCellGivesTheFileBack()
    {
        AgentFixture agent;
        agent.project.write("a.ipynb", sampleNotebook());
        for (const auto &[after, index] : {std::pair("", 0), {"intro", 1}, {"sum", 2}}) {
            editNotebook(agent, {{"edit_mode", "insert"}, {"cell_id", after}, {"new_source", "new"}});
            const Notebook notebook = *Notebook::parse(agent.project.read("a.ipynb"));
            QCOMPARE(notebookText(notebook.cell(index)["source"]), "new");
            editNotebook(agent, {{"edit_mode", "delete"}, {"cell_id", notebook.idOf(index)}});
            QCOMPARE(agent.project.read("a.ipynb"), sampleNotebook());
        }
    }

    void aWrongCallChangesNothing()
    {
        AgentFixture agent;
        agent.project.write("a.ipynb", sampleNotebook());
        VERIFY_CONTAINS(editNotebook(agent, {{"cell_id", "none"}, {"new_source", ""}}).text, "0 cells have the id");
        VERIFY_CONTAINS(editNotebook(agent, {{"cell_id", "sum"}}).text, "new_source is required");
        VERIFY_CONTAINS(editNotebook(agent, {{"new_source", "x"}}).text, "cell_id is required");
        agent.options.settings.mode = PermissionMode::Plan;
        QCOMPARE(editNotebook(agent, {{"cell_id", "sum"}, {"new_source", "x"}}).status, ToolStatus::Denied);
        QCOMPARE(agent.project.read("a.ipynb"), sampleNotebook());
        for (const char *broken : {"{\"cells\": [", "{}", "{\"cells\": [1]}", "{\"cells\": [], \"cells\": []}", "[]"})
            QVERIFY2(!Notebook::parse(broken), broken);
    }

    void randomEditsAgreeWithAListOfSources()
    {
        QRandomGenerator random(3);
        const QStringList parts = {"\"", "\\", "\n", "]", "}", ",", ":", " ", "שלום", "😀", "\r\n"};
        for (QByteArray json :
             {QByteArray("{\"cells\":[]}"), QByteArray("{\n\t\"cells\": [ ],\"nbformat_minor\": 5}")}) {
            QStringList sources;
            for (int round = 0; round < 300; ++round) {
                const Notebook notebook = *Notebook::parse(json);
                QString source;
                while (random.bounded(6) > 0)
                    source += parts[random.bounded(parts.size())];
                const QString type = random.bounded(2) ? "code" : "markdown";
                const qsizetype index = random.bounded(sources.size() + 1);
                if (index == sources.size() || round % 4 == 0) {
                    json = notebook.withInserted(index, type, source);
                    sources.insert(index, source);
                } else if (round % 4 == 1) {
                    json = notebook.withReplaced(index, type, source);
                    sources[index] = source;
                } else {
                    json = notebook.without(index);
                    sources.removeAt(index);
                }
                QStringList found;
                for (const QJsonValue cell : QJsonDocument::fromJson(json)["cells"].toArray()) {
                    found.append(notebookText(cell["source"]));
                    QCOMPARE(cell["outputs"].isArray(), cell["cell_type"] == "code");
                }
                QCOMPARE(found, sources);
            }
        }
    }
};

SADNA_TEST(NotebookTest)
#include "NotebookTest.moc"
