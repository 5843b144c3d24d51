// Which commands are running in a project and what has changed meanwhile. It is kept beside the snapshots, so that
// it survives a crash and every process sees it.
#pragma once

#include "agentlib/core/FileDescriptor.h"
#include "agentlib/workspace/Snapshots.h"

namespace sadna {

struct WatchedCommand {
    QString conversation;
    QString callId;
    QString line; // empty for a tool that is no shell command
    QString folder;
    bool isBackground = false;
};

// What was seen during a command, up to now or to its end.
struct CommandRecord {
    qint64 id = 0;
    WatchedCommand command;
    QString scope;
    bool wasOverlapped = false; // another conversation ran a command at the same time
    bool wasSeenAlone = true;   // nobody but its own end has added sightings
    qint64 startedNs = 0;
    std::optional<qint64> endedNs; // empty while it runs; 0 if Sadna died first
    QList<Sighting> sightings;     // in order, less those that someone else has claimed
    qint64 lastSighting = 0;
};

// A command counts as running for as long as this lives. The kernel lets go of the lock when the process dies.
struct RunningCommand {
    qint64 id = 0;
    FileDescriptor lock;
};

class CommandJournal
{
public:
    CommandJournal(QString project, std::unique_ptr<Snapshots> snapshots);

    // Cheap enough to ask before opening anything.
    static bool isAnyRunning(const QString &project);

    // Looks at the files, ends `running` if it is a command, and makes it `starting`, with no gap in between.
    Result<> advance(RunningCommand &running, const std::optional<WatchedCommand> &starting, const Policy &policy,
                     const Cancellation &cancellation);

    // Only looks at the files.
    Result<> catchUp(const Policy &policy, const Cancellation &cancellation);

    Result<QList<CommandRecord>> records(const QString &conversation);
    // Drops what has been logged in the conversation.
    Result<> forget(const CommandRecord &record);
    // Tells the running commands that these changes are not theirs.
    Result<> claim(const QList<FileChanged> &changes);

    Snapshots &snapshots() { return *m_snapshots; }
    bool isCutShort() const { return m_isCutShort; }

private:
    Result<> addSightings(const QList<Sighting> &sightings, qint64 endingId);
    Result<RunningCommand> start(const WatchedCommand &command, const Policy &policy);
    Result<> readSightings(CommandRecord &record);

    const QString m_project;
    std::unique_ptr<Snapshots> m_snapshots;
    Database &m_database;
    bool m_isCutShort = false;
};

} // namespace sadna
