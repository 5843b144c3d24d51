#include "agentlib/loop/RunControl.h"

#include <QAbstractEventDispatcher>

namespace sadna {

void RunControl::answer(qint64 askedSeq, const PermissionAnswer &answer)
{
    const QMutexLocker lock(&m_mutex);
    if (!m_answers.contains(askedSeq))
        m_answers.insert(askedSeq, answer);
    if (m_waitingThread)
        m_waitingThread->wakeUp();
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

std::optional<PermissionAnswer> RunControl::waitForAnswer(qint64 askedSeq)
{
    m_cancellation.waitUntil([&] {
        const QMutexLocker lock(&m_mutex);
        m_waitingThread = QAbstractEventDispatcher::instance();
        return m_answers.contains(askedSeq);
    });
    const QMutexLocker lock(&m_mutex);
    m_waitingThread = nullptr;
    return m_cancellation.shouldStop() ? std::nullopt : std::optional(m_answers.take(askedSeq));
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
