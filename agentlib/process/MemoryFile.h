// Hands bytes to a child without arguments, which every user can read, or a file on disk.
#pragma once

#include "agentlib/core/FileDescriptor.h"

#include <QByteArrayView>

#include <sys/mman.h>

namespace sadna {

// Not open if it cannot be made; errno says why.
inline FileDescriptor memoryFile(QByteArrayView content)
{
    FileDescriptor file(memfd_create("sadna", MFD_CLOEXEC));
    if (file && pwrite(file.get(), content.data(), std::size_t(content.size()), 0) != content.size())
        file.reset();
    return file;
}

} // namespace sadna
