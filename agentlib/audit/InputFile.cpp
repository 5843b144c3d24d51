#include "agentlib/audit/InputFile.h"

#include "agentlib/core/Json.h"
#include "agentlib/workspace/TextFile.h"

#include <QFile>
#include <QFileInfo>

namespace sadna {

Result<QByteArray> readInputFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(QFileInfo(path).isDir() ? Tr::tr("it is a folder") : file.errorString());
    // A pipe has no size, so the limit is kept while reading too.
    QByteArray bytes;
    for (qsizetype before = -1; bytes.size() > before;) {
        if (qMax(file.size(), bytes.size()) > largestInputFile)
            return fail(Tr::tr("it is larger than %1 MB").arg(largestInputFile / 1024 / 1024));
        before = bytes.size();
        bytes += file.read(1024 * 1024);
    }
    if (file.error() != QFile::NoError)
        return fail(file.errorString());
    const std::optional<TextFile> text = TextFile::fromBytes(bytes);
    if (!text)
        return fail(Tr::tr("it is not a text file"));
    if (QByteArrayView(text->text).trimmed().isEmpty())
        return fail(Tr::tr("it is empty"));
    return withByteOrderMarksEscaped(text->text);
}

} // namespace sadna
