#include "tests/support/AgentFixture.h"

#include <QFile>

namespace sadna::test {

AgentFixture::AgentFixture()
{
    options.connection = {.baseUrl = api.url(), .apiKey = "test-key-0123456789"};
    options.settings.mode = PermissionMode::AcceptEdits;
    options.retry.firstDelayMs = 1;
    adopt(Session::create(project.root(), nullptr));
}

void AgentFixture::adopt(Session *session)
{
    m_session.reset(session);
    QObject::connect(session, &Session::failed, session, [this](const Error &error) { unlogged = error; });
    QObject::connect(session, &Session::eventsAppended, session, [this] {
        if (const Step *waiting = state().waitingStep(); waiting && waiting->pending && onQuestion)
            m_session->answer(waiting->lastSeq, onQuestion(*waiting->pending));
    });
}

void AgentFixture::start(const QString &prompt)
{
    unlogged.reset();
    m_session->send(prompt, options);
}

RunEnded AgentFixture::waitForEnd()
{
    if (!eventually([this] { return !m_session->isRunning(); }))
        return {Outcome::Failed, {"The run did not end."}};
    return unlogged ? RunEnded{Outcome::Failed, *unlogged} : events<RunEnded>().last();
}

RunEnded AgentFixture::run(const QList<ApiReply> &script, const QString &prompt)
{
    api.append(script);
    start(prompt);
    return waitForEnd();
}

ToolFinished AgentFixture::call(const QString &tool, const QJsonObject &input)
{
    const RunEnded end = run({{.calls = {{tool, input}}}, {.text = "Done."}});
    if (end.outcome != Outcome::Completed)
        return {.status = ToolStatus::Interrupted, .text = "The run failed: " + end.error.message};
    return events<ToolFinished>().last();
}

void AgentFixture::reopen()
{
    const QString id = m_session->id();
    m_session.reset();
    adopt(Session::open(id, project.root(), nullptr));
    eventually([this] { return m_session->isLoaded() || unlogged; });
}

bool eventually(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

bool isProcessAlive(qint64 processId)
{
    QFile status(QString("/proc/%1/stat").arg(processId));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace sadna::test
