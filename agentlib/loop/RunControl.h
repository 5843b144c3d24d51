// The commands that reach a run from another thread.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Event.h"

#include <QMutex>
#include <QStringList>

#include <optional>

class QAbstractEventDispatcher;

namespace sadna {

class RunControl
{
public:
    Cancellation &cancellation() { return m_cancellation; }

    void stop() { m_cancellation.cancel(); }
    void answer(qint64 askedSeq, const PermissionAnswer &answer);
    void answerQuestion(qint64 askedSeq, const QuestionAnswered &answer);
    void setMode(PermissionMode mode);
    void revokeGrant(const QString &rule);

    // For the run's own thread. There is no answer if the run is stopped first.
    std::optional<PermissionAnswer> waitForAnswer(qint64 askedSeq);
    std::optional<QuestionAnswered> waitForQuestionAnswer(qint64 askedSeq);
    std::optional<PermissionMode> mode() const;
    QStringList takeRevokedGrants();

private:
    using Answer = std::variant<PermissionAnswer, QuestionAnswered>;
    void deliver(qint64 askedSeq, const Answer &answer);
    template <typename T>
    std::optional<T> waitFor(qint64 askedSeq);

    Cancellation m_cancellation;
    mutable QMutex m_mutex;
    QAbstractEventDispatcher *m_waitingThread = nullptr;
    QHash<qint64, Answer> m_answers;
    std::optional<PermissionMode> m_mode;
    QStringList m_revokedGrants;
};

} // namespace sadna
