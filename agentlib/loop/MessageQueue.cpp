#include "agentlib/loop/MessageQueue.h"

namespace sadna {

void MessageQueue::add(QueuedMessage message)
{
    const QMutexLocker lock(&m_mutex);
    message.id = ++m_lastId;
    m_messages.append(std::move(message));
}

bool MessageQueue::replace(const QueuedMessage &message)
{
    const QMutexLocker lock(&m_mutex);
    const auto found = std::ranges::find(m_messages, message.id, &QueuedMessage::id);
    if (found != m_messages.end())
        *found = message;
    return found != m_messages.end();
}

std::optional<QueuedMessage> MessageQueue::take(qint64 id)
{
    const QMutexLocker lock(&m_mutex);
    const auto found = std::ranges::find(m_messages, id, &QueuedMessage::id);
    return found == m_messages.end() ? std::nullopt : std::optional(m_messages.takeAt(found - m_messages.begin()));
}

QList<QueuedMessage> MessageQueue::messages() const
{
    const QMutexLocker lock(&m_mutex);
    return m_messages;
}

bool MessageQueue::hasSteering() const
{
    return std::ranges::any_of(messages(), &QueuedMessage::steers);
}

Result<> MessageQueue::deliverSteering(const std::function<Result<>(const QList<Prompt> &)> &deliver)
{
    QMutexLocker lock(&m_mutex);
    QList<QueuedMessage> taken;
    QList<Prompt> prompts;
    for (const QueuedMessage &message : std::exchange(m_messages, {})) {
        (message.steers ? taken : m_messages).append(message);
        if (message.steers)
            prompts.append(message.prompt);
    }
    lock.unlock();
    Result<> delivered = deliver(prompts);
    lock.relock();
    if (!delivered)
        m_messages = taken + m_messages;
    return delivered;
}

} // namespace sadna
