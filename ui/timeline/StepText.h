// The words in which the timeline and its inspector describe a step.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

// "Model", "Summary", "Bash"
QString stepName(const Step &step);
// A request's tokens, or what a call is about.
QString stepSubject(const Step &step, const QString &project, bool namesModel = false);
// The cost of a request or a subagent, or a call's duration; its status if it has neither.
QString stepFigure(const Step &step);
// "allowed by you"
QString decisionPhrase(const PermissionDecided &decision);
// Name, status, decision and times on one line.
QString stepSummary(const Step &step);
QString clockTime(qint64 timeMs);

// A prompt, a change to the fallback model, a compaction or an undo.
bool isTurningPoint(const ConversationState &state, const Event &event);
QString turningPointText(const Event &event);

} // namespace sadna
