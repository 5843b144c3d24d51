// Gives a conversation one writer. The kernel lets go of the lock when its process dies.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/FileDescriptor.h"

namespace sadna {

class WriterLock
{
public:
    static Result<WriterLock> acquire(const QString &path);
    // Looks without taking the lock, so that it cannot turn a writer away.
    static bool isHeld(const QString &path);

    WriterLock(WriterLock &&) = default;
    ~WriterLock();

private:
    explicit WriterLock(FileDescriptor file) : m_file(std::move(file)) {}

    FileDescriptor m_file;
};

} // namespace sadna
