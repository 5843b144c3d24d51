// Gets one reply from the model, within the budget. Every attempt is logged with its cost. Failures are retried with
// backoff, and then handed to the fallback model.
#pragma once

#include "agentlib/loop/Journal.h"
#include "agentlib/loop/ModelChoice.h"
#include "agentlib/loop/Run.h"

namespace sadna {

struct ModelAnswer {
    std::optional<Reply> reply;        // as logged; empty if the attempts failed or the run stopped between them
    RunEnded failure{Outcome::Failed}; // also with a reply that the budget cut short
    bool lostCalls = false;            // the reply asked for calls that are not to run, as it was cut off
};

struct AskOptions {
    bool runsCalls = true;
    qint64 longestReply = 0;  // 0: as the settings say
    qint64 countedTokens = 0; // see promptTokens()
    std::optional<WebSearch> webSearch;
};

class ModelCaller
{
public:
    ModelCaller(Run &run, Journal &journal, ModelChoice choice);

    const ModelChoice &choice() const { return m_choice; }
    const ModelInfo &model() const { return m_choice.access.model; }
    bool canSearchWeb() const { return m_provider->canSearchWeb(); }

    // Sends the journal's history. Fails only if the log or the settings do.
    Result<ModelAnswer> ask(const ProjectSettings &settings, const AskOptions &options);

private:
    qint64 wantedTokens(const ProjectSettings &settings, const AskOptions &options) const;
    Result<Allowance> allowance(const ProjectSettings &settings, const AskOptions &options);
    Result<> assumeUnreported(const Attempt &attempt, Charge &charge, const AskOptions &options) const;
    Attempt send(const ModelRequest &request, qint64 &thinkingMs);
    Result<ModelAnswer> logReply(Reply reply, bool runsCalls, const Error &shortage);
    Result<bool> recover(const AttemptFailure &failure, const Charge &charge, qint64 &attempt,
                         const ProjectSettings &settings);
    std::optional<ModelChoice> fallback(const AttemptFailure &failure, bool isLastStraw,
                                        const ProjectSettings &settings);
    bool pause(qint64 ms) const; // false if the run is stopped
    void mendCalls(QList<Block> &blocks) const;
    std::optional<qint64> retryDelay(const AttemptFailure &failure, qint64 attempt) const;

    Run &m_run;
    Journal &m_journal;
    ModelChoice m_choice;
    std::shared_ptr<Provider> m_provider;
};

} // namespace sadna
