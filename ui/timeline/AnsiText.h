// Text in runs of one look, and the reading of a terminal's colour codes into such runs.
#pragma once

#include "ui/theme/Theme.h"

namespace sadna {

struct TextLook {
    Color color = Color::Text;
    std::optional<Color> fill;
    bool bold = false;
    bool italic = false;
    bool underline = false;

    bool operator==(const TextLook &) const = default;
};

struct TextRun {
    QString text;
    TextLook look;

    bool operator==(const TextRun &) const = default;
};

using StyledText = QList<TextRun>;

// Each colour becomes the nearest token, which is readable in both themes. Other escape sequences are dropped.
StyledText fromAnsi(const QString &text);

} // namespace sadna
