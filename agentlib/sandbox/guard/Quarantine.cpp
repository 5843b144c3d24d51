#include "agentlib/sandbox/guard/Quarantine.h"

#include "agentlib/core/Locations.h"

#include <QDateTime>
#include <QFile>
#include <QRandomGenerator>

#include <fcntl.h>
#include <sys/stat.h>

namespace sadna {

Result<QString> quarantine(const RawPath &path, const std::optional<QByteArray> &replacement)
{
    // The command may have taken away the rights that moving needs.
    reopenFolder(parentOf(path));
    reopenFolder(path);
    const FileDescriptor parent = openWithoutLinks(parentOf(path), O_PATH | O_DIRECTORY);
    const QByteArray name = lastNameOf(path);
    const QByteArray newName = u"blocked-%1-%2-"_s.arg(QDateTime::currentDateTime().toString(u"yyyyMMdd-hhmmss"))
                                   .arg(QRandomGenerator::global()->generate(), 0, 36)
                                   .toLatin1() +
                               name.right(100);
    const QString store = dataFolder() + "/quarantine"_L1;
    RawPath target = QFile::encodeName(store) + '/' + newName;
    if (!makePrivateFolder(store) || renameat(parent.get(), name.constData(), AT_FDCWD, target.constData()) != 0) {
        // From another file system it cannot be moved in one step. Under another name nothing runs it either.
        target = parentOf(path) + '/' + newName;
        if (renameat(parent.get(), name.constData(), parent.get(), newName.constData()) != 0)
            return fail(qt_error_string());
    }
    if (replacement) {
        const FileDescriptor file(
            openat(parent.get(), name.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
        std::ignore =
            write(file.get(), replacement->constData(), std::size_t(replacement->size())); // git can do without
    }
    return QFile::decodeName(target);
}

bool reopenFolder(const RawPath &path)
{
    const FileDescriptor folder = openWithoutLinks(path, O_PATH | O_DIRECTORY);
    struct stat status = {};
    return fstat(folder.get(), &status) == 0 && status.st_uid == geteuid() && (status.st_mode & S_IRWXU) != S_IRWXU &&
           chmod(("/proc/self/fd/" + QByteArray::number(folder.get())).constData(), status.st_mode | S_IRWXU) == 0;
}

} // namespace sadna
