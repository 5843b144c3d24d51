#include "agentlib/workspace/ChangeSet.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/StepTree.h"

#include <QSet>

#include <sys/stat.h>

namespace sadna {
namespace {

// Up to the event before the next one of type T on the line.
template <typename T>
ChangeScope scopeUntilNext(const ConversationState &state, qint64 firstSeq, const QString &line = {})
{
    ChangeScope scope{.firstSeq = firstSeq};
    const auto later = state.events().cbegin() + firstSeq;
    const auto next = std::find_if(later, state.events().cend(),
                                   [&](const Event &event) { return event.as<T>() && event.line == line; });
    if (next != state.events().cend())
        scope.lastSeq = next->seq - 1;
    return scope;
}

bool isWithinCall(const ConversationState &state, const QString &callId, const QString &outerId)
{
    qsizetype step = state.indexOfCall(callId);
    while (step >= 0 && state.steps()[step].callId != outerId)
        step = parentStep(state, step);
    return step >= 0;
}

// Equal emptiness says nothing about where a file came from.
bool canIdentifyFile(const QString &blob)
{
    static const QString emptyBlob = sha256({});
    return !blob.isEmpty() && blob != emptyBlob;
}

} // namespace

ChangeScope ChangeScope::ofStep(const ConversationState &state, qsizetype stepIndex)
{
    const Step &step = state.steps()[stepIndex];
    if (step.kind == Step::Kind::Call)
        return {.firstSeq = step.firstSeq, .callId = step.callId};
    if (step.isCompaction())
        return {.firstSeq = step.firstSeq, .lastSeq = step.firstSeq};
    ChangeScope scope = scopeUntilNext<RequestStarted>(state, step.firstSeq, step.line);
    scope.callId = step.parentCallId();
    return scope;
}

ChangeScope ChangeScope::ofPrompt(const ConversationState &state, qsizetype stepIndex)
{
    return scopeUntilNext<Prompt>(state, std::max<qint64>(1, state.steps()[stepIndex].promptSeq));
}

ChangeScope ChangeScope::upToStep(const ConversationState &state, qsizetype stepIndex)
{
    // A subagent's own steps come after the call that started it, and bring its changes.
    const Step &step = state.steps()[stepIndex];
    return {.lastSeq = step.nested.requests > 0 ? step.firstSeq : step.lastSeq};
}

bool ChangeScope::includes(const ConversationState &state, qint64 seq, const QString &eventsCallId) const
{
    return seq >= firstSeq && seq <= lastSeq && (callId.isEmpty() || isWithinCall(state, eventsCallId, callId));
}

NetChange::Kind NetChange::kind() const
{
    if (!before)
        return Kind::Created;
    if (!after)
        return Kind::Deleted;
    return path == oldPath ? Kind::Modified : Kind::Renamed;
}

ChangeSet::ChangeSet(ChangeScope scope) : m_scope(std::move(scope)) {}

ChangeSet::ChangeSet(const ConversationState &state, const ChangeScope &scope) : ChangeSet(scope)
{
    const qint64 lastSeq = std::min<qint64>(scope.lastSeq, state.events().size());
    for (qint64 seq = scope.firstSeq; seq <= lastSeq; ++seq)
        apply(state, state.events()[seq - 1]);
}

bool ChangeSet::apply(const ConversationState &state, const Event &event)
{
    const auto *changed = event.as<FileChanged>();
    if (!changed || !m_scope.includes(state, event.seq, changed->callId))
        return false;
    // The user has taken back something from before the scope.
    if (changed->callId.isEmpty() && !m_files.contains(changed->path))
        return false;

    Tracked &tracked = m_files[changed->path];
    NetChange &file = tracked.change;
    if (file.path.isEmpty()) {
        file.path = file.oldPath = changed->path;
        file.before = changed->before;
        file.lines = LineCounts{changed->linesAdded, changed->linesRemoved};
    } else {
        file.editedElsewhere |= file.after != changed->before;
        file.lines.reset();
    }
    count(event.seq, *changed, tracked.standing);
    if (changed->before && !changed->after)
        tracked.leftWith = changed->before->blob;
    else if (changed->after && !changed->before)
        tracked.cameWith = changed->after->blob;
    file.after = changed->after;
    file.mayBeUsers |= changed->mayBeUsers;
    if (!changed->callId.isEmpty())
        file.lastCallId = changed->callId;
    const Step *call = state.call(changed->callId);
    file.byCommand |= call && call->toolName == "Bash"_L1;
    return true;
}

void ChangeSet::count(qint64 seq, const FileChanged &change, Counts &standing)
{
    // A revert of some lines is no work that stands, and leaves standing the change that they are of.
    if (change.takesBack.isEmpty() && !change.callId.isEmpty()) {
        standing.insert(seq, 1);
        return;
    }
    Counts effect;
    for (const qint64 taken : change.takesBack) {
        const Counts undone = m_undos.value(taken, {{taken, 1}});
        for (const auto &[original, times] : undone.asKeyValueRange())
            effect[original] = std::clamp(effect[original] - times, -1, 1);
    }
    m_undos.insert(seq, effect);
    for (const auto &[original, times] : std::as_const(effect).asKeyValueRange()) {
        standing[original] += times;
        if (standing.value(original) == 0)
            standing.remove(original);
    }
}

QList<NetChange> ChangeSet::files() const
{
    QList<NetChange> files;
    files.reserve(m_files.size());
    for (const Tracked &file : m_files) {
        // After an undo that merged, what still differs is the user's own.
        if (file.change.before != file.change.after && !file.standing.isEmpty())
            files.append(file.change);
    }
    pairRenames(files);
    return files;
}

void ChangeSet::pairRenames(QList<NetChange> &files) const
{
    QHash<QString, QList<NetChange *>> deletionsByBlob;
    for (NetChange &file : files) {
        if (file.kind() != NetChange::Kind::Deleted)
            continue;
        for (const QString &blob : QSet{file.before->blob, m_files[file.path].leftWith}) {
            if (canIdentifyFile(blob))
                deletionsByBlob[blob].append(&file);
        }
    }
    if (deletionsByBlob.isEmpty())
        return;

    // A source that has been paired loses its path.
    const auto sourceOf = [&](const QString &blob) -> NetChange * {
        QList<NetChange *> &sources = deletionsByBlob[blob];
        while (!sources.isEmpty() && sources.first()->path.isEmpty())
            sources.removeFirst();
        return sources.value(0);
    };
    for (NetChange &file : files) {
        if (file.kind() != NetChange::Kind::Created)
            continue;
        NetChange *source = sourceOf(file.after->blob);
        source = source ? source : sourceOf(m_files[file.path].cameWith);
        if (!source || isSymbolicLink(*source->before) != isSymbolicLink(*file.after))
            continue;
        file.oldPath = std::exchange(source->path, {});
        file.before = source->before;
        file.lines = file.before->blob == file.after->blob ? std::optional(LineCounts{}) : std::nullopt;
        file.byCommand |= source->byCommand;
        file.mayBeUsers |= source->mayBeUsers;
        file.editedElsewhere |= source->editedElsewhere;
    }
    files.removeIf([](const NetChange &file) { return file.path.isEmpty(); });
}

LineCounts linesChangedBy(const QList<FileChanged> &changes)
{
    LineCounts sum;
    QHash<QString, qint64> netLinesByBlob; // of files that came or went
    for (const FileChanged &change : changes) {
        if (change.before.has_value() == change.after.has_value())
            sum = {sum.added + change.linesAdded, sum.removed + change.linesRemoved};
        else
            netLinesByBlob[(change.after ? change.after : change.before)->blob] +=
                change.linesAdded - change.linesRemoved;
    }
    for (const qint64 lines : std::as_const(netLinesByBlob))
        (lines > 0 ? sum.added : sum.removed) += std::abs(lines);
    return sum;
}

bool isSymbolicLink(const FileVersion &version)
{
    return S_ISLNK(version.mode);
}

} // namespace sadna
