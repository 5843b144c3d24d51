#include "ui/shell/ChatFeature.h"

#include "agentlib/core/Async.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/FileMatch.h"
#include "ui/RunLauncher.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/chat/ChatPane.h"
#include "ui/chat/composer/ProjectPolicy.h"

#include <QAction>
#include <QFileInfo>
#include <QMainWindow>
#include <QtConcurrentRun>

namespace sadna {
namespace {

// Only a file that the agent could read, since the link is its text.
Result<QString> linkedFile(const QString &path, const QString &project)
{
    const Result<Policy> policy = projectPolicy(project);
    SADNA_TRY(policy);
    const Result<QString> resolved = resolvePath(path, project);
    SADNA_TRY(resolved);
    if (const PathVerdict verdict = policy->paths().judge(*resolved); !verdict.isReadable())
        return fail(Tr::tr("%1 is %2.").arg(path, verdict.reason));
    if (QFileInfo(*resolved).isFile())
        return resolved;
    // Replies often give only the end of a path.
    constexpr qsizetype mostCandidates = 50;
    QStringList found = matchFiles(policy->paths(), project, path, mostCandidates);
    found.removeIf([&](const QString &candidate) { return !candidate.endsWith(u'/' + path); });
    if (found.size() == 1)
        return resolvePath(found.first(), project);
    return fail(
        (found.isEmpty() ? Tr::tr("The project has no file %1.") : Tr::tr("Several files are named %1.")).arg(path));
}

void openFile(Workbench &bench, const QString &path, int line)
{
    if (bench.session()->isReadOnly())
        return bench.report(Tr::tr("An exported conversation opens no files."));
    whenReady(QtConcurrent::run(linkedFile, path, bench.session()->project()), &bench,
              [&bench, line](const Result<QString> &file) {
                  if (file)
                      emit bench.changes.editorRequested(*file, line);
                  else
                      bench.report(file.error().message);
              });
}

void addChatEntries(Workbench &bench)
{
    const ChatActions &chat = bench.chat.menuActions();
    bench.addActions(MenuGroup::EditClipboard, {chat.copy, chat.selectAll, chat.copyLastReply});
    bench.addActions(MenuGroup::EditFind, {chat.find, chat.findEarlier, chat.findLater});
    bench.addActions(MenuGroup::ConversationRun,
                     {chat.send, chat.sendLater, chat.editQueued, chat.attach, chat.stop, chat.carryOn});
    bench.addActions(MenuGroup::ConversationContext, {chat.chooseModel, chat.chooseEffort, chat.chooseMode});
    bench.addActions(MenuGroup::ConversationAnswer,
                     {chat.allowOnce, chat.allowConversation, chat.allowAlways, chat.deny, chat.focusQuestion});
    bench.addActions(MenuGroup::ConversationGo, {chat.focusComposer, chat.focusTranscript, chat.jumpToLatest});
}

} // namespace

void addChat(Workbench &bench)
{
    addChatEntries(bench);

    ChatPane *chat = &bench.chat;
    QObject::connect(chat, &ChatPane::sendRequested, &bench,
                     [&bench](const Prompt &prompt, const SettingsOverrides &choices) {
                         bench.launcher.send(bench.session(), prompt, choices);
                     });
    QObject::connect(chat, &ChatPane::compactRequested, &bench,
                     [&bench](const QString &focus, const SettingsOverrides &choices) {
                         bench.launcher.compact(bench.session(), focus, choices);
                     });
    QObject::connect(chat, &ChatPane::fileRequested, &bench,
                     [&bench](const QString &path, int line) { openFile(bench, path, line); });
    QObject::connect(&bench, &Workbench::closing, chat, &ChatPane::reclaimQueue);
    QObject::connect(chat, &ChatPane::stepSelected, &bench.shown, &ShownConversation::selectStep);
    QObject::connect(&bench.shown, &ShownConversation::stepSelected, chat,
                     [&bench] { bench.chat.revealStep(bench.shown.selectedStep()); });
}

void linkChatToMenus(Workbench &bench)
{
    const auto entry = [&bench](const char *name) {
        return bench.window.findChild<QAction *>(QLatin1StringView(name));
    };
    const ChatActions &chat = bench.chat.menuActions();
    QObject::connect(&bench.chat, &ChatPane::budgetsRequested, entry("budgets"), &QAction::trigger);
    bench.chat.setWindowCommands({{"budget", entry("budgets")},
                                  {"clear", &bench.newConversation},
                                  {"context", entry("inspectContext")},
                                  {"cost", entry("costBreakdownAction")},
                                  {"effort", chat.chooseEffort},
                                  {"help", entry("shortcutSheet")},
                                  {"mcp", entry("mcpServers")},
                                  {"mode", chat.chooseMode},
                                  {"model", chat.chooseModel},
                                  {"new", &bench.newConversation},
                                  {"settings", entry("projectSettings")},
                                  {"undo", entry("undoPrompt")}});
}

} // namespace sadna
