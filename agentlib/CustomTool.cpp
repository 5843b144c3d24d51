#include "agentlib/CustomTool.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/loop/OutputSchema.h"
#include "agentlib/process/BoundedOutput.h"
#include "agentlib/tools/Tool.h"

namespace sadna {
namespace {

class FunctionTool : public Tool
{
public:
    FunctionTool(CustomTool tool, OutputSchema schema) : m_tool(std::move(tool)), m_schema(std::move(schema)) {}

    QString name() const override { return m_tool.name; }
    ToolDefinition definition() const override { return {m_tool.name, m_tool.description, m_tool.inputSchema}; }
    Result<> checkInput(const QJsonObject &input) const override { return m_schema.check(input); }

    Result<Access> access(const ToolCall &call) const override
    {
        return m_tool.needsApproval ? Access{AccessKind::External, QString::fromUtf8(compactJson(call.input))}
                                    : Access();
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        try {
            const Result<QString> text = m_tool.run(call.input, call.cancellation);
            SADNA_TRY(text);
            BoundedOutput output(80'000, 20'000);
            output.append(call.redactor.redact(*text).toUtf8());
            return ToolFinished{.text = output.text(), .summary = firstLine(output.text(), 40)};
        } catch (const std::exception &thrown) {
            return fail(u"The tool threw an exception: %1"_s.arg(QString::fromUtf8(thrown.what())));
        }
    }

private:
    CustomTool m_tool;
    OutputSchema m_schema;
};

} // namespace

Result<std::shared_ptr<Tool>> makeTool(const CustomTool &tool)
{
    const auto refuse = [&](const QString &cause) {
        return fail(Tr::tr("The custom tool “%1” cannot be used: %2").arg(tool.name, cause), ErrorKind::Usage);
    };
    static const QRegularExpression validName(uR"(\A(?!mcp__)[a-zA-Z][a-zA-Z0-9_-]{0,63}\z)"_s);
    if (!validName.match(tool.name).hasMatch())
        return refuse(
            Tr::tr("a name is a letter and up to 63 letters, digits, _ or -, and does not start with mcp__."));
    if (!tool.run)
        return refuse(Tr::tr("it has no function to run."));
    if (tool.inputSchema["type"_L1] != "object"_L1)
        return refuse(Tr::tr("its input schema must have the type “object”."));
    const Result<OutputSchema> schema = OutputSchema::create(tool.inputSchema);
    if (!schema)
        return refuse(schema.error().message);
    return std::make_shared<FunctionTool>(tool, *schema);
}

} // namespace sadna
