#include "agentlib/providers/History.h"

#include "agentlib/core/Text.h"

namespace sadna {
namespace {

bool isBlank(const QString &text)
{
    // APIs count the separators U+001C to U+001F as white space too.
    return std::ranges::all_of(text, [](QChar c) { return c.isSpace() || (c >= u'\x1c' && c <= u'\x1f'); });
}

bool isDroppable(const Block &block)
{
    return block.kind == BlockKind::Thinking || block.kind == BlockKind::Other || !block.wire.isEmpty();
}

} // namespace

void Turn::keepTextAndCalls()
{
    blocks.removeIf(
        [](const Block &block) { return block.kind == BlockKind::Thinking || block.kind == BlockKind::Other; });
    for (Block &block : blocks)
        block.wire = {};
}

History::History(const ConversationState &state)
{
    for (const Event &event : state.events()) {
        if (!state.isRewound(event.seq))
            apply(event);
    }
}

void History::apply(const Event &event)
{
    if (!event.line.isEmpty())
        return;
    std::visit(Overloaded{
                   [&](const ConversationStarted &started) {
                       m_system = started.system;
                       m_tools = started.tools;
                   },
                   [&](const RunStarted &) { m_isRunNew = true; },
                   [&](const Prompt &prompt) { addPrompt(prompt); },
                   [&](const Compacted &compacted) { compact(compacted.summary); },
                   [&](const Note &note) { userTurn().texts.append("<sadna>"_L1 + note.text + "</sadna>"_L1); },
                   [&](const RequestStarted &request) {
                       m_userTurnOpen = false;
                       m_protocol = request.protocol;
                   },
                   [&](const Reply &reply) { addReply(reply); },
                   [&](const ToolFinished &result) { addResult(result); },
                   [&](const ItemsDropped &) { dropItems(); },
                   [](const auto &) {},
               },
               event.payload);
}

bool History::hasDroppableItems() const
{
    return std::ranges::any_of(m_turns, [](const Turn &turn) {
        return std::ranges::any_of(turn.blocks, isDroppable) || !turn.images.isEmpty() ||
               std::ranges::any_of(turn.results, [](const ToolFinished &result) { return !result.images.isEmpty(); });
    });
}

Turn &History::userTurn()
{
    if (!std::exchange(m_userTurnOpen, true))
        m_turns.append({.role = Turn::Role::User});
    return m_turns.last();
}

void History::addPrompt(const Prompt &prompt)
{
    // One that an earlier run left unanswered may be too large ever to be sent.
    if (std::exchange(m_isRunNew, false))
        m_unanswered.clear();
    m_unanswered.append(prompt);
    if (!isBlank(prompt.text))
        userTurn().texts.append(prompt.text);
    if (!prompt.images.isEmpty())
        userTurn().images += prompt.images;
}

// No earlier reply is kept: its thinking would be bound to turns that are gone.
void History::compact(const QString &summary)
{
    m_turns.clear();
    m_isRunNew = false;
    m_userTurnOpen = false;
    userTurn().texts.append(
        "<sadna>The conversation so far was replaced by your own summary, below. Carry on from there.</sadna>\n\n"_L1 +
        summary);
    for (const Prompt &prompt : std::exchange(m_unanswered, {}))
        addPrompt(prompt);
}

void History::addReply(const Reply &reply)
{
    m_unanswered.clear();
    m_userTurnOpen = false;
    m_callOrder.clear();
    if (reply.stopReason == StopReason::SchemaFailed)
        return;
    // The API refuses blank text, thinking that was cut off before its signature, and a turn that ends in thinking.
    QList<Block> blocks = reply.blocks;
    blocks.removeIf([](const Block &block) {
        return block.kind == BlockKind::Text ? isBlank(block.text)
                                             : block.kind != BlockKind::ToolUse && block.wire.isEmpty();
    });
    while (!blocks.isEmpty() && blocks.last().kind == BlockKind::Thinking)
        blocks.removeLast();
    for (const Block &block : std::as_const(blocks)) {
        if (block.kind == BlockKind::ToolUse)
            m_callOrder.append(block.callId);
    }
    if (!blocks.isEmpty())
        m_turns.append({.role = Turn::Role::Assistant, .blocks = blocks, .protocol = m_protocol});
}

void History::addResult(const ToolFinished &result)
{
    // Calls that run side by side finish in any order.
    QList<ToolFinished> &results = userTurn().results;
    const auto position = [this](const ToolFinished &each) { return m_callOrder.indexOf(each.callId); };
    ToolFinished &added = *results.insert(std::ranges::upper_bound(results, position(result), {}, position), result);
    added.text = stripAnsi(added.text);
    if (isBlank(added.text))
        added.text = u"(no output)"_s;
}

void History::dropItems()
{
    const QString refused = u"(An image or document was here. The API refused it.)"_s;
    m_unanswered.removeIf([](const Prompt &prompt) { return prompt.text.isEmpty(); });
    for (Prompt &prompt : m_unanswered)
        prompt.images.clear();
    for (Turn &turn : m_turns) {
        turn.keepTextAndCalls();
        if (!std::exchange(turn.images, {}).isEmpty())
            turn.texts.append(refused);
        for (ToolFinished &result : turn.results) {
            if (!std::exchange(result.images, {}).isEmpty())
                result.text += u'\n' + refused;
        }
    }
    m_turns.removeIf([](const Turn &turn) { return turn.role == Turn::Role::Assistant && turn.blocks.isEmpty(); });
}

} // namespace sadna
