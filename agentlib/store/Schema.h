// The store's tables and their version.
#pragma once

#include "agentlib/store/Database.h"

namespace sadna {

inline constexpr int schemaVersion = 1;

// Creates the tables of a new store. One of a newer version is refused and left untouched.
Result<> ensureSchema(Database &database);

} // namespace sadna
