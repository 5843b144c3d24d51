// Turns a process and its mounts into the bubblewrap command that runs it. Keep it until the process has started.
#pragma once

#include "agentlib/process/ChildProcess.h"
#include "agentlib/sandbox/bubblewrap/Mount.h"

namespace sadna {

class Launch
{
public:
    enum class Start { AtOnce, OnRequest }; // see StandbyProtocol.h

    static Result<Launch> prepare(const ProcessSpec &inner, Mounts mounts, const FileDescriptor &network,
                                  Start start = Start::AtOnce);

    const ProcessSpec &spec() const { return m_spec; }

private:
    Result<> addMounts(const Mounts &sorted);
    Result<> addPins(const Mounts &sorted, const Mount &root);
    Result<> addMount(const Mount &mount);
    Result<QByteArray> pass(FileDescriptor descriptor, const RawPath &purpose);

    ProcessSpec m_spec;
    QByteArrayList m_options;
    std::vector<FileDescriptor> m_descriptors;
};

} // namespace sadna
