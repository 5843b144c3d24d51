// What a server offers: its tools, as the model will know them, and its prompts.
#pragma once

#include "agentlib/mcp/Client.h"
#include "agentlib/mcp/MirroredHeaders.h"

namespace sadna::mcp {

struct ToolInfo {
    // Resources are reached through two tools of Sadna's making, so that the server's rules and switches cover them.
    enum class Kind { Call, ListResources, ReadResource };

    Kind kind = Kind::Call;
    QString name; // the server's own
    ToolDefinition definition;
    QList<MirroredArgument> mirrored;
    bool isListable = true;
    std::optional<bool> onlyReads; // as the server claims, if it says
    qsizetype bytes = 0;           // of definitionJson()
};

struct PromptInfo {
    QString name;
    QString description;
    QStringList arguments; // in the server's order
    QStringList required;
};

struct Catalogue {
    QList<ToolInfo> tools; // by name
    QList<PromptInfo> prompts;
    QStringList warnings; // which tools were left out or set apart, and why
    QDeadlineTimer expiry = QDeadlineTimer::Forever;
};

std::expected<Catalogue, Failure> fetchCatalogue(Client &client, const QString &server, const Greeting &greeting,
                                                 const Caller &caller);

// The result has the form of that of tools/call, for every kind of tool.
Answer callTool(Client &client, const ToolInfo &tool, const QJsonObject &arguments, const Caller &caller);

// As the model reads it.
QByteArray definitionJson(const ToolDefinition &definition);

// A rough count, as no tokenizer is at hand. JSON takes more tokens than prose.
qint64 estimateTokens(qsizetype bytes);

} // namespace sadna::mcp
