// A conversation in a temporary project, run by the real loop against the strict server.
#pragma once

#include "agentlib/loop/Session.h"
#include "tests/support/ApiServer.h"
#include "tests/support/TempProject.h"

#include <QTest>

namespace sadna::test {

inline constexpr int patienceMs = 120'000;

class AgentFixture
{
public:
    AgentFixture();

    TempProject project;
    ApiServer api;
    RunOptions options; // accept-edits, with quick retries
    // Answers each question. Without it, questions stay open.
    std::function<PermissionAnswer(const PermissionAsked &)> onQuestion;
    std::optional<Error> unlogged; // from Session::failed

    Session &session() { return *m_session; }
    const ConversationState &state() const { return m_session->state(); }

    void start(const QString &prompt = "Do the task.");
    RunEnded waitForEnd();
    RunEnded run(const QList<ApiReply> &script, const QString &prompt = "Do the task.");
    // A run in which the model makes this one call.
    ToolFinished call(const QString &tool, const QJsonObject &input);
    ToolFinished bash(const QString &command) { return call("Bash", {{"command", command}}); }

    // As after a restart: opens the conversation anew from the store.
    void reopen();

    template <typename T>
    QList<T> events() const
    {
        QList<T> found;
        for (const Event &event : state().events()) {
            if (const T *payload = event.as<T>())
                found.append(*payload);
        }
        return found;
    }

private:
    void adopt(Session *session);

    std::unique_ptr<Session> m_session;
};

// Runs this thread's events until the condition holds. False if it never does.
bool eventually(const std::function<bool()> &condition);

bool isProcessAlive(qint64 processId);

} // namespace sadna::test
