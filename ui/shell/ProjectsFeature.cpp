#include "ui/shell/ProjectsFeature.h"

#include "ui/CentrePane.h"
#include "ui/Navigator.h"
#include "ui/RunLauncher.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"

#include <QAction>
#include <QFileDialog>

namespace sadna {
namespace {

// Empty without a conversation, and in the demo, whose folder is temporary.
QString currentFolder(const Workbench &bench)
{
    const Session *session = bench.session();
    return session && !session->isReadOnly() && !bench.launcher.isDemo(*session) ? session->project() : QString();
}

void chooseFolder(Workbench &bench)
{
    const QString folder = currentFolder(bench);
    auto *dialog =
        new QFileDialog(nullptr, Tr::tr("Open a project folder"), folder.isEmpty() ? QDir::homePath() : folder);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, &bench, [&bench](const QString &chosen) {
        bench.centre.showChat();
        bench.navigator.openFolder(chosen);
    });
    bench.open(dialog);
}

void startConversation(Workbench &bench)
{
    const QString folder = currentFolder(bench);
    if (folder.isEmpty())
        return chooseFolder(bench);
    bench.sessions.showBlank(folder);
    bench.centre.showChat();
}

} // namespace

void addProjects(Workbench &bench)
{
    bench.addActions(MenuGroup::FileOpen, {&bench.newConversation});
    QObject::connect(&bench.newConversation, &QAction::triggered, &bench, [&bench] { startConversation(bench); });
    QAction *openFolder = bench.addAction(MenuGroup::FileOpen, "openFolder", Tr::tr("&Open folder…"), u"Ctrl+O"_s,
                                          [&bench] { chooseFolder(bench); });
    bench.sidebar.addLink(openFolder, Tr::tr("Open folder…"));
    QObject::connect(&bench.chat, &ChatPane::openFolderRequested, openFolder, &QAction::trigger);
    QObject::connect(&bench.navigator, &Navigator::failed, &bench,
                     [&bench](const Error &error) { bench.tell(Tr::tr("Cannot open it"), error.message); });

    Sidebar *sidebar = &bench.sidebar;
    QObject::connect(sidebar, &Sidebar::conversationChosen, &bench.centre, &CentrePane::showChat);
    bench.addAction(MenuGroup::ConversationGo, "findConversation", Tr::tr("&Find a conversation…"), u"Ctrl+P"_s,
                    [sidebar] {
                        sidebar->show();
                        sidebar->setFocus();
                    });
    bench.addAction(MenuGroup::ConversationGo, "nextConversation", Tr::tr("&Next conversation"), u"Ctrl+PgDown"_s,
                    [sidebar] { sidebar->showNeighbour(1); });
    bench.addAction(MenuGroup::ConversationGo, "previousConversation", Tr::tr("&Previous conversation"), u"Ctrl+PgUp"_s,
                    [sidebar] { sidebar->showNeighbour(-1); });
}

} // namespace sadna
