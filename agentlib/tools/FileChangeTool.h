// What tools that change one file share: the checks, the preview, the snapshot and the write.
#pragma once

#include "agentlib/tools/Tool.h"

namespace sadna {

class FileChangeTool : public Tool
{
public:
    Result<Access> access(const ToolCall &call) const override;
    Result<QString> preview(const ToolCall &call) const override;
    Result<ToolFinished> run(const ToolCall &call) const override;

protected:
    struct NewText {
        QByteArray text;
        QString report; // for the model
    };

    // `current` is empty for a file that does not exist.
    virtual Result<NewText> newText(const ToolCall &call, const std::optional<QByteArray> &current) const = 0;

private:
    struct Plan;
    Result<Plan> plan(const ToolCall &call) const;
};

} // namespace sadna
