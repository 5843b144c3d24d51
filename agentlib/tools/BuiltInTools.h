// The tools that come with Sadna, one source file each.
#pragma once

#include "agentlib/process/BackgroundJobs.h"
#include "agentlib/tools/Tool.h"

namespace sadna {

// A larger file can be read in parts, and changed only by a command.
inline constexpr qint64 largestEditableFile = 32 * 1024 * 1024;

// The most text that one result gives the model.
inline constexpr qsizetype longestResult = 60'000;

std::shared_ptr<Tool> makeReadTool();
std::shared_ptr<Tool> makeWriteTool();
std::shared_ptr<Tool> makeEditTool();
std::shared_ptr<Tool> makeGlobTool();
std::shared_ptr<Tool> makeGrepTool();
std::shared_ptr<Tool> makeBashTool(BackgroundJobs &jobs);
std::shared_ptr<Tool> makeBashOutputTool(BackgroundJobs &jobs);
std::shared_ptr<Tool> makeKillShellTool(BackgroundJobs &jobs);
std::shared_ptr<Tool> makeNotebookEditTool();
std::shared_ptr<Tool> makeWebFetchTool();
std::shared_ptr<Tool> makeWebSearchTool();
std::shared_ptr<Tool> makeTodoWriteTool();
std::shared_ptr<Tool> makeAskUserQuestionTool();
std::shared_ptr<Tool> makeExitPlanModeTool();
std::shared_ptr<Tool> makeSkillTool();

inline Tools builtInTools(BackgroundJobs &jobs)
{
    return {makeReadTool(),
            makeWriteTool(),
            makeEditTool(),
            makeGlobTool(),
            makeGrepTool(),
            makeBashTool(jobs),
            makeBashOutputTool(jobs),
            makeKillShellTool(jobs),
            makeNotebookEditTool(),
            makeWebFetchTool(),
            makeWebSearchTool(),
            makeTodoWriteTool(),
            makeAskUserQuestionTool(),
            makeExitPlanModeTool(),
            makeSkillTool()};
}

} // namespace sadna
