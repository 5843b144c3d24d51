// A stretch of the transcript's text. It is copied from the rows, since those out of sight have no layout.
#pragma once

#include "ui/chat/transcript/Transcript.h"

#include <limits>

namespace sadna {

struct RowPoint {
    int piece = 0;
    int offset = 0;

    static RowPoint end() { return {std::numeric_limits<int>::max(), 0}; }
    auto operator<=>(const RowPoint &) const = default;
};

struct TextPoint {
    RowId row;
    RowPoint inRow;

    auto operator<=>(const TextPoint &) const = default;
};

struct Selection {
    TextPoint start;
    TextPoint end;

    static Selection ofRows(RowId first, RowId last) { return {{first}, {last, RowPoint::end()}}; }
    bool isEmpty() const { return start >= end; }
    Selection unitedWith(const Selection &other) const;
    // The offsets that it covers in a piece of the given length.
    std::pair<int, int> within(RowId row, int piece, qsizetype length) const;
};

enum class SelectionUnit { Character, Word, Line };

// The word or line of `text` around the point, which lies in that text.
Selection unitAround(TextPoint point, const QString &text, SelectionUnit unit);

QString selectedText(const Transcript &transcript, const Selection &selection);

} // namespace sadna
