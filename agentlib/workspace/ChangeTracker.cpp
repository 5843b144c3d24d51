#include "agentlib/workspace/ChangeTracker.h"

#include "agentlib/workspace/Authorship.h"

#include <QFileInfo>
#include <QSemaphore>
#include <QThreadPool>

namespace sadna {
namespace {

// A snapshot that cannot be read back counts as failed.
QByteArray takeContent(Snapshots &snapshots, std::optional<FileVersion> &version)
{
    if (!version || version->blob.isEmpty())
        return {};
    const Result<QByteArray> content = snapshots.content(version->blob);
    if (!content)
        version->blob.clear();
    return content.value_or(QByteArray());
}

Result<> recordInBatches(Snapshots &snapshots, QList<FileChanged> &changes, const ChangeRecorder &recorder)
{
    for (qsizetype next = 0; next < changes.size();) {
        const qsizetype first = next;
        QByteArrayList contents;
        for (qint64 size = 0; next < changes.size() && size < largestSnapshot; ++next) {
            FileChanged &change = changes[next];
            const QByteArray before = takeContent(snapshots, change.before);
            const QByteArray after = takeContent(snapshots, change.after);
            if (!lacksSnapshot(change))
                countLines(change, before, after);
            contents += {before, after};
            size += before.size() + after.size();
        }
        SADNA_TRY(recorder(changes.sliced(first, next - first), contents));
    }
    return {};
}

} // namespace

Result<std::unique_ptr<CommandJournal>> openCommandJournal(const QString &project)
{
    Result<std::unique_ptr<Snapshots>> snapshots = Snapshots::open(project);
    SADNA_TRY(snapshots);
    return std::make_unique<CommandJournal>(project, std::move(*snapshots));
}

Result<QList<FolderChange>> recordCommandChanges(CommandJournal &journal, const QString &project,
                                                 const QString &conversation, const ChangeRecorder &recorder)
{
    const Result<QList<CommandRecord>> records = journal.records(conversation);
    SADNA_TRY(records);
    QList<FolderChange> folders;
    for (CommandRecord record : *records) {
        // A conversation that may touch more can have seen more.
        if (!record.sightings.isEmpty() && !record.wasSeenAlone) {
            const Result<Policy> policy = policyOfScope(project, record.scope);
            SADNA_TRY(policy);
            record.sightings.removeIf([&](const Sighting &sighting) {
                return policy->paths().judge(sighting.path).status > PathStatus::Protected;
            });
        }
        CommandChanges changes = attributeChanges(record);
        SADNA_TRY(recordInBatches(journal.snapshots(), changes.files, recorder));
        SADNA_TRY(journal.forget(record));
        changes.files.removeIf([](const FileChanged &change) { return change.mayBeUsers; });
        if (!changes.files.isEmpty() && CommandJournal::isAnyRunning(project))
            SADNA_TRY(journal.claim(changes.files));
        folders += changes.folders;
    }
    return folders;
}

Result<> recordLateChanges(const QString &project, const QString &conversation, const ChangeRecorder &recorder)
{
    if (!QFileInfo::exists(snapshotPath(project)))
        return {};
    const Result<std::unique_ptr<CommandJournal>> journal = openCommandJournal(project);
    SADNA_TRY(journal);
    const Result<QList<CommandRecord>> records = (*journal)->records(conversation);
    SADNA_TRY(records);
    for (const CommandRecord &record : *records) {
        if (record.endedNs)
            continue;
        const Result<Policy> policy = policyOfScope(project, record.scope);
        SADNA_TRY(policy);
        RunningCommand none;
        SADNA_TRY((*journal)->advance(none, {}, *policy, Cancellation()));
    }
    SADNA_TRY(recordCommandChanges(**journal, project, conversation, recorder));
    return {};
}

void claimChanges(const QString &project, const QList<FileChanged> &changes)
{
    if (!CommandJournal::isAnyRunning(project))
        return;
    // Without the claim the change is still only marked as possibly the user's.
    if (const Result<std::unique_ptr<CommandJournal>> journal = openCommandJournal(project))
        std::ignore = (*journal)->claim(changes);
}

struct ChangeTracker::Shared {
    // Later changes are the user's. The conversation logs the earlier ones when it is next written.
    void endBackground(const QString &project, const QString &endedJob)
    {
        const QMutexLocker lock(&mutex);
        if (foreground || running.id == 0 || endedJob != lastJob)
            return;
        if (const Result<std::unique_ptr<CommandJournal>> journal = openCommandJournal(project))
            std::ignore = (*journal)->advance(running, {}, *policy, Cancellation()); // or else it counts as crashed
    }

