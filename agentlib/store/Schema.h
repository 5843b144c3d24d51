// The store's tables and their version.
#pragma once

#include "agentlib/store/Database.h"

namespace sadna {

inline constexpr int schemaVersion = 1;

// The condition of the index that finds a conversation's file changes. A query must repeat it word for word.
inline constexpr auto mayBeFileChange = R"(instr(body, CAST('"type":"file_changed"' AS BLOB)))";

// Creates the tables of a new store. One of a newer version is refused and left untouched.
Result<> ensureSchema(Database &database);

} // namespace sadna
