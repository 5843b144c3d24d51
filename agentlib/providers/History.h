// The fold that gives what the model sees. It only grows, so each request extends the one before it.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

// One side's turn. It no longer changes once a request has carried it.
struct Turn {
    enum class Role { User, Assistant };

    Role role = Role::User;
    QList<ToolFinished> results; // user: in the order of the calls, ahead of any text
    QStringList texts;           // user
    QList<Image> images;         // user
    QList<Block> blocks;         // assistant
    QString protocol;            // assistant: the one that the blocks came over

    // Takes out what only the protocol that a reply came over can replay.
    void keepTextAndCalls();
};

class History
{
public:
    History() = default;
    explicit History(const ConversationState &state);

    void apply(const Event &event);

    const QString &system() const { return m_system; }
    const QList<ToolDefinition> &tools() const { return m_tools; }
    const QList<Turn> &turns() const { return m_turns; }

    // Whether an ItemsDropped event would take anything out.
    bool hasDroppableItems() const;

private:
    Turn &userTurn();
    void addPrompt(const Prompt &prompt);
    void compact(const QString &summary);
    void addReply(const Reply &reply);
    void addResult(const ToolFinished &result);
    void dropItems();

    QString m_system;
    QList<ToolDefinition> m_tools;
    QList<Turn> m_turns;
    QStringList m_callOrder;
    bool m_userTurnOpen = false;

    QString m_protocol;
    QList<Prompt> m_unanswered;
    bool m_isRunNew = false;
};

} // namespace sadna
