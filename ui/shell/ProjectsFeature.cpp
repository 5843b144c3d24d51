#include "ui/shell/ProjectsFeature.h"

#include "agentlib/core/Text.h"
#include "ui/CentrePane.h"
#include "ui/Navigator.h"
#include "ui/RunLauncher.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/shell/Picker.h"

#include <QAction>
#include <QFileDialog>
#include <QtConcurrentRun>

namespace sadna {
namespace {

// Empty without a conversation, and in the demo, whose folder is temporary.
QString currentFolder(const Workbench &bench)
{
    const Session *session = bench.session();
    return session && !session->isReadOnly() && !bench.launcher.isDemo(*session) ? session->project() : QString();
}

void openProject(Workbench &bench, const QString &folder)
{
    bench.centre.showChat();
    bench.navigator.openFolder(folder);
}

void chooseFolder(Workbench &bench)
{
    const QString folder = currentFolder(bench);
    auto *dialog =
        new QFileDialog(nullptr, Tr::tr("Open a project folder"), folder.isEmpty() ? QDir::homePath() : folder);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, &bench,
                     [&bench](const QString &chosen) { openProject(bench, chosen); });
    bench.open(dialog);
}

// Those that are still there, less worktrees and the demo's temporary projects.
QStringList usersFolders(QStringList folders)
{
    folders.removeIf([](const QString &folder) {
        return folder.startsWith(worktreesFolder() + u'/') || folder.contains("/sadna-demo-"_L1) ||
               !QFileInfo(folder).isDir();
    });
    return folders;
}

void chooseRecentProject(Workbench &bench)
{
    QStringList folders;
    for (const Session *session : bench.sessions.all()) {
        if (!session->isReadOnly())
            folders.append(session->project());
    }
    for (const ConversationInfo &conversation : bench.stored.all())
        folders.append(conversation.project);
    folders.removeDuplicates();
    whenReady(QtConcurrent::run(usersFolders, folders), &bench, [&bench](const QStringList &existing) {
        QList<PickerEntry> entries;
        for (const QString &folder : existing)
            entries.append({revealInvisible(projectName(folder)), revealInvisible(folder), {}, [&bench, folder] {
                                openProject(bench, folder);
                            }});
        bench.open(new Picker(Tr::tr("Open a recent project"), entries,
                              Tr::tr("No projects yet. Choose one with File > Open folder.")));
    });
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
    bench.addAction(MenuGroup::FileOpen, "openRecent", Tr::tr("Open a &recent project…"), u"Ctrl+Alt+F"_s,
                    [&bench] { chooseRecentProject(bench); });
    bench.sidebar.addLink(openFolder, Tr::tr("Open folder…"));
    QObject::connect(&bench.chat, &ChatPane::openFolderRequested, openFolder, &QAction::trigger);
    QObject::connect(&bench.navigator, &Navigator::failed, &bench,
                     [&bench](const Error &error) { bench.tell(Tr::tr("Cannot open it"), error.message); });
}

} // namespace sadna
