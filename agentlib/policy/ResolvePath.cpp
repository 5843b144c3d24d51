#include "agentlib/policy/ResolvePath.h"

#include <QDir>

#include <climits>
#include <unistd.h>

namespace sadna {

Result<QString> resolvePath(const QString &path, const QString &base)
{
    constexpr int mostLinks = 40;
    if (path.isEmpty() || path.size() > PATH_MAX || path.contains(QChar::Null) || !QStringView(path).isValidUtf16())
        return fail(Tr::tr("The path is empty, too long or has a character that no path can have."), ErrorKind::Usage);
    QStringList pending = absolutePath(path, base).split(u'/', Qt::SkipEmptyParts);
    QString resolved;
    int links = 0;
    while (!pending.isEmpty()) {
        const QString name = pending.takeFirst();
        if (name == u'.')
            continue;
        if (name == ".."_L1) {
            resolved.truncate(resolved.lastIndexOf(u'/'));
            continue;
        }
        const QString next = resolved + u'/' + name;
        char target[PATH_MAX];
        const ssize_t length = readlink(QFile::encodeName(next).constData(), target, sizeof target);
        if (length <= 0) {
            resolved = next;
            continue;
        }
        if (++links > mostLinks)
            return fail(Tr::tr("%1 goes through too many links.").arg(path), ErrorKind::Usage);
        if (target[0] == '/')
            resolved.clear();
        pending = QFile::decodeName(QByteArray(target, length)).split(u'/', Qt::SkipEmptyParts) + pending;
    }
    return resolved.isEmpty() ? u"/"_s : resolved;
}

QString absolutePath(const QString &path, const QString &base)
{
    if (path == u'~' || path.startsWith("~/"_L1))
        return QDir::homePath() + path.mid(1);
    return path.startsWith(u'/') ? path : base + u'/' + path;
}

bool isWithin(const QString &path, const QString &folder)
{
    return path.startsWith(folder) && (path.size() == folder.size() || folder == u'/' || path[folder.size()] == u'/');
}

QString relativeTo(const QString &path, const QString &folder)
{
    return path.mid(folder == u'/' ? 1 : folder.size() + 1);
}

} // namespace sadna
