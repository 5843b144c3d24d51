// The store's list of conversations and today's spending, kept current as this and other processes write.
#pragma once

#include "agentlib/store/Store.h"

#include <QDate>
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
    // Null if it is not stored. Valid until changed().
    const ConversationInfo *find(const QString &id) const;
    // The project that a worktree came from; any other folder as it is.
    QString originOf(const QString &project) const { return m_snapshot.origins.value(project, project); }
    const Spending &today() const { return m_snapshot.today; }
    bool isRunningElsewhere(const QString &id) const { return m_snapshot.runningElsewhere.contains(id); }
    // Why the store cannot be read; empty if it can.
    QString failure() const { return m_failure; }

signals:
    void changed();
    // By this process or another. It comes before changed().
    void deleted(const QString &id);

private:
    struct Snapshot {
        QList<ConversationInfo> conversations;
        QHash<QString, qsizetype> indexes;
        QHash<QString, QString> origins;
        Spending today;
        QDate day;
        QSet<QString> runningElsewhere;
        QStringList files;

        bool operator==(const Snapshot &) const = default;
    };

    static Result<Snapshot> takeSnapshot(Store &store, const QSet<QString> &ourRuns, QHash<QString, QString> origins,
                                         const Snapshot &last);
    void noteWrite();
    void read();
    bool accept(Snapshot snapshot);

    const OpenSessions &m_sessions;
    Snapshot m_snapshot;
    QString m_failure;
    QFileSystemWatcher m_watcher;
    QTimer m_nextRead;
    bool m_reading = false;
    int m_readsOwed = 0;
};

} // namespace sadna
