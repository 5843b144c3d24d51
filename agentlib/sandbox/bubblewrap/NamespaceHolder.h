// The process that keeps a conversation's network namespace, so that its commands share one loopback.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/process/Job.h"

namespace sadna {

struct NamespaceHolder {
    static Result<NamespaceHolder> start(const Cancellation &cancellation);

    std::shared_ptr<Job> process;
    FileDescriptor network;
    FileDescriptor listener; // on the loopback inside, for the proxy
    FileDescriptor channel;  // see HolderProtocol.h
};

// Never from the PATH, which may name a folder that commands can write.
Result<QString> bubblewrapProgram();

// Where the helper is mounted in a sandbox.
inline constexpr char helperInside[] = "/sadna/helper";

} // namespace sadna
