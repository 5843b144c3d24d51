#include "ui/routines/RoutineDesk.h"

#include "agentlib/RunThreads.h"
#include "agentlib/automation/schedule/Crontab.h"

#include <QFile>

namespace sadna {

using namespace automation;

namespace {

constexpr qsizetype mostShownRuns = 200;

QList<RoutineEntry> readRoutineEntries(const QString &project, const RoutineFile &selected)
{
    QList<RoutineEntry> entries;
    for (const RoutineFile &file : listRoutines(project)) {
        const Result<RoutineContent> content = readRoutine(file);
        const bool isSelected = file == selected || entries.isEmpty();
        entries.append({file, content, content ? content->routine() : fail(content.error()),
                        runHistory(file, isSelected ? mostShownRuns : 1)});
    }
    return entries;
}

Result<> takeOffCrontab(const RoutineFile &file)
{
    SADNA_TRY(unscheduleRoutine(file));
    return {};
}

Result<> putOnCrontab(const RoutineFile &file, bool savesKey)
{
    SADNA_TRY(scheduleRoutine({.file = file, .savesKey = savesKey}));
    return {};
}

} // namespace

RoutineDesk::RoutineDesk(QObject *parent) : QObject(parent) {}

RoutineDesk::~RoutineDesk()
{
    for (const Running &running : std::as_const(m_runs))
        running.control->stop();
    for (Running &running : m_runs)
        running.future.waitForFinished();
}

const RoutineEntry *RoutineDesk::selected() const
{
    const auto found = std::ranges::find(m_entries, m_selected, &RoutineEntry::file);
    return found != m_entries.end() ? &*found : m_entries.isEmpty() ? nullptr : &m_entries.first();
}

void RoutineDesk::select(const RoutineFile &file)
{
    m_selected = file;
    emit changed();
    refresh();
}

void RoutineDesk::refresh()
{
    m_reading.await(QtConcurrent::run(runPool(), readRoutineEntries, m_project, m_selected), this,
                    [this](const QList<RoutineEntry> &entries) {
                        m_entries = entries;
                        emit changed();
                    });
}

void RoutineDesk::readCrontab()
{
    // Without cron nothing is scheduled. Scheduling says why it cannot be done.
    const auto read = [project = m_project] {
        return listRoutines(project).isEmpty() ? QMap<QString, QString>() : readCronEntries();
    };
    m_readingCrontab.await(QtConcurrent::run(runPool(), read), this,
                           [this](const Result<QMap<QString, QString>> &entries) {
                               m_scheduled = entries.value_or(QMap<QString, QString>());
                               emit changed();
                           });
}

void RoutineDesk::run(const RoutineFile &file, const Variables &variables)
{
    if (isRunningHere(file))
        return;
    const RoutineRequest request{.file = file, .variables = variables, .ignoresBreaker = true};
    m_runs.insert(file.path,
                  {request.control, runOnOwnThread(request.control, [request] { return runRoutine(request); })});
    whenReady(m_runs[file.path].future, this, [this, file](const Result<RunRecord> &record) {
        m_runs.remove(file.path);
        refresh();
        if (record)
            emit runEnded(*record);
        else
            emit failed(record.error());
    });
    emit changed();
}

void RoutineDesk::stop(const RoutineFile &file)
{
    if (isRunningHere(file))
        m_runs[file.path].control->stop();
}

void RoutineDesk::schedule(const RoutineFile &file, bool savesKey)
{
    perform([=] { return putOnCrontab(file, savesKey); });
}

void RoutineDesk::unschedule(const RoutineFile &file)
{
    perform([=] { return takeOffCrontab(file); });
}

void RoutineDesk::takeSaved(const RoutineFile &file, const QString &scheduleBefore)
{
    select(file);
    if (timesOf(file).isEmpty())
        return;
    perform([=]() -> Result<> {
        const Result<RoutineContent> content = readRoutine(file);
        const Result<Routine> routine = content ? content->routine() : fail(content.error());
        SADNA_TRY(routine);
        if (routine->schedule == scheduleBefore)
            return {};
        return routine->schedule.isEmpty() ? takeOffCrontab(file) : putOnCrontab(file, false);
    });
}

void RoutineDesk::approve(const RoutineContent &content)
{
    perform([=] { return approveRoutine(content); });
}

void RoutineDesk::remove(const RoutineFile &file)
{
    perform([file, isScheduled = !timesOf(file).isEmpty()]() -> Result<> {
        if (isScheduled)
            SADNA_TRY(takeOffCrontab(file));
        QFile removed(file.path);
        return removed.remove() ? Result<>()
                                : fail(Tr::tr("Cannot delete %1: %2").arg(file.path, removed.errorString()));
    });
}

void RoutineDesk::perform(const std::function<Result<>()> &task)
{
    ++m_tasks;
    emit changed();
    whenReady(QtConcurrent::run(runPool(), task), this, [this](const Result<> &result) {
        --m_tasks;
        refresh();
        readCrontab();
        if (!result)
            emit failed(result.error());
    });
}

} // namespace sadna
