#include "ui/conversations/ConversationsFeature.h"

#include "agentlib/core/Async.h"
#include "agentlib/store/Deletion.h"
#include "agentlib/store/StoreTasks.h"
#include "agentlib/workspace/WorktreeChanges.h"
#include "ui/CentrePane.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/Drafts.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/conversations/TrailsFeature.h"
#include "ui/conversations/Transfer.h"
#include "ui/timeline/TimelinePane.h"

#include <QAction>
#include <QInputDialog>

namespace sadna {
namespace {

const ConversationInfo *currentInfo(const Workbench &bench)
{
    return bench.session() ? bench.stored.find(bench.session()->id()) : nullptr;
}

void tellIfFailed(Workbench &bench, const QFuture<Result<>> &change)
{
    whenReady(change, &bench, [&bench](const Result<> &result) {
        if (!result)
            bench.tell(Tr::tr("Cannot change the conversation"), result.error().message);
    });
}

void askToRename(Workbench &bench, const ConversationInfo &info)
{
    auto *dialog = new QInputDialog;
    dialog->setWindowTitle(Tr::tr("Rename the conversation"));
    dialog->setLabelText(Tr::tr("&Title:"));
    dialog->setTextValue(info.title);
    dialog->setOkButtonText(Tr::tr("Rename"));
    dialog->resize(480, 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &bench, [&bench, id = info.id](const QString &title) {
        tellIfFailed(bench, withStore([=](Store &store) { return store.rename(id, title); }));
    });
    bench.open(dialog);
}

void togglePinned(Workbench &bench, const ConversationInfo &info)
{
    tellIfFailed(bench, withStore([info](Store &store) { return store.setPinned(info.id, !info.pinned); }));
}

void toggleArchived(Workbench &bench, const ConversationInfo &info)
{
    tellIfFailed(bench, withStore([info](Store &store) { return store.setArchived(info.id, !info.archived); }));
}

void deleteForGood(Workbench &bench, const ConversationInfo &info)
{
    const auto deleting = withOwnStore([info](Store &store) -> Result<QString> {
        SADNA_TRY(deleteConversation(store, info.id));
        return releaseWorktree(store, info.project);
    });
    whenReady(deleting, &bench, [&bench](const Result<QString> &kept) {
        if (!kept || !kept->isEmpty())
            bench.tell(Tr::tr("Delete the conversation"), kept ? *kept : kept.error().message);
    });
}

void askToDelete(Workbench &bench, const ConversationInfo &info)
{
    const QString warning =
        Tr::tr("The conversation “%1” will be gone for good, and its changes can no longer be undone. Your files "
               "stay as they are, and its cost stays in the spending.");
    bench.confirm(Tr::tr("Delete the conversation?"), warning.arg(info.title), Tr::tr("Delete"),
                  [&bench, info] { deleteForGood(bench, info); });
}

void addCommandsOnCurrent(Workbench &bench)
{
    QList<QAction *> actions;
    const auto add = [&](MenuGroup group, const char *name, const QString &text, const QString &key,
                         void (*work)(Workbench &, const ConversationInfo &)) {
        return actions.emplace_back(
            bench.addAction(group, name, text, key, [&bench, work] { work(bench, *currentInfo(bench)); }));
    };
    constexpr MenuGroup manage = MenuGroup::ConversationManage;
    add(manage, "renameConversation", Tr::tr("&Rename…"), u"F2"_s, askToRename);
    QAction *pin = add(manage, "pinConversation", {}, u"Ctrl+D"_s, togglePinned);
    QAction *archive = add(manage, "archiveConversation", {}, u"Ctrl+Shift+A"_s, toggleArchived);
    add(MenuGroup::FileTransfer, "exportConversation", Tr::tr("E&xport the conversation…"), u"Ctrl+Shift+S"_s,
        askToExport);
    QAction *audit = add(MenuGroup::FileTransfer, "exportAudit", Tr::tr("Export the &audit trail…"), u"Ctrl+Shift+X"_s,
                         askToExportAudit);
    add(manage, "deleteConversation", Tr::tr("De&lete…"), u"Ctrl+Alt+D"_s, askToDelete);
    bench.sidebar.addRowActions(actions);
    bench.timeline.addHeadingAction(audit, Tr::tr("Export"));

    const auto update = [=, &bench] {
        const ConversationInfo *info = currentInfo(bench);
        for (QAction *action : actions)
            action->setEnabled(info);
        pin->setText(info && info->pinned ? Tr::tr("Unp&in") : Tr::tr("P&in"));
        archive->setText(info && info->archived ? Tr::tr("Unarchi&ve") : Tr::tr("Archi&ve"));
    };
    QObject::connect(&bench.stored, &StoredConversations::changed, &bench, update);
    QObject::connect(&bench.sessions, &OpenSessions::currentChanged, &bench, update);
    update();
}

void revealHit(Workbench &bench, Session *session, const SearchHit &hit)
{
    if (session != bench.session())
        return;
    if (const qsizetype step = session->state().indexOfCall(hit.callId); step >= 0) {
        bench.shown.selectStep(step);
        bench.chat.revealStep(step);
    } else {
        bench.chat.revealEvent(hit.seq, hit.match);
    }
}

void addWaysToFind(Workbench &bench)
{
    Sidebar *sidebar = &bench.sidebar;
    const auto add = [&](const char *name, const QString &text, const QString &key, const std::function<void()> &work) {
        return bench.addAction(MenuGroup::ConversationGo, name, text, key, work);
    };
    add("findConversation", Tr::tr("Search &everything…"), u"Ctrl+P"_s, [sidebar] {
        sidebar->show();
        sidebar->setFocus(Qt::ShortcutFocusReason);
    })->setShortcuts({u"Ctrl+P"_s, u"Ctrl+Shift+F"_s});
    add("nextConversation", Tr::tr("&Next conversation"), u"Ctrl+PgDown"_s, [sidebar] { sidebar->showNeighbour(1); });
    add("previousConversation", Tr::tr("&Previous conversation"), u"Ctrl+PgUp"_s,
        [sidebar] { sidebar->showNeighbour(-1); });
    add("nextWaiting", Tr::tr("Next that needs &you"), u"Ctrl+Shift+N"_s, [&bench] {
        if (!bench.sidebar.showNextWaiting())
            bench.report(Tr::tr("No conversation is waiting for you."));
    });
    add("showArchived", Tr::tr("Show or hide the archived"), u"Ctrl+Alt+A"_s, [sidebar] {
        sidebar->show();
        sidebar->toggleArchived();
    });

    QObject::connect(sidebar, &Sidebar::conversationChosen, &bench.centre, &CentrePane::showChat);
    QObject::connect(sidebar, &Sidebar::hitChosen, &bench, [&bench](Session *session, const SearchHit &hit) {
        const auto reveal = [&bench, session, hit] { revealHit(bench, session, hit); };
        if (hit.seq <= session->state().events().size())
            reveal();
        else // after the panes have taken the events in
            QObject::connect(session, &Session::eventsAppended, &bench, reveal, Qt::SingleShotConnection);
    });
}

// A title and a deletion are no events, and may come from another process.
void followTheStore(Workbench &bench)
{
    const auto takeTitles = [&bench] {
        for (Session *session : bench.sessions.all()) {
            if (const ConversationInfo *info = bench.stored.find(session->id()))
                session->setTitle(info->title);
        }
    };
    QObject::connect(&bench.stored, &StoredConversations::changed, &bench, takeTitles);
    QObject::connect(&bench.sessions, &OpenSessions::currentChanged, &bench, takeTitles);
    QObject::connect(&bench.stored, &StoredConversations::deleted, &bench, [&bench](const QString &id) {
        Session *session = bench.sessions.find(id);
        if (!session)
            return;
        if (session == bench.session())
            bench.sessions.showBlank(bench.stored.originOf(session->project()));
        bench.sessions.close(session);
    });
}

} // namespace

void addConversations(Workbench &bench)
{
    bench.addAction(MenuGroup::FileTransfer, "importConversation", Tr::tr("&Import a conversation…"), u"Ctrl+Shift+I"_s,
                    [&bench] { askToImport(bench); });
    addCommandsOnCurrent(bench);
    addTrails(bench);
    addWaysToFind(bench);
    followTheStore(bench);
    new Drafts(bench);
}

} // namespace sadna
