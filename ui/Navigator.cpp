#include "ui/Navigator.h"

#include "agentlib/store/StoreTasks.h"
#include "agentlib/testing/Demo.h"
#include "ui/RunLauncher.h"
#include "ui/WindowState.h"
#include "ui/conversations/OpenSessions.h"

#include <QFileInfo>

namespace sadna {
namespace {

constexpr auto lastIdKey = "last/conversation"_L1;
constexpr auto lastProjectKey = "last/project"_L1;

} // namespace

Navigator::Navigator(OpenSessions &sessions, RunLauncher &launcher, WindowState &state)
    : m_sessions(sessions), m_launcher(launcher), m_state(state)
{
    connect(&sessions, &OpenSessions::currentChanged, this, [this] { m_going.discard(); });
    connect(&sessions, &OpenSessions::activity, this, &Navigator::rememberCurrent);
}

Result<Navigator::Place> Navigator::findFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (!folder.isDir())
        return fail(tr("“%1” is not a folder. Choose one with File > Open folder.").arg(path), ErrorKind::Usage);
    return Place{folder.canonicalFilePath()};
}

QFuture<Result<Navigator::Place>> Navigator::findConversation(const QString &id)
{
    return withStore([id](Store &store) -> Result<Place> {
        const Result<ConversationInfo> info = store.conversation(id);
        SADNA_TRY(info);
        return Place{info->project, info->id};
    });
}

void Navigator::openFolder(const QString &path)
{
    goTo(QtConcurrent::run(findFolder, path), true);
}

void Navigator::resume(const QString &id)
{
    goTo(findConversation(id), true);
}

void Navigator::reopenLast()
{
    if (const QString id = m_state.value(lastIdKey).toString(); !id.isEmpty())
        goTo(findConversation(id), false);
    else
        goTo(QtConcurrent::run(findFolder, m_state.value(lastProjectKey).toString()), false);
}

void Navigator::goTo(const QFuture<Result<Place>> &search, bool mustExist)
{
    m_going.await(search, this, [this, mustExist](const Result<Place> &place) {
        if (place && place->id.isEmpty())
            m_sessions.showBlank(place->project);
        else if (place)
            m_sessions.showStored(place->id, place->project);
        else if (mustExist)
            emit failed(place.error());
    });
}

void Navigator::startDemo()
{
    m_going.await(QtConcurrent::run(createDemoProject), this, [this](const Result<QString> &project) {
        if (!project)
            return emit failed(project.error());
        Session *session = m_sessions.showBlank(*project);
        m_launcher.markAsDemo(*session);
        m_launcher.send(session, demoPrompt(), {});
    });
}

void Navigator::rememberCurrent()
{
    const Session *session = m_sessions.current();
    if (!session || session->isReadOnly())
        return;
    m_state.setValue(lastIdKey, isBlank(*session) ? QString() : session->id());
    m_state.setValue(lastProjectKey, session->project());
}

} // namespace sadna
