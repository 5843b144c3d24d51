// Turns a chunk of GitHub-flavoured Markdown into pieces. HTML and images stay text.
#pragma once

#include "ui/chat/text/Piece.h"

namespace sadna {

// Of the link that `path:line` becomes. Its fragment is the line. It is never handed to the desktop.
inline constexpr QLatin1StringView fileLinkScheme("sadna-file");

QList<Piece> parseMarkdown(const QString &source);

} // namespace sadna
