#include "agentlib/automation/ShellWord.h"
#include "agentlib/automation/routines/RunRecord.h"
#include "agentlib/automation/schedule/Crontab.h"
#include "agentlib/automation/schedule/Scheduling.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/core/Text.h"
#include "app/cli/AutomationCommands.h"

#include <QJsonArray>

namespace sadna::cli {
namespace {

using namespace automation;

constexpr qsizetype shownHashDigits = 32;

QString minuteText(const QDateTime &time)
{
    return time.toString(u"yyyy-MM-dd HH:mm");
}

void addRoutineProjectOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"project", Tr::tr("The project whose .sadna/routines count too. Default: the current folder."), "DIR", "."});
}

QJsonObject routineJson(const RoutineFile &file, const QMap<QString, QString> &scheduled)
{
    const Result<RoutineContent> content = readRoutine(file);
    const Result<Routine> routine = content ? content->routine() : fail(content.error());
    const QList<RunRecord> last = runHistory(file, 1);
    return {{"name", file.name()},
            {"path", file.path},
            {"approved", content && content->isApproved},
            {"description", routine ? routine->description : QString()},
            {"error", routine ? QString() : routine.error().message},
            {"scheduled", scheduled.contains(file.key()) ? scheduled[file.key()] : QJsonValue()},
            {"last_run", last.isEmpty() ? QJsonValue() : last.first().toJson()}};
}

Result<ExitStatus> listAllRoutines(QCommandLineParser &parser, const QStringList &arguments)
{
    addRoutineProjectOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON.")});
    SADNA_TRY(parseArguments(parser, arguments, 0, 0));
    const Result<QString> project = projectFolder(parser.value("project"));
    SADNA_TRY(project);
    const QList<RoutineFile> files = listRoutines(*project);
    const auto entries = files.isEmpty() ? QMap<QString, QString>() : readCronEntries();
    if (!entries)
        printError(entries.error().message);
    QJsonArray routines;
    for (const RoutineFile &file : files)
        routines.append(routineJson(file, entries.value_or(QMap<QString, QString>())));
    if (parser.isSet("json")) {
        printJson(routines);
        return Success;
    }
    if (files.isEmpty())
        printError(Tr::tr("There are no routines yet. See: sadna-cli routine new --help"));
    for (const QJsonValue routine : std::as_const(routines)) {
        const QString error = routine["error"_L1].toString();
        printLine(
            u"%1  %2  %3  %4"_s.arg(firstLine(routine["name"_L1].toString(), 60).leftJustified(20),
                                    routine["scheduled"_L1].toString(Tr::tr("not scheduled")).leftJustified(14),
                                    routine["last_run"_L1]["status"_L1].toString(Tr::tr("never run")).leftJustified(10),
                                    error.isEmpty() ? firstLine(routine["description"_L1].toString(), 100) : error));
    }
    return Success;
}

Result<ExitStatus> createRoutine(QCommandLineParser &parser, const QStringList &arguments)
{
    QStringList choices;
    for (const RoutineTemplate &each : routineTemplates(u"."_s))
        choices.append(u"%1: %2."_s.arg(each.name, each.description));
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("The new routine's name."));
    parser.addOptions({{"template", choices.join(u'\n'), "TEMPLATE", "blank"},
                       {"project", Tr::tr("The folder that it works in. Default: the current one."), "DIR", "."}});
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, 1);
    SADNA_TRY(positional);
    const Result<QString> project = projectFolder(parser.value("project"));
    SADNA_TRY(project);
    const QList<RoutineTemplate> templates = routineTemplates(*project);
    const auto chosen = std::ranges::find(templates, parser.value("template"), &RoutineTemplate::name);
    if (chosen == templates.end())
        return fail(Tr::tr("There is no such template. These are:\n%1").arg(choices.join(u'\n')), ErrorKind::Usage);
    const Result<RoutineFile> file = newRoutineFile(positional->first());
    SADNA_TRY(file);
    SADNA_TRY(saveRoutine(*file, chosen->text, {}));
    printLine(file->path);
    return Success;
}

Result<ExitStatus> showRoutine(QCommandLineParser &parser, const QStringList &arguments)
{
    const Result<RoutineFile> file = parseRoutineArguments(parser, arguments);
    SADNA_TRY(file);
    const Result<RoutineContent> content = readRoutine(*file);
    SADNA_TRY(content);
    printLine(u"# %1\n%2"_s.arg(file->path, revealInvisible(content->text).trimmed()));
    if (content->isApproved)
        SADNA_TRY(content->routine());
    else
        printError(Tr::tr("\n%1\nTo approve exactly this content: sadna-cli routine approve %2 %3")
                       .arg(whatApprovalAllows(), shellWord(file->path), content->hash.left(shownHashDigits)));
    return Success;
}

