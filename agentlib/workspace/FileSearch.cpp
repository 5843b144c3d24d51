#include "agentlib/workspace/FileSearch.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"
#include "agentlib/workspace/ProjectFiles.h"
#include "agentlib/workspace/SafeFile.h"

#include <QFileInfo>

namespace sadna {
namespace {

// Matching every path against the rules is a tenth of ripgrep's work, which the watched list has already done.
QStringList skipArguments(const QString &root, const QStringList &arguments)
{
    constexpr qsizetype mostNamed = 500;
    // ripgrep trims a pattern, and lets the caller's own overrule what is ignored.
    const auto endsInSpace = [](const QString &path) { return path.back().isSpace(); };
    const std::optional<QStringList> unlisted =
        arguments.contains("--glob"_L1) ? std::nullopt : ProjectFiles::knownUnlistedIn(root);
    if (!unlisted || unlisted->size() > mostNamed || std::ranges::any_of(*unlisted, endsInSpace))
        return {"--no-require-git", "--glob=!.git"};
    QStringList skips = {u"--no-ignore"_s};
    for (const QString &path : *unlisted)
        skips.append("--glob=!/"_L1 + GlobPattern::escape(relativeTo(path, root)));
    return skips;
}

} // namespace

Result<QList<FoundFile>> FileSearch::files(const QString &root, const QStringList &arguments,
                                           const std::function<bool(const QString &)> &wanted) const
{
    const QFileInfo start(root);
    if (!start.isDir() && !start.isFile())
        return fail(Tr::tr("There is no file or folder %1.").arg(root));
    QStringList all =
        arguments + skipArguments(root, arguments) + QStringList{"--null", "--with-filename", "--hidden", "--"};
    if (m_paths.isReadable(root))
        all.append(root);
    // A project may be allowed only in parts.
    for (const AllowedPath &allowed : m_paths.allowedPaths()) {
        if (isWithin(allowed.path, root) && !isWithin(allowed.path, all.last()) && QFileInfo::exists(allowed.path))
            all.append(allowed.path);
    }
    if (all.last() == "--"_L1)
        return {};
    const Result<QByteArray> output = ripgrep(all, start.isDir() ? root : start.path());
    SADNA_TRY(output);

    const bool counts = arguments.contains("--count"_L1);
    QList<FoundFile> found;
    for (qsizetype at = 0, end = 0; (end = output->indexOf('\0', at)) >= 0; at = end + 1) {
        FoundFile file{QString::fromLocal8Bit(QByteArrayView(*output).sliced(at, end - at))};
        if (counts) {
            const qsizetype number = end + 1;
            end = qMax(end, output->indexOf('\n', number));
            file.count = output->mid(number, end - number).toLongLong();
        }
        if ((!wanted || wanted(file.path)) && m_paths.isReadable(file.path))
            found.append(std::move(file));
    }
    std::ranges::sort(found, {}, &FoundFile::path);
    return found;
}

Result<QList<FoundFile>> FileSearch::names(const QString &root,
                                           const std::function<bool(const QString &)> &wanted) const
{
    // Making the list takes no longer than a walk, unless it covers more than is searched.
    if (const std::shared_ptr<ProjectFiles> list = ProjectFiles::ofReadable(m_paths);
        list->roots() == QStringList{root})
        list->makeList(m_cancellation);
    std::optional<QStringList> known = ProjectFiles::knownFilesIn(root);

    if (!known)
        return files(root, {u"--files"_s}, wanted);
    known->removeIf([&](const QString &path) { return !wanted(path) || !m_paths.isReadable(path); });
    known->sort();
    QList<FoundFile> found;
    for (const QString &path : std::as_const(*known))
        found.append({path});
    return found;
}

Result<QStringList> FileSearch::lines(const QList<FoundFile> &files, const QStringList &arguments, qsizetype most) const
{
    constexpr qsizetype batchSize = 100;
    const QString prefix = u"/proc/self/fd/"_s;
    QStringList lines;
    for (qsizetype next = 0; next < files.size() && lines.size() < most;) {
        // ripgrep gets descriptors: it would follow a name that has become a link since it was checked.
        std::vector<OpenFile> opened;
        QList<int> descriptors;
        QStringList paths;
        QStringList all =
            arguments + QStringList{"--with-filename", "--threads=1", u"--max-count=%1"_s.arg(most), "--"};
        for (qint64 expected = lines.size(); next < files.size() && paths.size() < batchSize && expected < most;
             ++next) {
            Result<OpenFile> file = openRegularFile(files[next].path);
            if (!file || !file->exists())
                continue;
            all.append(prefix + QString::number(ProcessSpec::firstPassedDescriptor + descriptors.size()));
            descriptors.append(opened.emplace_back(std::move(*file)).descriptor.get());
            paths.append(files[next].path);
            expected += qMax<qint64>(1, files[next].count);
        }
        if (paths.isEmpty())
            break;
        const Result<QByteArray> output = ripgrep(all, {}, descriptors);
        SADNA_TRY(output);
        static const QRegularExpression source(u"\\A"_s + prefix + u"(\\d+)"_s);
        for (QString &line : QString::fromUtf8(*output).split(u'\n', Qt::SkipEmptyParts).mid(0, most - lines.size())) {
            if (const QRegularExpressionMatch match = source.match(line); match.hasMatch())
                line = paths.value(match.captured(1).toInt() - ProcessSpec::firstPassedDescriptor) +
                       line.mid(match.capturedLength());
            lines.append(line.endsWith(u'\r') ? line.chopped(1) : line);
        }
    }
    return lines;
}

Result<QByteArray> FileSearch::ripgrep(const QStringList &arguments, const QString &folder,
                                       const QList<int> &descriptors) const
{
    constexpr qint64 longestSearchMs = 120'000;
    const Result<ProcessResult> result =
        runProcess({.program = u"rg"_s,
                    .arguments = QStringList{"--no-config", "--no-messages", "--no-ignore-messages"} + arguments,
                    .workingDirectory = folder,
                    .environment = basicEnvironment(),
                    .passedDescriptors = descriptors},
                   m_cancellation, {.deadline = QDeadlineTimer(longestSearchMs)});
    SADNA_TRY(result);
    if (!result->status)
        return fail(Tr::tr("The search took too long or found too much. Narrow it."));
    // Status 2 with no message only means that some file could not be read.
    if (*result->status > 2 || (*result->status == 2 && result->output.isEmpty() && !result->errors.isEmpty()))
        return fail(Tr::tr("ripgrep failed: %1").arg(QString::fromUtf8(result->errors).trimmed()));
    return result->output;
}

} // namespace sadna
