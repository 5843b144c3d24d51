// What the transcript says about a tool call: its line, what that unfolds to, and the card that asks for approval.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "ui/chat/transcript/Row.h"

namespace sadna {

QList<Row> callRows(const Step &call, const QString &project, const QString &liveOutput, bool expanded);

// For a call whose `pending` is set.
QList<Row> approvalRows(const Step &call, const QString &project);
QString approvalTitle(const Step &call);

} // namespace sadna
