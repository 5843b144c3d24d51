// What Sadna tells the model about its situation. The system prompt is fixed at the start; changes come as notes.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/policy/Policy.h"

namespace sadna {

// `replacement`, if given, stands in for Sadna's own text.
QString systemPrompt(const Policy &policy, const QString &replacement);

// The date, the mode, the paths and the user's instructions, where they differ from what the model was last told.
QList<Payload> situationNotes(const ConversationState &state, const Policy &policy, const Situation &situation);

// The project's instruction file, if it has changed. This reads the disk, so it is asked once per run.
QList<Payload> projectNotes(const ConversationState &state, const Policy &policy);

// The form that the last reply must have, if that has changed.
QList<Payload> outputNotes(const ConversationState &state, const std::optional<QJsonObject> &schema);

} // namespace sadna
