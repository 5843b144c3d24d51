// Paints a row of a list piece by piece, from both ends towards the middle. It mirrors for right-to-left.
#pragma once

#include "ui/theme/Theme.h"

#include <QPainter>

namespace sadna {

class RowPainter
{
public:
    RowPainter(QPainter &painter, const QRect &row);

    int widthLeft() const { return m_free.width(); }

    // These use up the space and return where it is.
    QRect takeStart(int width);
    QRect takeEnd(int width);

    void startIcon(const QString &name, Color tint, int size = 14);
    // A width of 0 takes what the text needs, and a gap.
    void startText(const QString &text, const QFont &font, Color tint, int width = 0,
                   Qt::TextElideMode elide = Qt::ElideRight);
    void endText(const QString &text, const QFont &font, Color tint, int width = 0);
    void drawText(const QRect &area, const QString &text, const QFont &font, Color tint,
                  Qt::Alignment alignment = Qt::AlignLeading, Qt::TextElideMode elide = Qt::ElideRight);

private:
    QPainter &m_painter;
    QRect m_row;
    QRect m_free;
};

} // namespace sadna
