#include "ui/cost/Gauge.h"

#include "ui/theme/FlatStyle.h"

#include <QPainter>

namespace sadna {
namespace {

constexpr int gaugeThickness = 6;
constexpr double nearLimit = 0.75;

} // namespace

Gauge::Gauge(QWidget *parent) : QWidget(parent)
{
    setFixedSize(64, gaugeThickness);
}

void Gauge::setShare(qint64 part, qint64 whole, Whole kind)
{
    m_share = whole > 0 ? std::clamp(double(part) / double(whole), 0.0, 1.0) : 0;
    m_fill = kind == Whole::Limit && m_share >= nearLimit ? Color::Warning : Color::Accent;
    update();
}

void Gauge::paint(QPainter &painter, const QRect &area, double share, Color fill)
{
    const QRect track(area.left(), area.top() + (area.height() - gaugeThickness) / 2, area.width(), gaugeThickness);
    drawBox(painter, track, Color::Border, Color::Border, 3);
    const QRect filled(track.topLeft(), QSize(std::max(4, int(track.width() * share)), gaugeThickness));
    if (share > 0)
        drawBox(painter, QStyle::visualRect(painter.layoutDirection(), track, filled), fill, fill, 3);
}

void Gauge::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paint(painter, rect(), m_share, m_fill);
}

} // namespace sadna
