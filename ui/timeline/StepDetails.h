// What the inspector says about a step, page by page.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "ui/timeline/AnsiText.h"

namespace sadna {

enum class DetailPage { Input, Result, Files, Decision };

// Empty if this kind of step has no such page.
QString pageTitle(DetailPage page, const Step &step);

// `ending` is the step's last event, which for a request holds the reply. Can be slow for a large input or result.
StyledText stepDetails(DetailPage page, const Step &step, const Event &ending, const QString &project);

} // namespace sadna
