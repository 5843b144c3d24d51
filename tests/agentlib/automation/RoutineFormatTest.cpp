#include "agentlib/automation/routines/RoutineFile.h"
#include "agentlib/automation/schedule/CronTimes.h"
#include "agentlib/automation/yaml/YamlText.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace sadna;
using namespace sadna::automation;

namespace {

Result<Routine> routineFrom(const QByteArray &bytes)
{
    const Result<QString> text = decodeYaml(bytes);
    return text ? parseRoutine(*text) : fail(text.error());
}

QString yamlishText(QRandomGenerator &random)
{
    static const QStringList pieces = {"a", "שלום", "🌍",  " ",    "\n",     "\r\n",   "\t",     ": ",     " #",
                                       "-", "'",    "\"",  "\\",   "[",      "}",      "null",   "1",      "true",
                                       "~", "---",  "...", "\x01", "\u00a0", "\u2028", ",",      "*",      "!",
                                       "|", "?",    "%",   ":",    "1e3",    "0x1",    "\ufeff", "\u0085", "\x7f"};
    QString text = u""_s; // Qt 6.8.2 crashes on a null key beside one that is not ASCII
    for (int count = random.bounded(6); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

QJsonValue randomJson(QRandomGenerator &random, int depth)
{
    const int kind = random.bounded(depth > 0 ? 7 : 5);
    if (kind < 5)
        return kind == 0 ? QJsonArray{true, QJsonValue(), -7, 0.25, 3'000'000'000LL}.at(random.bounded(5))
                         : yamlishText(random);
    QJsonArray array;
    QJsonObject object;
    for (int count = random.bounded(4); count > 0; --count) {
        array.append(randomJson(random, depth - 1));
        object.insert(yamlishText(random), array.last());
    }
    return kind == 5 ? QJsonValue(array) : object;
}

const QJsonObject statusSchema =
    parseYaml(
        "properties:\n  status: {type: string, enum: [ok, down]}\n  score: {type: number}\n  urgent: {type: boolean}\n"
        "  tags: {type: array}\n  note: {type: string}\n  more: {type: object}")
        ->toJson()
        .toObject();

} // namespace

class RoutineFormatTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileMeansTheSameHoweverItWasSaved()
    {
        const QString text =
            "description: בדיקה 日本語\nprompt: |\n  Line one\n  שורה {{שם}}\nvariables:\n  שם: ערך\n"
            "tools: Read, Grep\nallowed_paths: [my docs]\npermission_mode: plan\nsandbox: no\nmax_budget_usd: $0.50\n";
        const QList<QByteArray> forms = {text.toUtf8(),
                                         "\xEF\xBB\xBF" + QString(text).replace("\n", "\r\n").toUtf8(),
                                         QString(text).replace("\n", "\r").toUtf8(),
                                         QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
                                         "---\n" + text.trimmed().toUtf8(),
                                         QString(text)
                                             .replace("permission_mode: plan", "Permission-Mode :   PLAN \t")
                                             .replace("Grep", "Grep\u00a0 # both")
                                             .toUtf8()};
        for (const QByteArray &form : forms) {
            const Result<Routine> routine = routineFrom(form);
            VERIFY_OK(routine);
            QCOMPARE(routine->description, "בדיקה 日本語");
            QCOMPARE(routine->stages[0].prompt, "Line one\nשורה {{שם}}");
            QCOMPARE(routine->variables["שם"], "ערך");
            QCOMPARE(routine->agent.allowedTools, QStringList({"Read", "Grep"}));
            QCOMPARE(routine->agent.allowedPaths, QStringList{"my docs"});
            QCOMPARE(routine->agent.permissionMode, PermissionMode::Plan);
            QCOMPARE(routine->agent.sandbox, false);
            QCOMPARE(routine->agent.maxBudgetUsd, 0.5);
        }
    }

    void aCommaInBracesDoesNotSplitAPattern()
    {
        const Result<Routine> routine = routineFrom("prompt: Go\nnever_lose: in/*.{csv,tsv}, notes");
        VERIFY_OK(routine);
        QCOMPARE(routine->neverLose, QStringList({"in/*.{csv,tsv}", "notes"}));
    }

    void whatCouldBeMisreadIsRefusedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *lines, const char *cause) {
            QTest::newRow(lines) << QByteArray(lines) << cause;
        };
        row("max_turn: 3", "line 2: there is no key “max_turn”");
        row("prompt: Again", "line 2: “prompt” is given twice");
        row("Prompt: Again", "line 2: “prompt” is given twice");
        row("description: Fix row #12", "line 2: the value would end at the #");
        row("description: \"open\nmodel: x", "never closed");
        row("description: caf\xe9", "line 2: the text is not UTF-8");
        row("tools:", "line 2: tools: it has no value");
        row("allowed_paths: []", "name at least one");
        row("prechecks:\n  - command: grep -q 'on {{date}}' log", "inside single quotes");
        row("never_lose: ['in/{{date}}.csv']", "{{date}} is not filled in");
        row("allowed_paths: ['out/{{date}}']", "{{date}} is not filled in");
        row("deny: ['Read({{project}}/private)']", "{{project}} is not filled in");
        row("sandbox: maybe", "expected true or false");
        row("max_budget_usd: 0,50", "expected an amount");
        row("max_turns: 1,000", "expected a whole number");
        row("permission_mode: “plan”", "expected one of");
        row("schedule: */5 * * * *", "line 2: ");
        row("schedule: 02:00", "five fields");
        row("schedule: 0 2 30 2 *", "never comes");
        row("---\nmodel: x", "second document");
        row("deny: [Bash(rm *]", "deny: ");
        row("output_schema: {type: objekt}", "output_schema: ");
        row("skip_model: when-all-pass", "no pre-checks");
        row("prechecks:\n  - command: ! grep ERROR log", "line 3: Put a value in quotes");
        row("prechecks:\n  - http: {{url}}", "line 3: ");
        row("prechecks:\n  - http: localhost/health", "http://");
        row("prechecks:\n  - files: a\n    command: b", "exactly one of");
        row("prechecks:\n  - command: b\n    status: 1", "line 4: there is no key “status”");
        row("prechecks:\n\t- files: a", "line 3: ");
        row("stages:\n  - prompt: Use {{nothing}}", "no variable “nothing”");
        row("variables:\n  date: today", "set already");
        row("alert:\n  when: always", "reach nobody");
        row("alert:\n  desktop: true\n  when: status", "line 4: when: the output has no field “status”");
        row("escalate:\n  when: always", "model: it is missing");
        row("model:\u00a0x\neffort: low", "line 2: it has a tab or a no-break space");
    }

