// Runs the calls of one run so that whatever they change in the project is logged and can be undone.
#pragma once

#include "agentlib/tools/Tool.h"

namespace sadna {

class ChangeTracker;
class CommandJournal;

class CallTracker
{
public:
    // Opens nothing until a call can write.
    explicit CallTracker(ChangeTracker &tracker);
    ~CallTracker();

    // `execute` runs the call, on the run's thread.
    ToolFinished run(const ToolCall &call, const std::function<ToolFinished()> &execute);

private:
    ToolFinished runCommand(const ToolCall &call, const std::function<ToolFinished()> &execute);
    ToolFinished runEdit(const ToolCall &call, const std::function<ToolFinished()> &execute);
    Result<> begin(const ToolCall &call);
    Result<> record(const ToolCall &call);
    void recordBackground(const ToolCall &call);
    Result<> openJournal();

    ChangeTracker &m_tracker;
    std::unique_ptr<CommandJournal> m_journal;
    QList<FolderChange> m_folders; // found during the current call
    bool m_hasToldOfLimit = false;
};

} // namespace sadna
