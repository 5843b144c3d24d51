#include "agentlib/store/WriterLock.h"

#include <QFile>

#include <fcntl.h>

namespace sadna {

Result<WriterLock> WriterLock::acquire(const QString &path)
{
    FileDescriptor file(::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    struct flock whole = {.l_type = F_WRLCK};
    if (file && fcntl(file.get(), F_OFD_SETLK, &whole) == 0)
        return WriterLock(std::move(file));
    if (file && (errno == EAGAIN || errno == EACCES))
        return fail(Tr::tr("This conversation is running in another window or command. Wait for it, or stop it there."),
                    ErrorKind::Busy);
    return fail(Tr::tr("Cannot lock %1: %2").arg(path, qt_error_string()), ErrorKind::Storage);
}

bool WriterLock::isHeld(const QString &path)
{
    const FileDescriptor file(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC));
    struct flock whole = {.l_type = F_WRLCK};
    return file && fcntl(file.get(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

WriterLock::~WriterLock()
{
    // Closing is not enough: a child that another thread is just starting shares the descriptor until it execs.
    struct flock whole = {.l_type = F_UNLCK};
    if (m_file)
        fcntl(m_file.get(), F_OFD_SETLK, &whole);
}

} // namespace sadna
