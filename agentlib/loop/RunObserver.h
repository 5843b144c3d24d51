// How a run reports. The calls come from the run's thread.
#pragma once

#include "agentlib/providers/Provider.h"

namespace sadna {

struct RunObserver {
    // Once they are committed. First come those that the caller did not know yet.
    std::function<void(const QList<Event> &)> onEvents = [](const auto &) {};
    std::function<void(const Delta &)> onDelta = [](const auto &) {};
    std::function<void(const QString &callId, const QString &recentOutput)> onOutput = [](const auto &, const auto &) {
    };
    // Somebody will answer PermissionAsked events through the RunControl.
    bool isAttended = false;
};

} // namespace sadna
