// A sandbox that is set up ahead of its command, which then need not wait for the mounts.
#pragma once

#include "agentlib/process/Job.h"
#include "agentlib/sandbox/bubblewrap/Mount.h"
#include "agentlib/workspace/FileStatus.h"

#include <QDeadlineTimer>

#include <map>

namespace sadna {

// It belongs to no thread until it is used.
class Standby
{
public:
    // All that decides what a command gets to see.
    struct Plan {
        // Looks at the disk.
        Plan(ProcessSpec inner, Mounts mounts);

        ProcessSpec inner; // without its descriptors
        Mounts mounts;
        // A mount follows a file that is moved, and falls off one that is replaced.
        std::map<RawPath, FileStatus> mountPoints;
        QByteArray hostMounts;

        bool operator==(const Plan &) const = default;
    };

    // Null if it cannot be started. The next command then meets the same cause, and reports it.
    static std::unique_ptr<Standby> start(Plan plan, const FileDescriptor &network);

    // Starts the command, at most once. Null unless this sandbox is the same as one set up now for that plan.
    std::shared_ptr<Job> run(const Plan &plan, const QList<int> &descriptors, const Redactor &redactor);
    // Blocks until it is gone.
    void stopAndWait();

private:
    explicit Standby(Plan plan);
    std::shared_ptr<Job> takeJob(const Redactor &redactor);

    const Plan m_plan;
    const QDeadlineTimer m_expiry;
    FileDescriptor m_channel;
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace sadna
