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

    const Cancellation &cancellation() const { return m_cancellation; }

    void stop() { m_cancellation.cancel(); }
    void answer(qint64 askedSeq, const PermissionAnswer &answer);
    void answerQuestion(qint64 askedSeq, const QuestionAnswered &answer);
    void setMode(PermissionMode mode);
    void revokeGrant(const QString &rule);
    void requestCompaction(const QString &focus);

    // For the run's own threads. There is no answer if the run is stopped first.
    std::optional<PermissionAnswer> waitForAnswer(qint64 askedSeq);
    std::optional<QuestionAnswered> waitForQuestionAnswer(qint64 askedSeq);
    std::optional<PermissionMode> mode() const;
    QStringList takeRevokedGrants();
    std::optional<QString> takeCompactionRequest();

private:
    using Answer = std::variant<PermissionAnswer, QuestionAnswered>;
    void deliver(qint64 askedSeq, const Answer &answer);
    bool isAnswered(qint64 askedSeq);
    template <typename T>
    std::optional<T> waitFor(qint64 askedSeq);

    Cancellation m_cancellation;
    mutable QMutex m_mutex;
    QList<QAbstractEventDispatcher *> m_waitingThreads;
    QHash<qint64, Answer> m_answers;
    std::optional<PermissionMode> m_mode;
    QStringList m_revokedGrants;
    std::optional<QString> m_compactionFocus;
};

} // namespace sadna
