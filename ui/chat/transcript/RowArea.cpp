#include "ui/chat/transcript/RowArea.h"

#include "ui/chat/transcript/ScrollScale.h"
#include "ui/theme/Icons.h"

#include <QApplication>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace sadna {
namespace {

constexpr int linePixels = 24;
constexpr int scrollBarSteps = 1 << 24;

} // namespace

RowArea::RowArea(QWidget *parent) : QAbstractScrollArea(parent), m_jump(new QPushButton(this))
{
    setFrameShape(QFrame::NoFrame);
    // A bar that came and went would change the width, and with it the height that decides on the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setRange(0, 0);
    m_jump->setObjectName("jumpToLatest");
    m_jump->setIcon(icon(u"arrow-down"_s));
    m_jump->setFocusPolicy(Qt::TabFocus);
    m_jump->hide();
    setJumpText(tr("Jump to latest"));

    connect(m_jump, &QPushButton::clicked, this, &RowArea::jumpToLatest);
    connect(&m_window, &RowWindow::repaintNeeded, viewport(), qOverload<>(&QWidget::update));
    connect(&Theme::instance(), &Theme::changed, this, &RowArea::restyle);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &RowArea::stepScrollBar);
    connect(verticalScrollBar(), &QScrollBar::sliderReleased, this, &RowArea::updateScrollBar);
    // The focus also changes while this widget is being destroyed; by then the member has ended the connection.
    connect(qApp, &QApplication::focusChanged, &m_window, [this](QWidget *, QWidget *focus) {
        const auto card = m_controls && m_controls->isAncestorOf(focus) ? m_transcript->cardRow() : std::nullopt;
        if (!card)
            return;
        if (!m_window.find(*card))
            reveal(*card);
        // A form can be taller than the view.
        const int top = focus->mapTo(viewport(), QPoint()).y();
        if (const int overhang = top + focus->height() - viewport()->height(); top < 0 || overhang > 0)
            scrollByPixels(top < 0 ? top - 2 * linePixels : overhang + 2 * linePixels);
    });
}

void RowArea::setTranscript(Transcript *transcript)
{
    disconnect(m_changes);
    m_transcript = transcript;
    m_window.setTranscript(transcript);
    if (transcript)
        m_changes = connect(transcript, &Transcript::changed, this, &RowArea::arrange);
    else
        setControls(nullptr);
    arrange();
}

void RowArea::setControls(QWidget *controls)
{
    if (controls == m_controls)
        return;
    if (m_controls)
        m_controls->hide();
    m_controls = controls;
    arrange();
}

void RowArea::setJumpText(const QString &text)
{
    m_jump->setText(text);
    placeChildren();
}

void RowArea::scrollByPixels(int pixels)
{
    if (m_window.rows().isEmpty())
        return;
    m_window.scrollBy(pixels);
    arrange();
}

void RowArea::jumpToLatest()
{
    if (m_transcript)
        m_transcript->place().following = true;
    arrange();
}

void RowArea::reveal(RowId id)
{
    m_window.reveal(id);
    arrange();
}

void RowArea::setHeld(bool held)
{
    m_window.setHeld(held);
}

void RowArea::restyle()
{
    m_window.forgetLayouts();
    arrange();
}

void RowArea::arrange()
{
    if (!isVisible())
        return;
    // Centred in the whole width, to line up with the composer, which has no scroll bar.
    const QRect column = readingColumn(width()).translated(-viewport()->x(), 0);
    m_window.setGeometry(column, viewport()->height());
    m_window.setControlsHeight(m_controls ? m_controls->heightForWidth(column.width() - 2 * RowLayout::framePadding)
                                          : 0);
    m_window.arrange();
    placeChildren();
    updateScrollBar();
    viewport()->update();
    emit arranged();
}

void RowArea::placeChildren()
{
    m_jump->resize(m_jump->sizeHint());
    m_jump->move((width() - m_jump->width()) / 2, height() - m_jump->height() - 8);
    m_jump->setVisible(!isFollowing());
    if (!m_controls)
        return;
    // Out of sight it stays shown, so that the Tab key still reaches it.
    QRect place(QPoint(0, -m_controls->height()), m_controls->size());
    for (const ShownRow &row : m_window.rows()) {
        if (row.layout->row().hasControls)
            place = row.layout->controlsRect().translated(row.rect.topLeft());
    }
    m_controls->setGeometry(place);
    m_controls->show();
}

// Of the view's top edge, on the scale.
std::pair<double, double> RowArea::positionAndRange() const
{
    const ScrollScale scale(*m_transcript);
    const auto positionAt = [&](int y) {
        const ShownRow &row = *m_window.rowAt(y);
        return scale.positionOf(row.id, std::clamp(double(y - row.rect.top()) / row.rect.height(), 0.0, 1.0));
    };
    const double top = positionAt(0);
    return {top, std::max(1.0, scale.length() - (positionAt(viewport()->height()) - top))};
}

void RowArea::updateScrollBar()
{
    QScrollBar *bar = verticalScrollBar();
    if (bar->isSliderDown())
        return;
    const QScopedValueRollback setting(m_settingScrollBar, true);
    const bool atStart = m_window.showsStart();
    if (m_window.rows().isEmpty() || (atStart && isFollowing()))
        return bar->setRange(0, 0);
    const auto [position, range] = positionAndRange();
    bar->setRange(0, scrollBarSteps);
    bar->setPageStep(int(scrollBarSteps * std::min(8.0, viewport()->height() / range)));
    bar->setSingleStep(std::max(1, bar->pageStep() / 24));
    const int between = std::clamp(int(scrollBarSteps * std::min(1.0, position / range)), 1, scrollBarSteps - 1);
    const int unlessFollowing = atStart ? 0 : between;
    bar->setValue(isFollowing() ? scrollBarSteps : unlessFollowing);
}

// Steps go by real pixels; only dragging needs the estimates.
void RowArea::stepScrollBar(int action)
{
    const int page = viewport()->height() - 2 * linePixels;
    if (action == QScrollBar::SliderPageStepAdd || action == QScrollBar::SliderPageStepSub)
        scrollByPixels(action == QScrollBar::SliderPageStepAdd ? page : -page);
    else if (action == QScrollBar::SliderSingleStepAdd || action == QScrollBar::SliderSingleStepSub)
        scrollByPixels(action == QScrollBar::SliderSingleStepAdd ? linePixels : -linePixels);
}

void RowArea::scrollContentsBy(int, int)
{
    const int value = verticalScrollBar()->value();
    if (m_settingScrollBar || m_window.rows().isEmpty())
        return;
    if (value == scrollBarSteps)
        return jumpToLatest();
    const auto [id, fraction] = ScrollScale(*m_transcript).rowAt(positionAndRange().second * value / scrollBarSteps);
    m_window.scrollTo(id, fraction);
    arrange();
}

void RowArea::wheelEvent(QWheelEvent *event)
{
    const int byAngle =
        event->angleDelta().y() * QApplication::wheelScrollLines() * linePixels / QWheelEvent::DefaultDeltasPerStep;
    scrollByPixels(-(event->phase() == Qt::NoScrollPhase ? byAngle : event->pixelDelta().y()));
}

bool RowArea::event(QEvent *event)
{
    const bool handled = QAbstractScrollArea::event(event);
    if (event->type() == QEvent::Show)
        arrange();
    else if (event->type() == QEvent::FontChange)
        restyle();
    return handled;
}

bool RowArea::viewportEvent(QEvent *event)
{
    // The controls ask for a layout when their height may have changed.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace sadna
