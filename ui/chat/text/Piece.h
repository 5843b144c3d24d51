// A run of styled text that is laid out as one: a paragraph, a box of code, a table's cell.
#pragma once

#include "ui/theme/Theme.h"

#include <QUrl>

#include <optional>

namespace sadna {

struct TextStyle {
    bool bold = false;
    bool italic = false;
    bool struck = false;
    bool mono = false;
    bool chip = false; // on a small tinted plate, as inline code is
    std::optional<Color> color;
    QUrl link;

    bool operator==(const TextStyle &) const = default;
};

struct Span {
    int start = 0;
    int length = 0;
    TextStyle style;

    bool operator==(const Span &) const = default;
};

struct Piece {
    enum class Kind {
        Prose,
        Remark, // Sadna's own words, in the font of its controls
        Code,
        Cell,
        Rule,
        Summary, // one line that is shortened to fit
        Detail,  // at the far end of the summary before it
    };

    Kind kind = Kind::Prose;
    QString text;
    QList<Span> spans;
    Color color = Color::Text;
    int heading = 0;     // its level
    bool spaced = false; // set apart from the piece before it

    int indent = 0; // levels of lists
    int quotes = 0; // levels of quotation
    QString marker; // "•" or "2.", in the indent
    QString icon;   // in the indent
    Color iconColor = Color::Muted;

    bool rightToLeft = false;
    bool mirrored = false; // its list, quotation or table starts from the right

    int column = 0;
    int columns = 0;
    Qt::Alignment alignment;

    QString language;
    QList<Color> lineFills; // for a diff, one for each line

    void append(const QString &more, const TextStyle &style = {});
    bool operator==(const Piece &) const = default;
};

} // namespace sadna
