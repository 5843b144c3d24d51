// The pieces that a conversation with a model is made of, free of any wire format.
#pragma once

#include <QJsonObject>
#include <QList>
#include <QString>

namespace sadna {

struct ToolDefinition {
    QString name;
    QString description;
    QJsonObject inputSchema;

    bool operator==(const ToolDefinition &) const = default;
};

// Calls a tool that the request does not list, as {"name": …, "arguments": {…}}. Such a call counts as one of
// the tool that it names.
inline constexpr QLatin1StringView dispatchToolName("UseTool");
// Finds such tools. A conversation lists the two when its servers have too many tools to list.
inline constexpr QLatin1StringView toolSearchName("ToolSearch");

enum class BlockKind { Text, Thinking, ToolUse, Other };

// One piece of a reply.
struct Block {
    BlockKind kind = BlockKind::Text;
    QString text; // for a tool call, its arguments exactly as the model wrote them
    QString callId;
    QString toolName;
    QJsonObject wire; // whatever else the provider sent (a signature, an unknown block), to be replayed whole

    bool operator==(const Block &) const = default;
};

// Also a PDF.
struct Image {
    QString mediaType;
    QString base64;

    bool operator==(const Image &) const = default;
};

enum class StopReason {
    EndTurn,
    ToolUse,
    MaxTokens,
    PauseTurn,
    Refusal,
    ContextWindowExceeded,
    SchemaFailed,
    Interrupted, // by Stop or the run's timeout
};

} // namespace sadna
