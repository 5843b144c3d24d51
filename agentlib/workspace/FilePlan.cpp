#include "agentlib/workspace/FilePlan.h"

#include <QMap>

namespace sadna {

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
    const Result<FileContent> expected = content(store, file.now);
    SADNA_TRY(expected);
    const Result<FileContent> wanted = content(store, file.wanted);
    SADNA_TRY(wanted);
    const Result<> replaced = replaceFileContent(file.path, *expected, *wanted);
    // It may just have been written through another hard link.
    return replaced || readFileContent(file.path) == *wanted ? Result<>() : replaced;
}

} // namespace sadna
