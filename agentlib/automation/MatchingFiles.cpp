#include "agentlib/automation/MatchingFiles.h"

#include "agentlib/policy/GlobPattern.h"
#include "agentlib/policy/ResolvePath.h"

#include <QDirIterator>

namespace sadna::automation {

Result<QStringList> matchingFiles(const QString &pattern, const QString &base)
{
    constexpr qsizetype mostEntries = 500'000;
    static const QRegularExpression wildcard(uR"([*?\[{])"_s);
    const bool isLiteral = !pattern.contains(wildcard) || QFileInfo::exists(absolutePath(pattern, base));
    const qsizetype fixed = isLiteral ? pattern.size() : pattern.lastIndexOf(u'/', pattern.indexOf(wildcard)) + 1;
    const Result<QString> folder = resolvePath(fixed == 0 ? base : pattern.left(fixed), base);
    SADNA_TRY(folder);
    if (isLiteral && QFileInfo(*folder).isFile())
        return QStringList{*folder};

    const Result<GlobPattern> glob =
        GlobPattern::ignoreStyle(u'/' + (isLiteral ? u"*"_s : pattern.sliced(fixed)), Qt::CaseInsensitive);
    SADNA_TRY(glob);
    QStringList files;
    QDirIterator walk(*folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    for (qsizetype seen = 0; walk.hasNext(); ++seen) {
        if (seen == mostEntries)
            return fail(Tr::tr("%1 has more than %L2 files. Name a folder inside it.").arg(*folder).arg(mostEntries));
        if (const QString path = walk.next(); glob->matches(relativeTo(path, *folder)))
            files.append(path);
    }
    files.sort();
    return files;
}

} // namespace sadna::automation
