#include "agentlib/core/Text.h"
#include "agentlib/workspace/Undo.h"
#include "agentlib/workspace/WorktreeChanges.h"
#include "app/cli/Command.h"

namespace sadna::cli {
namespace {

QCommandLineOption dryRunOption()
{
    return {u"dry-run"_s, Tr::tr("Show what would be done, and change no file.")};
}

// Returns whether all of the plan is chosen.
bool printPlan(const FilePlan &plan, const QString &project)
{
    const auto print = [&](const QString &action, const PlannedFile &file, const QString &remark) {
        printLine(action.leftJustified(8) + revealInvisible(displayPath(file.path, project)) + remark);
    };
    for (const PlannedFile &file : plan.chosen())
        print(file.action(), file, {});
    for (const PlannedFile &file : plan.files) {
        if (!file.isChosen)
            print(file.now ? Tr::tr("keep") : Tr::tr("skip"), file, ": "_L1 + file.reason);
    }
    return std::ranges::all_of(plan.files, &PlannedFile::isChosen);
}

// Chooses the files of that kind if the option is set, and otherwise returns whether it would have made a difference.
bool chooseOrOffer(FilePlan &plan, PlannedFile::Kind kind, bool isSet)
{
    bool any = false;
    for (PlannedFile &file : plan.files) {
        if (file.kind == kind && file.canBeChosen) {
            file.isChosen = isSet;
            any = true;
        }
    }
    return any && !isSet;
}

Result<ExitStatus> statusAfter(const Result<PlanOutcome> &outcome, bool isWhole)
{
    SADNA_TRY(outcome);
    for (const QString &failure : outcome->failures)
        printError(failure);
    return isWhole && outcome->failures.isEmpty() ? Success : Failure;
}

Result<ExitStatus> undoConversation(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"ID"_s, Tr::tr("A conversation's id, or the start of it."));
    parser.addOptions(
        {dryRunOption(),
         {u"all"_s, Tr::tr("Also take back changes that may be yours, or may hold the only copy of something.")},
         {u"redo"_s, Tr::tr("Take back the last undo instead.")}});
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, 1);
    SADNA_TRY(positional);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<ConversationInfo> info = (*store)->conversation(positional->first());
    SADNA_TRY(info);
    const auto writer = ConversationWriter::open(**store, info->id);
    SADNA_TRY(writer);
    const std::optional<UndoRequest> request =
        parser.isSet(u"redo"_s) ? UndoRequest::ofLastUndo((*writer)->state()) : UndoRequest();
    if (!request)
        return fail(Tr::tr("Nothing has been undone in this conversation."));
    Result<UndoPlan> plan = planUndo(**writer, info->id, *request);
    SADNA_TRY(plan);

    const bool hasMore = chooseOrOffer(*plan, PlannedFile::Kind::MayBeUsers, parser.isSet(u"all"_s));
    const bool isWhole = printPlan(*plan, info->project) && plan->gaps.isEmpty();
    for (const FolderChange &folder : std::as_const(plan->folders))
        printLine(Tr::tr("folder").leftJustified(8) + revealInvisible(displayPath(folder.path, info->project)));
    if (plan->rewindTo)
        printLine(Tr::tr("The conversation goes back to where it was before the rewind."));
    else if (plan->files.isEmpty() && plan->folders.isEmpty())
        printLine(Tr::tr("There is nothing to undo. %1").arg(whatUndoLeavesOut()));
    for (const QString &gap : std::as_const(plan->gaps))
        printLine(gap);
    if (hasMore)
        printLine(Tr::tr("Add --all to take back what may be yours as well."));
    return statusAfter(parser.isSet(dryRunOption()) ? PlanOutcome() : carryOutUndo(**writer, *plan), isWhole);
}

Result<QString> folderArgument(QCommandLineParser &parser, const QStringList &arguments, const QString &description)
{
    parser.addPositionalArgument(u"DIR"_s, description, u"[DIR]"_s);
    const Result<QStringList> positional = parseArguments(parser, arguments, 0, 1);
    SADNA_TRY(positional);
    return projectFolder(positional->value(0, u"."_s));
}

Result<ExitStatus> newWorktree(QCommandLineParser &parser, const QStringList &arguments)
{
    const Result<QString> project = folderArgument(parser, arguments, Tr::tr("The project; by default this folder."));
    SADNA_TRY(project);
    const Result<Worktree> worktree = createWorktree(*project);
    SADNA_TRY(worktree);
    printLine(worktree->project);
    return Success;
}

Result<ExitStatus> listWorktrees(QCommandLineParser &parser, const QStringList &arguments)
{
    const Result<QString> project = folderArgument(parser, arguments, Tr::tr("The project; by default this folder."));
    SADNA_TRY(project);
    for (const Worktree &worktree : worktreesOf(*project))
        printLine(worktree.project);
    return Success;
}

Result<ExitStatus> applyWorktree(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOptions({dryRunOption(), {u"markers"_s, Tr::tr("Write both sides of a conflict, between markers.")}});
    const Result<QString> project = folderArgument(parser, arguments, Tr::tr("The worktree; by default this folder."));
    SADNA_TRY(project);
    Result<ApplyPlan> plan = planApply(*project);
    SADNA_TRY(plan);
    const bool hasMore = chooseOrOffer(*plan, PlannedFile::Kind::Conflict, parser.isSet(u"markers"_s));
    const bool isWhole = printPlan(*plan, plan->worktree.origin);
    if (plan->files.isEmpty())
        printLine(Tr::tr("There is nothing to apply."));
    if (hasMore)
        printLine(Tr::tr("Add --markers to write both sides of the conflicts."));
    const auto store = Store::open();
    SADNA_TRY(store);
    return statusAfter(parser.isSet(dryRunOption()) ? PlanOutcome() : carryOutApply(**store, *plan), isWhole);
}

Result<ExitStatus> discardWorktree(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOption({u"force"_s, Tr::tr("Remove it even if work would be lost.")});
    const Result<QString> project = folderArgument(parser, arguments, Tr::tr("The worktree; by default this folder."));
    SADNA_TRY(project);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<Worktree> worktree = idleWorktree(**store, *project);
    SADNA_TRY(worktree);
    const Result<QString> atStake = parser.isSet(u"force"_s) ? QString() : workAtStake(*project);
    if (!atStake || !atStake->isEmpty())
        return fail(
            Tr::tr("%1 Add --force to remove it all the same.").arg(atStake ? *atStake : atStake.error().message));
    SADNA_TRY(removeWorktree(*worktree));
    return Success;
}

} // namespace

QList<Command> undoCommands()
{
    return {{u"undo"_s, Tr::tr("Take back a conversation's changes to files."), undoConversation},
            {u"worktree new"_s, Tr::tr("Make a git worktree of a project, and print its path."), newWorktree},
            {u"worktree list"_s, Tr::tr("List a project's worktrees."), listWorktrees},
            {u"worktree apply"_s, Tr::tr("Merge a worktree's changes into its project."), applyWorktree},
            {u"worktree remove"_s, Tr::tr("Remove a worktree."), discardWorktree}};
}

} // namespace sadna::cli
