#include "agentlib/workspace/FileSearch.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"
#include "agentlib/workspace/ProjectFiles.h"
#include "agentlib/workspace/SafeFile.h"

#include <QFileInfo>

namespace sadna {

Result<QList<FoundFile>> FileSearch::files(const QString &root, const QStringList &arguments,
                                           const std::function<bool(const QString &)> &wanted) const
{
    const QFileInfo start(root);
    if (!start.isDir() && !start.isFile())
        return fail(Tr::tr("There is no file or folder %1.").arg(root));
    QStringList all =
        arguments + QStringList{"--null", "--with-filename", "--hidden", "--no-require-git", "--glob", "!.git", "--"};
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
    std::optional<QStringList> known = ProjectFiles::knownFilesIn(root);
    // One search is quickest by ripgrep. From the second on, a watched list pays.
    static std::atomic<size_t> lastWalked = 0;
    if (!known && lastWalked.exchange(qHash(root)) == qHash(root)) {
        ProjectFiles::ofReadable(m_paths)->entries();
        known = ProjectFiles::knownFilesIn(root);
    }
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
