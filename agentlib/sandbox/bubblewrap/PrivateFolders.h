// The folders behind a sandbox's home, which lasts for the project, and its /tmp, which lasts as long as this object.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/sandbox/guard/RawPath.h"

#include <QTemporaryDir>

namespace sadna {

class PrivateFolders
{
public:
    static Result<std::unique_ptr<PrivateFolders>> create(const QString &project);
    ~PrivateFolders();

    // Holds those of every project.
    static RawPath root();
    const RawPath &home() const { return m_home; }
    RawPath tmp() const;

    // Makes ~/relative lead to the user's own, unless something is there.
    void linkIntoHome(const QString &relative) const;
    // Makes sure that /tmp/name is no link, which bubblewrap would follow when it mounts there.
    void clearTmpEntry(const QByteArray &name) const;

private:
    explicit PrivateFolders(const QString &scratchPattern) : m_scratch(scratchPattern) {}

    RawPath m_home;
    FileDescriptor m_lock; // tells a folder in use from one that a crash left behind
    QTemporaryDir m_scratch;
};

} // namespace sadna