    // A failure is met again, and reported, by the first command.
    void catchUp(const QString &project, const Policy &covered)
    {
        ProjectFiles::of(covered.paths())->makeList(closing);
        const auto journal = closing.shouldStop() ? nullptr : openCommandJournal(project).value_or(nullptr);
        if (journal)
            std::ignore = journal->catchUp(covered, closing);
    }

    Cancellation closing;
    QSemaphore notCatchingUp{1};
    QMutex mutex;
    RunningCommand running;
    std::shared_ptr<const Policy> policy;
    std::optional<WatchedCommand> foreground;
    std::optional<WatchedCommand> background;
    QString lastJob;
};

ChangeTracker::ChangeTracker(QString conversation, QString project, BackgroundJobs &jobs)
    : m_conversation(std::move(conversation)), m_project(std::move(project)), m_jobs(jobs),
      m_shared(std::make_shared<Shared>())
{
    connect(&jobs, &BackgroundJobs::changed, this, [this] {
        if (!m_jobs.anyRunning())
            QThreadPool::globalInstance()->start(
                [shared = m_shared, project = m_project, last = latestJob()] { shared->endBackground(project, last); });
    });
}

ChangeTracker::~ChangeTracker()
{
    m_shared->closing.cancel();
    m_shared->endBackground(m_project, latestJob());
}

bool ChangeTracker::hasSnapshots() const
{
    return QFileInfo::exists(snapshotPath(m_project));
}

void ChangeTracker::prepare(const std::shared_ptr<const Policy> &policy)
{
    if (!m_shared->notCatchingUp.tryAcquire())
        return;
    const auto catchUp = [shared = m_shared, project = m_project, policy] {
        const QSemaphoreReleaser done(shared->notCatchingUp);
        shared->catchUp(project, *policy);
    };
    if (!QThreadPool::globalInstance()->tryStart(catchUp))
        m_shared->notCatchingUp.release();
}

QString ChangeTracker::latestJob() const
{
    const QList<BackgroundJob> jobs = m_jobs.all();
    return jobs.isEmpty() ? QString() : jobs.last().id;
}

Result<> ChangeTracker::beginCommand(CommandJournal &journal, const WatchedCommand &command,
                                     std::shared_ptr<const Policy> policy, const Cancellation &cancellation)
{
    // Not left to the database's lock, which gives up after a while.
    constexpr int lookForStopMs = 20;
    while (!m_shared->notCatchingUp.tryAcquire(1, lookForStopMs)) {
        if (cancellation.shouldStop())
            return {};
    }
    const QSemaphoreReleaser turn(m_shared->notCatchingUp);
    const QMutexLocker lock(&m_shared->mutex);
    m_shared->policy = std::move(policy);
    SADNA_TRY(journal.advance(m_shared->running, command, *m_shared->policy, cancellation));
    m_shared->foreground = command;
    return {};
}

Result<> ChangeTracker::endCommand(CommandJournal &journal)
{
    Shared &shared = *m_shared;
    const QMutexLocker lock(&shared.mutex);
    const std::optional<WatchedCommand> ended = std::exchange(shared.foreground, {});
    if (const QString job = latestJob(); std::exchange(shared.lastJob, job) != job && ended) {
        shared.background = ended;
        shared.background->isBackground = true;
    }
    if (!m_jobs.anyRunning())
        shared.background.reset();
    // After a stop during the first look at the files, finishing it would keep the user waiting for nothing.
    if (shared.running.id == 0 && !shared.background)
        return {};
    return journal.advance(shared.running, shared.background, *shared.policy, Cancellation());
}

bool ChangeTracker::hasBackgroundChanges() const
{
    const QMutexLocker lock(&m_shared->mutex);
    return m_shared->background.has_value();
}

} // namespace sadna
