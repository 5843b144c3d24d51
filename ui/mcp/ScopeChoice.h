// Where a server's settings are kept, in the user's words.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"

#include <QComboBox>

namespace sadna::mcp {

// Its data is the Scope.
QComboBox *makeScopeChoice(Scope scope);
QString scopeText(Scope scope);

} // namespace sadna::mcp
