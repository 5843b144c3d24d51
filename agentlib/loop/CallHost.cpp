#include "agentlib/loop/CallHost.h"

#include <QThread>

namespace sadna {

CallHost::CallHost(Run &run, Journal &journal, Gatekeeper &gatekeeper, const ModelCaller &caller)
    : m_run(run), m_journal(journal), m_gatekeeper(gatekeeper), m_caller(caller)
{
}

QString CallHost::seenHash(const QString &path) const
{
    return m_journal.state().seenHash(path);
}

Result<> CallHost::recordChanges(const QList<FileChanged> &changes, const QByteArrayList &contents)
{
    return m_journal.append({changes.begin(), changes.end()}, Database::Durability::Synced, contents);
}

Result<> CallHost::authorize(const QString &callId, const Access &access)
{
    SADNA_TRY(m_gatekeeper.refresh());
    const QString toolName = m_journal.state().call(callId)->toolName;
    const Verdict verdict = m_gatekeeper.policy()->decide(toolName, access, m_gatekeeper.situation());
    const Result<PermissionDecided> decision = m_gatekeeper.settle(callId, toolName, access, verdict, {});
    SADNA_TRY(decision);
    SADNA_TRY(m_journal.append({*decision}));
    return decision->allowed ? Result<>() : fail(decision->reason);
}

QuestionAnswered CallHost::ask(const QuestionAsked &question)
{
    QuestionAnswered answer;
    if (QThread::currentThread() != m_thread.thread()) {
        const QMutexLocker oneAtATime(&m_asking);
        QMetaObject::invokeMethod(&m_thread, [&] { answer = ask(question); }, Qt::BlockingQueuedConnection);
        return answer;
    }
    if (m_run.isAttended && m_journal.append({question}))
        answer = m_run.control.waitForQuestionAnswer(m_journal.lastSeq()).value_or(answer);
    answer.callId = question.callId;
    return m_journal.append({answer}) ? answer : QuestionAnswered{question.callId};
}

Result<Reply> CallHost::askModel(const QString &callId, const QString &prompt, const std::optional<WebSearch> &search)
{
    if (search && !m_caller.canSearchWeb())
        return fail(u"This model's provider cannot search the web."_s);
    Journal aside(m_journal, callId);
    SADNA_TRY(aside.append(
        {ConversationStarted{m_run.conversation.project, u"Do what is asked, briefly."_s}, Prompt{prompt}}));
    const Result<ModelAnswer> answer =
        ModelCaller(m_run, aside, m_caller.choice())
            .ask(m_gatekeeper.policy()->settings(), {.runsCalls = false, .longestReply = 8000, .webSearch = search});
    SADNA_TRY(answer);
    return answer->reply ? Result<Reply>(*answer->reply) : fail(answer->failure.error);
}

void CallHost::showOutput(const QString &callId, const QString &recentOutput)
{
    m_journal.showOutput(callId, recentOutput);
}

void CallHost::tellUser(const Notice &notice)
{
    std::ignore = m_journal.append({notice}); // a broken store ends the run when the call's result is logged
}

} // namespace sadna
