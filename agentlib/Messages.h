// What was said in a run and before it, to be passed to a later run, in this process or through JSON.
#pragma once

#include "agentlib/core/ConversationState.h"

#include <QJsonArray>

#include <memory>

namespace sadna {

struct AgentOptions;

class Messages
{
public:
    Messages() = default;

    // A list in the form of the Messages API. It holds words and tool results: no thinking, and no permissions.
    QByteArray toJson() const;
    QJsonArray toJsonArray() const;
    static Result<Messages> fromJson(const QByteArray &json);
    static Result<Messages> fromJsonArray(const QJsonArray &messages);

    bool isEmpty() const { return !m_origin && m_loaded.isEmpty(); }

private:
    friend class AgentRun;

    // The conversation that they are the end of. One run of the same agent may add to it, which keeps the model's
    // thinking and the prompt cache; any other starts a conversation of its own from a copy.
    struct Origin {
        QString conversationId;
        ConversationState state;
        std::weak_ptr<const AgentOptions> agent;
        std::atomic<bool> isTaken = false;
    };

    // Events that can follow a ConversationStarted.
    Result<QList<Event>> toHistory() const;

    std::shared_ptr<Origin> m_origin;
    QJsonArray m_loaded;
};

} // namespace sadna
