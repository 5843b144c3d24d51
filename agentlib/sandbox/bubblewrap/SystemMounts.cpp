#include "agentlib/sandbox/bubblewrap/SystemMounts.h"

#include <dirent.h>
#include <pwd.h>
#include <sys/stat.h>

namespace sadna {
namespace {

// Root, or a member of some group, can read files here that are not meant for everyone.
void findPrivateFiles(const RawPath &folder, QList<RawPath> &found)
{
    for (const FolderEntry &entry : listFolder(folder).value_or(QList<FolderEntry>())) {
        const RawPath path = folder + '/' + entry.name;
        struct stat status = {};
        if (entry.type == DT_LNK || lstat(path.constData(), &status) != 0)
            continue;
        if (!(status.st_mode & S_IROTH) && status.st_size > 0 && access(path.constData(), R_OK) == 0)
            found.append(path);
        else if (entry.type == DT_DIR)
            findPrivateFiles(path, found);
    }
}

const QList<RawPath> &privateSystemFiles()
{
    static const QList<RawPath> files = [] {
        QList<RawPath> found = {"/etc/passwd-", "/etc/group-", "/etc/subuid",
                                "/etc/subuid-", "/etc/subgid", "/etc/subgid-"};
        found.removeIf([](const RawPath &path) { return readSmallFile(path).value_or(QByteArray()).isEmpty(); });
        findPrivateFiles("/etc", found);
        return found;
    }();
    return files;
}

Mounts accountFiles()
{
    const QByteArray group = QByteArray::number(getgid());
    const QByteArray user =
        QByteArrayList{loginName(), "x", QByteArray::number(getuid()), group, "", homeInside, "/bin/bash\n"}.join(':');
    Mounts files = {{Mount::Kind::StandIn, "/etc/passwd", user + "nobody:x:65534:65534::/nonexistent:/bin/false\n"},
                    {Mount::Kind::StandIn, "/etc/group", loginName() + ":x:" + group + ":\nnogroup:x:65534:\n"}};
    files.removeIf([](const Mount &file) { return !maskOver(file.path); });
    return files;
}

} // namespace

Mounts systemMounts()
{
    Mounts mounts;
    for (const RawPath path : {"/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store",
                               "/var/lib/dpkg", "/sys/devices/system/cpu"}) {
        if (const RawPath real = realPath(path); real == path)
            mounts.append({Mount::Kind::ReadOnly, path});
        else if (!real.isEmpty())
            mounts.append({Mount::Kind::Link, path, real});
    }
    mounts.append({Mount::Kind::ReadOnly, "/proc/sys"}); // root needs no capability to change the kernel's settings
    for (const RawPath &path : privateSystemFiles()) {
        if (const std::optional<Mount> mask = maskOver(path))
            mounts.append(*mask);
    }
    return mounts + accountFiles();
}

QByteArray loginName()
{
    static const QByteArray name = [] {
        passwd entry{};
        passwd *found = nullptr;
        char buffer[4096];
        getpwuid_r(getuid(), &entry, buffer, sizeof buffer, &found);
        return QByteArray(found ? found->pw_name : "user");
    }();
    return name;
}

} // namespace sadna
