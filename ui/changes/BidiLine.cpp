#include "ui/changes/BidiLine.h"

#include "agentlib/core/Text.h"
#include "ui/theme/CodeSpacing.h"

#include <QPainter>

#include <bit>

namespace sadna {

using namespace Qt::StringLiterals;

namespace {

constexpr QChar leftToRightMark(0x200e);

// One byte, where the text is not UTF-8.
QByteArray characterAt(const QByteArray &text, qsizetype start)
{
    const QByteArray character = text.mid(start, std::max(1, std::countl_one(quint8(text[start]))));
    return character.isValidUtf8() ? character : text.mid(start, 1);
}

// Empty for a character that can be seen as it is.
QString spelledOut(const QByteArray &character, const QSet<QString> &invisibles)
{
    if (!character.isValidUtf8())
        return u"⟨x%1⟩"_s.arg(QLatin1StringView(character.toHex().toUpper()));
    const QString text = QString::fromUtf8(" " + character).sliced(1); // a leading byte order mark would be dropped
    if (!invisibles.contains(text) && revealInvisible(text) == text)
        return {};
    return u"⟨U+%1⟩"_s.arg(QString::number(text.toUcs4().first(), 16).toUpper().rightJustified(4, u'0'));
}

QTextLayout::FormatRange tinted(qsizetype start, qsizetype length, Color tint)
{
    QTextCharFormat format;
    format.setForeground(color(tint));
    return {int(start), int(length), format};
}

} // namespace

BidiLine::BidiLine(const ShownLine &line, const QByteArray &tokens, const QSet<QString> &invisibles)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    std::optional<Color> lastToken;
    for (qsizetype byte = 0; byte < line.text.size(); byte = m_positionOfByte.size()) {
        const QByteArray character = characterAt(line.text, byte);
        const QString name = spelledOut(character, invisibles);
        const Color token = !name.isEmpty() ? Color::Warning : byte < tokens.size() ? Color(tokens[byte]) : Color::Text;
        if (std::exchange(lastToken, token) != token) {
            text += leftToRightMark;
            formats.append(tinted(text.size(), 0, token));
        }
        m_positionOfByte.resize(byte + character.size(), int(text.size()));
        text += name.isEmpty() ? QString::fromUtf8(character) : name;
        formats.last().length = int(text.size()) - formats.last().start;
    }
    m_positionOfByte.append(int(text.size()));
    text += leftToRightMark;
    formats.append(tinted(text.size(), line.endTag.size(), Color::Warning));

    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(QTextOption::NoWrap);
    option.setTabStopDistance(4 * QFontMetricsF(monoFont()).horizontalAdvance(u' '));
    m_layout.setText(text + QString::fromUtf8(line.endTag));
    m_layout.setFont(monoFont());
    m_layout.setTextOption(option);
    m_layout.setFormats(formats + fullWidthSpaces(text, monoFont()));
    m_layout.beginLayout();
    m_layout.createLine();
    m_layout.endLayout();
}

void BidiLine::highlight(ByteRange range, Color fill)
{
    const auto positionOf = [this](int byte) {
        return m_positionOfByte[std::clamp(byte, 0, int(m_positionOfByte.size()) - 1)];
    };
    const int start = positionOf(range.start);
    m_highlights.append(tinted(start, positionOf(range.start + range.length) - start, Color::Text));
    m_highlights.last().format.setBackground(color(fill));
}

void BidiLine::paint(QPainter &painter, const QRect &row, std::optional<int> caretByte) const
{
    const QPointF origin(row.left(), row.top() + (row.height() - m_layout.lineAt(0).height()) / 2);
    painter.setPen(color(Color::Text));
    m_layout.draw(&painter, origin, m_highlights);
    if (caretByte)
        m_layout.drawCursor(&painter, origin, m_positionOfByte.value(*caretByte, m_positionOfByte.last()));
}

int BidiLine::byteAt(int x) const
{
    const auto byte = std::ranges::lower_bound(m_positionOfByte, m_layout.lineAt(0).xToCursor(x));
    return int(std::min(byte - m_positionOfByte.begin(), m_positionOfByte.size() - 1));
}

} // namespace sadna
