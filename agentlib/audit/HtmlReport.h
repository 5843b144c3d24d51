// A trail as one page that needs no other file, runs no script and loads nothing.
#pragma once

#include "agentlib/audit/Trail.h"

namespace sadna {

QByteArray htmlReport(const Trail &trail, const ConversationState &state);

} // namespace sadna
