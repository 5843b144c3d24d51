#include "agentlib/automation/checks/ScratchCopy.h"

#include "agentlib/policy/PathPolicy.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/policy/SettingsFile.h"
#include "agentlib/workspace/Git.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace sadna::automation {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t mostCopiedBytes = 4ULL * 1024 * 1024 * 1024;
constexpr qsizetype mostCopiedFiles = 500'000;

// Relative paths. Outside a repository there are none.
QSet<QString> ignoredByGit(const QString &project)
{
    const Result<QByteArray> listed =
        runGit(project, {"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"});
    QSet<QString> ignored;
    for (const QByteArray &path : listed.value_or(QByteArray()).split('\0'))
        ignored.insert(QDir::cleanPath(QFile::decodeName(path)));
    return ignored;
}

Result<> copyProject(const Check &check, const QString &scratch, const Cancellation &cancellation)
{
    const Result<ProjectSettings> settings = loadSettings(check.project);
    SADNA_TRY(settings);
    const Result<PathPolicy> paths =
        PathPolicy::create(check.project, settings->overriddenBy({.allowedPaths = {check.project}}));
    SADNA_TRY(paths);
    const QSet<QString> ignored = check.copiesIgnoredFiles ? QSet<QString>() : ignoredByGit(check.project);
    const fs::path source = QFile::encodeName(check.project).toStdString();
    const fs::path target = QFile::encodeName(scratch).toStdString();
    std::uintmax_t bytes = 0;
    qsizetype files = 0;
    try {
        for (auto entry = fs::recursive_directory_iterator(source); entry != fs::recursive_directory_iterator();
             ++entry) {
            const fs::path relative = entry->path().lexically_relative(source);
            const QString path = QFile::decodeName(entry->path().c_str());
            const fs::file_type type = entry->symlink_status().type();
            // A worktree's .git is a file that leads to the real repository.
            if (ignored.contains(relativeTo(path, check.project)) || !paths->isReadable(path) || path == scratch ||
                (relative == ".git" && type != fs::file_type::directory)) {
                entry.disable_recursion_pending();
            } else if (type == fs::file_type::directory) {
                fs::create_directory(target / relative);
            } else if (type == fs::file_type::symlink) {
                fs::copy_symlink(entry->path(), target / relative);
            } else if (type == fs::file_type::regular) {
                bytes += entry->file_size();
                if (bytes > mostCopiedBytes || ++files > mostCopiedFiles)
                    return fail(Tr::tr("%1 has more than 4 GB or %L2 files. Give the check a smaller project.")
                                    .arg(check.project)
                                    .arg(mostCopiedFiles));
                fs::copy_file(entry->path(), target / relative);
            }
            if (cancellation.shouldStop())
                return fail(Tr::tr("Stopped."));
        }
    } catch (const fs::filesystem_error &error) {
        return fail(Tr::tr("Cannot copy %1: %2")
                        .arg(QFile::decodeName(error.path1().c_str()), QString::fromStdString(error.code().message())));
    }
    return {};
}

} // namespace

Result<> fillScratchFolder(const Check &check, const QString &scratch, const Cancellation &cancellation)
{
    if (!check.project.isEmpty())
        SADNA_TRY(copyProject(check, scratch, cancellation));
    const Result<PathPolicy> paths = PathPolicy::create(scratch, {});
    SADNA_TRY(paths);
    for (const auto &[name, content] : check.setUp.asKeyValueRange()) {
        // Resolved, since a copied link may lead out of the copy.
        const Result<QString> path = resolvePath(name, scratch);
        SADNA_TRY(path);
        if (const PathVerdict verdict = paths->judge(*path); verdict.status != PathStatus::Writable)
            return fail(Tr::tr("Cannot set up %1: it is %2.").arg(name, verdict.reason), ErrorKind::Usage);
        QFile file(*path);
        const bool isDone = content ? QDir().mkpath(QFileInfo(*path).path()) && file.open(QIODevice::WriteOnly) &&
                                          file.write(*content) == content->size() && file.flush()
                                    : !file.exists() || file.remove();
        if (!isDone)
            return fail(Tr::tr("Cannot set up %1: %2").arg(name, file.errorString()));
    }
    return {};
}

} // namespace sadna::automation
