#include "ui/RunLauncher.h"

#include "agentlib/core/Async.h"
#include "agentlib/testing/Demo.h"

#include <QtConcurrentRun>

namespace sadna {

RunLauncher::RunLauncher(QObject *parent)
    : QObject(parent), m_connection(QtConcurrent::run(resolveConnection, Connection()))
{
}

void RunLauncher::withConnection(QObject *context, const std::function<void(const Result<Connection> &)> &use)
{
    if (m_connection.isFinished()) {
        if (const Result<Connection> known = m_connection.result(); known && known->isUsable())
            return use(known);
        // The user may have mended the key file since.
        m_connection = QtConcurrent::run(resolveConnection, Connection());
    }
    whenReady(m_connection, context, use);
}

void RunLauncher::setConnection(const Connection &connection)
{
    QPromise<Result<Connection>> known;
    known.start();
    known.addResult(Result<Connection>(connection));
    known.finish();
    m_connection = known.future();
}

void RunLauncher::markAsDemo(const Session &session)
{
    m_demoIds.insert(session.id());
}

bool RunLauncher::isDemo(const Session &session) const
{
    return m_demoIds.contains(session.id()) || session.state().lastRun().model == demoModel;
}

void RunLauncher::send(Session *session, const Prompt &prompt, const SettingsOverrides &choices) const
{
    session->send(prompt, optionsFor(*session, choices));
}

void RunLauncher::compact(Session *session, const QString &focus, const SettingsOverrides &choices) const
{
    session->compact(focus, optionsFor(*session, choices));
}

RunOptions RunLauncher::optionsFor(const Session &session, const SettingsOverrides &choices) const
{
    if (!isDemo(session))
        return {.settings = choices};
    RunOptions options = demoOptions();
    if (choices.mode)
        options.settings.mode = choices.mode;
    return options;
}

} // namespace sadna
