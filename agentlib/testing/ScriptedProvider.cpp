#include "agentlib/testing/ScriptedProvider.h"

#include "agentlib/core/Json.h"

namespace sadna {

Attempt ScriptedProvider::send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                               const Cancellation &cancellation)
{
    const ScriptedReply reply = m_script(request.history);
    Attempt attempt{.usage = Usage(), .usageIsFinal = true};
    if (reply.failure) {
        attempt.failure = AttemptFailure{*reply.failure};
        return attempt;
    }
    for (const auto &[kind, text] : {std::pair(BlockKind::Thinking, reply.thinking), {BlockKind::Text, reply.text}}) {
        if (!text.isEmpty())
            attempt.blocks.append({.kind = kind});
        for (qsizetype start = 0; start < text.size();) {
            const qsizetype space = m_msPerWord > 0 ? text.indexOf(u' ', start) : -1;
            const QStringView word = QStringView(text).sliced(start, (space < 0 ? text.size() : space + 1) - start);
            start += word.size();
            attempt.blocks.last().text += word;
            onDelta({.index = attempt.blocks.size() - 1, .kind = kind, .text = word});
            if (cancellation.waitUntil([] { return false; }, QDeadlineTimer(m_msPerWord)) ==
                Cancellation::Wait::Stopped)
                return attempt;
        }
    }
    for (const ScriptedCall &call : reply.calls)
        attempt.blocks.append({.kind = BlockKind::ToolUse,
                               .text = QString::fromUtf8(compactJson(call.input)),
                               .callId = call.id,
                               .toolName = call.tool});
    attempt.stopReason = reply.calls.isEmpty() ? StopReason::EndTurn : StopReason::ToolUse;
    return attempt;
}

std::shared_ptr<Provider> scripted(const QList<ScriptedReply> &replies)
{
    return std::make_shared<ScriptedProvider>(
        [replies, next = std::make_shared<std::atomic<qsizetype>>(0)](const History &) {
            return replies.value((*next)++, {.failure = Error{Tr::tr("The script has no more replies.")}});
        });
}

} // namespace sadna
