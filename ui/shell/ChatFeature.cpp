#include "ui/shell/ChatFeature.h"

#include "ui/CentrePane.h"
#include "ui/RunLauncher.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/Sidebar.h"

#include <QAction>

namespace sadna {
namespace {

void addChatEntries(Workbench &bench)
{
    const ChatPane::Actions &chat = bench.chat.menuActions();
    bench.addActions(MenuGroup::EditClipboard, {chat.copy, chat.selectAll, chat.copyLastReply});
    bench.addActions(MenuGroup::ConversationRun, {chat.send, chat.stop});
    bench.addActions(MenuGroup::ConversationAnswer,
                     {chat.allowOnce, chat.allowConversation, chat.allowAlways, chat.deny, chat.focusQuestion});
    bench.addActions(MenuGroup::ConversationGo, {chat.focusComposer, chat.focusTranscript, chat.jumpToLatest});
}

void addConnectionPage(Workbench &bench)
{
    QAction *setUp = bench.addAction(
        MenuGroup::FileSettings, "connection", Tr::tr("API &key and server…"), u"Ctrl+Alt+K"_s, [&bench] {
            bench.launcher.withConnection(
                &bench, [&bench](const Result<Connection> &connection) { bench.centre.showWelcome(connection); });
        });
    bench.sidebar.addLink(setUp, Tr::tr("API key and server"));
    QObject::connect(&bench.chat, &ChatPane::connectionSetupRequested, setUp, &QAction::trigger);
    QObject::connect(&bench.centre, &CentrePane::connectionSaved, &bench.launcher, &RunLauncher::setConnection);
}

} // namespace

void addChat(Workbench &bench)
{
    addChatEntries(bench);
    addConnectionPage(bench);

    ChatPane *chat = &bench.chat;
    QObject::connect(chat, &ChatPane::sendRequested, &bench,
                     [&bench](const QString &prompt, const SettingsOverrides &choices) {
                         bench.launcher.send(bench.session(), prompt, choices);
                     });
    QObject::connect(&bench.launcher, &RunLauncher::failed, chat, &ChatPane::showFailure);
    QObject::connect(chat, &ChatPane::stepSelected, &bench.shown, &ShownConversation::selectStep);
    QObject::connect(&bench.shown, &ShownConversation::stepSelected, chat,
                     [&bench] { bench.chat.revealStep(bench.shown.selectedStep()); });
}

} // namespace sadna
