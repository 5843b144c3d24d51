// How slash commands and skills come into a run.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/tools/extensions/Extensions.h"

namespace sadna {

// The command's prompt, with $ARGUMENTS and $1 to $9 filled in. Arguments that it has no place for go at its end.
QString expandCommand(const SlashCommand &command, const QString &arguments);

// A prompt that calls a slash command, with that command's text added. Any other prompt comes back as it is.
QString withCommandExpanded(const QString &prompt, const Policy &policy);

// Tells the model of the skills, and the user of files that cannot be used, if either has changed. It reads the disk.
QList<Payload> skillNews(const ConversationState &state, const Policy &policy);

} // namespace sadna
