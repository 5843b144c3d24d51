// Gets one reply from the model. Every attempt is logged with its cost, and failures are retried with backoff.
#pragma once

#include "agentlib/loop/Journal.h"
#include "agentlib/providers/Retry.h"

namespace sadna {

struct ModelAnswer {
    std::optional<Reply> reply; // as logged; empty if the attempts failed or the run stopped between them
    Error failure;
    bool lostCalls = false; // the reply asked for calls that are not to run, as it was cut off
};

class ModelCaller
{
public:
    ModelCaller(Provider &provider, RetryPolicy retry, Journal &journal, const Cancellation &cancellation,
                const RunObserver &observer);

    // Fails only if the log does.
    Result<ModelAnswer> ask(const ModelRequest &request);

private:
    Attempt send(const ModelRequest &request, qint64 &thinkingMs);
    Result<ModelAnswer> logReply(Reply reply);
    void mendCalls(QList<Block> &blocks) const;
    std::optional<qint64> retryDelay(const AttemptFailure &failure, qint64 attempt) const;

    Provider &m_provider;
    RetryPolicy m_retry;
    Journal &m_journal;
    const Cancellation &m_cancellation;
    const RunObserver &m_observer;
};

} // namespace sadna
