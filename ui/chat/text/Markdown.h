// Turns a chunk of GitHub-flavoured Markdown into pieces. HTML and images stay text.
#pragma once

#include "ui/chat/text/Piece.h"

namespace sadna {

QList<Piece> parseMarkdown(const QString &source);

} // namespace sadna
