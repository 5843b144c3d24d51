// Finds the tools that fit a few words about a task.
#pragma once

#include "agentlib/core/Message.h"

namespace sadna::mcp {

// Indexes into `tools`, the best first, of those that share a word with the query. It ranks by BM25, where a word of
// the name counts for more than one of the description or the parameters, and naming a server favours its tools.
QList<qsizetype> rankTools(const QList<ToolDefinition> &tools, const QString &query);

} // namespace sadna::mcp
