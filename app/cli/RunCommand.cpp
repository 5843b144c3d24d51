#include "agentlib/loop/AgentLoop.h"
#include "agentlib/store/ConversationWriter.h"
#include "app/cli/Command.h"
#include "app/cli/ResultJson.h"
#include "app/cli/RunArguments.h"
#include "app/cli/Terminal.h"

#include <csignal>

namespace sadna::cli {
namespace {

// While it lives, an interrupt stops the run in good order. A second one ends the program.
class StopOnSignal
{
public:
    explicit StopOnSignal(RunControl &control)
    {
        stopped = &control;
        handleAll([](int) { stopped.load()->stop(); });
    }
    ~StopOnSignal() { handleAll(SIG_DFL); }

private:
    static void handleAll(void (*handler)(int))
    {
        struct sigaction action = {};
        action.sa_handler = handler;
        action.sa_flags = int(SA_RESETHAND | SA_RESTART);
        for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP})
            sigaction(signalNumber, &action, nullptr);
    }

    static inline std::atomic<RunControl *> stopped = nullptr;
};

Result<ConversationInfo> chooseConversation(const RunArguments &arguments)
{
    if (!arguments.resumeId && !arguments.continuesLatest)
        return ConversationInfo{.id = newConversationId(), .project = arguments.project};
    const auto store = Store::open();
    SADNA_TRY(store);
    if (arguments.resumeId) {
        Result<ConversationInfo> found = (*store)->conversation(*arguments.resumeId);
        if (found && arguments.namesProject && found->project != arguments.project)
            return fail(Tr::tr("That conversation belongs to %1, not to %2.").arg(found->project, arguments.project),
                        ErrorKind::Usage);
        return found;
    }
    const Result<QList<ConversationInfo>> all = (*store)->conversations();
    SADNA_TRY(all);
    const auto latest = std::ranges::find(*all, arguments.project, &ConversationInfo::project);
    if (latest == all->end())
        return fail(Tr::tr("%1 has no conversation to continue.").arg(arguments.project), ErrorKind::Usage);
    return *latest;
}

Result<ExitStatus> runTask(QCommandLineParser &parser, const QStringList &words)
{
    const Result<RunArguments> arguments = parseRunArguments(parser, words);
    SADNA_TRY(arguments);
    const Result<ConversationInfo> info = chooseConversation(*arguments);
    SADNA_TRY(info);

    Conversation conversation{info->id, info->project};
    RunControl control;
    const StopOnSignal stopOnSignal(control);
    Terminal terminal(control);
    ConversationState state;
    const auto show = [&](const QList<Event> &events) {
        const bool isHistory = state.events().isEmpty() && info->lastSeq > 0;
        for (const Event &event : events) {
            state.apply(event);
            if (isHistory)
                continue;
            terminal.show(event, state);
            if (arguments->format != OutputFormat::StreamJson)
                continue;
            if (const QJsonObject line = streamJson(event, state, info->id); !line.isEmpty())
                printJson(line);
        }
    };
    const Result<> ran = runAgent(conversation, {{arguments->prompt}, arguments->options}, control,
                                  {.onEvents = show, .isAttended = Terminal::isAttended()});
    if (!ran && ran.error().kind == ErrorKind::Usage)
        return fail(ran.error());

    RunSummary summary = summarizeRun(state, qMin<qint64>(info->lastSeq, state.events().size()));
    if (!ran)
        summary.end = {Outcome::Failed, ran.error()};
    if (arguments->format != OutputFormat::Text)
        printJson(resultJson(summary, state.events().isEmpty() ? QString() : info->id));
    else if (!summary.text.isEmpty())
        printLine(summary.end.output.isEmpty() ? summary.text : summary.end.output);
    if (summary.end.outcome == Outcome::Completed)
        return Success;
    report(summary.end.error);
    if (ran)
        printError(Tr::tr("To carry on: sadna-cli run --resume %1").arg(info->id));
    return Failure;
}

} // namespace

QList<Command> runCommands()
{
    return {{u"run"_s, Tr::tr("Give the agent a task."), runTask}};
}

} // namespace sadna::cli
