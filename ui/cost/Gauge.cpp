#include "ui/cost/Gauge.h"

#include "ui/theme/FlatStyle.h"

#include <QPainter>

namespace sadna {

Gauge::Gauge(QWidget *parent) : QWidget(parent)
{
    setFixedSize(64, 6);
}

void Gauge::setShare(qint64 part, qint64 whole)
{
    m_share = whole > 0 ? std::clamp(double(part) / double(whole), 0.0, 1.0) : 0;
    update();
}

void Gauge::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawBox(painter, rect(), Color::Border, Color::Border, 3);
    const QRect filled(0, 0, std::max(4, int(width() * m_share)), height());
    if (m_share > 0)
        drawBox(painter, QStyle::visualRect(layoutDirection(), rect(), filled), Color::Accent, Color::Accent, 3);
}

} // namespace sadna
