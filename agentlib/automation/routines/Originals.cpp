#include "agentlib/automation/routines/Originals.h"

#include "agentlib/automation/MatchingFiles.h"
#include "agentlib/core/ConversationState.h"
#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace sadna::automation {
namespace {

QByteArray contentDigest(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

Result<Originals> Originals::keep(const QStringList &patterns, const QString &project, const QString &folder)
{
    Originals kept;
    kept.m_project = project;
    kept.m_folder = folder;
    for (const QString &pattern : patterns) {
        const Result<QStringList> files = matchingFiles(pattern, project);
        SADNA_TRY(files);
        kept.m_originals += *files;
    }
    kept.m_originals.removeDuplicates();
    for (const QString &original : std::as_const(kept.m_originals)) {
        const QFileInfo copy(folder + u'/' + displayPath(original, project));
        if (QFile file(original); !makePrivateFolder(copy.path()) || !file.copy(copy.filePath())) {
            QDir(folder).removeRecursively();
            return fail(Tr::tr("Cannot keep a copy of %1 in %2: %3").arg(original, folder, file.errorString()));
        }
    }
    return kept;
}

Result<> Originals::release(const QStringList &places) const
{
    if (m_originals.isEmpty())
        return {};
    const auto copyOf = [this](const QString &original) { return m_folder + u'/' + displayPath(original, m_project); };
    QSet<qint64> sizes;
    for (const QString &original : m_originals)
        sizes.insert(QFileInfo(copyOf(original)).size());
    QSet<QByteArray> present;
    // A project such as the home folder has Sadna's own copies in it, which must not pass for the originals.
    const QString ownData = QFileInfo(dataFolder()).canonicalFilePath();
    const auto look = [&](const QFileInfo &file) {
        if (file.isFile() && sizes.contains(file.size()) && !isWithin(file.canonicalFilePath(), ownData))
            present.insert(contentDigest(file.filePath()));
    };
    for (const QString &place : places + m_originals) {
        look(QFileInfo(place));
        for (QDirIterator walk(place, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();)
            look(walk.nextFileInfo());
    }
    present.remove({});

    QStringList lost;
    for (const QString &original : m_originals) {
        if (present.contains(contentDigest(copyOf(original))))
            QFile::remove(copyOf(original));
        else
            lost.append(displayPath(original, m_project));
    }
    if (!lost.isEmpty())
        return fail(Tr::tr("The run deleted or changed these originals: %1. Their copies are in %2.")
                        .arg(lost.mid(0, 20).join(", "_L1), m_folder));
    QDir(m_folder).removeRecursively();
    return {};
}

} // namespace sadna::automation
