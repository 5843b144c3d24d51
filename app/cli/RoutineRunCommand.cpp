#include "agentlib/automation/routines/RoutineRunner.h"
#include "agentlib/loop/AgentLoop.h"
#include "app/cli/AutomationCommands.h"
#include "app/cli/StopOnSignal.h"
#include "app/cli/Terminal.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

namespace sadna::cli {
namespace {

using namespace automation;

Result<QString> readVariableFile(const QString &path)
{
    QFile file(path);
    if (!(path == u'-' ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return fail(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()), ErrorKind::Usage);
    const QString text = QTextStream(&file).read(longestPrompt + 1);
    if (text.size() > longestPrompt)
        return fail(Tr::tr("%1 has more than %L2 characters.").arg(path).arg(longestPrompt), ErrorKind::Usage);
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null))
        return fail(Tr::tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(path), ErrorKind::Usage);
    return QString(text).replace("\r\n"_L1, "\n"_L1);
}

Result<Variables> readGivenVariables(const QCommandLineParser &parser)
{
    Variables variables;
    for (const QString &option : {u"var"_s, u"var-file"_s}) {
        for (const QString &given : parser.values(option)) {
            if (!given.contains(u'='))
                return fail(Tr::tr("--%1 needs a name and a = before its value.").arg(option), ErrorKind::Usage);
            const Result<QString> value =
                option == "var"_L1 ? given.section(u'=', 1) : readVariableFile(given.section(u'=', 1));
            SADNA_TRY(value);
            variables.insert(given.section(u'=', 0, 0).trimmed(), *value);
        }
    }
    return variables;
}

Result<ExitStatus> reportTrial(const Result<> &trial, bool asJson)
{
    if (asJson)
        printJson(trial ? QJsonObject{{"ok", true}}
                        : QJsonObject{{"ok", false},
                                      {"error", trial.error().message},
                                      {"error_kind", nameOf(trial.error().kind)}});
    SADNA_TRY(trial);
    if (!asJson)
        printLine(Tr::tr("The file, its folder and the key are in order."));
    return Success;
}

void printRoutineRun(const RunRecord &record)
{
    for (const PrecheckResult &check : record.prechecks)
        printError(u"%1 %2  %3"_s.arg(check.passed ? u"✓"_s : u"✗"_s, check.name, check.summary));
    if (record.output.isObject() || record.output.isArray())
        printJson(record.output);
    else if (!record.text.isEmpty())
        printLine(record.text);
    printError(u"%1 · %2"_s.arg(record.statusText(), record.costText()));
}

} // namespace

Result<ExitStatus> runRoutineCommand(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOptions({{"var", Tr::tr("Set a variable. Repeats."), "NAME=VALUE"},
                       {"var-file", Tr::tr("Set one to a file's text; - is standard input. Repeats."), "NAME=FILE"},
                       {"force", Tr::tr("Run even while the circuit breaker has paused it.")},
                       {"dry-run", Tr::tr("Only try the file, the folder and the key, at no cost.")},
                       {"scheduled", Tr::tr("As cron runs it: print nothing but failures.")},
                       {"output-format", Tr::tr("text or json."), "FORMAT", "text"}});
    const Result<RoutineFile> file = parseRoutineArguments(parser, arguments);
    SADNA_TRY(file);
    const bool asJson = parser.value("output-format") == "json"_L1;
    if (!asJson && parser.value("output-format") != "text"_L1)
        return fail(Tr::tr("--output-format must be text or json."), ErrorKind::Usage);
    const Result<Variables> variables = readGivenVariables(parser);
    SADNA_TRY(variables);
    if (parser.isSet("dry-run"))
        return reportTrial(tryRoutine(*file, *variables), asJson);

    RoutineRequest request{*file, *variables, parser.isSet("scheduled"), parser.isSet("force")};
    const StopOnSignal stopOnSignal(*request.control);
    Terminal terminal(*request.control);
    if (!request.isScheduled)
        request.onEvent = [&](const Event &event, const ConversationState &state) { terminal.show(event, state); };
    const Result<RunRecord> record = runRoutine(request);
    SADNA_TRY(record);
    if (asJson)
        printJson(record->toJson());
    else if (!request.isScheduled)
        printRoutineRun(*record);
    if (!record->error.isEmpty())
        report({record->error});
    for (const Delivery &delivery : record->deliveries) {
        if (!delivery.error.isEmpty())
            report({Tr::tr("The alert by %1 failed: %2").arg(delivery.channel, delivery.error)});
    }
    return record->isSuccess() ? Success : Failure;
}

} // namespace sadna::cli
