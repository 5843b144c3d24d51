#include "ui/undo/WorktreeFeature.h"

#include "agentlib/store/ConversationWriter.h"
#include "agentlib/store/StoreTasks.h"
#include "agentlib/workspace/WorktreeChanges.h"
#include "ui/CentrePane.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/undo/PlanDialog.h"
#include "ui/undo/Reverting.h"

namespace sadna {
namespace {

class WorktreeActions : public QObject
{
public:
    explicit WorktreeActions(Workbench &bench) : QObject(&bench), m_bench(bench)
    {
        bench.enableFor(bench.addAction(MenuGroup::FileOpen, "newWorktree", Tr::tr("New conversation in a &worktree"),
                                        u"Ctrl+Alt+Shift+N"_s, [this] { create(); }),
                        [](const Session &session) { return !session.isReadOnly(); });
        m_apply =
            bench.addAction(MenuGroup::ChangesRevert, "applyWorktree", Tr::tr("&Apply the worktree to the project…"),
                            u"Ctrl+Alt+Shift+A"_s, [this] { previewApply(); });
        m_remove = bench.addAction(MenuGroup::ChangesRevert, "removeWorktree", Tr::tr("Remove the &worktree…"),
                                   u"Ctrl+Alt+Shift+W"_s, [this] { askToRemove(); });
        for (QAction *action : {m_apply, m_remove})
            bench.enableFor(
                action, [&bench](const Session &session) { return !session.isRunning() && !bench.shown.isRunning(); });
        setInWorktree(false);
        bench.changes.addHeadingAction(m_apply, Tr::tr("Apply worktree…"));
        connect(&bench.sessions, &OpenSessions::currentChanged, this, &WorktreeActions::followCurrent);
    }

private:
    template <typename T>
    void await(const QFuture<Result<T>> &work, const std::function<void(const T &)> &use)
    {
        whenReady(work, this, [this, use](const Result<T> &result) {
            if (result)
                use(*result);
            else
                m_bench.tell(Tr::tr("Worktree"), result.error().message);
        });
    }

    void setInWorktree(bool isInWorktree)
    {
        m_apply->setVisible(isInWorktree);
        m_remove->setVisible(isInWorktree);
    }

    void followCurrent()
    {
        setInWorktree(false);
        m_finding.discard();
        if (const Session *session = m_bench.session(); session && !session->isReadOnly())
            m_finding.await(QtConcurrent::run(findWorktree, session->project()), this,
                            [this](const std::optional<Worktree> &worktree) { setInWorktree(worktree.has_value()); });
    }

    void create()
    {
        m_bench.report(Tr::tr("Making a worktree…"));
        await<Worktree>(
            QtConcurrent::run(createWorktree, m_bench.session()->project()), [this](const Worktree &worktree) {
                const Session *session = m_bench.sessions.showBlank(worktree.project);
                m_bench.centre.showChat();
                m_bench.report(
                    Tr::tr("This conversation works on the branch %1, from your last commit.").arg(worktree.branch));
                // One that is never used would stay for ever, with no conversation to lead to it.
                const QMetaObject::Connection tidying =
                    connect(session, &QObject::destroyed, this, [project = worktree.project] {
                        withOwnStore([project](Store &store) { return releaseWorktree(store, project); });
                    });
                connect(session, &Session::eventsAppended, this, [tidying] { disconnect(tidying); });
            });
    }

    void previewApply()
    {
        const QString id = m_bench.session()->id();
        await<ApplyPlan>(QtConcurrent::run(planApply, m_bench.session()->project()), [this, id](const ApplyPlan &plan) {
            const QString &origin = plan.worktree.origin;
            if (plan.files.isEmpty())
                return m_bench.report(Tr::tr("%1 already has all of the worktree's changes.").arg(origin));
            auto *dialog = new PlanDialog(
                plan, {.title = Tr::tr("Apply the worktree"),
                       .heading = Tr::tr("Apply the worktree's changes to %1").arg(origin),
                       .acceptCaption = Tr::tr("Apply"),
                       .footnote = Tr::tr("They arrive as uncommitted changes, merged with your own. Files that git "
                                          "ignores are left out. The worktree stays, and you can apply it again."),
                       .project = origin});
            connect(dialog, &QDialog::accepted, this, [this, id, dialog, chosen = plan]() mutable {
                chosen.files = dialog->files();
                apply(chosen, id);
            });
            m_bench.open(dialog);
        });
    }

    void apply(const ApplyPlan &plan, const QString &id)
    {
        await<PlanOutcome>(
            withOwnStore([plan](Store &store) { return carryOutApply(store, plan); }),
            [this, id, origin = plan.worktree.origin](const PlanOutcome &outcome) {
                const QString text =
                    Tr::tr("You applied %Ln file(s) to %1.", nullptr, int(outcome.written.size())).arg(origin);
                reportOutcome(m_bench, outcome, text);
                logNotice(id, text);
            });
    }

    void logNotice(const QString &id, const QString &text)
    {
        if (Session *session = m_bench.sessions.find(id); session && !isBlank(*session))
            session->amend([text](ConversationWriter &writer) -> Result<> {
                SADNA_TRY(writer.append({Notice{text}}));
                return {};
            });
    }

    void askToRemove()
    {
        const QString project = m_bench.session()->project();
        whenReady(QtConcurrent::run(workAtStake, project), this, [this, project](const Result<QString> &atStake) {
            const bool isSafe = atStake && atStake->isEmpty();
            const QString loss =
                isSafe ? Tr::tr("The project has all of its changes.")
                       : Tr::tr("Work may be lost for good. %1").arg(atStake ? *atStake : atStake.error().message);
            m_bench.confirm(Tr::tr("Remove the worktree?"),
                            loss + "\n\n"_L1 + Tr::tr("Its conversations can still be read, but not carried on."),
                            isSafe ? Tr::tr("Remove") : Tr::tr("Remove and lose it"),
                            [this, project] { remove(project); });
        });
    }

    void remove(const QString &project)
    {
        const auto removing = withOwnStore([project](Store &store) -> Result<QString> {
            const Result<Worktree> worktree = idleWorktree(store, project);
            SADNA_TRY(worktree);
            SADNA_TRY(removeWorktree(*worktree));
            return worktree->origin;
        });
        await<QString>(removing, [this](const QString &origin) {
            m_bench.sessions.showBlank(origin);
            m_bench.report(Tr::tr("The worktree is removed."));
        });
    }

    Workbench &m_bench;
    QAction *m_apply = nullptr;
    QAction *m_remove = nullptr;
    LatestResult m_finding;
};

} // namespace

void addWorktrees(Workbench &bench)
{
    new WorktreeActions(bench);
}

} // namespace sadna
