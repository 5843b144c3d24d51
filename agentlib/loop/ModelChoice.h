// The model that a run works with.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/loop/RunOptions.h"
#include "agentlib/policy/ProjectSettings.h"
#include "agentlib/providers/OpenModel.h"

namespace sadna {

struct ModelChoice {
    ModelAccess access;
    QString effort;
};

Result<ModelChoice> chooseModel(const RunOptions &options, const ProjectSettings &settings,
                                const ConversationState &state, const Cancellation &cancellation);

// Another model of the same connection, for a fallback or a subagent.
Result<ModelChoice> chooseOtherModel(const ModelChoice &current, const QString &id, const RunOptions &options,
                                     const Cancellation &cancellation);

qint64 maxTokensFor(const ModelInfo &model, const ProjectSettings &settings);

} // namespace sadna
