// What the inspector says about a step, page by page.
#pragma once

#include "agentlib/workspace/ChangeSet.h"
#include "ui/timeline/AnsiText.h"

namespace sadna {

enum class DetailPage { Input, Result, Files, Decision };

// Empty if this kind of step has no such page.
QString pageTitle(DetailPage page, const Step &step);

// What it takes to describe a step, apart from the state that goes on changing.
struct StepFacts {
    StepFacts(const ConversationState &state, qsizetype index, DetailPage page);

    Step step;
    Event ending;           // for a request it holds the reply
    QList<NetChange> files; // only for their page
    QString project;
};

// Can be slow for a large input or result.
StyledText stepDetails(DetailPage page, const StepFacts &facts);

} // namespace sadna
