#include "agentlib/core/Text.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna {

QString leftWhole(QStringView text, qsizetype length)
{
    if (length >= text.size())
        return text.toString();
    return text.first(length > 0 && text[length - 1].isHighSurrogate() ? length - 1 : length).toString();
}

QString rightWhole(QStringView text, qsizetype length)
{
    if (length >= text.size())
        return text.toString();
    const QStringView tail = text.last(length);
    return (!tail.isEmpty() && tail.front().isLowSurrogate() ? tail.sliced(1) : tail).toString();
}

QString firstLine(QStringView text, qsizetype longest)
{
    text = text.trimmed();
    const qsizetype end = text.left(longest).indexOf(u'\n');
    const QString line = leftWhole(text, end < 0 ? longest : end);
    return line.size() < text.size() ? line.trimmed() + u'…' : line;
}

QString revealInvisible(QStringView text)
{
    QString shown;
    shown.reserve(text.size());
    for (qsizetype index = 0; index < text.size();) {
        const bool isPair =
            text[index].isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate();
        const char32_t point = isPair ? QChar::surrogateToUcs4(text[index], text[index + 1]) : text[index].unicode();
        const QChar::Category category = QChar::category(point);
        const bool invisible = category == QChar::Other_Control || category == QChar::Other_Format ||
                               category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
        if (invisible && point != '\n' && point != '\t')
            shown += u"⟨U+%1⟩"_s.arg(QString::number(point, 16).toUpper().rightJustified(4, u'0'));
        else
            shown += text.sliced(index, isPair ? 2 : 1);
        index += isPair ? 2 : 1;
    }
    return shown;
}

QString stripAnsi(QString text)
{
    static const QRegularExpression sequence(
        uR"(\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[ -/]*[0-~]))"_s);
    return text.contains(u'\x1b') ? text.remove(sequence) : text;
}

} // namespace sadna
