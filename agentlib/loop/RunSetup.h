// Chooses and checks what a run works with, before anything is logged.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/loop/Conversation.h"
#include "agentlib/loop/RunOptions.h"
#include "agentlib/providers/OpenModel.h"
#include "agentlib/tools/Toolbox.h"

namespace sadna {

struct RunSetup {
    ModelAccess access;
    QString effort;
    std::shared_ptr<Provider> provider;
    Toolbox tools;
};

// Also teaches `redactor` the keys and other secrets that this process knows.
Result<RunSetup> setUpRun(Conversation &conversation, const RunOptions &options, const ProjectSettings &settings,
                          const ConversationState &state, Redactor &redactor, const Cancellation &cancellation);

qint64 maxTokensFor(const ModelInfo &model, const ProjectSettings &settings);

} // namespace sadna
