// The tables of a project's snapshot database.
#pragma once

#include "agentlib/store/Database.h"

namespace sadna {

Result<> ensureSnapshotSchema(Database &database);

} // namespace sadna
