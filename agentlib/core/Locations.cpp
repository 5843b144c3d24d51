#include "agentlib/core/Locations.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Text.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

namespace sadna {

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sadna"_L1;
}

QString configFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/sadna"_L1;
}

QString worktreesFolder()
{
    return dataFolder() + "-worktrees"_L1;
}

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/sadna"_L1;
}

Result<> makePrivateFolder(const QString &path)
{
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    const QFileInfo folder(path);
    if (folder.isDir() || (QDir().mkpath(folder.path()) && QDir().mkdir(path, ownerOnly)) || QFileInfo(path).isDir())
        return {};
    return fail(Tr::tr("Cannot create the folder %1. Check the permissions and the free space there.").arg(path),
                ErrorKind::Storage);
}

Result<std::optional<QByteArray>> readOwnFile(const QString &path)
{
    QFile file(path);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return fail(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()), ErrorKind::Usage);
    return QTextStream(&file).readAll().toUtf8();
}

Result<> savePrivateFile(const QString &path, const QByteArray &content)
{
    SADNA_TRY(makePrivateFolder(QFileInfo(path).path()));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
        file.write(content) == content.size() && file.commit())
        return {};
    return fail(Tr::tr("Cannot save %1: %2").arg(path, file.errorString()), ErrorKind::Storage);
}

QByteArray embeddedFile(const QString &name)
{
    QFile file(":/sadna/"_L1 + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString projectKey(const QString &project)
{
    if (const QString worktrees = QFileInfo(worktreesFolder()).canonicalFilePath() + u'/';
        worktrees.size() > 1 && project.startsWith(worktrees))
        return project.mid(worktrees.size()).section(u'/', 0, 0);
    return leftWhole(QFileInfo(project).fileName(), 40) + u'-' + sha256(project.toUtf8()).left(16);
}

QString snapshotFolder(const QString &project)
{
    // Not by projectKey(): a worktree has files of its own.
    return dataFolder() + "/snapshots/"_L1 + sha256(project.toUtf8()).left(32);
}

} // namespace sadna
