#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/TodoList.h"

namespace sadna {
namespace {

// The list lives in the call's input, which the log keeps.
class TodoWriteTool : public Tool
{
public:
    QString name() const override { return todoToolName; }
    bool runsInParallel() const override { return true; }
    Result<Access> access(const ToolCall & /*call*/) const override { return Access(); }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const Result<QList<Todo>> todos = parseTodos(call.input);
        SADNA_TRY(todos);
        return ToolFinished{.text = u"The list is updated."_s, .summary = todoProgress(*todos)};
    }
};

} // namespace

std::shared_ptr<Tool> makeTodoWriteTool()
{
    return std::make_shared<TodoWriteTool>();
}

} // namespace sadna
