#include "ui/timeline/WaterfallView.h"

#include "agentlib/core/Text.h"
#include "ui/RowPainter.h"
#include "ui/ShownConversation.h"
#include "ui/theme/StatusLook.h"
#include "ui/timeline/StepText.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QScrollBar>

namespace sadna {
namespace {

constexpr int rowMargin = 12;
constexpr int nestingIndent = 18;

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
    connect(&conversation, &ShownConversation::runningChanged, this, [this] {
        // A new run is to be seen, wherever the user was looking before.
        if (m_conversation.isRunning()) {
            scrollToBottom();
            m_followsEnd = true;
        }
        viewport()->update();
    });
    connect(&conversation, &ShownConversation::steppingChanged, this, repaint);
    connect(&conversation, &ShownConversation::stepSelected, this, [this] {
        m_model.unfoldAbove(m_conversation.selectedStep());
        markSelectedStep();
    });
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

// The rows above stay where they are, although the model starts afresh.
void WaterfallView::fold(qsizetype call, bool folded)
{
    const int top = verticalScrollBar()->value();
    m_conversation.selectStep(call);
    m_model.setFolded(call, folded);
    updateGeometries();
    verticalScrollBar()->setValue(top);
}

void WaterfallView::keyPressEvent(QKeyEvent *event)
{
    if (currentIndex().isValid() && event->matches(QKeySequence::InsertParagraphSeparator))
        return emit inspectionRequested();
    if (!currentIndex().isValid() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return RowView::keyPressEvent(event);
    const TimelineRow row = m_model.row(currentIndex().row());
    const bool folds = (event->key() == Qt::Key_Left) != isRightToLeft();
    if (m_model.hasSteps(row.step) && m_model.isFolded(row.step) != folds)
        fold(row.step, folds);
    else if (folds)
        m_conversation.selectStep(row.parent);
}

// A click on the icon or the name of a call folds what stands under it.
void WaterfallView::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = QStyle::visualPos(layoutDirection(), viewport()->rect(), event->pos());
    const int index = rowAt(point.y());
    RowView::mousePressEvent(event);
    if (index < 0 || event->button() != Qt::LeftButton)
        return;
    const TimelineRow row = m_model.row(index);
    const int nameEnd = rowMargin + nestingIndent * (m_model.depthOf(row) + 2) + m_nameWidth;
    if (row.bandSeq == 0 && m_model.hasSteps(row.step) && point.x() < nameEnd)
        fold(row.step, !m_model.isFolded(row.step));
}

void WaterfallView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && currentIndex().isValid() && indexAt(event->pos()) == currentIndex())
        emit inspectionRequested();
}

void WaterfallView::scrollContentsBy(int dx, int dy)
{
    RowView::scrollContentsBy(dx, dy);
    viewport()->update();
}

WaterfallView::Extent WaterfallView::extentOf(const TimeSpan &span) const
{
    return {m_model.tree().axis.position(span.startMs),
            span.endMs > 0 ? m_model.tree().axis.position(span.endMs) : m_now};
}

void WaterfallView::fitScale()
{
    const int first = std::max(0, rowAt(0));
    const int end = std::min(m_model.rowCount(), first + viewport()->height() / heightOfRows() + 1);
    m_scale = {std::numeric_limits<qint64>::max(), 0};
    m_nameWidth = fontMetrics().horizontalAdvance(u"Model"_s);
    for (int row = first; row < end; ++row) {
        if (m_model.row(row).bandSeq > 0)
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
        m_now = m_model.tree().axis.positionOfNow(m_conversation.isRunning() ? QDateTime::currentMSecsSinceEpoch() : 0);
        fitScale();
    }
    RowView::paintEvent(event);
    if (m_conversation.isRunning() && !m_conversation.state().clock().isWaiting() && !m_nextFrame.isActive())
        m_nextFrame.start();
}

void WaterfallView::paintRow(QPainter &painter, const QRect &area, int row)
{
    const ConversationState &state = m_conversation.state();
    const TimelineRow shown = m_model.row(row);
    const qint64 seq = shown.bandSeq > 0 ? shown.bandSeq : state.steps()[shown.step].firstSeq;
    if (state.isRewound(seq) || (m_conversation.isStepping() && shown.step > m_conversation.selectedStep()))
        painter.setOpacity(0.4);
    if (shown.bandSeq > 0)
        painter.fillRect(area, color(Color::Code));
    RowPainter pieces(painter, area.adjusted(rowMargin, 0, -rowMargin, 0));
    for (int level = m_model.depthOf(shown); level > 0; --level) {
        const QRect indent = pieces.takeStart(nestingIndent);
        painter.fillRect(indent.center().x() + (isRightToLeft() ? 2 : -2), indent.top(), 1, indent.height(),
                         color(Color::ControlBorder));
    }
    if (shown.bandSeq > 0)
        paintBand(pieces, state.events()[shown.bandSeq - 1]);
    else
        paintStep(painter, pieces, shown);
}

void WaterfallView::paintStep(QPainter &painter, RowPainter &pieces, const TimelineRow &row) const
{
    const ConversationState &state = m_conversation.state();
    const Step &step = state.steps()[row.step];
    const bool isRequest = step.kind == Step::Kind::Request;
    const StatusLook look = statusLook(step.status);
    if (isRequest && step.status == StepStatus::Done)
        pieces.startIcon(u"diamond"_s, Color::Muted);
    else
        pieces.startIcon(look.icon, look.color);
    pieces.startText(stepName(step), uiFont(), isRequest ? Color::Muted : Color::Text, m_nameWidth);

    if (m_model.hasSteps(row.step) && !m_model.isFiltered()) {
        const QString closed = isRightToLeft() ? u"chevron-left"_s : u"chevron-right"_s;
        pieces.startIcon(m_model.isFolded(row.step) ? closed : u"chevron-down"_s, Color::Muted, 12);
    }

    // The lanes of nested rows line up with the others.
    const int figureWidth = fontMetrics().horizontalAdvance(u"$0.00000"_s);
    const int laneWidth = std::max(0, viewport()->width() - m_nameWidth - figureWidth - 4 * rowMargin) * 2 / 5;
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
    pieces.startText(stepSubject(step, state.project(), m_model.tree().otherModels.contains(row.step)),
                     isRequest ? smallFont() : monoFont(), isRequest ? Color::Muted : Color::Text, 0,
                     isPath ? Qt::ElideLeft : Qt::ElideRight);
}

void WaterfallView::paintBand(RowPainter &pieces, const Event &event) const
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(event.timeMs);
    pieces.endText(QLocale().toString(time, time.date() == QDate::currentDate() ? u"HH:mm" : u"d MMM, HH:mm"),
                   smallFont(), Color::Muted);
    const bool isPrompt = event.as<Prompt>();
    if (!isPrompt)
        pieces.startIcon(event.as<Notice>()      ? u"retry"_s
                         : event.as<Compacted>() ? u"info"_s
                                                 : u"rewind"_s,
                         Color::Muted);
    pieces.startText(firstLine(turningPointText(event), 200), smallFont(isPrompt ? QFont::DemiBold : QFont::Normal),
                     Color::Muted);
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
    // A wait is hollow, so that it differs from work by more than its colour. A sliver of one would read as a zero.
    for (const TimeSpan &wait : step.waits) {
        if (barOf(wait).width() > narrowest || wait.endMs == 0)
            draw(wait, color(Color::Warning), color(Color::WarningFill));
    }
}

} // namespace sadna
