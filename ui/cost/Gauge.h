// A small bar that shows a share of a whole.
#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

namespace sadna {

class Gauge : public QWidget
{
public:
    enum class Whole { Total, Limit }; // near a limit, the bar takes the colour of a warning

    explicit Gauge(QWidget *parent = nullptr);

    void setShare(qint64 part, qint64 whole, Whole kind = Whole::Total);

    // Across the middle of `area`.
    static void paint(QPainter &painter, const QRect &area, double share, Color fill);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_share = 0;
    Color m_fill = Color::Accent;
};

} // namespace sadna
