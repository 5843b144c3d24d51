#include "ui/spending/SpendingChart.h"

#include "ui/RowPainter.h"
#include "ui/theme/FlatStyle.h"

#include <QKeyEvent>

#include <cmath>

namespace sadna {
namespace {

// 1, 2 or 5 times a power of ten, so that up to four steps reach the amount.
double roundStep(double usd)
{
    const double least = qMax(usd / 4, 0.001);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

QString scaleLabel(double stepUsd, int steps)
{
    return u'$' + QString::number(stepUsd * steps, 'f', stepUsd >= 1 ? 0 : stepUsd >= 0.01 ? 2 : 3);
}

} // namespace

SpendingChart::SpendingChart(QWidget *parent) : QWidget(parent)
{
    setObjectName("spendingChart");
    setAccessibleName(tr("Spending over time"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(9 * fontMetrics().height());
}

void SpendingChart::setBars(const QList<SpendingShare> &bars)
{
    const bool isSamePeriod = bars.size() == m_bars.size();
    m_bars = bars;
    double highest = 0;
    for (const SpendingShare &bar : bars)
        highest = qMax(highest, bar.spending.known.usd());
    m_stepUsd = roundStep(highest);
    m_steps = qMax(1, int(std::ceil(highest / m_stepUsd)));
    pick(isSamePeriod ? m_picked : bars.size() - 1);
}

void SpendingChart::pick(qsizetype index)
{
    if (m_bars.isEmpty())
        return;
    m_picked = std::clamp<qsizetype>(index, 0, m_bars.size() - 1);
    const SpendingShare &bar = m_bars[m_picked];
    setAccessibleDescription(
        QStringList{bar.detail, bar.spending.toString(), describeUse(bar.spending)}.join(u" · "_s));
    update();
}

QRect SpendingChart::plotArea() const
{
    const QFontMetrics metrics(smallFont());
    return rect().adjusted(metrics.horizontalAdvance(scaleLabel(m_stepUsd, m_steps)) + 10, 2 * metrics.height(), 0,
                           -metrics.height() - 6);
}

QRectF SpendingChart::column(qsizetype index) const
{
    const QRectF plot = plotArea();
    const double width = plot.width() / double(m_bars.size());
    return {plot.left() + double(index) * width, plot.top(), width, plot.height()};
}

QRectF SpendingChart::mirrored(const QRectF &area) const
{
    return isRightToLeft() ? area.translated(width() - area.right() - area.left(), 0) : area;
}

void SpendingChart::paintEvent(QPaintEvent *)
{
    if (m_bars.isEmpty())
        return;
    QPainter painter(this);
    RowPainter(painter, {0, 0, width(), fontMetrics().height()})
        .startText(accessibleDescription(), smallFont(), hasFocus() ? Color::Link : Color::Muted);
    drawBox(painter, mirrored(column(m_picked)), Color::Bubble, hasFocus() ? Color::Link : Color::Bubble, 0);
    paintScale(painter);
    paintDates(painter);
    paintBars(painter);
}

void SpendingChart::paintScale(QPainter &painter) const
{
    const QRect plot = plotArea();
    const int line = QFontMetrics(smallFont()).height();
    for (int step = 0; step <= m_steps; ++step) {
        const int y = plot.bottom() + 1 - plot.height() * step / m_steps;
        painter.fillRect(mirrored(QRectF(plot.left(), y, plot.width(), 1)), color(Color::Border));
        RowPainter(painter, mirrored(QRectF(0, y - line / 2.0, plot.left() - 6, line)).toRect())
            .endText(scaleLabel(m_stepUsd, step), smallFont(), Color::Muted);
    }
}

void SpendingChart::paintBars(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        const Spending &spending = m_bars[index].spending;
        if (spending.requests == 0)
            continue;
        QRectF bar = column(index);
        const double margin = qMax(bar.width() * 0.16, (bar.width() - 44) / 2);
        const double height = qMax(2.0, bar.height() * spending.known.usd() / (m_stepUsd * m_steps));
        bar.adjust(margin, bar.height() - height, -margin, 0);
        const bool isLowerBound = spending.unpriced > 0;
        painter.setPen(isLowerBound ? QPen(color(Color::Warning)) : QPen(Qt::NoPen));
        painter.setBrush(isLowerBound ? QBrush(color(Color::Warning), Qt::BDiagPattern) : color(Color::Accent));
        painter.drawRoundedRect(mirrored(bar), 2, 2);
    }
}

// From the latest back, as many as fit.
void SpendingChart::paintDates(QPainter &painter) const
{
    const QFontMetrics metrics(smallFont());
    const int labelWidth = metrics.horizontalAdvance(m_bars.last().label) + 24;
    const auto stride = qsizetype(std::ceil(1.3 * labelWidth / qMax(0.1, column(0).width())));
    for (qsizetype index = m_bars.size() - 1; index >= 0; index -= stride) {
        const QRectF place = column(index);
        const int textWidth = metrics.horizontalAdvance(m_bars[index].label) + 2;
        const double left = qMin(place.center().x() - textWidth / 2.0, double(width() - textWidth));
        RowPainter(painter, mirrored(QRectF(left, place.bottom() + 5, textWidth, metrics.height())).toRect())
            .startText(m_bars[index].label, smallFont(), Color::Muted);
    }
}

void SpendingChart::mouseMoveEvent(QMouseEvent *event)
{
    const QRect plot = plotArea();
    const double x = mirrored({event->position(), QSizeF()}).x();
    pick(qsizetype((x - plot.left()) * double(m_bars.size()) / qMax(1, plot.width())));
}

void SpendingChart::keyPressEvent(QKeyEvent *event)
{
    const int rightwards = isRightToLeft() ? -1 : 1;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        pick(m_picked + (event->key() == Qt::Key_Right ? rightwards : -rightwards));
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        pick(event->key() == Qt::Key_Home ? 0 : m_bars.size());
    else
        QWidget::keyPressEvent(event);
}

} // namespace sadna
