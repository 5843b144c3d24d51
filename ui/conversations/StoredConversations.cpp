#include "ui/conversations/StoredConversations.h"

#include "agentlib/core/Async.h"
#include "agentlib/store/Ledger.h"
#include "agentlib/store/StoreTasks.h"
#include "agentlib/workspace/Worktree.h"
#include "ui/conversations/OpenSessions.h"

#include <QDateTime>
#include <QDir>

namespace sadna {
namespace {

using namespace std::chrono_literals;

constexpr auto afterWrite = 150ms;
constexpr auto whileUnsettled = 1000ms;
constexpr auto afterFailure = 5000ms;

} // namespace

StoredConversations::StoredConversations(const OpenSessions &sessions, QObject *parent)
    : QObject(parent), m_sessions(sessions)
{
    m_nextRead.setSingleShot(true);
    connect(&m_nextRead, &QTimer::timeout, this, &StoredConversations::read);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &StoredConversations::noteWrite);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &StoredConversations::noteWrite);
    connect(&sessions, &OpenSessions::currentChanged, this, [this] {
        if (m_sessions.current() && !m_snapshot.origins.contains(m_sessions.current()->project()))
            noteWrite();
    });
    // What was written before the files were watched shows in the second reading.
    m_readsOwed = 2;
    read();
}

const ConversationInfo *StoredConversations::find(const QString &id) const
{
    const qsizetype index = m_snapshot.indexes.value(id, -1);
    return index < 0 ? nullptr : &all().at(index);
}

Result<StoredConversations::Snapshot> StoredConversations::takeSnapshot(Store &store, const QSet<QString> &ourRuns,
                                                                        QHash<QString, QString> origins,
                                                                        const Snapshot &last)
{
    const Result<QList<ConversationInfo>> conversations = store.conversations();
    SADNA_TRY(conversations);
    const QDate day = QDate::currentDate();
    const qint64 startMs = day.startOfDay().toMSecsSinceEpoch();
    const bool isSummed = day == last.day && entriesSince(store, startMs) == last.today.requests;
    const Result<Spending> today = isSummed ? last.today : store.spendingSince(startMs);
    SADNA_TRY(today);

    Snapshot snapshot{.conversations = *conversations, .today = *today, .day = day, .files = {dataFolder()}};
    for (const ConversationInfo &info : *conversations) {
        origins.insert(info.project, origins.value(info.project));
        snapshot.indexes.insert(info.id, snapshot.indexes.size());
        if (info.isRunning() && !ourRuns.contains(info.id))
            snapshot.runningElsewhere.insert(info.id);
    }
    for (auto entry = origins.begin(); entry != origins.end(); ++entry) {
        if (entry->isEmpty())
            *entry = findWorktree(entry.key()).value_or(Worktree{.origin = entry.key()}).origin;
    }
    snapshot.origins = origins;
    for (const QFileInfo &file : QDir(dataFolder()).entryInfoList({u"*-wal"_s}, QDir::Files))
        snapshot.files.append(file.filePath());
    return snapshot;
}

// SQLite writes a commit a moment before it lets others see it, so each write is worth two readings.
void StoredConversations::noteWrite()
{
    m_readsOwed = 2;
    if (!m_reading && (!m_nextRead.isActive() || m_nextRead.remainingTimeAsDuration() > afterWrite))
        m_nextRead.start(afterWrite);
}

void StoredConversations::read()
{
    m_reading = true;
    m_readsOwed = std::max(0, m_readsOwed - 1);
    QHash<QString, QString> origins = m_snapshot.origins; // empty where it is still to be looked up
    for (const Session *session : m_sessions.all()) {
        if (!session->isReadOnly())
            origins.insert(session->project(), origins.value(session->project()));
    }
    const auto work = withStore([ours = m_sessions.runningIds(), origins, last = m_snapshot](Store &store) {
        return takeSnapshot(store, ours, origins, last);
    });
    whenReady(work, this, [this](const Result<Snapshot> &snapshot) {
        m_reading = false;
        const QString failure = snapshot ? QString() : snapshot.error().message;
        const bool hasChanged = snapshot && accept(*snapshot);
        // A process that is killed writes nothing more; only its lock tells that it has gone.
        if (m_readsOwed > 0 || !m_snapshot.runningElsewhere.isEmpty())
            m_nextRead.start(m_readsOwed > 1 ? afterWrite : whileUnsettled);
        else if (!snapshot)
            m_nextRead.start(afterFailure);
        else
            m_nextRead.start(int(QDateTime::currentDateTime().msecsTo(QDate::currentDate().endOfDay())) + 1000);
        if (std::exchange(m_failure, failure) != failure || hasChanged)
            emit changed();
    });
}

// Returns whether anything differs: a write may have been no more than a draft, or a piece of the search index.
bool StoredConversations::accept(Snapshot snapshot)
{
    snapshot.runningElsewhere -= m_sessions.runningIds();
    for (const QString &path : std::as_const(snapshot.files)) {
        if (!m_watcher.files().contains(path) && !m_watcher.directories().contains(path))
            m_watcher.addPath(path);
    }
    const Snapshot before = std::exchange(m_snapshot, std::move(snapshot));
    for (const ConversationInfo &info : before.conversations) {
        if (!find(info.id))
            emit deleted(info.id);
    }
    return !(before == m_snapshot);
}

} // namespace sadna
