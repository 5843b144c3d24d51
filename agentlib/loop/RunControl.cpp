#include "agentlib/loop/RunControl.h"

#include <QAbstractEventDispatcher>

namespace sadna {

void RunControl::answer(qint64 askedSeq, const PermissionAnswer &answer)
{
    deliver(askedSeq, answer);
}

void RunControl::answerQuestion(qint64 askedSeq, const QuestionAnswered &answer)
{
    deliver(askedSeq, answer);
}

void RunControl::deliver(qint64 askedSeq, const Answer &answer)
{
    const QMutexLocker lock(&m_mutex);
    if (!m_answers.contains(askedSeq))
        m_answers.insert(askedSeq, answer);
    for (QAbstractEventDispatcher *thread : std::as_const(m_waitingThreads))
        thread->wakeUp();
}

void RunControl::setMode(PermissionMode mode)
{
    const QMutexLocker lock(&m_mutex);
    m_mode = mode;
}

void RunControl::revokeGrant(const QString &rule)
{
    const QMutexLocker lock(&m_mutex);
    m_revokedGrants.append(rule);
}

void RunControl::requestCompaction(const QString &focus)
{
    const QMutexLocker lock(&m_mutex);
    m_compactionFocus = focus;
}

std::optional<QString> RunControl::takeCompactionRequest()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_compactionFocus, {});
}

// Also has this thread woken by the next answer.
bool RunControl::isAnswered(qint64 askedSeq)
{
    const QMutexLocker lock(&m_mutex);
    if (!m_waitingThreads.contains(QAbstractEventDispatcher::instance()))
        m_waitingThreads.append(QAbstractEventDispatcher::instance());
    return m_answers.contains(askedSeq);
}

template <typename T>
std::optional<T> RunControl::waitFor(qint64 askedSeq)
{
    m_cancellation.waitUntil(std::bind_front(&RunControl::isAnswered, this, askedSeq));
    const QMutexLocker lock(&m_mutex);
    m_waitingThreads.removeOne(QAbstractEventDispatcher::instance());
    const Answer answer = m_answers.take(askedSeq);
    const T *typed = std::get_if<T>(&answer);
    return typed && !m_cancellation.shouldStop() ? std::optional(*typed) : std::nullopt;
}

std::optional<PermissionAnswer> RunControl::waitForAnswer(qint64 askedSeq)
{
    return waitFor<PermissionAnswer>(askedSeq);
}

std::optional<QuestionAnswered> RunControl::waitForQuestionAnswer(qint64 askedSeq)
{
    return waitFor<QuestionAnswered>(askedSeq);
}

std::optional<PermissionMode> RunControl::mode() const
{
    const QMutexLocker lock(&m_mutex);
    return m_mode;
}

QStringList RunControl::takeRevokedGrants()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_revokedGrants, {});
}

} // namespace sadna
