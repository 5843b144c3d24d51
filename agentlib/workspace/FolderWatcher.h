// Watches folders through inotify. It has no thread: the kernel queues what happens until it is asked.
#pragma once

#include "agentlib/core/FileDescriptor.h"

#include <QHash>
#include <QSet>

namespace sadna {

// Bytes that are not UTF-8 become U+FFFD.
QString entryPath(const QString &folder, const char *name);

class FolderWatcher
{
public:
    explicit FolderWatcher(qsizetype mostWatches) : m_mostWatches(mostWatches) {}

    // False if changes there would go unreported, as when the system has no watches left.
    bool watch(const QString &folder);
    void unwatch(const QString &folder);
    void unwatchAll();

    // The entries of watched folders that were written, created, moved or removed. Empty if the queue overflowed.
    std::optional<QSet<QString>> takeTouched();

private:
    const qsizetype m_mostWatches;
    FileDescriptor m_queue;
    QHash<int, QString> m_folders;
    QHash<QString, int> m_watches;
};

} // namespace sadna
