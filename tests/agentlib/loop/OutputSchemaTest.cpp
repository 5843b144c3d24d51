#include "agentlib/loop/OutputSchema.h"
#include "agentlib/core/Json.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class OutputSchemaTest : public QObject
{
    Q_OBJECT

    // Written with single quotes, for the eye.
    static Result<OutputSchema> schemaOf(QByteArray text)
    {
        return OutputSchema::create(parseJsonObject(text.replace('\'', '"')).value());
    }

private slots:
    void valuesAreChecked_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        const auto row = [](const char *schema, const QString &good, const QString &bad) {
            QTest::newRow(schema) << QByteArray(schema) << good << bad;
        };
        row("{'type':'integer'}", "3000000000", "1.5");
        row("{'type':['integer','null'],'minimum':2}", "null", "1");
        row("{'type':'number'}", "1.5", "'1.5'");
        row("{'enum':['a',1]}", "1", "'1'");
        row("{'pattern':'^\\\\p{L}+$'}", "'שלום'", "'a1'");
        row("{'pattern':'^[ab]*$'}", "'" + QString(200'000, u'a') + "'", "'c'");
        row("{'maxLength':2}", "'של'", "'abc'");
        row("{'prefixItems':[{'type':'string'}],'items':{'type':'boolean'}}", "['a',true]", "[true]");
        row("{'required':['pattern'],'properties':{'pattern':{'type':'integer'}}}", "{'pattern':1}", "{}");
        row("{'properties':{'a':{}},'additionalProperties':false}", "{'a':1}", "{'b':1}");
        row("{'patternProperties':{'^x':{'type':'null'}}}", "{'y':1}", "{'x':1}");
        row("{'$defs':{'n':{'type':'integer'}},'$ref':'#/$defs/n','maximum':3}", "3", "4");
        row("{'type':'object','properties':{'next':{'$ref':'#'}}}", "{'next':{'next':{}}}", "{'next':{'next':1}}");
        row("{'dependentRequired':{'a':['b']}}", "{'a':1,'b':1}", "{'a':1}");
        row("{'type':'string','format':'date'}", "Here:\n```json\n'soon'\n```\n", "'a','b'");
        row("{}", "[]", QString(100'000, u'['));
    }

    void valuesAreChecked()
    {
        QFETCH(const QByteArray, schema);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        const Result<OutputSchema> created = schemaOf(schema);
        VERIFY_OK(created);
        VERIFY_OK(created->match(good.replace(u'\'', u'"')));
        QVERIFY(!created->match(bad.replace(u'\'', u'"')));
    }

    void aSchemaThatCannotBeKeptIsRefused()
    {
        for (const char *schema :
             {"{'type':'text'}", "{'pattern':'('}", "{'$ref':'#'}", "{'$ref':'other.json'}",
              "{'$defs':{'a':{'allOf':[{'$ref':'#/$defs/a'}]}}}", "{'unevaluatedProperties':false}", "{'required':1}"})
            QVERIFY2(!schemaOf(schema), schema);
    }

    void theCommandLineRetriesAndGivesTheValue()
    {
        Cli cli;
        cli.project.write(
            "schema.json",
            "\xef\xbb\xbf{\"required\": [\"count\"],\r\n\"properties\": {\"count\": {\"type\": \"integer\"}}}");
        const QStringList arguments = {"run", "Count.", "--json-schema", "schema.json", "--output-format", "json"};
        cli.api.append({{.text = "About three."}, {.text = "{\"count\": \"3\"}"}, {.text = "{\"count\": 3}"}});
        QCOMPARE(cli.run(arguments).json()["structured_output"], QJsonObject({{"count", 3}}));
        QVERIFY(cli.api.requests()[0].raw.contains("JSON Schema"));
        QVERIFY(cli.api.requests()[2].raw.contains("[count]"));

        cli.api.append(QList<ApiReply>(4, {.text = "{}"}));
        const CliResult failed = cli.run(arguments);
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["subtype"], "error_max_structured_output_retries");
        QCOMPARE(failed.json()["structured_output"], QJsonValue());
        QCOMPARE(cli.run({"run", "Count.", "--json-schema", "missing.json"}).status, 2);
        QCOMPARE(cli.run({"run", "Count.", "--max-budget-usd", "0,5"}).status, 2);
        QCOMPARE(cli.run({"run", "Count.", "--max-budget-usd", "0.0001", "--output-format", "json"}).json()["subtype"],
                 "error_max_budget_usd");
    }
};

SADNA_TEST(OutputSchemaTest)
#include "OutputSchemaTest.moc"
