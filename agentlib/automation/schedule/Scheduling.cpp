#include "agentlib/automation/schedule/Scheduling.h"

#include "agentlib/automation/ShellWord.h"
#include "agentlib/automation/routines/MissedRuns.h"
#include "agentlib/automation/routines/RoutineKey.h"
#include "agentlib/automation/schedule/Crontab.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Names.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"

#include <QFile>

namespace sadna::automation {
namespace {

QString environmentPath(const RoutineFile &file)
{
    return file.stateFolder() + "/environment"_L1;
}

// In a private file, since cron logs its commands and limits their length. Keys are never in it.
QByteArray capturedEnvironment()
{
    QString script = u"# What the routine needs of the environment that it was scheduled from.\nexport PATH=%1\n"_s.arg(
        shellWord(commandEnvironment(Cancellation()).value(u"PATH"_s)));
    for (const char *name :
         {"HOME", "LANG", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "ANTHROPIC_BASE_URL", "OPENAI_BASE_URL",
          "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy",
          "SSL_CERT_FILE", "SSL_CERT_DIR", "SADNA_NOTIFY_SEND"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            script += u"export %1=%2\n"_s.arg(QLatin1StringView(name), shellWord(qEnvironmentVariable(name)));
    }
    return script.toUtf8();
}

QString routineCommand(const RoutineFile &file, const QString &environment, const QString &options)
{
    return u". %1 && exec %2 routine run %3 %4"_s.arg(
        shellWord(environment), shellWord(QCoreApplication::applicationDirPath() + "/sadna-cli"_L1),
        shellWord(file.path), options);
}

Result<> tryAsCronWould(const RoutineFile &file, const QString &environmentFile)
{
    QProcessEnvironment bare;
    bare.insert(u"PATH"_s, u"/usr/bin:/bin"_s);
    bare.insert(u"SHELL"_s, u"/bin/sh"_s);
    const Result<ProcessResult> ran =
        runProcess({.program = u"/bin/sh"_s,
                    .arguments = {u"-c"_s, routineCommand(file, environmentFile, u"--dry-run --output-format json"_s)},
                    .workingDirectory = u"/"_s,
                    .environment = bare},
                   Cancellation(), {.deadline = QDeadlineTimer(120'000)});
    SADNA_TRY(ran);
    if (ran->status == 0)
        return {};
    const QJsonObject verdict = parseJsonObject(ran->output).value_or(QJsonObject());
    const QString cause = verdict["error"_L1].toString(QString::fromUtf8(ran->errors).trimmed());
    const ErrorKind kind = fromName<ErrorKind>(verdict["error_kind"_L1].toString()).value_or(ErrorKind::Other);
    if (kind == ErrorKind::Usage)
        return fail(Tr::tr("Not scheduled. %1").arg(cause), kind);
    return fail(
        Tr::tr("Not scheduled: it would fail under cron, which has neither your shell's variables nor the keychain. %1")
            .arg(cause),
        kind == ErrorKind::Authentication ? kind : ErrorKind::Other);
}

} // namespace

Result<CronTimes> scheduleRoutine(const ScheduleRequest &request)
{
    const RoutineFile &file = request.file;
    const Result<RoutineContent> content = readRoutine(file);
    SADNA_TRY(content);
    const Result<Routine> routine = content->routine();
    SADNA_TRY(routine);
    if (request.times.isEmpty() && routine->schedule.isEmpty())
        return fail(Tr::tr("The routine does not say when to run. Give it a schedule, such as \"0 2 * * *\"."),
                    ErrorKind::Usage);
    const Result<CronTimes> times = CronTimes::parse(request.times.isEmpty() ? routine->schedule : request.times);
    if (!times)
        return fail(Tr::tr("Not scheduled: %1.").arg(times.error().message), ErrorKind::Usage);
    const Result<QString> project = projectOf(file, *routine);
    SADNA_TRY(project);
    if (request.savesKey)
        SADNA_TRY(copyKeyToKeyFile(*routine, *project));

    // On a copy, so that a failed trial leaves a working schedule as it is.
    const QByteArray environment = capturedEnvironment();
    const QString trial = environmentPath(file) + ".trial"_L1;
    SADNA_TRY(makePrivateFolder(dataFolder()));
    SADNA_TRY(savePrivateFile(trial, environment));
    const Result<> verdict = tryAsCronWould(file, trial);
    QFile::remove(trial);
    SADNA_TRY(verdict);
    SADNA_TRY(savePrivateFile(environmentPath(file), environment));
    SADNA_TRY(rememberAlerting(file, routine->alert));
    SADNA_TRY(writeCronEntry(file.key(), times->text(), routineCommand(file, environmentPath(file), u"--scheduled"_s)));
    return times;
}

Result<bool> unscheduleRoutine(const RoutineFile &file)
{
    Result<bool> removed = removeCronEntry(file.key());
    if (removed)
        QFile::remove(environmentPath(file));
    return removed;
}

} // namespace sadna::automation
