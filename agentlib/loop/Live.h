// What is happening now and is not yet in the log.
#pragma once

#include "agentlib/core/Message.h"

#include <QHash>

namespace sadna {

struct Live {
    QList<Block> reply;              // of the open request; a tool call has only its name
    QHash<QString, QString> outputs; // by call id: the last few kilobytes of a running call's output
};

} // namespace sadna
