// Keeps a run under its dollar caps. Before a request, the most that it can cost is set aside.
#pragma once

#include "agentlib/loop/DayBudget.h"
#include "agentlib/policy/ProjectSettings.h"
#include "agentlib/providers/ModelCatalogue.h"
#include "agentlib/store/ConversationWriter.h"

namespace sadna {

struct Caps {
    Money run; // 0: none
    Money conversation;
    Money day;

    static Result<Caps> load(const ProjectSettings &settings);
    // Whether they bind this model. It is an error if they would, and its price is unknown.
    Result<bool> bind(const ModelInfo &model) const;
};

// To be kept until the request's cost is in the ledger.
struct Allowance {
    qint64 maxTokens = 0;  // 0: the budget is used up
    Error shortage;        // set if that is less than was wanted
    bool mustWait = false; // what is left is set aside for other requests, which may not need it all
    std::shared_ptr<const Money> heldInRun;
    std::shared_ptr<DayHold> heldInDay;
};

// For the run's thread.
class Budget
{
public:
    explicit Budget(const ConversationState &stateBeforeRun);

    // `most` is the largest usage that the request can have.
    Result<Allowance> allow(const Caps &caps, const ModelInfo &model, const Usage &most, ConversationWriter &writer);

private:
    Money heldInRun();

    Money m_spentBefore;

    QList<std::weak_ptr<const Money>> m_holds;
};

} // namespace sadna
