#include "agentlib/sandbox/bubblewrap/Standby.h"

#include "agentlib/sandbox/bubblewrap/Launch.h"
#include "agentlib/sandbox/bubblewrap/StandbyProtocol.h"

#include <QFile>
#include <QThread>

#include <sys/stat.h>

namespace sadna {
namespace {

// A folder stays the same one whatever is written in it.
FileStatus identityOf(const RawPath &path)
{
    const FileStatus status = FileStatus::ofEncoded(path);
    return S_ISDIR(status.mode) ? FileStatus{.mode = status.mode, .inode = status.inode, .bornNs = status.bornNs}
                                : status;
}

} // namespace

Standby::Plan::Plan(ProcessSpec inner, Mounts mounts) : inner(std::move(inner)), mounts(std::move(mounts))
{
    const auto noteWithFolders = [this](RawPath path) {
        for (; !path.isEmpty() && !mountPoints.contains(path); path = parentOf(path))
            mountPoints.emplace(path, identityOf(path));
    };
    this->inner.passedDescriptors.clear();
    noteWithFolders(QFile::encodeName(this->inner.workingDirectory));
    for (const Mount &mount : std::as_const(this->mounts))
        noteWithFolders(mount.isBind() && !mount.source.isEmpty() ? mount.source : mount.path);
    if (QFile table(u"/proc/self/mountinfo"_s); table.open(QIODevice::ReadOnly))
        hostMounts = table.readAll();
}

// It expires well before the helper gives up, so that no command is handed to one that is leaving.
Standby::Standby(Plan plan) : m_plan(std::move(plan)), m_expiry(std::chrono::seconds(standby::patienceSeconds * 3 / 4))
{
}

std::unique_ptr<Standby> Standby::start(Plan plan, const FileDescriptor &network)
{
    static_assert(standby::channelDescriptor == ProcessSpec::firstPassedDescriptor);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return nullptr;
    std::unique_ptr<Standby> waiting(new Standby(std::move(plan)));
    waiting->m_channel.reset(ends[0]);
    const FileDescriptor theirs(ends[1]);
    ProcessSpec inner = waiting->m_plan.inner;
    inner.passedDescriptors = {theirs.get()};
    const Result<Launch> launch = Launch::prepare(inner, waiting->m_plan.mounts, network, Launch::Start::OnRequest);
    Result<std::unique_ptr<ChildProcess>> process = launch ? ChildProcess::start(launch->spec()) : fail(launch.error());
    if (!process)
        return nullptr;
    waiting->m_process = std::move(*process);
    waiting->m_process->moveToThread(nullptr);
    return waiting;
}

std::shared_ptr<Job> Standby::run(const Plan &plan, const QList<int> &descriptors, const Redactor &redactor)
{
    const auto send = [this](int descriptor) { return sendDescriptor(m_channel.get(), descriptor); };
    if (m_expiry.hasExpired() || plan != m_plan || !std::ranges::all_of(descriptors, send) || !send(-1))
        return nullptr;
    return takeJob(redactor);
}

void Standby::stopAndWait()
{
    m_channel.reset();
    takeJob({})->stopAndWait();
}

std::shared_ptr<Job> Standby::takeJob(const Redactor &redactor)
{
    m_process->moveToThread(QThread::currentThread());
    return Job::adopt(std::move(m_process), redactor);
}

} // namespace sadna
