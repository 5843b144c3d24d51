#include "agentlib/workspace/Diff.h"

#include "agentlib/core/Tr.h"
#include "agentlib/workspace/LibGit2.h"

namespace sadna {
namespace {

int takeHunk(const git_diff_delta * /*delta*/, const git_diff_hunk *hunk, void *target)
{
    static_cast<Diff *>(target)->hunks.append(Hunk{hunk->old_start, hunk->old_lines, hunk->new_start, hunk->new_lines});
    return 0;
}

int takeLine(const git_diff_delta * /*delta*/, const git_diff_hunk * /*hunk*/, const git_diff_line *line, void *target)
{
    Diff &diff = *static_cast<Diff *>(target);
    const bool added = line->origin == GIT_DIFF_LINE_ADDITION;
    const bool removed = line->origin == GIT_DIFF_LINE_DELETION;
    if (!added && !removed && line->origin != GIT_DIFF_LINE_CONTEXT)
        return 0;
    diff.added += added ? 1 : 0;
    diff.removed += removed ? 1 : 0;
    diff.hunks.last().lines.append({.kind = added     ? DiffLine::Kind::Added
                                            : removed ? DiffLine::Kind::Removed
                                                      : DiffLine::Kind::Context,
                                    .oldNumber = qMax(0, line->old_lineno),
                                    .newNumber = qMax(0, line->new_lineno),
                                    .text = QByteArray(line->content, qsizetype(line->content_len))});
    return 0;
}

} // namespace

Diff diffLines(const QByteArray &before, const QByteArray &after, int contextLines)
{
    initializeLibGit2();
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = uint32_t(contextLines);
    Diff diff;
    git_diff_buffers(before.constData(), std::size_t(before.size()), nullptr, after.constData(),
                     std::size_t(after.size()), nullptr, &options, nullptr, nullptr, takeHunk, takeLine, &diff);
    return diff;
}

QString unifiedText(const Diff &diff)
{
    QByteArray text;
    for (const Hunk &hunk : diff.hunks) {
        text += QString::asprintf("@@ -%d,%d +%d,%d @@\n", hunk.oldStart, hunk.oldCount, hunk.newStart, hunk.newCount)
                    .toLatin1();
        for (const DiffLine &line : hunk.lines) {
            text += " +-"[int(line.kind)] + line.text;
            if (!line.text.endsWith('\n'))
                text += "\n\\ No newline at end of file\n";
        }
    }
    return QString::fromUtf8(text);
}

} // namespace sadna
