#include "agentlib/workspace/FilePlan.h"

#include "agentlib/workspace/FileStatus.h"

#include <QMap>
#include <QThreadPool>

namespace sadna {
namespace {

Result<> writePlanned(const QString &path, const Result<FileContent> &expected, const Result<FileContent> &wanted)
{
    SADNA_TRY(expected);
    SADNA_TRY(wanted);
    const Result<> replaced = replaceFileContent(path, *expected, *wanted);
    // It may just have been written through another hard link.
    return replaced || readFileContent(path) == *wanted ? Result<>() : replaced;
}

} // namespace

QString PlannedFile::action() const
{
    if (!wanted)
        return Tr::tr("delete");
    if (!now)
        return Tr::tr("create");
    return kind == Kind::Merged ? Tr::tr("merge") : Tr::tr("change");
}

std::optional<FileVersion> FilePlan::keep(const FileContent &content)
{
    std::optional<FileVersion> version = content.version();
    if (version)
        contents->insert(version->blob, content.bytes);
    return version;
}

Result<FileContent> FilePlan::content(Store &store, const std::optional<FileVersion> &version) const
{
    if (!version)
        return FileContent();
    const Result<QByteArray> bytes =
        contents->contains(version->blob) ? contents->value(version->blob) : store.blob(version->blob);
    SADNA_TRY(bytes);
    return FileContent{version->mode, *bytes};
}

QList<PlannedFile> FilePlan::chosen() const
{
    QMap<QString, PlannedFile> byPath;
    for (const PlannedFile &file : files) {
        if (file.isChosen && file.canBeChosen)
            byPath.insert(file.path, file);
    }
    QList<PlannedFile> ordered = byPath.values();
    ordered.removeIf([](const PlannedFile &file) { return file.now == file.wanted; });
    std::ranges::stable_partition(ordered, [](const PlannedFile &file) { return !file.wanted; });
    return ordered;
}

Result<> FilePlan::write(Store &store, const PlannedFile &file) const
{
    return writePlanned(file.path, content(store, file.now), content(store, file.wanted));
}

// Each write waits for the disk, which syncs several files in about the time of one.
QList<Result<>> FilePlan::writeAll(Store &store, const QList<PlannedFile> &planned) const
{
    constexpr int mostAtOnce = 12;
    QList<Result<>> results(planned.size());
    QThreadPool writers;
    writers.setMaxThreadCount(mostAtOnce);
    for (qsizetype index = 0; index < planned.size(); ++index) {
        const PlannedFile &file = planned[index];
        const auto work = [&result = results[index], &file, expected = content(store, file.now),
                           wanted = content(store, file.wanted)] {
            result = writePlanned(file.path, expected, wanted);
        };
        // Two names of one file must take turns.
        if (FileStatus::of(file.path).links > 1 || !writers.tryStart(work))
            work();
    }
    writers.waitForDone();
    return results;
}

} // namespace sadna
