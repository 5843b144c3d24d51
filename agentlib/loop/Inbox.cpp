#include "agentlib/loop/Inbox.h"

namespace sadna {

bool Inbox::add(const QList<Event> &events)
{
    const QMutexLocker lock(&m_mutex);
    for (const Event &event : events)
        m_items.append(event);
    return !std::exchange(m_hasEvents, true);
}

bool Inbox::add(const Delta &delta)
{
    const QMutexLocker lock(&m_mutex);
    if (Text *last = m_items.isEmpty() ? nullptr : std::get_if<Text>(&m_items.last());
        last && last->index == delta.index) {
        last->block.text += delta.text;
        return false;
    }
    m_items.append(
        Text{delta.index, {.kind = delta.kind, .text = delta.text.toString(), .toolName = delta.toolName.toString()}});
    return m_items.size() == 1;
}

bool Inbox::addOutput(const QString &callId, const QString &recentOutput)
{
    const QMutexLocker lock(&m_mutex);
    m_items.append(Output{callId, recentOutput});
    return m_items.size() == 1;
}

Inbox::Taken Inbox::take(Live &live)
{
    QMutexLocker lock(&m_mutex);
    const auto items = std::exchange(m_items, {});
    m_hasEvents = false;
    lock.unlock();

    Taken taken;
    const auto takeEvent = [&](const Event &event) {
        taken.events.append(event);
        if (event.as<Reply>() || event.as<RequestFailed>())
            return !std::exchange(live.reply, {}).isEmpty();
        const auto *finished = event.as<ToolFinished>();
        return finished && live.outputs.remove(finished->callId);
    };
    const auto takeText = [&](const Text &text) {
        if (text.index < live.reply.size())
            live.reply[text.index].text += text.block.text;
        else
            live.reply.append(text.block);
        return true;
    };
    const auto takeOutput = [&](const Output &output) {
        live.outputs.insert(output.callId, output.text);
        return true;
    };
    for (const auto &item : items)
        taken.liveChanged |= std::visit(Overloaded{takeEvent, takeText, takeOutput}, item);
    return taken;
}

} // namespace sadna
