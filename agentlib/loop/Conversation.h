// What a conversation keeps between its runs, apart from its log. One run uses it at a time.
#pragma once

#include "agentlib/process/BackgroundJobs.h"

namespace sadna {

struct Conversation {
    Conversation(QString id, QString project) : id(std::move(id)), project(std::move(project)) {}

    const QString id;
    const QString project; // resolved
    BackgroundJobs jobs;
};

} // namespace sadna
