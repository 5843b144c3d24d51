#include "agentlib/workspace/FolderWatcher.h"

#include <QFile>

#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/vfs.h>

#include <array>

namespace sadna {
namespace {

// The kernel hears nothing of what other machines write there.
bool isRemote(const QByteArray &folder)
{
    constexpr std::array<quint32, 7> remote = {NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC,  CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC,
                                               FUSE_SUPER_MAGIC, CEPH_SUPER_MAGIC, V9FS_MAGIC};
    struct statfs system = {};
    return statfs(folder.constData(), &system) != 0 || std::ranges::count(remote, quint32(system.f_type)) > 0;
}

} // namespace

QString entryPath(const QString &folder, const char *name)
{
    // Decoded alone, a name would lose a byte order mark at its start.
    return folder + QFile::decodeName(QByteArray("/") + name);
}

bool FolderWatcher::watch(const QString &folder)
{
    const QByteArray name = QFile::encodeName(folder);
    if (m_watches.size() >= m_mostWatches || isRemote(name))
        return false;
    if (!m_queue)
        m_queue.reset(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
    // Writes through a memory map show only when the file is closed.
    constexpr uint32_t events = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE;
    const int watch =
        inotify_add_watch(m_queue.get(), name.constData(), events | IN_ONLYDIR | IN_DONT_FOLLOW | IN_EXCL_UNLINK);
    // A folder that is reachable by two names has one watch, which reports under the first.
    if (watch < 0 || m_folders.contains(watch))
        return false;
    m_folders.insert(watch, folder);
    m_watches.insert(folder, watch);
    return true;
}

void FolderWatcher::unwatch(const QString &folder)
{
    if (!m_watches.contains(folder))
        return;
    const int watch = m_watches.take(folder);
    m_folders.remove(watch);
    inotify_rm_watch(m_queue.get(), watch);
}

void FolderWatcher::unwatchAll()
{
    // Removing the watches one by one would queue an event for each, and could overflow the queue again.
    m_queue.reset();
    m_folders.clear();
    m_watches.clear();
}

std::optional<QSet<QString>> FolderWatcher::takeTouched()
{
    QSet<QString> touched;
    alignas(inotify_event) char buffer[32 * 1024];
    for (ssize_t size = 0; m_queue && (size = read(m_queue.get(), buffer, sizeof buffer)) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto *event = reinterpret_cast<const inotify_event *>(buffer + at);
            at += ssize_t(sizeof(inotify_event) + event->len);
            if (event->mask & IN_Q_OVERFLOW)
                return {};
            const QString folder = m_folders.value(event->wd);
            if (!folder.isEmpty() && event->len > 0)
                touched.insert(entryPath(folder, event->name));
            else if (!folder.isEmpty() && (event->mask & IN_IGNORED))
                touched.insert(folder);
        }
    }
    return touched;
}

} // namespace sadna
