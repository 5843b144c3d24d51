#include "ui/theme/CodeSpacing.h"

#include <QFontMetricsF>

#include <algorithm>

namespace sadna {

using namespace Qt::StringLiterals;

QList<QTextLayout::FormatRange> fullWidthSpaces(const QString &code, const QFont &font)
{
    const auto hasScript = [](QChar character) { return character.script() > QChar::Script_Common; };
    const auto first = std::ranges::find_if(code, hasScript);
    if (first == code.end())
        return {};
    const QFontMetricsF metrics(font);
    QList<QTextLayout::FormatRange> formats;
    QChar letter = *first;
    for (int index = 0; index < code.size(); ++index) {
        if (hasScript(code[index]))
            letter = code[index];
        if (code[index] != u' ' || (letter.direction() != QChar::DirR && letter.direction() != QChar::DirAL))
            continue;
        if (index > 0 && code[index - 1] == u' ') {
            ++formats.last().length;
            continue;
        }
        const qreal narrow = metrics.horizontalAdvance(letter + u"  "_s) - metrics.horizontalAdvance(letter + u" "_s);
        QTextCharFormat wide;
        wide.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        wide.setFontLetterSpacing(metrics.horizontalAdvance(u' ') - narrow);
        formats.append({index, 1, wide});
    }
    return formats;
}

} // namespace sadna