Result<ExitStatus> approveShownRoutine(QCommandLineParser &parser, const QStringList &arguments)
{
    const Result<RoutineFile> file = parseRoutineArguments(parser, arguments, u"HASH"_s);
    SADNA_TRY(file);
    const Result<RoutineContent> content = readRoutine(*file);
    SADNA_TRY(content);
    const QString hash = parser.positionalArguments().last().trimmed().toLower();
    if (hash.size() < shownHashDigits || !content->hash.startsWith(hash))
        return fail(Tr::tr("That is not the hash of what %1 says now. Read it with: sadna-cli routine show %2")
                        .arg(file->path, shellWord(file->path)));
    SADNA_TRY(approveRoutine(*content));
    printLine(Tr::tr("Approved, until its content changes."));
    return Success;
}

Result<ExitStatus> showRoutineHistory(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOptions(
        {{"limit", Tr::tr("How many runs to show. Default: 20."), "N", "20"}, {"json", Tr::tr("Print JSON.")}});
    const Result<RoutineFile> file = parseRoutineArguments(parser, arguments);
    SADNA_TRY(file);
    const Result<int> limit = countOption(parser, u"limit"_s);
    SADNA_TRY(limit);
    QJsonArray runs;
    for (const RunRecord &run : runHistory(*file, *limit)) {
        runs.append(run.toJson());
        if (!parser.isSet("json"))
            printLine(u"%1  %2  %3  %4  %5"_s
                          .arg(minuteText(QDateTime::fromMSecsSinceEpoch(run.startedMs)),
                               run.statusText().leftJustified(22), run.costText().leftJustified(8), run.conversationId,
                               firstLine(run.error, 200))
                          .trimmed());
    }
    if (parser.isSet("json"))
        printJson(runs);
    else if (runs.isEmpty())
        printError(Tr::tr("It has not run yet."));
    return Success;
}

Result<ExitStatus> putOnSchedule(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOptions(
        {{"at", Tr::tr("Cron's five fields, such as \"0 2 * * *\", in place of the file's schedule."), "TIMES"},
         {"save-key", Tr::tr("First copy the key from the environment or the keychain into the key file.")}});
    const Result<RoutineFile> file = parseRoutineArguments(parser, arguments);
    SADNA_TRY(file);
    const Result<CronTimes> times = scheduleRoutine({*file, parser.value("at"), parser.isSet("save-key")});
    if (!times && times.error().kind == ErrorKind::Authentication && !parser.isSet("save-key"))
        return fail(Tr::tr("%1\nAdd --save-key to copy what works now into that file, which only you can read.")
                        .arg(times.error().message));
    SADNA_TRY(times);
    printLine(Tr::tr("Scheduled as “%1”. The next run is at %2.")
                  .arg(times->text(), minuteText(times->nextAfter(QDateTime::currentDateTime()))));
    return Success;
}

Result<ExitStatus> takeOffSchedule(QCommandLineParser &parser, const QStringList &arguments)
{
    const Result<RoutineFile> file = parseRoutineArguments(parser, arguments);
    // The entry of a file that was deleted must be removable too.
    const Result<RoutineFile> named =
        file || parser.positionalArguments().size() != 1 ? file : newRoutineFile(parser.positionalArguments().first());
    SADNA_TRY(named);
    const Result<bool> wasScheduled = unscheduleRoutine(*named);
    SADNA_TRY(wasScheduled);
    if (!*wasScheduled)
        SADNA_TRY(file);
    printLine(*wasScheduled ? Tr::tr("It is off the schedule.") : Tr::tr("It was not scheduled."));
    return Success;
}

} // namespace

Result<RoutineFile> parseRoutineArguments(QCommandLineParser &parser, const QStringList &arguments,
                                          const QString &extra)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("The routine's name, or the path of its file."));
    if (!extra.isEmpty())
        parser.addPositionalArgument(extra, {});
    addRoutineProjectOption(parser);
    const qsizetype count = extra.isEmpty() ? 1 : 2;
    const Result<QStringList> positional = parseArguments(parser, arguments, count, count);
    SADNA_TRY(positional);
    const Result<QString> project = projectFolder(parser.value("project"));
    SADNA_TRY(project);
    return findRoutine(positional->first(), *project);
}

QList<Command> routineCommands()
{
    return {{u"routine list"_s, Tr::tr("List the saved agents."), listAllRoutines},
            {u"routine new"_s, Tr::tr("Make a routine from a template."), createRoutine},
            {u"routine show"_s, Tr::tr("Print a routine's file, and check it."), showRoutine},
            {u"routine approve"_s, Tr::tr("Allow a repository's routine, by the hash that “show” prints."),
             approveShownRoutine},
            {u"routine run"_s, Tr::tr("Run a routine now."), runRoutineCommand},
            {u"routine history"_s, Tr::tr("List a routine's runs."), showRoutineHistory},
            {u"routine schedule"_s, Tr::tr("Put a routine into your crontab."), putOnSchedule},
            {u"routine unschedule"_s, Tr::tr("Take it out again."), takeOffSchedule}};
}

} // namespace sadna::cli
