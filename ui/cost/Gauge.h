// A small bar that shows a share of a whole.
#pragma once

#include <QWidget>

namespace sadna {

class Gauge : public QWidget
{
public:
    explicit Gauge(QWidget *parent = nullptr);

    void setShare(qint64 part, qint64 whole);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_share = 0;
};

} // namespace sadna
