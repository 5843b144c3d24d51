#include "agentlib/sandbox/bubblewrap/PrivateFolders.h"

#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/sandbox/guard/Quarantine.h"
#include "agentlib/workspace/SafeFile.h"

#include <QDateTime>
#include <QThreadPool>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>

namespace sadna {
namespace {

FileDescriptor lockFolder(const RawPath &path)
{
    FileDescriptor folder = openWithoutLinks(path, O_RDONLY | O_DIRECTORY);
    return flock(folder.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(folder) : FileDescriptor();
}

// QDir gives up on read-only folders and on names that are not UTF-8.
void removeTree(const RawPath &folder)
{
    reopenFolder(folder);
    for (const FolderEntry &entry : listFolder(folder).value_or(QList<FolderEntry>())) {
        if (const RawPath path = folder + '/' + entry.name; entry.type == DT_DIR)
            removeTree(path);
        else
            unlink(path.constData());
    }
    rmdir(folder.constData());
}

void removeAbandoned(const QString &scratchRoot)
{
    constexpr int secondsToTakeLock = 60;
    for (const QFileInfo &folder : QDir(scratchRoot).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const RawPath path = QFile::encodeName(folder.filePath());
        if (folder.lastModified().secsTo(QDateTime::currentDateTime()) < secondsToTakeLock)
            continue;
        if (const FileDescriptor lock = lockFolder(path))
            removeTree(path);
    }
}

} // namespace

RawPath PrivateFolders::root()
{
    const QString path = cacheFolder() + "/sandbox"_L1;
    return QFile::encodeName(resolvePath(path, {}).value_or(path));
}

Result<std::unique_ptr<PrivateFolders>> PrivateFolders::create(const QString &project)
{
    const QString base = QFile::decodeName(root());
    const QString home = base + "/homes/"_L1 + projectKey(project);
    const QString scratchRoot = base + "/scratch"_L1;
    for (const QString &folder : {base, home, scratchRoot})
        SADNA_TRY(makePrivateFolder(folder));
    std::unique_ptr<PrivateFolders> folders(new PrivateFolders(scratchRoot + "/XXXXXX"_L1));
    if (!folders->m_scratch.isValid())
        return fail(Tr::tr("Cannot create a folder in %1: %2").arg(scratchRoot, folders->m_scratch.errorString()));
    folders->m_scratch.setAutoRemove(false);
    folders->m_home = QFile::encodeName(home);
    folders->m_lock = lockFolder(QFile::encodeName(folders->m_scratch.path()));
    SADNA_TRY(makePrivateFolder(QFile::decodeName(folders->tmp())));
    QThreadPool::globalInstance()->start([scratchRoot] { removeAbandoned(scratchRoot); });
    return folders;
}

PrivateFolders::~PrivateFolders()
{
    if (m_scratch.isValid())
        removeTree(QFile::encodeName(m_scratch.path()));
}

RawPath PrivateFolders::tmp() const
{
    return QFile::encodeName(m_scratch.filePath(u"tmp"_s));
}

void PrivateFolders::linkIntoHome(const QString &relative) const
{
    if (const Result<FileDescriptor> parent = openParentFolder(QFile::decodeName(m_home) + u'/' + relative, true))
        std::ignore = symlinkat(QFile::encodeName(QDir::home().filePath(relative)).constData(), parent->get(),
                                lastNameOf(QFile::encodeName(relative)).constData());
}

void PrivateFolders::clearTmpEntry(const QByteArray &name) const
{
    reopenFolder(tmp());
    const RawPath path = tmp() + '/' + name;
    if (!openWithoutLinks(path, O_PATH) && errno == ELOOP)
        unlink(path.constData());
}

} // namespace sadna
