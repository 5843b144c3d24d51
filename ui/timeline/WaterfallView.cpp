#include "ui/timeline/WaterfallView.h"

#include "agentlib/core/Text.h"
#include "ui/RowPainter.h"
#include "ui/ShownConversation.h"
#include "ui/theme/StatusLook.h"
#include "ui/timeline/StepText.h"

#include <QDateTime>
#include <QScrollBar>

namespace sadna {
namespace {

Color barColor(const Step &step)
{
    if (step.status == StepStatus::Failed)
        return Color::Danger;
    return step.kind == Step::Kind::Request ? Color::Disabled : Color::Link;
}

} // namespace

WaterfallView::WaterfallView(ShownConversation &conversation, TimelineModel &model, QWidget *parent)
    : RowView(parent), m_conversation(conversation), m_model(model)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setModel(&model);
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setInterval(200);

    const auto repaint = [this] { viewport()->update(); };
    connect(&m_nextFrame, &QTimer::timeout, this, repaint);
    connect(&model, &TimelineModel::updated, this, repaint);
    connect(&conversation, &ShownConversation::runningChanged, this, repaint);
    connect(&conversation, &ShownConversation::steppingChanged, this, repaint);
    connect(&conversation, &ShownConversation::stepSelected, this, &WaterfallView::markSelectedStep);
    connect(&model, &TimelineModel::modelReset, this, [this] {
        m_followsEnd = m_model.rowOfStep(m_conversation.selectedStep()) < 0;
        if (m_followsEnd)
            scrollToBottom();
        markSelectedStep();
    });
    connect(this, &RowView::rowPicked, this, [this](int row) { m_conversation.selectStep(m_model.row(row).step); });

    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { m_followsEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        // A resize must not carry off the row that the user is looking at.
        if (m_followsEnd && m_model.rowCount() != m_rowsWhenSelected)
            bar->setValue(maximum);
    });
}

void WaterfallView::markSelectedStep()
{
    const int row = m_model.rowOfStep(m_conversation.selectedStep());
    m_rowsWhenSelected = row < 0 ? 0 : m_model.rowCount();
    markRow(row);
    viewport()->update();
}

void WaterfallView::scrollContentsBy(int dx, int dy)
{
    RowView::scrollContentsBy(dx, dy);
    viewport()->update();
}

WaterfallView::Extent WaterfallView::extentOf(const TimeSpan &span) const
{
    return {m_model.axis().position(span.startMs), span.endMs > 0 ? m_model.axis().position(span.endMs) : m_now};
}

void WaterfallView::fitScale()
{
    const int first = std::max(0, rowAt(0));
    const int end = std::min(m_model.rowCount(), first + viewport()->height() / heightOfRows() + 1);
    m_scale = {std::numeric_limits<qint64>::max(), 0};
    m_nameWidth = fontMetrics().horizontalAdvance(u"Model"_s);
    for (int row = first; row < end; ++row) {
        if (m_model.row(row).promptSeq > 0)
            continue;
        const Step &step = m_conversation.state().steps()[m_model.row(row).step];
        m_nameWidth = std::max(m_nameWidth, fontMetrics().horizontalAdvance(stepName(step)));
        for (const TimeSpan &span : step.waits + QList{step.time}) {
            if (span.startMs > 0)
                m_scale = {std::min(m_scale.start, extentOf(span).start), std::max(m_scale.end, extentOf(span).end)};
        }
    }
    m_nameWidth = std::min(m_nameWidth + 8, viewport()->width() / 4);
}

void WaterfallView::paintEvent(QPaintEvent *event)
{
    // Between frames the present stands still, so that a row repainted alone keeps the scale of the others.
    if (event->rect() == viewport()->rect()) {
        m_now = m_model.axis().positionOfNow(m_conversation.isRunning() ? QDateTime::currentMSecsSinceEpoch() : 0);
        fitScale();
    }
    RowView::paintEvent(event);
    if (m_conversation.isRunning() && !m_model.axis().isWaiting() && !m_nextFrame.isActive())
        m_nextFrame.start();
}

