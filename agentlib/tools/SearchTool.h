// What Glob and Grep share: where they may look, and how a long list is paged.
#pragma once

#include "agentlib/tools/Tool.h"

namespace sadna {

class SearchTool : public Tool
{
public:
    bool runsInParallel() const override { return true; }

protected:
    // A folder that is allowed only in parts is judged by its first part; the search keeps to those parts.
    static Result<Access> searchAccess(const ToolCall &call, const QString &root);

    // The lines from `offset` on, at most `limit` of them and no more than fit a result.
    static QStringList page(const QStringList &lines, qsizetype offset, qsizetype limit);
};

} // namespace sadna
