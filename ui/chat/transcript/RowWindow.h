// The rows that are in sight. The scroll position is a row and an offset, so nothing else is ever laid out.
#pragma once

#include "ui/chat/transcript/RowLayout.h"
#include "ui/chat/transcript/Transcript.h"

namespace sadna {

struct ShownRow {
    RowId id;
    QRect rect; // in the viewport
    const RowLayout *layout = nullptr;
};

inline constexpr int readingMargin = 26;

// Where text goes in a pane of the given width: centred, and no wider than is good to read.
QRect readingColumn(int paneWidth);

class RowWindow : public QObject
{
    Q_OBJECT

public:
    // These take effect at the next arrange().
    void setTranscript(Transcript *transcript);
    void setGeometry(const QRect &column, int height);
    void setControlsHeight(int height) { m_controlsHeight = height; }
    // While held, new rows do not move the view.
    void setHeld(bool held) { m_held = held; }
    void forgetLayouts();
    void scrollBy(int pixels);
    void scrollTo(RowId id, double fraction);
    // Scrolls as little as will show the row, or its top if it is taller than the view.
    void reveal(RowId id);

    void arrange();

    const QList<ShownRow> &rows() const { return m_rows; }
    const ShownRow *find(RowId id) const;
    // The nearest one, or null if there is none.
    const ShownRow *rowAt(int y) const;
    bool showsStart() const;

signals:
    void repaintNeeded();

private:
    struct Cached {
        RowLayout layout;
        qint64 version = 0;
    };

    const RowLayout &layoutOf(RowId id);
    void placeAtEnd(RowId last);
    void fill();

    Transcript *m_transcript = nullptr;
    QRect m_column;
    int m_height = 0;
    int m_controlsHeight = 0;
    bool m_held = false;
    std::map<RowId, Cached> m_layouts;
    QList<ShownRow> m_rows;
};

} // namespace sadna
