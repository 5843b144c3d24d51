#include "ui/conversations/StoredConversations.h"

#include "agentlib/core/Async.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/conversations/OpenSessions.h"

#include <QDateTime>
#include <QDir>

namespace sadna {
namespace {

using namespace std::chrono_literals;

constexpr auto afterWrite = 150ms;
constexpr auto whileUnsettled = 1000ms;

} // namespace

StoredConversations::StoredConversations(const OpenSessions &sessions, QObject *parent)
    : QObject(parent), m_sessions(sessions)
{
    m_nextRead.setSingleShot(true);
    connect(&m_nextRead, &QTimer::timeout, this, &StoredConversations::read);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &StoredConversations::noteWrite);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &StoredConversations::noteWrite);
    // What was written before the files were watched shows in the second reading.
    m_readsOwed = 2;
    read();
}

Result<StoredConversations::Snapshot> StoredConversations::takeSnapshot(Store &store, const QSet<QString> &ourRuns)
{
    const Result<QList<ConversationInfo>> conversations = store.conversations();
    SADNA_TRY(conversations);
    const Result<Spending> today = store.spendingSince(QDate::currentDate().startOfDay().toMSecsSinceEpoch());
    SADNA_TRY(today);

    Snapshot snapshot{.conversations = *conversations, .today = *today, .files = {dataFolder()}};
    const qint64 dayAgo = QDateTime::currentDateTime().addDays(-1).toMSecsSinceEpoch();
    for (const ConversationInfo &info : *conversations) {
        if (info.updatedMs > dayAgo && !ourRuns.contains(info.id) && store.isBeingWritten(info.id))
            snapshot.beingWritten.insert(info.id);
    }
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
    const auto work = withStore([ours = m_sessions.runningIds()](Store &store) { return takeSnapshot(store, ours); });
    whenReady(work, this, [this](const Result<Snapshot> &snapshot) {
        m_reading = false;
        m_failure = snapshot ? QString() : snapshot.error().message;
        if (snapshot)
            accept(*snapshot);
        // A process that is killed writes nothing more; only its lock tells that it has gone.
        if (m_readsOwed > 0 || !m_snapshot.beingWritten.isEmpty())
            m_nextRead.start(m_readsOwed > 1 ? afterWrite : whileUnsettled);
        else
            m_nextRead.start(int(QDateTime::currentDateTime().msecsTo(QDate::currentDate().endOfDay())) + 1000);
        emit changed();
    });
}

void StoredConversations::accept(const Snapshot &snapshot)
{
    m_snapshot = snapshot;
    m_snapshot.beingWritten -= m_sessions.runningIds();
    for (const QString &path : snapshot.files) {
        if (!m_watcher.files().contains(path) && !m_watcher.directories().contains(path))
            m_watcher.addPath(path);
    }
}

} // namespace sadna
