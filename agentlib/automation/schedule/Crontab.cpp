#include "agentlib/automation/schedule/Crontab.h"

#include "agentlib/core/Locations.h"
#include "agentlib/core/Text.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"

#include <QLockFile>

namespace sadna::automation {
namespace {

constexpr QByteArrayView entryMark(" # sadna-routine: ");
constexpr qsizetype longestCronCommand = 990;

Result<QByteArray> runCrontab(const QString &argument, const QByteArray &input = {})
{
    QProcessEnvironment environment = basicEnvironment();
    environment.insert(u"LC_ALL"_s, u"C"_s);
    const Result<ProcessResult> ran = runProcess({.program = qEnvironmentVariable("SADNA_CRONTAB", u"crontab"_s),
                                                  .arguments = {argument},
                                                  .environment = environment,
                                                  .takesInput = true},
                                                 Cancellation(), {.deadline = QDeadlineTimer(30'000)}, input);
    if (!ran)
        return fail(Tr::tr("Scheduling needs cron (on Debian: apt install cron). %1").arg(ran.error().message));
    // Any other failure must not pass for an empty table, which would then replace the user's.
    if (ran->status == 0 || (argument == "-l"_L1 && ran->errors.contains("no crontab for")))
        return ran->output;
    return fail(Tr::tr("crontab failed, and nothing was changed: %1")
                    .arg(firstLine(QString::fromUtf8(ran->errors).simplified(), 300)));
}

Result<QByteArrayList> crontabLines()
{
    const Result<QByteArray> table = runCrontab(u"-l"_s);
    SADNA_TRY(table);
    QByteArrayList lines = table->split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

QString keyOfEntry(const QByteArray &line)
{
    const qsizetype mark = line.lastIndexOf(entryMark);
    return mark < 0 || line.trimmed().startsWith('#')
               ? QString()
               : QString::fromUtf8(line.sliced(mark + entryMark.size()).trimmed());
}

// With an empty line it only removes. Says whether there was an entry.
Result<bool> replaceCronEntry(const QString &key, const QByteArray &line)
{
    SADNA_TRY(makePrivateFolder(dataFolder()));
    QLockFile lock(dataFolder() + "/crontab.lock"_L1);
    if (!lock.tryLock(60'000))
        return fail(Tr::tr("Another Sadna is changing the crontab. Try again."), ErrorKind::Busy);
    Result<QByteArrayList> lines = crontabLines();
    SADNA_TRY(lines);
    const auto isOurs = [&](const QByteArray &each) { return keyOfEntry(each) == key; };
    const qsizetype place = std::ranges::find_if(*lines, isOurs) - lines->begin();
    const bool hadEntry = lines->removeIf(isOurs) > 0;
    if (!line.isEmpty())
        lines->insert(place, line);
    if (hadEntry || !line.isEmpty())
        SADNA_TRY(runCrontab(u"-"_s, lines->isEmpty() ? QByteArray() : lines->join('\n') + '\n'));
    return hadEntry;
}

} // namespace

Result<QMap<QString, QString>> readCronEntries()
{
    const Result<QByteArrayList> lines = crontabLines();
    SADNA_TRY(lines);
    QMap<QString, QString> entries;
    for (const QByteArray &line : *lines) {
        if (const QString key = keyOfEntry(line); !key.isEmpty())
            entries.insert(
                key, QString::fromUtf8(line.simplified()).section(u' ', 0, line.trimmed().startsWith('@') ? 0 : 4));
    }
    return entries;
}

Result<> writeCronEntry(const QString &key, const QString &times, const QString &command)
{
    // To cron, % ends the command, and its versions disagree on backslashes.
    const QByteArray marked = command.toUtf8().replace('%', "\\%") + entryMark.toByteArray() + key.toUtf8();
    if (command.contains(u'\n') || command.contains(u'\\') || marked.size() > longestCronCommand)
        return fail(
            Tr::tr("Cron cannot take this command, as a path in it is too long or has a line break or a backslash: %1")
                .arg(command));
    SADNA_TRY(replaceCronEntry(key, times.toUtf8() + ' ' + marked));
    return {};
}

Result<bool> removeCronEntry(const QString &key)
{
    return replaceCronEntry(key, {});
}

} // namespace sadna::automation
