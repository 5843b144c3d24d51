#include "agentlib/workspace/Merge.h"

#include "agentlib/workspace/LibGit2.h"
#include "agentlib/workspace/TextFile.h"

#include <QScopeGuard>

#include <sys/stat.h>

namespace sadna {
namespace {

bool holdsTheSame(const FileContent &one, const FileContent &other)
{
    return (one.mode & S_IFMT) == (other.mode & S_IFMT) && one.bytes == other.bytes;
}

// Each permission bit follows the side that changed it.
qint64 mergedMode(const FileContent &base, const FileContent &current, const FileContent &other)
{
    if (!S_ISREG(base.mode) || !S_ISREG(current.mode) || !S_ISREG(other.mode))
        return holdsTheSame(current, other) ? current.mode : other.mode;
    return current.mode ^ ((base.mode ^ other.mode) & ~(base.mode ^ current.mode));
}

git_merge_file_input mergeInput(const TextFile &file)
{
    return {
        .version = GIT_MERGE_FILE_INPUT_VERSION, .ptr = file.text.constData(), .size = std::size_t(file.text.size())};
}

MergeResult mergeText(const TextFile &base, TextFile current, const TextFile &other, qint64 mode,
                      const QString &otherName)
{
    initializeLibGit2();
    const QByteArray ourLabel = Tr::tr("yours").toUtf8();
    const QByteArray theirLabel = otherName.toUtf8();
    const git_merge_file_options options = {.version = GIT_MERGE_FILE_OPTIONS_VERSION,
                                            .our_label = ourLabel.constData(),
                                            .their_label = theirLabel.constData()};
    const git_merge_file_input inputs[] = {mergeInput(base), mergeInput(current), mergeInput(other)};
    git_merge_file_result merged = {};
    const auto release = qScopeGuard([&] { git_merge_file_result_free(&merged); });
    if (git_merge_file(&merged, &inputs[0], &inputs[1], &inputs[2], &options) != 0 ||
        (!merged.automergeable && merged.len == 0))
        return {{mode, other.toBytes()}, Tr::tr("you have changed it too, and it cannot be merged")};
    if (current.encoding == base.encoding && current.hasByteOrderMark == base.hasByteOrderMark)
        current = other;
    current.text = QByteArray(merged.ptr, qsizetype(merged.len));
    return {{mode, current.toBytes()},
            merged.automergeable ? QString() : Tr::tr("you have changed the same lines"),
            !merged.automergeable};
}

} // namespace

MergeResult mergeContents(const FileContent &base, const FileContent &current, const FileContent &other,
                          const QString &otherName)
{
    const qint64 mode = mergedMode(base, current, other);
    if (holdsTheSame(current, base) || holdsTheSame(current, other))
        return {{mode, other.bytes}};
    if (holdsTheSame(other, base))
        return {{S_ISREG(current.mode) && S_ISREG(other.mode) ? mode : current.mode, current.bytes}};
    if (!current.exists())
        return {other, Tr::tr("you have deleted or moved it")};
    if (!other.exists())
        return {other, Tr::tr("it would be deleted, but you have changed it")};

    const std::optional<TextFile> baseText = TextFile::fromBytes(base.bytes);
    const std::optional<TextFile> currentText = TextFile::fromBytes(current.bytes);
    const std::optional<TextFile> otherText = TextFile::fromBytes(other.bytes);
    if (!baseText || !currentText || !otherText || S_ISLNK(base.mode) || S_ISLNK(current.mode) || S_ISLNK(other.mode))
        return {other, Tr::tr("you have changed it too, and it is not text")};
    MergeResult result = mergeText(*baseText, *currentText, *otherText, mode, otherName);
    // An empty file would merge with anything.
    if (!base.exists())
        result.conflict = Tr::tr("you have made a file of that name");
    return result;
}

} // namespace sadna
