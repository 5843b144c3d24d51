// Finds files and text with ripgrep. Only what the path policy lets the agent read comes back.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/policy/PathPolicy.h"

namespace sadna {

struct FoundFile {
    QString path;
    qint64 count = 0; // of matching lines, if ripgrep was asked to count
};

class FileSearch
{
public:
    FileSearch(const PathPolicy &paths, const Cancellation &cancellation) : m_paths(paths), m_cancellation(cancellation)
    {
    }

    // The files in or below `root` that ripgrep names with these arguments and that `wanted` accepts, sorted.
    // What .gitignore lists is skipped.
    Result<QList<FoundFile>> files(const QString &root, const QStringList &arguments,
                                   const std::function<bool(const QString &path)> &wanted = {}) const;

    // The names alone. They come from the project's watched list where that can tell.
    Result<QList<FoundFile>> names(const QString &root, const std::function<bool(const QString &path)> &wanted) const;

    // At most `most` of the lines that ripgrep prints for these files, each starting with its file's path.
    Result<QStringList> lines(const QList<FoundFile> &files, const QStringList &arguments, qsizetype most) const;

private:
    Result<QByteArray> ripgrep(const QStringList &arguments, const QString &folder,
                               const QList<int> &descriptors = {}) const;

    const PathPolicy &m_paths;
    const Cancellation &m_cancellation;
};

} // namespace sadna
