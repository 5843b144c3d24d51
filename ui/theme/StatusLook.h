// How a step's status is shown. Each has a shape and a name of its own, so colour is never the only sign.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "ui/theme/Theme.h"

namespace sadna {

struct StatusLook {
    QString icon; // for icon() and paintIcon()
    Color color;
    QString name; // "Done"
};

StatusLook statusLook(StepStatus status);

} // namespace sadna
