// Syntax colouring through KSyntaxHighlighting, whose definitions are loaded on first use.
#pragma once

#include "ui/theme/Theme.h"

namespace sadna {

// The colour is a token, so ranges stay right when the theme changes.
struct SyntaxRange {
    int start = 0; // in UTF-16 units, from the start of the line
    int length = 0;
    Color color = Color::Text;

    bool operator==(const SyntaxRange &) const = default;
};

using SyntaxLines = QList<QList<SyntaxRange>>;

// One entry for each line of `text`, split at "\n"; none if the language is unknown. `language` is the tag of a code
// fence ("python", "c++", "sh") or a file's name or path. Very long lines stay plain.
// Safe on any thread, and too slow for the GUI thread.
SyntaxLines highlight(const QString &text, const QString &language);

} // namespace sadna
