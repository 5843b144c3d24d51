// Syntax colours and word-level marks for the lines of a diff, worked out in the background as they come into view.
#pragma once

#include "ui/changes/FileDiff.h"
#include "ui/theme/Theme.h"

namespace sadna {

struct ByteRange {
    int start = 0;
    int length = 0;

    bool operator==(const ByteRange &) const = default;
};

struct LineColors {
    QByteArray tokens;      // a Color for each byte of the line; empty: plain
    QList<ByteRange> marks; // the words in which it differs from its partner
};

// The parts of `line` that `other` lacks. None if the two have little in common.
QList<ByteRange> changedWords(const QByteArray &line, const QByteArray &other);

class LineColorCache : public QObject
{
    Q_OBJECT

public:
    explicit LineColorCache(SharedDiff diff);

    // Null until it has been worked out, which asking starts.
    const LineColors *colorsOf(int line);

signals:
    void grew();

private:
    SharedDiff m_diff;
    QHash<int, QList<LineColors>> m_chunks;
    bool m_working = false;
};

} // namespace sadna
