// The tools that exist for one run.
#pragma once

#include "agentlib/tools/Tool.h"

namespace sadna {

class Toolbox
{
public:
    // Leaves out what the overrides do. `source` may be null.
    static Result<Toolbox> create(Tools builtIn, std::shared_ptr<ToolSource> source,
                                  const SettingsOverrides &overrides);

    // Takes out more. A name that is no tool's is ignored.
    void narrow(const std::optional<QStringList> &only, const QStringList &leftOut);

    // What a new conversation lists in its requests.
    QList<ToolDefinition> definitions(const Cancellation &cancellation) const;
    Result<std::shared_ptr<Tool>> find(const QString &name, const Cancellation &cancellation) const;
    bool has(const QString &builtInName) const;
    QList<Payload> news(const ConversationState &state) const;

private:
    bool exists(const QString &name) const;

    Tools m_builtIn;
    std::shared_ptr<ToolSource> m_source;
    QList<QList<Rule>> m_only; // a tool must be on each of these lists
    QList<Rule> m_leftOut;
};

} // namespace sadna
