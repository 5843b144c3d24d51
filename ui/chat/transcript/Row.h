// What one row of the transcript shows. Rows are cheap to make and compare; parsing waits until one is seen.
#pragma once

#include "agentlib/core/Message.h"
#include "ui/chat/text/Piece.h"

#include <compare>

namespace sadna {

// Stays the same while a reply streams and after it is logged, because a reply belongs to its RequestStarted event.
struct RowId {
    qsizetype event = 0; // an index into the events
    qsizetype block = 0; // of a reply
    qsizetype part = 0;

    RowId item() const { return {event, block, 0}; }
    auto operator<=>(const RowId &) const = default;
};

struct Row {
    enum class Format {
        Pieces, // ready-made
        Markdown,
        Literal, // prose, shown as it was typed
        Code,
        Output, // of a terminal
        Exact,  // code with its invisible characters spelled out
        Diff,
    };
    enum class Frame { None, Bubble, Quiet, Warning, Danger };
    enum class Fold { None, Closed, Open };

    Format format = Format::Pieces;
    QList<Piece> pieces;
    QString text;
    QString language;
    QList<Image> media; // as thumbnails, in a row that has nothing else
    Color color = Color::Text;
    int indent = 0;

    Frame frame = Frame::None;
    bool opensFrame = true;
    bool closesFrame = true;
    Fold fold = Fold::None;
    bool hasControls = false; // room for the buttons of a card
    qsizetype step = -1;
    QString wholeText;   // of a message that folds, for copying when all of its rows are selected
    QString description; // for screen readers: what only a shape or a place tells the eye

    // For a text that is cut into several rows:
    bool continues = false;
    bool isCut = false;
    std::optional<QChar> lineMark; // if the row starts inside a line, that line's first character
    QString codeBefore;            // what the colouring of this row depends on

    bool operator==(const Row &) const = default;
};

QList<Piece> piecesOf(const Row &row);

} // namespace sadna
