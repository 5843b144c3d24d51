#include "agentlib/workspace/UndoPlan.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/Diff.h"
#include "agentlib/workspace/FileStatus.h"
#include "agentlib/workspace/FolderUndo.h"
#include "agentlib/workspace/LateChanges.h"
#include "agentlib/workspace/Merge.h"
#include "agentlib/workspace/TextFile.h"

#include <ranges>

namespace sadna {
namespace {

using PlannedKind = PlannedFile::Kind;

// Changes that follow on one another are one step back, so what lay between them need not be known.
QList<FileChanged> joinedChanges(const QList<const Event *> &events)
{
    QList<FileChanged> joined;
    for (const Event *event : events) {
        const FileChanged &change = *event->as<FileChanged>();
        if (!joined.isEmpty() && joined.last().after == change.before)
            joined.last().after = change.after;
        else
            joined.append(change);
    }
    joined.removeIf([](const FileChanged &change) { return change.before == change.after && !lacksSnapshot(change); });
    return joined;
}

// An undo is logged before it is carried out. One that has left no trace, after a crash say, has cancelled nothing.
Result<> cancelUndosWithoutEffect(ConversationWriter &writer)
{
    QSet<QString> seen;
    QList<Payload> cancellations;
    for (const Event &event : writer.state().events() | std::views::reverse) {
        const auto *change = event.as<FileChanged>();
        if (!change || seen.contains(change->path))
            continue;
        seen.insert(change->path);
        if (change->takesBack.isEmpty())
            continue;
        if (const Result<FileContent> now = readFileContent(change->path); now && now->version() == change->before)
            cancellations.append(cancellationOf(*change, event.seq));
    }
    if (!cancellations.isEmpty())
        SADNA_TRY(writer.append(cancellations));
    return {};
}

void markAsPossiblyUsers(PlannedFile &file)
{
    if (!file.canBeChosen)
        return;
    file.kind = PlannedKind::MayBeUsers;
    file.isChosen = false;
    file.reason = Tr::tr("it changed while a command ran, so the change or the content may be yours");
}

class UndoPlanner
{
public:
    UndoPlanner(Store &store, UndoPlan &plan) : m_store(store), m_plan(plan) {}

    void addFile(const QString &path, const QList<const Event *> &events)
    {
        QList<const Event *> sure = events;
        sure.removeIf([](const Event *event) { return event->as<FileChanged>()->mayBeUsers; });
        const auto planFor = [&](const QList<const Event *> &some) {
            PlannedFile file = reverse(path, joinedChanges(some));
            for (const Event *event : some)
                file.takesBack.append(event->seq);
            return file;
        };
        PlannedFile all = planFor(events);
        if (sure.size() == events.size())
            return add(all);
        const PlannedFile part = planFor(sure);
        if (!sure.isEmpty() && part.canBeChosen)
            add(part);
        markAsPossiblyUsers(all);
        if (!part.canBeChosen || !all.canBeChosen || part.now == part.wanted || all.wanted != part.wanted)
            add(all);
    }

    PlannedFile reverse(const QString &path, const QList<FileChanged> &changes)
    {
        const Result<PlannedFile> file = tryToReverse(path, changes);
        if (file)
            return *file;
        return {
            .path = path, .kind = PlannedKind::Blocked, .now = changes.last().after, .reason = file.error().message};
    }

    void add(const PlannedFile &file)
    {
        if (!file.canBeChosen || file.now != file.wanted)
            m_plan.files.append(file);
    }

private:
    Result<PlannedFile> tryToReverse(const QString &path, const QList<FileChanged> &changes)
    {
        PlannedFile file{.path = path, .canBeChosen = true, .isChosen = true};
        if (changes.isEmpty())
            return file;
        if (path.split(u'/').contains(".git"_L1))
            return fail(Tr::tr("undo never writes in .git"));
        if (std::ranges::any_of(changes, lacksSnapshot))
            return fail((changes.last().after ? Tr::tr("it has no snapshot, as %1")
                                              : Tr::tr("it is gone and has no snapshot, as %1"))
                            .arg(path.contains(QChar::ReplacementCharacter)
                                     ? Tr::tr("its name is not UTF-8")
                                     : Tr::tr("it was too large, unreadable or ignored")));
        const Result<FileContent> current = readFileContent(path);
        SADNA_TRY(current);
        file.now = current->version();
        if (changes.size() == 1 && file.now == changes.first().after) {
            file.wanted = changes.first().before;
            return file;
        }

        MergeResult merged{*current};
        for (const FileChanged &change : changes | std::views::reverse) {
            const Result<FileContent> before = m_plan.content(m_store, change.before);
            SADNA_TRY(before);
            const Result<FileContent> after = m_plan.content(m_store, change.after);
            SADNA_TRY(after);
            merged = mergeContents(*after, merged.content, *before, Tr::tr("as it was before"));
            if (!merged.conflict.isEmpty())
                break;
        }
        file.kind = merged.conflict.isEmpty() ? PlannedKind::Merged : PlannedKind::Conflict;
        file.canBeChosen = file.isChosen = merged.conflict.isEmpty();
        file.reason = merged.conflict;
        file.now = m_plan.keep(*current);
        file.wanted = m_plan.keep(merged.content);
        return file;
    }

