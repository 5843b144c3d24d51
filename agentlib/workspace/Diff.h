// Line differences between two buffers.
#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace sadna {

struct DiffLine {
    enum class Kind { Context, Added, Removed };

    Kind kind = Kind::Context;
    int oldNumber = 0; // from 1; 0 on the side that lacks the line
    int newNumber = 0;
    QByteArray text; // with its line end, if it has one
};

struct Hunk {
    int oldStart = 0;
    int oldCount = 0;
    int newStart = 0;
    int newCount = 0;
    QList<DiffLine> lines;
};

struct Diff {
    QList<Hunk> hunks;
    qint64 added = 0;
    qint64 removed = 0;
};

// Compares bytes as they are. To show a file that may not be UTF-8, pass it through displayBytes() first.
Diff diffLines(const QByteArray &before, const QByteArray &after, int contextLines = 3);

// Hunk headers and lines, without file headers.
QString unifiedText(const Diff &diff);

} // namespace sadna
