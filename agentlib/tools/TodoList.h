// The checklist that the agent keeps with TodoWrite.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

inline constexpr QLatin1StringView todoToolName("TodoWrite");

struct Todo {
    enum class Status { Pending, InProgress, Completed };

    QString text; // for one in progress, as an activity: "Running the tests"
    Status status = Status::Pending;

    bool operator==(const Todo &) const = default;
};

// From the input of a call.
Result<QList<Todo>> parseTodos(const QJsonObject &input);

// "2 of 5 done"
QString todoProgress(const QList<Todo> &todos);

} // namespace sadna
