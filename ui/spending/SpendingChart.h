// Spending over time as bars. The pointer or the arrow keys pick one, whose figures stand above the chart.
#pragma once

#include "ui/spending/SpendingSummary.h"

#include <QWidget>

namespace sadna {

class SpendingChart : public QWidget
{
    Q_OBJECT

public:
    explicit SpendingChart(QWidget *parent = nullptr);

    void setBars(const QList<SpendingShare> &bars);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRect plotArea() const;
    // The full height of a bar's place, before mirroring.
    QRectF column(qsizetype index) const;
    QRectF mirrored(const QRectF &area) const;
    void paintScale(QPainter &painter) const;
    void paintBars(QPainter &painter) const;
    void paintDates(QPainter &painter) const;
    void pick(qsizetype index);

    QList<SpendingShare> m_bars;
    double m_stepUsd = 1; // between two lines of the scale
    int m_steps = 1;
    qsizetype m_picked = -1;
};

} // namespace sadna
