// The store's list of conversations and today's spending, kept current as this and other processes write.
#pragma once

#include "agentlib/store/Store.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace sadna {

class OpenSessions;

class StoredConversations : public QObject
{
    Q_OBJECT

public:
    explicit StoredConversations(const OpenSessions &sessions, QObject *parent = nullptr);

    // The most recently used first.
    const QList<ConversationInfo> &all() const { return m_snapshot.conversations; }
    const Spending &today() const { return m_snapshot.today; }
    bool isRunningElsewhere(const QString &id) const { return m_snapshot.beingWritten.contains(id); }
    // Why the store cannot be read; empty if it can.
    QString failure() const { return m_failure; }

signals:
    void changed();

private:
    struct Snapshot {
        QList<ConversationInfo> conversations;
        Spending today;
        QSet<QString> beingWritten;
        QStringList files;
    };

    static Result<Snapshot> takeSnapshot(Store &store, const QSet<QString> &ourRuns);
    void noteWrite();
    void read();
    void accept(const Snapshot &snapshot);

    const OpenSessions &m_sessions;
    Snapshot m_snapshot;
    QString m_failure;
    QFileSystemWatcher m_watcher;
    QTimer m_nextRead;
    bool m_reading = false;
    int m_readsOwed = 0;
};

} // namespace sadna