void WaterfallView::paintRow(QPainter &painter, const QRect &area, int row)
{
    const ConversationState &state = m_conversation.state();
    const TimelineModel::Row shown = m_model.row(row);
    const qint64 seq = shown.promptSeq > 0 ? shown.promptSeq : state.steps()[shown.step].firstSeq;
    if (state.isRewound(seq) || (m_conversation.isStepping() && shown.step > m_conversation.selectedStep()))
        painter.setOpacity(0.4);
    RowPainter pieces(painter, area.adjusted(12, 0, -12, 0));
    if (shown.promptSeq > 0) {
        painter.fillRect(area, color(Color::Code));
        return paintPrompt(pieces, state.events()[shown.promptSeq - 1]);
    }

    const Step &step = state.steps()[shown.step];
    const bool isRequest = step.kind == Step::Kind::Request;
    const StatusLook look = statusLook(step.status);
    if (isRequest && step.status == StepStatus::Done)
        pieces.startIcon(u"diamond"_s, Color::Muted);
    else
        pieces.startIcon(look.icon, look.color);
    pieces.startText(stepName(step), uiFont(), isRequest ? Color::Muted : Color::Text, m_nameWidth);

    const int figureWidth = fontMetrics().horizontalAdvance(u"$0.00000"_s);
    const int laneWidth = (pieces.widthLeft() - figureWidth) * 2 / 5;
    if (step.status == StepStatus::Denied && !step.decisions.isEmpty()) {
        pieces.endText(decisionPhrase(step.decisions.last()), smallFont(), Color::Warning, figureWidth + laneWidth);
    } else if (step.status == StepStatus::Interrupted && !step.charge) {
        pieces.endText(look.name, smallFont(), Color::Muted);
    } else {
        pieces.endText(stepFigure(step), smallFont(),
                       step.status == StepStatus::Waiting ? Color::Warning : Color::Muted, figureWidth);
        paintBars(painter, pieces.takeEnd(laneWidth), step);
    }
    pieces.takeEnd(8);
    const bool isPath = step.input.contains("file_path"_L1);
    pieces.startText(stepSubject(step, state.project()), isRequest ? smallFont() : monoFont(),
                     isRequest ? Color::Muted : Color::Text, 0, isPath ? Qt::ElideLeft : Qt::ElideRight);
}

void WaterfallView::paintPrompt(RowPainter &pieces, const Event &event) const
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(event.timeMs);
    pieces.endText(QLocale().toString(time, time.date() == QDate::currentDate() ? u"HH:mm" : u"d MMM, HH:mm"),
                   smallFont(), Color::Muted);
    pieces.startText(titleFromPrompt(event.as<Prompt>()->text), smallFont(QFont::DemiBold), Color::Muted);
}

void WaterfallView::paintBars(QPainter &painter, const QRect &lane, const Step &step) const
{
    constexpr qreal thickness = 7;
    constexpr qreal narrowest = 4;
    const qreal pixelsPerMs = (lane.width() - narrowest) / qreal(std::max<qint64>(1, m_scale.end - m_scale.start));
    const auto barOf = [&](const TimeSpan &span) {
        const Extent extent = extentOf(span);
        const qreal offset = qreal(extent.start - m_scale.start) * pixelsPerMs;
        const qreal width = std::max(narrowest, qreal(extent.end - extent.start) * pixelsPerMs);
        return QRectF(isRightToLeft() ? lane.right() - offset - width : lane.left() + offset,
                      lane.top() + (lane.height() - thickness) / 2, width, thickness);
    };
    const auto draw = [&](const TimeSpan &span, const QPen &pen, const QColor &fill) {
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawRoundedRect(barOf(span), 2.5, 2.5);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    QColor fill = color(barColor(step));
    fill.setAlphaF(0.7F);
    if (step.time.startMs > 0)
        draw(step.time, Qt::NoPen, fill);
    // A wait is hollow, so that it differs from work by more than its colour.
    for (const TimeSpan &wait : step.waits)
        draw(wait, color(Color::Warning), color(Color::WarningFill));
}

} // namespace sadna
