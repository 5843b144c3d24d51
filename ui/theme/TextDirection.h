// Text that mixes directions. Left to itself, a right-to-left sentence takes the punctuation at the ends of a Latin
// word for its own, and shows "--force" as "force--" and "/tmp/a" as "tmp/a/".
#pragma once

#include <QPainter>

namespace sadna {

constexpr QChar isolateStart{0x2066};
constexpr QChar isolateEnd{0x2069};

struct LatinRun {
    qsizetype start = 0;
    qsizetype length = 0;
};

bool isRightToLeftLetter(QChar character);
bool hasRightToLeft(QStringView text);

// The stretches of Latin words in a right-to-left sentence, with the punctuation that belongs to flags, paths and code.
QList<LatinRun> latinRuns(const QString &sentence);

// Wraps those in isolating marks, in each line that reads from the right.
QString withLatinIsolated(const QString &text);

// Takes the marks out again.
QString withoutIsolates(QString text);

// One line at that side of the area, shortened to fit. The ellipsis stands where the text breaks off.
void drawShortened(QPainter &painter, const QRect &area, Qt::Alignment side, const QString &text,
                   Qt::LayoutDirection direction, Qt::TextElideMode elide = Qt::ElideRight);

} // namespace sadna
