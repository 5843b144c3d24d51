// One row, laid out at a width: where its pieces, frame and buttons go. Coordinates are the row's own.
#pragma once

#include "ui/chat/text/TextBox.h"
#include "ui/chat/transcript/Row.h"
#include "ui/chat/transcript/Selection.h"

#include <QFuture>
#include <QImage>

#include <memory>
#include <vector>

namespace sadna {

class RowLayout : public QObject
{
    Q_OBJECT

public:
    struct Box {
        std::unique_ptr<TextBox> text;
        QPoint origin; // of the text
        QRect outline; // with its padding: a code box, a table's cell
        SyntaxLines syntax;

        const Piece &piece() const { return text->piece(); }
    };

    struct Tile {
        QRect outline;
        QImage picture; // null until it is decoded, and for a PDF
    };

    ~RowLayout() override;

    // Pieces that have not changed keep their layout.
    void setRow(const Row &row);
    void arrange(int width, int controlsHeight);

    const Row &row() const { return m_row; }
    const std::vector<Box> &boxes() const { return m_boxes; }
    const QList<Tile> &tiles() const { return m_tiles; }
    QSize size() const { return m_size; }
    int height() const { return m_size.height(); }
    QRect frameRect() const { return m_frame; }
    QRect controlsRect() const { return m_controls; }
    // Empty unless the box is the start of some code.
    QRect copyButtonRect(int index) const;
    // Whether the box runs on from the row above, or into the row below.
    bool joinsAbove(int index) const { return index == 0 && m_row.continues; }
    bool joinsBelow(int index) const { return index == std::ssize(m_boxes) - 1 && m_row.isCut; }

    RowPoint pointAt(QPoint position) const;
    QUrl linkAt(QPoint position) const;
    // The index of the box, or -1.
    int copyButtonAt(QPoint position) const;

    static constexpr int framePadding = 14;
    static constexpr int indentWidth = 22;
    static constexpr int quoteWidth = 14;
    static constexpr int deepestIndent = 8;

signals:
    // Code has been coloured, or pictures decoded.
    void repaintNeeded();

private:
    void colourCode();
    void decodePictures();
    int placeTiles(int width, int top);
    int bubbleWidth(int width);
    int placeBoxes(int left, int right, int top);
    int placeCode(int index, int left, int right, int top);
    int placeTable(int first, int end, int left, int right, int top);
    QList<int> columnWidths(int first, int end, int available);

    Row m_row;
    std::vector<Box> m_boxes;
    QList<Tile> m_tiles;
    QSize m_size; // invalid until arranged
    QRect m_frame;
    QRect m_controls;
    QFuture<QList<SyntaxLines>> m_colouring;
    QFuture<QList<QImage>> m_decoding;
    bool m_isColouring = false;
    bool m_needsColouring = false;
};

} // namespace sadna
