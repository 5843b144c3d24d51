// Cutting and showing text without damaging it.
#pragma once

#include <QString>

namespace sadna {

// Like QString::left and right, but they never keep half of a surrogate pair.
QString leftWhole(QStringView text, qsizetype length);
QString rightWhole(QStringView text, qsizetype length);

// The first line that is not blank, ending in "…" if anything was left out.
QString firstLine(QStringView text, qsizetype longest);

// Spells out control, invisible and direction-changing characters (as "⟨U+202E⟩"), other than tab and newline.
QString revealInvisible(QStringView text);

// Removes terminal escape sequences.
QString stripAnsi(QString text);

} // namespace sadna
