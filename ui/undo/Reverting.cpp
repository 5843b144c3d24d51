#include "ui/undo/Reverting.h"

#include "agentlib/loop/Session.h"
#include "agentlib/workspace/Undo.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/changes/FileDiff.h"
#include "ui/undo/PlanDialog.h"

#include <QMainWindow>
#include <QPointer>

namespace sadna {
namespace {

using Planner = std::function<Result<UndoPlan>(ConversationWriter &)>;

// `use` is not called if the work fails, which the chat then shows.
template <typename T>
void withWriter(Workbench &bench, Session &session, const std::function<Result<T>(ConversationWriter &)> &work,
                const std::function<void(const T &)> &use)
{
    const auto result = std::make_shared<T>();
    session.amend(
        [work, result](ConversationWriter &writer) -> Result<> {
            Result<T> made = work(writer);
            SADNA_TRY(made);
            *result = std::move(*made);
            return {};
        },
        [window = QPointer(&bench), result, use](bool succeeded) {
            if (succeeded && window)
                use(*result);
        });
}

// Empty if the agent would see the same as it does now.
QString effectOfRewind(const ConversationState &state, qint64 toSeq)
{
    int prompts = 0;
    int replies = 0;
    bool undoesRewind = false;
    for (const Event &event : state.events().sliced(toSeq)) {
        const bool isSeen = !state.isRewound(event.seq) && event.line.isEmpty();
        prompts += isSeen && event.as<Prompt>() ? 1 : 0;
        replies += isSeen && event.as<Reply>() ? 1 : 0;
        undoesRewind |= event.as<Rewound>() && event.as<Rewound>()->toSeq < toSeq;
    }
    QStringList parts;
    if (prompts > 0)
        parts.append(Tr::tr("%Ln prompt(s)", nullptr, prompts));
    if (replies > 0)
        parts.append(Tr::tr("%Ln reply(s)", nullptr, replies));
    const QString forgotten = QLocale().createSeparatedList(parts);
    if (undoesRewind)
        return parts.isEmpty() ? Tr::tr("what was rewound comes back")
                               : Tr::tr("what was rewound comes back, in place of %1").arg(forgotten);
    return parts.isEmpty() ? QString() : Tr::tr("the agent forgets %1").arg(forgotten);
}

void carryOut(Workbench &bench, Session &session, const UndoPlan &plan, const std::function<void()> &then)
{
    bench.report(Tr::tr("Taking it back…"));
    withWriter<PlanOutcome>(
        bench, session, [plan](ConversationWriter &writer) { return carryOutUndo(writer, plan); },
        [&bench, &session, then](const PlanOutcome &outcome) {
            reportOutcome(bench, outcome, Tr::tr("Done. Edit > Take back the last undo reverses it."));
            if (then && bench.session() == &session)
                then();
        });
}

void showPreview(Workbench &bench, Session &session, const UndoPlan &plan, const UndoWording &wording,
                 const std::function<void()> &then)
{
    const QString effect = plan.rewindTo ? effectOfRewind(session.state(), *plan.rewindTo) : QString();
    if (effect.isEmpty() && plan.files.isEmpty() && plan.folders.isEmpty())
        return bench.tell(wording.title, (QStringList{Tr::tr("There is nothing to take back here.")} + plan.gaps +
                                          QStringList{whatUndoLeavesOut()})
                                             .join("\n\n"_L1));
    auto *dialog = new PlanDialog(plan, {.title = wording.title,
                                         .heading = wording.heading,
                                         .acceptCaption = wording.acceptCaption,
                                         .footnote = whatUndoLeavesOut() + u' ' + Tr::tr("An undo can be taken back."),
                                         .project = session.project(),
                                         .warnings = plan.gaps,
                                         .folderCount = int(plan.folders.size()),
                                         .conversationEffect = effect});
    QObject::connect(dialog, &QDialog::accepted, &session, [&bench, &session, dialog, chosen = plan, then]() mutable {
        chosen.files = dialog->files();
        if (!dialog->includesFiles())
            chosen.folders.clear();
        if (!dialog->includesConversation())
            chosen.rewindTo.reset();
        carryOut(bench, session, chosen, then);
    });
    bench.open(dialog);
}

void revert(Workbench &bench, const QString &path, const Planner &planner)
{
    Session &session = *bench.session();
    const UndoWording wording{Tr::tr("Revert"), Tr::tr("Revert %1").arg(displayPath(path, session.project())),
                              Tr::tr("Revert")};
    withWriter<UndoPlan>(bench, session, planner, [&bench, &session, wording](const UndoPlan &plan) {
        if (plan.files.isEmpty() && plan.folders.isEmpty())
            bench.report(Tr::tr("That has been taken back already."));
        else if (plan.isPlain() && !plan.files.isEmpty())
            carryOut(bench, session, plan, {});
        else
            showPreview(bench, session, plan, wording, {});
    });
}

bool isPreviewOpen(const Workbench &bench)
{
    return std::ranges::any_of(bench.window.findChildren<PlanDialog *>(), &QWidget::isVisible);
}

Planner plannerOf(const Session &session, const UndoRequest &request)
{
    return [id = session.id(), request](ConversationWriter &writer) { return planUndo(writer, id, request); };
}

} // namespace

bool canUndo(const Workbench &bench)
{
    const Session *session = bench.session();
    return session && !session->isReadOnly() && !session->isRunning() && !bench.shown.isRunning() &&
           !session->state().events().isEmpty();
}

void previewUndo(Workbench &bench, const UndoRequest &request, const UndoWording &wording,
                 const std::function<void()> &then)
{
    Session &session = *bench.session();
    bench.report(Tr::tr("Working out what would change…"));
    withWriter<UndoPlan>(bench, session, plannerOf(session, request),
                         [&bench, &session, wording, then](const UndoPlan &plan) {
                             bench.report({});
                             // A second press of the key, while the first was being worked out, gets no second preview.
                             if (bench.session() == &session && !isPreviewOpen(bench))
                                 showPreview(bench, session, plan, wording, then);
                         });
}

void revertFile(Workbench &bench, const NetChange &change, const ChangeScope &scope)
{
    revert(bench, change.path, plannerOf(*bench.session(), {.files = scope, .paths = {change.path, change.oldPath}}));
}

void revertLines(Workbench &bench, const FileDiff &diff, const QList<int> &lines)
{
    QList<LineNumbers> numbers;
    for (const int line : lines)
        numbers.append({diff.lines[line].oldNumber, diff.lines[line].newNumber});
    revert(bench, diff.change.path, [change = diff.change, numbers](ConversationWriter &writer) {
        return planRevertOfLines(writer, change, numbers);
    });
}

void reportOutcome(Workbench &bench, const PlanOutcome &outcome, const QString &success)
{
    if (outcome.failures.isEmpty())
        return bench.report(success);
    const QString count = Tr::tr("%Ln file(s) could not be written:", nullptr, int(outcome.failures.size()));
    bench.tell(Tr::tr("Not all of it was done"), (QStringList{count} + outcome.failures.mid(0, 10)).join(u'\n'));
}

} // namespace sadna
