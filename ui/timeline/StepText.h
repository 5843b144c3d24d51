// The words in which the timeline and its inspector describe a step.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

// "Model", "Bash"
QString stepName(const Step &step);
// A request's tokens, or what a call is about.
QString stepSubject(const Step &step, const QString &project);
// A request's cost or a call's duration; its status if it has neither.
QString stepFigure(const Step &step);
// "allowed by you"
QString decisionPhrase(const PermissionDecided &decision);
// Name, status, decision and times on one line.
QString stepSummary(const Step &step);
QString clockTime(qint64 timeMs);

} // namespace sadna
