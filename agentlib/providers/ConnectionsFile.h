// connections.json in the config folder: the saved connections, without their keys.
#pragma once

#include "agentlib/providers/Connection.h"

namespace sadna {

QString connectionsFilePath();

// Only what the file says. Its default may be empty.
Result<Connections> readConnectionsFile();

// Reads, changes and writes the file, while other programs wait.
Result<> changeConnectionsFile(const std::function<Result<>(Connections &)> &change);

// With spaces trimmed and the name in lower case, or an error that names the field at fault.
Result<Connection> checkedConnection(Connection connection);

} // namespace sadna
