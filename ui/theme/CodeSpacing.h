// Keeps the indentation of code that has right-to-left text in it.
#pragma once

#include <QTextLayout>

namespace sadna {

// Qt sets a space in the font of the letters before it, or at the start in that of the letters after it, and the font
// for Hebrew is seldom of fixed width. These formats give such spaces the width that they have in `font`.
QList<QTextLayout::FormatRange> fullWidthSpaces(const QString &code, const QFont &font);

} // namespace sadna