    void whatCouldBeMisreadIsRefusedWithItsLine()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, cause);
        const Result<Routine> routine = routineFrom("prompt: Go\n" + lines + '\n');
        QVERIFY(!routine);
        VERIFY_CONTAINS(routine.error().message, cause);
    }

    void nestingAndAliasesAreRefused()
    {
        VERIFY_CONTAINS(parseYaml(QString(100'000, '[')).error().message, "nested");
        QVERIFY(!parseYaml("a: &a [x, x]\nb: [*a, *a]"));
    }

    void anyValueSurvivesBeingWritten()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 3000; ++round) {
            const QJsonObject json{{"first", randomJson(random, 3)}, {"last", randomJson(random, 1)}};
            const QString text = yamlText(Yaml::fromJson(json));
            const Result<QString> decoded = decodeYaml(text.toUtf8());
            const Result<Yaml> read = parseYaml(decoded.value_or(QString()));
            QVERIFY2(read && read->toJson() == json,
                     qPrintable(text + (read ? yamlText(*read) : read.error().message)));
        }
    }

    void noTextCrashesTheReader()
    {
        QRandomGenerator random(11);
        const QString whole = routineTemplates("/tmp").at(2).text;
        for (int round = 0; round < 500; ++round) {
            QString text = whole;
            text.replace(random.bounded(int(text.size())), random.bounded(3), yamlishText(random));
            for (const QString &each : {text, yamlishText(random)}) {
                if (const Result<Routine> routine = parseRoutine(each); !routine)
                    VERIFY_CONTAINS(routine.error().message, "line ");
            }
        }
    }

    void changingAnEntryKeepsTheOtherLines()
    {
        const QString text = "# Top\nModel: a  # mine\n\n# Why\ntools:\n  - Read\n\n# End\n";
        QCOMPARE(*withEntry(text, "tools", Yaml::list({"Grep"})),
                 "# Top\nModel: a  # mine\n\n# Why\ntools: [Grep]\n\n# End\n");
        QCOMPARE(*withEntry(text, "model", {}), "# Top\n\n# Why\ntools:\n  - Read\n\n# End\n");
        QCOMPARE(*withEntry(text, "effort", Yaml::plain("low")), text + "effort: low\n");
        QCOMPARE(*withEntry("{\"a\": 1, \"b\": 2}", "a", Yaml::plain("3")), "a: 3\nb: 2\n");
    }

    void conditionsAreJudged()
    {
        const QJsonObject output{{"status", "Down "},   {"score", 80},
                                 {"urgent", false},     {"tags", QJsonArray{"db"}},
                                 {"note", "Disk FULL"}, {"more", QJsonObject{{"count", 2}}}};
        const QList<std::pair<QString, bool>> cases = {{"status == down", true},
                                                       {"status != “ok”", true},
                                                       {"status = 'ok'", false},
                                                       {"score < 80", false},
                                                       {"score<=80", true},
                                                       {"score > -1.5", true},
                                                       {"urgent", false},
                                                       {"not urgent", true},
                                                       {"urgent == FALSE", true},
                                                       {"tags contains db", true},
                                                       {"tags.length > 1", false},
                                                       {"note contains \"disk full\"", true},
                                                       {"more.count >= 2", true},
                                                       {"more.missing", false},
                                                       {"always or urgent and urgent", true},
                                                       {"(always || urgent) && urgent", false}};
        for (const auto &[text, expected] : cases) {
            const Result<Condition> condition = Condition::parse(text, statusSchema);
            VERIFY_OK(condition);
            QVERIFY2(condition->holds(output) == expected, qPrintable(text));
        }
        QVERIFY(!Condition::parse("score > 1", statusSchema)->holds({}));
    }

    void aConditionThatCouldNeverHoldIsRefused()
    {
        for (const char *text :
             {"stauts == ok", "status == dwon", "score == high", "status > 1", "score < 0,5", "urgent == yes",
              "score >", "(urgent", "urgent urgent", "note == \"open", "score.count", ""})
            QVERIFY2(!Condition::parse(text, statusSchema), text);
    }

    void theNextRunIsWhenCronWouldStartIt()
    {
        const QDateTime monday(QDate(2027, 1, 4), QTime(10, 30));
        const QList<std::pair<QString, QString>> cases = {{"0 2 * * *", "2027-01-05 02:00"},
                                                          {"*/15  *  * * *", "2027-01-04 10:45"},
                                                          {"@Weekly", "2027-01-10 00:00"},
                                                          {"0 9 * * 7", "2027-01-10 09:00"},
                                                          {"0 9 20 * fri", "2027-01-08 09:00"},
                                                          {"0 0 29 feb *", "2028-02-29 00:00"},
                                                          {"30 8-18/2 * * mon-fri", "2027-01-04 12:30"}};
        for (const auto &[text, next] : cases)
            QCOMPARE(CronTimes::parse(text)->nextAfter(monday).toString("yyyy-MM-dd HH:mm"), next);
        for (const char *text :
             {"60 * * * *", "* * 0 * *", "*/0 * * * *", "*/90 * * * *", "5-1 * * * *", "* * * * * ls", "1,,2 * * * *"})
            QVERIFY2(!CronTimes::parse(text), text);
    }
};

SADNA_TEST(RoutineFormatTest)

#include "RoutineFormatTest.moc"
