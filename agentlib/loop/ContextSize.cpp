#include "agentlib/loop/ContextSize.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

namespace sadna {
namespace {

constexpr qint64 tokensAroundItem = 8;

QString definitionText(const ToolDefinition &tool)
{
    return tool.description + u'\n' + QString::fromUtf8(compactJson(tool.inputSchema));
}

QString blockText(const Block &block)
{
    return block.kind == BlockKind::Other ? QString::fromUtf8(compactJson(block.wire)) : block.text;
}

qint64 turnTokens(const Turn &turn, Guess guess)
{
    qint64 tokens = attachmentTokens(turn.images, guess);
    for (const ToolFinished &result : turn.results)
        tokens +=
            textTokens(result.text, guess) + textTokens(result.callId, guess) + attachmentTokens(result.images, guess);
    for (const QString &text : turn.texts)
        tokens += textTokens(text, guess);
    for (const Block &block : turn.blocks)
        tokens += textTokens(blockText(block), guess);
    return tokens;
}

void addItemsOf(const Turn &turn, const ConversationState &state, QList<ContextItem> &items)
{
    using enum ContextItem::Kind;
    const auto add = [&](ContextItem::Kind kind, const QString &text, const QString &label = {}) {
        items.append({kind, firstLine(label.isEmpty() ? text : label, 120), textTokens(text), text});
    };
    const auto addAttachments = [&](const QList<Image> &images) {
        for (const Image &image : images)
            items.append({Attachment, image.mediaType, attachmentTokens({image})});
    };
    const auto callLabel = [&](const QString &callId) {
        const Step *call = state.call(callId);
        return call ? call->toolName + u' ' + callSubject(*call, state.project()) : callId;
    };
    for (const ToolFinished &result : turn.results) {
        add(Result, result.text, callLabel(result.callId));
        addAttachments(result.images);
    }
    for (const QString &text : turn.texts)
        add(Message, text);
    addAttachments(turn.images);
    for (const Block &block : turn.blocks) {
        if (block.kind == BlockKind::ToolUse)
            add(Call, block.text, callLabel(block.callId));
        else
            add(block.kind == BlockKind::Thinking ? Thinking : Reply, blockText(block));
    }
}

} // namespace

qint64 textTokens(QStringView text, Guess guess)
{
    // No token is shorter than a byte.
    if (guess == Guess::Highest)
        return text.toUtf8().size() + tokensAroundItem;
    const qint64 foreign = std::ranges::count_if(text, [](QChar c) { return c.unicode() > 0x7f; });
    return (text.size() - foreign) * 2 / 7 + foreign + tokensAroundItem;
}

qint64 attachmentTokens(const QList<Image> &images, Guess guess)
{
    qint64 tokens = 0;
    for (const Image &image : images) {
        if (image.mediaType.startsWith("image/"_L1))
            tokens += guess == Guess::Likely ? 1600 : 5000;
        else
            tokens += 3000 + image.base64.size() / (guess == Guess::Likely ? 40 : 1);
    }
    return tokens;
}

qint64 fixedTokens(const History &history, Guess guess)
{
    qint64 tokens = textTokens(history.system(), guess);
    for (const ToolDefinition &tool : history.tools())
        tokens += textTokens(definitionText(tool), guess);
    return tokens;
}

qint64 promptTokens(const History &history, qint64 counted, Guess guess)
{
    qint64 tokens = 0;
    for (const Turn &turn : history.turns() | std::views::reverse) {
        if (turn.role == Turn::Role::Assistant && counted > 0)
            return counted + tokens;
        tokens += turnTokens(turn, guess);
    }
    return fixedTokens(history, guess) + tokens;
}

QList<ContextItem> contextItems(const ConversationState &state)
{
    const History history(state);
    QList<ContextItem> items;
    if (!history.system().isEmpty())
        items.append({ContextItem::Kind::System, firstLine(history.system(), 120), textTokens(history.system()),
                      history.system()});
    for (const ToolDefinition &tool : history.tools()) {
        const QString text = definitionText(tool);
        items.append({ContextItem::Kind::Tool, tool.name, textTokens(text), text});
    }
    for (const Turn &turn : history.turns())
        addItemsOf(turn, state, items);
    std::ranges::stable_sort(items, std::greater(), &ContextItem::tokens);
    return items;
}

} // namespace sadna