    Store &m_store;
    UndoPlan &m_plan;
};

// An edit is logged under one name of a file alone. All its names go back as far as the one that goes furthest.
void joinHardLinks(QList<PlannedFile> &files)
{
    QHash<std::pair<qint64, QString>, QList<PlannedFile *>> namesOfFile;
    for (PlannedFile &file : files) {
        if (!file.isChosen || !file.now || !file.wanted)
            continue;
        if (const FileStatus status = FileStatus::of(file.path); status.links > 1)
            namesOfFile[{status.inode, file.now->blob}].append(&file);
    }
    for (const QList<PlannedFile *> &names : std::as_const(namesOfFile)) {
        const PlannedFile *furthest =
            std::ranges::min(names, {}, [](const PlannedFile *file) { return file->takesBack.first(); });
        for (PlannedFile *file : names)
            file->wanted = furthest->wanted;
    }
}

// What a file held may have been moved, packed or copied into another. Until the first is back, no other is deleted
// unasked, and while it is gone altogether none is overwritten. Returns whether it has spared any.
bool spareWhatMayBeTheOnlyCopy(UndoPlan &plan, const QMap<QString, QList<const Event *>> &changes,
                               const QString &project)
{
    QString unrestored;
    QString gone;
    QSet<QString> restoredContents;
    for (const PlannedFile &file : std::as_const(plan.files)) {
        const QList<const Event *> events = changes.value(file.path);
        if (file.isChosen && file.wanted)
            restoredContents.insert(file.wanted->blob);
        if (file.isChosen || !events.first()->as<FileChanged>()->before)
            continue;
        unrestored = file.path;
        if (!file.now && !events.last()->as<FileChanged>()->after)
            gone = file.path;
    }
    bool hasSpared = false;
    for (PlannedFile &file : plan.files) {
        if (!file.isChosen || !file.now || restoredContents.contains(file.now->blob))
            continue;
        const QString &other = file.wanted || !gone.isEmpty() ? gone : unrestored;
        if (other.isEmpty() && (file.wanted || plan.gaps.isEmpty()))
            continue;
        file.kind = PlannedKind::MayBeUsers;
        file.isChosen = false;
        file.reason = other.isEmpty()
                          ? Tr::tr("it may be the only copy of something that has no snapshot")
                          : Tr::tr("it may hold the only copy of what was in %1").arg(displayPath(other, project));
        hasSpared = true;
    }
    return hasSpared;
}

QList<const ToolFinished *> resultsIn(const ConversationState &state, const ChangeScope &scope)
{
    QList<const ToolFinished *> results;
    for (const Event &event : state.events()) {
        const auto *result = event.as<ToolFinished>();
        if (result && scope.includes(state, event.seq, result->callId))
            results.append(result);
    }
    return results;
}

QStringList gapsIn(const ConversationState &state, const ChangeScope &scope)
{
    QStringList gaps;
    for (const ToolFinished *result : resultsIn(state, scope)) {
        if (const Step *call = state.call(result->callId); call && !result->snapshotFailure.isEmpty())
            gaps.append(Tr::tr("The snapshot around “%1” failed, so what it changed stays.")
                            .arg(callSubject(*call, state.project())));
    }
    return gaps;
}

QSet<QString> pathsChangedBefore(const ConversationState &state, qint64 seq)
{
    QSet<QString> paths;
    for (const Event &event : state.events() | std::views::take(seq - 1)) {
        if (const auto *change = event.as<FileChanged>())
            paths.insert(change->path);
    }
    return paths;
}

// By path. Only a redo brings back what the user has reverted: elsewhere a revert is kept like any edit of theirs. It
// is listed only where it just shortens the way back, by following straight on the changes that it can be about.
QMap<QString, QList<const Event *>> changesToTakeBack(const ConversationState &state, const UndoRequest &request)
{
    const QSet<QString> changedEarlier = pathsChangedBefore(state, request.files.firstSeq);
    QMap<QString, QList<const Event *>> byPath;
    for (const Event *event : standingChanges(state, request.files)) {
        const FileChanged &change = *event->as<FileChanged>();
        const auto listed = byPath.constFind(change.path);
        const bool shortensTheWay = listed != byPath.cend() && !changedEarlier.contains(change.path) &&
                                    listed->last()->as<FileChanged>()->after == change.before;
        if ((request.paths.isEmpty() || request.paths.contains(change.path)) &&
            (!change.isRevert || request.isRedo || shortensTheWay))
            byPath[change.path].append(event);
    }
    return byPath;
}

QByteArray withRunsReverted(const Diff &diff, const QList<LineNumbers> &picked)
{
    QByteArray text;
    QByteArray removed;
    QByteArray added;
    bool isPicked = false;
    const auto endRun = [&] {
        text += std::exchange(isPicked, false) ? removed : added;
        removed.clear();
        added.clear();
    };
    QSet<std::pair<int, int>> numbers;
    for (const LineNumbers &line : picked)
        numbers.insert({line.before, line.after});
    for (const DiffLine &line : diff.hunks.value(0).lines) {
        if (line.kind == DiffLine::Kind::Context) {
            endRun();
            text += line.text;
        } else {
            (line.kind == DiffLine::Kind::Added ? added : removed) += line.text;
            isPicked |= numbers.contains({line.oldNumber, line.newNumber});
        }
    }
    endRun();
    return text;
}

} // namespace

bool UndoPlan::isPlain() const
{
    return gaps.isEmpty() && std::ranges::all_of(files, &PlannedFile::isChosen);
}

Result<UndoPlan> planUndo(ConversationWriter &writer, const QString &conversationId, const UndoRequest &request)
{
    SADNA_TRY(cancelUndosWithoutEffect(writer));
    const Result<> late = logLateChanges(writer, conversationId);
    const ConversationState &state = writer.state();
    UndoPlan plan{.logSize = state.events().size(), .rewindTo = request.rewindTo, .isRevert = !request.paths.isEmpty()};
    if (request.paths.isEmpty())
        plan.gaps = gapsIn(state, request.files);
    if (!late)
        plan.gaps.append(Tr::tr("What background commands changed may be missing. %1").arg(late.error().message));

    const QMap<QString, QList<const Event *>> byPath = changesToTakeBack(state, request);
    UndoPlanner planner(writer.store(), plan);
    for (const auto &[path, events] : byPath.asKeyValueRange())
        planner.addFile(path, events);
    // A spared file is itself unrestored.
    for (bool hasSpared = true; hasSpared;)
        hasSpared = spareWhatMayBeTheOnlyCopy(plan, byPath, state.project());
    joinHardLinks(plan.files);

    plan.folders = reversedFolderChanges(state, request.files);
    plan.folders.removeIf([&](const FolderChange &folder) {
        const auto isInside = [&](const QString &path) { return isWithin(path, folder.path); };
        return !request.paths.isEmpty() && std::ranges::none_of(request.paths, isInside);
    });
    QList<PlannedFile> possible = plan.files;
    possible.removeIf([](const PlannedFile &file) { return !file.canBeChosen; });
    plan.folders = possibleFolderChanges(plan.folders, plan.files, possible);
    return plan;
}

Result<UndoPlan> planRevertOfLines(ConversationWriter &writer, const NetChange &change, const QList<LineNumbers> &lines)
{
    UndoPlan plan{.logSize = writer.state().events().size(), .isRevert = true};
    const Result<FileContent> before = plan.content(writer.store(), change.before);
    SADNA_TRY(before);
    const Result<FileContent> after = plan.content(writer.store(), change.after);
    SADNA_TRY(after);
    const std::optional<TextFile> oldText = TextFile::fromBytes(before->bytes);
    std::optional<TextFile> text = TextFile::fromBytes(after->bytes);
    if (!oldText || !text || (change.before && isSymbolicLink(*change.before)) ||
        (change.after && isSymbolicLink(*change.after)))
        return fail(Tr::tr("%1 is not text. Revert the whole file.").arg(change.path), ErrorKind::Usage);
    const Diff diff = diffLines(oldText->text, text->text, int(oldText->text.count('\n')) + 1);
    const QByteArray reverted = diff.hunks.isEmpty() ? text->text : withRunsReverted(diff, lines);
    if (std::exchange(text->text, reverted) == reverted)
        return fail(Tr::tr("None of these lines has changed. Select a changed line."), ErrorKind::Usage);

    // All the lines of a new or a deleted file are one run.
    const auto wanted = change.before && change.after ? plan.keep({after->mode, text->toBytes()}) : change.before;
    UndoPlanner planner(writer.store(), plan);
    PlannedFile file = planner.reverse(change.path, {{.path = change.path, .before = wanted, .after = change.after}});
    if (change.mayBeUsers)
        markAsPossiblyUsers(file);
    planner.add(file);
    return plan;
}

QString whatUndoLeavesOut()
{
    return Tr::
        tr("Undo covers the agent's edits, and what its commands did to files in the allowed paths. It does not "
           "cover what commands did to ignored files that they do not name, files hidden from the agent, files over %1 MB, commits and anything else in "
           ".git, or anything outside, such as a database or a push.")
            .arg(largestSnapshot >> 20);
}

} // namespace sadna
