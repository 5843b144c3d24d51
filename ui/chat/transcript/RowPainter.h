// Paints a row that has been laid out.
#pragma once

#include "ui/chat/transcript/RowLayout.h"

namespace sadna {

struct RowMarks {
    RowId id;
    Selection selection;
    bool hovered = false;
    bool current = false;
    bool focused = false;
    int hoveredButton = -1; // the box whose copy button it is
    int copiedButton = -1;
};

// The painter's origin is the row's, and it is clipped to what needs painting.
void paintRow(QPainter &painter, const RowLayout &layout, const RowMarks &marks);

} // namespace sadna
