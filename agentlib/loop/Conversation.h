// What a conversation keeps between its runs, apart from its log. One run uses it at a time.
#pragma once

#include "agentlib/loop/Journal.h"
#include "agentlib/loop/MessageQueue.h"
#include "agentlib/process/BackgroundJobs.h"
#include "agentlib/sandbox/Sandbox.h"
#include "agentlib/workspace/ChangeTracker.h"

namespace sadna {

namespace mcp {
class ServerPool;
}

struct Conversation {
    Conversation(QString id, QString project) : id(std::move(id)), project(std::move(project)) {}

    const QString id;
    const QString project; // resolved
    const std::unique_ptr<Sandbox> sandbox = makeSandbox(project);
    BackgroundJobs jobs;
    ChangeTracker changes{id, project, jobs};
    MessageQueue queue;
    RunMemory lastRun;
    std::shared_ptr<mcp::ServerPool> servers; // held so that they stay up between runs
};

} // namespace sadna
