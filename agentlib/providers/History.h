// The fold that gives what the model sees. It only grows, so each request extends the one before it.
#pragma once

#include "agentlib/core/Event.h"

namespace sadna {

// One side's turn. Only the last turn of a history can still change.
struct Turn {
    enum class Role { User, Assistant };

    Role role = Role::User;
    QList<ToolFinished> results; // user: in the order of the calls, ahead of any text
    QStringList texts;           // user
    QList<Block> blocks;         // assistant
};

class History
{
public:
    void apply(const Event &event);

    const QString &system() const { return m_system; }
    const QList<ToolDefinition> &tools() const { return m_tools; }
    const QList<Turn> &turns() const { return m_turns; }

private:
    Turn &userTurn();
    void addResult(const ToolFinished &result);

    QString m_system;
    QList<ToolDefinition> m_tools;
    QList<Turn> m_turns;
    QStringList m_callOrder;
};

} // namespace sadna
