// Confines the commands of one conversation. They share /tmp and loopback, and end with this object.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/process/Job.h"
#include "agentlib/sandbox/network/NetworkGate.h"

namespace sadna {

struct SandboxTerms {
    std::shared_ptr<const Policy> policy;
    bool readOnly = false;  // only /tmp can be written
    QString awaitedCommand; // the command line, unless it is started in the background
};

// One run at a time calls start() and explain(). The rest is safe from any thread.
class Sandbox
{
public:
    virtual ~Sandbox() = default;

    // Looks through the allowed paths on another thread, so that the first command need not wait as long.
    virtual void prepare(const std::shared_ptr<const Policy> &policy) = 0;
    virtual Result<std::shared_ptr<Job>> start(const ProcessSpec &spec, const SandboxTerms &terms,
                                               const Redactor &redactor, const Cancellation &cancellation) = 0;
    // Neutralises, and reports, what commands have put where the kernel could not stop them.
    virtual void sweep() = 0;
    // For each error in a command's output that is the sandbox's doing: what was blocked, and what would allow it.
    virtual QStringList explain(const QString &output, const QString &workingDirectory, bool failed) const = 0;

    // Makes a port of the sandbox's loopback answer on this machine's, until the job ends. Gives the port there.
    virtual QFuture<Result<quint16>> forwardPort(quint16 port, const std::shared_ptr<Job> &job) = 0;
    virtual bool confines(const Job &job) const = 0;

    virtual NetworkGate &gate() = 0;
    virtual Reports &reports() = 0;
};

// Costs nothing until the first command.
std::unique_ptr<Sandbox> makeSandbox(const QString &project);

enum class Probe { Cached, AgainIfFailed };

// Whether a sandbox can start here; if not, why, and how to mend it. The first call tries it, and blocks meanwhile.
Result<> probeSandbox(Probe probe = Probe::Cached);

// Never blocks: false until a probe has failed.
bool isSandboxKnownToFail();

// The user has approved an edit of this protected file, so it is not to be taken for the work of a running command.
void expectProtectedEdit(const QString &path);

} // namespace sadna
