// What the transcript says about a tool call: its line, what that unfolds to, and the card that asks for approval.
#pragma once

#include "agentlib/tools/TodoList.h"
#include "ui/chat/transcript/Row.h"
#include "ui/theme/StatusLook.h"

namespace sadna {

// `agent` is the call that started the subagent whose call this is, or null.
QList<Row> callRows(const Step &call, const Step *agent, const QString &project, const QString &liveOutput,
                    bool expanded);

// For a call whose `pending` is set. `commandReach` says how far a command is confined.
QList<Row> approvalRows(const Step &call, const QString &project, const QString &commandReach);
QString approvalTitle(const Step &call);

// For a call whose `question` is set.
QList<Row> questionRows(const Step &call);
QString questionTitle(const Step &call);

StatusLook todoLook(Todo::Status status);

} // namespace sadna
