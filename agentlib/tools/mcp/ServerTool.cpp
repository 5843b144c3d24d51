#include "agentlib/tools/mcp/ServerTool.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/mcp/ToolSchema.h"
#include "agentlib/tools/media/FitImage.h"

namespace sadna::mcp {
namespace {

QString withinLimit(const QString &text)
{
    constexpr qsizetype head = 70'000;
    constexpr qsizetype tail = 10'000;
    if (text.size() <= head + tail)
        return text;
    return u"%1\n[%2 characters are left out here. Ask the tool for less at a time.]\n%3"_s.arg(
        leftWhole(text, head), QString::number(text.size() - head - tail), rightWhole(text, tail));
}

QString summaryOf(const Content &content)
{
    if (content.isError)
        return UserTr::tr("failed");
    if (!content.images.isEmpty())
        return UserTr::tr("%n image(s)", nullptr, int(content.images.size()));
    return content.text.isEmpty() ? QString()
                                  : UserTr::tr("%n line(s)", nullptr, int(content.text.trimmed().count(u'\n') + 1));
}

} // namespace

void fitImages(Content &content, const Cancellation &cancellation)
{
    for (const Image &image : std::exchange(content.images, {})) {
        if (const Result<Image> fitted = fitImage(QByteArray::fromBase64(image.base64.toLatin1()), cancellation))
            content.images.append(*fitted);
        else
            content.text += u"\n[An image is left out. %1]"_s.arg(fitted.error().message);
    }
}

QString fullName(const ToolInfo &tool)
{
    return toolPrefix(tool.definition.name.section("__"_L1, 1, 1)) + tool.name;
}

// The server checks its input. This only spares the user a question about a call that the model has guessed at.
Result<> ServerTool::checkInput(const QJsonObject &input) const
{
    QStringList missing = toStringList(m_info.definition.inputSchema["required"_L1].toArray());
    const QJsonValue properties = m_info.definition.inputSchema["properties"_L1];
    missing.removeIf(
        [&](const QString &key) { return input.contains(key) || !properties[key]["default"_L1].isUndefined(); });
    if (missing.isEmpty())
        return {};
    return fail(u"The call lacks: %1. The tool's definition is:\n%2"_s.arg(
        missing.join(", "_L1), QString::fromUtf8(definitionJson(m_info.definition))));
}

Result<Access> ServerTool::access(const ToolCall &call) const
{
    return Access{AccessKind::External, QString::fromUtf8(compactJson(call.input))};
}

Result<ToolFinished> ServerTool::run(const ToolCall &call) const
{
    const auto ask = [&](QuestionAsked question) {
        question.callId = call.id;
        return call.host.ask(question);
    };
    const auto showProgress = [&](const QString &progress) { call.host.showOutput(call.id, progress); };
    Result<Content> content = m_server->call(m_info.name, call.input, {call.cancellation, ask, showProgress});
    SADNA_TRY(content);
    fitImages(*content, call.cancellation);
    const bool isEmpty = content->text.trimmed().isEmpty() && content->images.isEmpty();
    // Redacted before the cut, which could leave half a secret.
    return ToolFinished{.status = content->isError ? ToolStatus::Failed : ToolStatus::Done,
                        .text = isEmpty ? u"(The tool returned nothing.)"_s
                                        : withinLimit(call.redactor.redact(content->text)),
                        .summary = summaryOf(*content),
                        .images = content->images};
}

} // namespace sadna::mcp
