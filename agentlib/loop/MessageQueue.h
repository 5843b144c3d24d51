// What the user has typed while a run goes on. A message can be changed until it is taken. For any thread.
#pragma once

#include "agentlib/core/Event.h"

#include <QMutex>

namespace sadna {

struct QueuedMessage {
    Prompt prompt;
    bool steers = true; // it reaches the agent at its next step; otherwise it waits for the run to complete
    qint64 id = 0;
};

class MessageQueue
{
public:
    void add(QueuedMessage message);
    // These do nothing, and say so, if the message has been taken.
    bool replace(const QueuedMessage &message);
    std::optional<QueuedMessage> take(qint64 id);

    QList<QueuedMessage> messages() const;
    bool hasSteering() const;

    // Hands over the messages that steer. They stay if `deliver` fails.
    Result<> deliverSteering(const std::function<Result<>(const QList<Prompt> &)> &deliver);

private:
    mutable QMutex m_mutex;
    QList<QueuedMessage> m_messages;
    qint64 m_lastId = 0;
};

} // namespace sadna
