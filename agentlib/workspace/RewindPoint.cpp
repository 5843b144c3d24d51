#include "agentlib/workspace/RewindPoint.h"

#include <QSet>

#include <ranges>

namespace sadna {
namespace {

// The events after which no request and no call is open.
QList<qint64> quietPoints(const ConversationState &state)
{
    QList<qint64> points;
    qint64 open = 0;
    for (const Event &event : state.events()) {
        if (event.as<RequestStarted>())
            ++open;
        else if (const auto *reply = event.as<Reply>())
            open += std::ranges::count(reply->blocks, BlockKind::ToolUse, &Block::kind) - 1;
        else if (event.as<RequestFailed>() || event.as<ToolFinished>())
            --open;
        if (open <= 0)
            points.append(event.seq);
        open = qMax<qint64>(0, open);
    }
    return points;
}

qint64 quietAtOrBefore(const QList<qint64> &points, qint64 seq)
{
    return points.value(std::ranges::upper_bound(points, seq) - points.begin() - 1, 1);
}

// A background command's changes are logged after its call has ended.
qint64 endOfStep(const ConversationState &state, const Step &step)
{
    for (qint64 seq = step.lastSeq; step.kind == Step::Kind::Call && seq > step.firstSeq; --seq) {
        if (const auto *finished = state.events()[seq - 1].as<ToolFinished>();
            finished && finished->callId == step.callId)
            return seq;
    }
    return step.lastSeq;
}

} // namespace

UndoRequest UndoRequest::backToStep(const ConversationState &state, qsizetype stepIndex)
{
    const Step &step = state.steps()[stepIndex];
    const QList<qint64> points = quietPoints(state);
    const qint64 end = endOfStep(state, step);
    const auto next = std::ranges::lower_bound(points, end);
    const bool dropsReply = step.kind == Step::Kind::Request && step.line.isEmpty();
    return {.files = {.firstSeq = end + 1},
            .rewindTo = dropsReply || next == points.end() ? quietAtOrBefore(points, end) : *next};
}

UndoRequest UndoRequest::backToBeforePrompt(const ConversationState &state, qint64 promptSeq)
{
    return {.files = {.firstSeq = promptSeq}, .rewindTo = quietAtOrBefore(quietPoints(state), promptSeq - 1)};
}

std::optional<UndoRequest> UndoRequest::ofLastUndo(const ConversationState &state)
{
    const qint64 seq = state.lastUndoSeq();
    if (seq == 0)
        return {};
    const QList<Event> &events = state.events();
    UndoRequest request{.files = {.firstSeq = seq, .lastSeq = seq}, .isRedo = true};
    if (events[seq - 1].as<Rewound>()) {
        request.rewindTo = seq - 1;
        return request;
    }
    while (request.files.lastSeq < events.size() && events[request.files.lastSeq].as<FileChanged>() &&
           events[request.files.lastSeq].as<FileChanged>()->callId.isEmpty())
        ++request.files.lastSeq;
    // One undo of both is logged in one go.
    if (const Event &before = events[seq - 2];
        before.as<Rewound>() && before.timeMs == events[seq - 1].timeMs &&
        std::ranges::none_of(events | std::views::drop(seq), &Event::as<RunStarted>))
        request.rewindTo = before.seq - 1;
    return request;
}

qint64 promptAtOrBefore(const ConversationState &state, qint64 seq)
{
    for (seq = qMin<qint64>(seq, state.events().size()); seq > 0; --seq) {
        const Event &event = state.events()[seq - 1];
        if (event.as<Prompt>() && event.line.isEmpty() && !state.isRewound(seq))
            return seq;
    }
    return 0;
}

QList<const Event *> standingChanges(const ConversationState &state, const ChangeScope &scope)
{
    QSet<qint64> cancelled;
    const auto stands = [&](qint64 seq) { return seq >= scope.firstSeq && !cancelled.contains(seq); };
    QList<const Event *> changes;
    for (qint64 seq = state.events().size(); seq >= qMax<qint64>(1, scope.firstSeq); --seq) {
        const Event &event = state.events()[seq - 1];
        const auto *change = event.as<FileChanged>();
        if (!change || !stands(seq))
            continue;
        const bool cancelsOut = !change->takesBack.isEmpty() && std::ranges::all_of(change->takesBack, stands);
        if (cancelsOut || change->isRevert)
            cancelled += QSet(change->takesBack.begin(), change->takesBack.end());
        if (!cancelsOut && scope.includes(state, seq, change->callId))
            changes.prepend(&event);
    }
    return changes;
}

FileChanged cancellationOf(const FileChanged &change, qint64 seq)
{
    return {.path = change.path,
            .before = change.after,
            .after = change.before,
            .linesAdded = change.linesRemoved,
            .linesRemoved = change.linesAdded,
            .takesBack = {seq}};
}

} // namespace sadna
