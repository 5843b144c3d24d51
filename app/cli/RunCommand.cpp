#include "agentlib/Agent.h"
#include "agentlib/store/Store.h"
#include "app/cli/Command.h"
#include "app/cli/ResultJson.h"
#include "app/cli/RunArguments.h"
#include "app/cli/StopOnSignal.h"
#include "app/cli/Terminal.h"

namespace sadna::cli {
namespace {

// Empty for a new one.
Result<std::optional<QString>> chooseConversation(const RunArguments &arguments)
{
    if (!arguments.continuesLatest)
        return arguments.resumeId;
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<QList<ConversationInfo>> all = (*store)->conversations();
    SADNA_TRY(all);
    const QString &project = arguments.options.workingDirectory;
    const auto latest = std::ranges::find_if(
        *all, [&](const ConversationInfo &info) { return info.project == project && info.routine.isEmpty(); });
    if (latest == all->end())
        return fail(Tr::tr("%1 has no conversation to continue.").arg(project), ErrorKind::Usage);
    return latest->id;
}

Result<ExitStatus> runTask(QCommandLineParser &parser, const QStringList &words)
{
    const Result<RunArguments> arguments = parseRunArguments(parser, words);
    SADNA_TRY(arguments);
    const Result<std::optional<QString>> stored = chooseConversation(*arguments);
    SADNA_TRY(stored);

    Listener listener{.control = std::make_shared<RunControl>(),
                      .answersQuestions = Terminal::isAttended(),
                      .keepsTranscript = arguments->format != OutputFormat::Text};
    const StopOnSignal stopOnSignal(*listener.control);
    Terminal terminal(*listener.control);
    bool isEndLogged = false;
    listener.onEvent = [&](const QString &id, const Event &event, const ConversationState &state) {
        isEndLogged |= event.as<RunEnded>() && event.line.isEmpty();
        terminal.show(event, state);
        if (arguments->format != OutputFormat::StreamJson)
            return;
        if (const QJsonObject line = streamJson(event, state, id); !line.isEmpty())
            printJson(line);
    };
    const Agent agent(arguments->options);
    const AgentResult result =
        *stored ? agent.resume(**stored, arguments->prompt, listener) : agent.stream(arguments->prompt, listener);
    if (!result && !isEndLogged && result.error().kind == AgentError::Kind::Usage)
        return fail(result.error().message, ErrorKind::Usage);

    const RunResult &run = resultSoFar(result);
    if (arguments->format != OutputFormat::Text)
        printJson(resultJson(result));
    else if (!run.text.isEmpty())
        printLine(run.outputJson.isEmpty() ? run.text : run.outputJson);
    if (result)
        return Success;
    report({result.error().message});
    if (isEndLogged)
        printError(Tr::tr("To carry on: sadna-cli run --resume %1").arg(run.conversationId));
    return Failure;
}

} // namespace

QList<Command> runCommands()
{
    return {{u"run"_s, Tr::tr("Give the agent a task."), runTask}};
}

} // namespace sadna::cli
