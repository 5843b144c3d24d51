// The timeline's rows, each with a bar for when it ran. The time scale fits the rows that are in view.
#pragma once

#include "ui/RowView.h"
#include "ui/timeline/TimelineModel.h"

#include <QTimer>

namespace sadna {

class RowPainter;

class WaterfallView : public RowView
{
    Q_OBJECT

public:
    WaterfallView(ShownConversation &conversation, TimelineModel &model, QWidget *parent = nullptr);

signals:
    // By Enter or a double click, for the selected step.
    void inspectionRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void paintRow(QPainter &painter, const QRect &area, int row) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Extent {
        qint64 start = 0;
        qint64 end = 0;
    };

    Extent extentOf(const TimeSpan &span) const;
    void fitScale();
    void paintBand(RowPainter &pieces, const Event &event) const;
    void paintStep(QPainter &painter, RowPainter &pieces, const TimelineRow &row) const;
    void paintBars(QPainter &painter, const QRect &lane, const Step &step) const;
    void markSelectedStep();
    void fold(qsizetype call, bool folded);

    ShownConversation &m_conversation;
    TimelineModel &m_model;
    Extent m_scale;
    qint64 m_now = 0;
    int m_nameWidth = 0;
    QTimer m_nextFrame;
    bool m_followsEnd = true;
    int m_rowsWhenSelected = 0;
};

} // namespace sadna
