// Finds out what one conversation's commands change in the project, those in the background included.
#pragma once

#include "agentlib/process/BackgroundJobs.h"
#include "agentlib/workspace/CommandJournal.h"

namespace sadna {

// Logs changes together with the contents that they name.
using ChangeRecorder = std::function<Result<>(const QList<FileChanged> &changes, const QByteArrayList &contents)>;

// Logs what the conversation's commands have changed since the last time. Returns the folders among it.
Result<QList<FolderChange>> recordCommandChanges(CommandJournal &journal, const QString &project,
                                                 const QString &conversation, const ChangeRecorder &recorder);

// The same from outside a run, for what background commands and commands cut off by a crash have left.
Result<> recordLateChanges(const QString &project, const QString &conversation, const ChangeRecorder &recorder);

// Keeps commands that are running in the project from being taken for the authors of these changes.
void claimChanges(const QString &project, const QList<FileChanged> &changes);

Result<std::unique_ptr<CommandJournal>> openCommandJournal(const QString &project);

// Says which of the conversation's commands is running. Safe from any thread.
class ChangeTracker : public QObject
{
public:
    ChangeTracker(QString conversation, QString project, BackgroundJobs &jobs);
    ~ChangeTracker() override;

    const QString &conversation() const { return m_conversation; }
    const QString &project() const { return m_project; }

    // Whether a command has ever been tracked in the project, and so is likely to be again.
    bool hasSnapshots() const;
    // Brings the snapshots up to date on another thread, so that the first command need not wait as long.
    void prepare(const std::shared_ptr<const Policy> &policy);
    // Takes the snapshots. What has changed until now is not this command's.
    Result<> beginCommand(CommandJournal &journal, const WatchedCommand &command, std::shared_ptr<const Policy> policy,
                          const Cancellation &cancellation);
    // From here on changes count for the latest command that left something running, or for nobody. Between
    // commands it closes the record of the background so far.
    Result<> endCommand(CommandJournal &journal);
    // Whether a background command may have changes that are not logged yet.
    bool hasBackgroundChanges() const;

private:
    struct Shared;
    QString latestJob() const;

    const QString m_conversation;
    const QString m_project;
    BackgroundJobs &m_jobs;
    std::shared_ptr<Shared> m_shared;
};

} // namespace sadna
