#include "ui/theme/TextDirection.h"

#include <QRegularExpression>

#include <algorithm>

namespace sadna {

using namespace Qt::StringLiterals;

bool isRightToLeftLetter(QChar character)
{
    return character.direction() == QChar::DirR || character.direction() == QChar::DirAL;
}

bool hasRightToLeft(QStringView text)
{
    return std::ranges::any_of(text, isRightToLeftLetter);
}

QList<LatinRun> latinRuns(const QString &sentence)
{
    static const QRegularExpression run(uR"(
            (?: (?<=%2[-:.]) | (?<!%1) (?!(?<=%2)[-:.]) )  # a hyphen after a Hebrew prefix is the prefix's
            (?=%1*?[A-Za-z])
            (?: %1+ | \((?:%1|[ ,])*+\) | [ ,]++(?=%1*?[A-Za-z0-9]) )+
            (?<![.:?!,\x20])                               # the end of the sentence is the sentence's
        )"_s.arg(uR"([\w./~:=*$@+#\\{}%?&!-])", uR"([\p{Hebrew}\p{Arabic}])"),
                                        QRegularExpression::ExtendedPatternSyntaxOption);
    QList<LatinRun> runs;
    static const QRegularExpression withinCommand(uR"(\A[ \d'"]*[|&<>;][ \d'"|&<>;]*\z)"_s);
    for (const QRegularExpressionMatch &match : run.globalMatch(sentence)) {
        const qsizetype lastEnd = runs.isEmpty() ? 0 : runs.last().start + runs.last().length;
        if (lastEnd > 0 && withinCommand.match(sentence.sliced(lastEnd, match.capturedStart() - lastEnd)).hasMatch())
            runs.last().length = match.capturedEnd() - runs.last().start;
        else
            runs.append({match.capturedStart(), match.capturedLength()});
    }
    return runs;
}

QString withLatinIsolated(const QString &text)
{
    if (!hasRightToLeft(text))
        return text;
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        const QList<LatinRun> runs = line.isRightToLeft() ? latinRuns(line) : QList<LatinRun>();
        for (const auto &run : std::views::reverse(runs))
            line.insert(run.start + run.length, isolateEnd).insert(run.start, isolateStart);
    }
    return lines.join(u'\n');
}

QString withoutIsolates(QString text)
{
    return text.remove(isolateStart).remove(isolateEnd);
}

void drawShortened(QPainter &painter, const QRect &area, Qt::Alignment side, const QString &text,
                   Qt::LayoutDirection direction, Qt::TextElideMode elide)
{
    const QFontMetrics metrics = painter.fontMetrics();
    QString shown = metrics.elidedText(text, elide, area.width());
    // After Hebrew letters the ellipsis is set in their font, where it can be wider than Qt reckoned.
    if (const int excess = metrics.horizontalAdvance(shown) - area.width(); excess > 0 && shown != text)
        shown = metrics.elidedText(text, elide, area.width() - excess - metrics.averageCharWidth());
    const int forced = direction == Qt::RightToLeft ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight;
    painter.drawText(area, int(side | Qt::AlignAbsolute | Qt::AlignVCenter) | forced | Qt::TextSingleLine, shown);
}

} // namespace sadna
