#include "ui/chat/transcript/TranscriptView.h"

#include "agentlib/core/Text.h"
#include "ui/chat/text/Markdown.h"
#include "ui/chat/transcript/RowPainter.h"
#include "ui/chat/transcript/TranscriptAccessible.h"
#include "ui/theme/PlainLabel.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>

namespace sadna {
namespace {

// Encoded, so that look-alike letters in the host show as what they are.
QString addressOf(const QUrl &link)
{
    if (link.scheme() == fileLinkScheme)
        return link.path() + u':' + link.fragment();
    return link.toString(QUrl::FullyEncoded);
}

void copyText(const QString &text)
{
    if (!text.isEmpty())
        QApplication::clipboard()->setText(text);
}

QList<QUrl> linksIn(const RowLayout &layout)
{
    QList<QUrl> links;
    for (const RowLayout::Box &box : layout.boxes()) {
        for (const Span &span : box.piece().spans) {
            if (!span.style.link.isEmpty() && !links.contains(span.style.link))
                links.append(span.style.link);
        }
    }
    return links;
}

} // namespace

TranscriptView::TranscriptView(QWidget *parent) : RowArea(parent)
{
    installTranscriptAccessibility();
    setObjectName("transcript");
    setAccessibleName(tr("Conversation"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);

    m_autoScroll.setInterval(16);
    connect(&m_autoScroll, &QTimer::timeout, this, [this] {
        scrollByPixels((m_pointer.y() - std::clamp(m_pointer.y(), 0, viewport()->height())) / 2);
        dragSelection();
    });
    m_copiedMark.setSingleShot(true);
    m_copiedMark.setInterval(1500);
    connect(&m_copiedMark, &QTimer::timeout, this, [this] {
        m_copied = {};
        viewport()->update();
    });
    connect(this, &RowArea::arranged, this, [this] {
        if (m_hovered.row)
            hover(targetAt(m_pointer));
    });
}

void TranscriptView::setTranscript(Transcript *transcript)
{
    m_selection = m_anchor = {};
    m_current.reset();
    m_pressed = m_hovered = m_copied = {};
    m_dragging = false;
    m_autoScroll.stop();
    RowArea::setTranscript(transcript);
}

void TranscriptView::setCurrentRow(std::optional<RowId> id)
{
    m_current = id;
    m_showsCurrent = true;
    if (id)
        reveal(*id);
    announceCurrentRow(this);
}

void TranscriptView::choose(RowId id)
{
    setCurrentRow(id);
    if (const qsizetype step = transcript()->row(id).step; step >= 0)
        emit stepSelected(step);
    emit eventSelected(id.event + 1);
}

void TranscriptView::toggle(RowId id)
{
    if (transcript()->nearest(id) != id || transcript()->row(id).fold == Row::Fold::None)
        return;
    transcript()->place().following = false;
    m_selection = {}; // the rows below get other numbers
    transcript()->toggle(id);
    // As much of the content as fits, without losing the row itself.
    reveal({id.event, id.block, transcript()->partCount(id) - 1});
    reveal(id);
}

void TranscriptView::showSelection(const Selection &selection)
{
    m_selection = m_anchor = selection;
    reveal(selection.start.row);
    // A row can be taller than the view.
    if (const ShownRow *row = rowWindow().find(selection.start.row)) {
        const RowLayout::Box &box = row->layout->boxes()[selection.start.inRow.piece];
        const int top = row->rect.top() + box.origin.y() + box.text->topOf(selection.start.inRow.offset);
        if (top < 0 || top + box.text->lineHeight() > viewport()->height())
            scrollByPixels(top - viewport()->height() / 2);
    }
    viewport()->update();
}

QString TranscriptView::selectedText() const
{
    return transcript() && !m_selection.isEmpty() ? sadna::selectedText(*transcript(), m_selection) : QString();
}

void TranscriptView::selectAll()
{
    if (const std::optional<RowId> first = transcript() ? transcript()->first() : std::nullopt)
        m_selection = Selection::ofRows(*first, *transcript()->last());
    viewport()->update();
}

void TranscriptView::copy()
{
    if (!m_selection.isEmpty())
        copyText(selectedText());
    else if (m_current && m_showsCurrent)
        copyText(sadna::selectedText(*transcript(), Selection::ofRows(*m_current, *m_current)));
}

QString TranscriptView::codeOf(const ShownRow &row, int box) const
{
    const bool isNested = row.layout->row().format == Row::Format::Markdown;
    return isNested ? row.layout->boxes()[box].piece().text : transcript()->wholeCode(row.id);
}

void TranscriptView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.setClipRect(event->rect());
    for (const ShownRow &row : rowWindow().rows()) {
        painter.translate(row.rect.topLeft());
        paintRow(painter, *row.layout,
                 {.id = row.id,
                  .selection = m_selection,
                  .hovered = m_hovered.row == row.id,
                  .current = m_showsCurrent && m_current == row.id,
                  .focused = hasFocus(),
                  .hoveredButton = m_hovered.row == row.id ? m_hovered.copyButton : -1,
                  .copiedButton = m_copied.row == row.id ? m_copied.copyButton : -1});
        painter.translate(-row.rect.topLeft());
    }
}

void TranscriptView::focusInEvent(QFocusEvent *event)
{
    RowArea::focusInEvent(event);
    viewport()->update();
    if (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason &&
        event->reason() != Qt::ShortcutFocusReason)
        return;
    if (const ShownRow *last = rowWindow().rowAt(viewport()->height())) {
        m_current = m_current && rowWindow().find(*m_current) ? m_current : last->id;
        m_showsCurrent = true;
        // After Qt's own event for the view, which would otherwise be all that is spoken.
        QMetaObject::invokeMethod(this, [this] { announceCurrentRow(this); }, Qt::QueuedConnection);
    }
}

void TranscriptView::focusOutEvent(QFocusEvent *event)
{
    RowArea::focusOutEvent(event);
    m_showsCurrent &= event->reason() == Qt::PopupFocusReason;
    viewport()->update();
}

void TranscriptView::moveCurrent(bool down, bool selecting)
{
    const bool isInSight = m_current && rowWindow().find(*m_current);
    const RowId edge = down ? rowWindow().rows().first().id : rowWindow().rows().last().id;
    const RowId from = isInSight ? *m_current : edge;
    const RowId to = isInSight ? (down ? transcript()->after(from) : transcript()->before(from)).value_or(from) : from;
    if (m_selection.isEmpty())
        m_anchor = Selection::ofRows(from, from);
    m_selection = selecting ? m_anchor.unitedWith(Selection::ofRows(to, to)) : Selection();
    choose(to);
}

void TranscriptView::keyPressEvent(QKeyEvent *event)
{
    if (rowWindow().rows().isEmpty())
        return event->ignore();
    if (event->matches(QKeySequence::Copy))
        return copy();
    if (event->matches(QKeySequence::SelectAll))
        return selectAll();
    const ShownRow *current = m_current ? rowWindow().find(*m_current) : nullptr;
    const Row::Fold fold = current ? current->layout->row().fold : Row::Fold::None;
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        return moveCurrent(event->key() == Qt::Key_Down, event->modifiers().testFlag(Qt::ShiftModifier));
    case Qt::Key_Home:
        return choose(*transcript()->first());
    case Qt::Key_End:
        choose(*transcript()->last());
        return jumpToLatest();
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (fold == (event->key() == Qt::Key_Right ? Row::Fold::Closed : Row::Fold::Open))
            toggle(*m_current);
        return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (fold != Row::Fold::None)
            toggle(*m_current);
        return;
    default:
        RowArea::keyPressEvent(event);
    }
}

TranscriptView::Target TranscriptView::targetAt(QPoint position) const
{
    const ShownRow *row = rowWindow().rowAt(position.y());
    if (!row || !row->rect.contains(position))
        return {};
    const QPoint inRow = position - row->rect.topLeft();
    return {row->id, row->layout->row().fold != Row::Fold::None, row->layout->copyButtonAt(inRow),
            row->layout->linkAt(inRow)};
}

Selection TranscriptView::unitAt(QPoint position) const
{
    const ShownRow *row = rowWindow().rowAt(position.y());
    if (!row)
        return {};
    const RowPoint point = row->layout->pointAt(position - row->rect.topLeft());
    const auto &boxes = row->layout->boxes();
    return unitAround({row->id, point}, boxes.empty() ? QString() : boxes[point.piece].piece().text, m_unit);
}

void TranscriptView::hover(const Target &target)
{
    if (std::exchange(m_hovered, target) == target)
        return;
    const Qt::CursorShape overText = target.row ? Qt::IBeamCursor : Qt::ArrowCursor;
    viewport()->setCursor(target.isClickable() ? Qt::PointingHandCursor : overText);
    // At once rather than after a pause, so that the address is seen before the click.
    const QString tip = target.copyButton >= 0 ? tr("Copy") : addressOf(target.link);
    QToolTip::showText(viewport()->mapToGlobal(m_pointer), plainToolTip(tip), viewport());
    viewport()->update();
}

void TranscriptView::click(const Target &target)
{
    const ShownRow *row = rowWindow().find(*target.row);
    const qsizetype step = row->layout->row().step;
    if (target.copyButton >= 0) {
        copyText(codeOf(*row, target.copyButton));
        m_copied = target;
        m_copiedMark.start();
    } else if (!target.link.isEmpty()) {
        openLink(target.link);
    } else {
        toggle(*target.row);
        if (step >= 0)
            emit stepSelected(step);
        emit eventSelected(target.row->event + 1);
    }
    viewport()->update();
}

void TranscriptView::openLink(const QUrl &link)
{
    if (link.scheme() == fileLinkScheme)
        emit fileRequested(link.path(), link.fragment().toInt());
    else
        QDesktopServices::openUrl(link);
}

void TranscriptView::beginSelection(QPoint position, SelectionUnit unit)
{
    m_unit = unit;
    m_selection = m_anchor = unitAt(position);
    viewport()->update();
}

void TranscriptView::dragSelection()
{
    m_selection = m_anchor.unitedWith(unitAt(m_pointer));
    viewport()->update();
}

void TranscriptView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const bool isThirdClick = m_sinceDoubleClick.isValid() &&
                              !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval()) &&
                              (event->pos() - m_pressPosition).manhattanLength() < QApplication::startDragDistance();
    m_sinceDoubleClick.invalidate();
    m_pointer = m_pressPosition = event->pos();
    m_pressed = targetAt(m_pointer);
    m_current = m_pressed.row;
    m_showsCurrent = false;
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        dragSelection();
    else
        beginSelection(m_pointer, isThirdClick ? SelectionUnit::Line : SelectionUnit::Character);
}

void TranscriptView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || targetAt(event->pos()).folds)
        return mousePressEvent(event);
    m_pointer = m_pressPosition = event->pos();
    m_pressed = {};
    m_sinceDoubleClick.start();
    beginSelection(m_pointer, SelectionUnit::Word);
}

void TranscriptView::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->pos();
    if (!event->buttons().testFlag(Qt::LeftButton))
        return hover(targetAt(m_pointer));
    m_dragging |= (m_pointer - m_pressPosition).manhattanLength() >= QApplication::startDragDistance() / 2;
    if (!m_dragging)
        return;
    setHeld(true);
    dragSelection();
    if (m_pointer.y() >= 0 && m_pointer.y() <= viewport()->height())
        m_autoScroll.stop();
    else if (!m_autoScroll.isActive())
        m_autoScroll.start();
}

void TranscriptView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_autoScroll.stop();
    setHeld(false);
    const bool wasDragged = std::exchange(m_dragging, false);
    const Target pressed = std::exchange(m_pressed, {});
    if (!m_selection.isEmpty() && QApplication::clipboard()->supportsSelection())
        QApplication::clipboard()->setText(selectedText(), QClipboard::Selection);
    if (!wasDragged && m_selection.isEmpty() && pressed.row && pressed == targetAt(event->pos()))
        click(pressed);
}

void TranscriptView::contextMenuEvent(QContextMenuEvent *event)
{
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const std::optional<RowId> id = byKey ? m_current : targetAt(event->pos()).row;
    const ShownRow *row = id ? rowWindow().find(*id) : nullptr;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The rows can change while the menu is open, so texts are taken now. Not a whole message, which is slow to parse.
    const auto offerCopy = [menu](const QString &caption, const QString &text) {
        menu->addAction(caption, [text] { copyText(text); });
    };
    menu->addAction(tr("&Copy"), this, &TranscriptView::copy)->setEnabled(!m_selection.isEmpty());
    if (row) {
        const RowId last{id->event, id->block, transcript()->partCount(*id) - 1};
        menu->addAction(tr("Copy &message"), transcript(),
                        [shown = transcript(), message = Selection::ofRows(id->item(), last)] {
                            copyText(sadna::selectedText(*shown, message));
                        });
        const int box = row->layout->pointAt(byKey ? QPoint() : event->pos() - row->rect.topLeft()).piece;
        if (!row->layout->boxes().empty() && row->layout->boxes()[box].piece().kind == Piece::Kind::Code)
            offerCopy(tr("Copy c&ode"), codeOf(*row, box));
        for (const QUrl &link : byKey ? linksIn(*row->layout) : QList{targetAt(event->pos()).link}) {
            if (link.isEmpty())
                continue;
            menu->addSeparator();
            menu->addAction(tr("Open %1").arg(plainCaption(firstLine(addressOf(link), 100))), this,
                            [this, link] { openLink(link); });
            offerCopy(tr("Copy link address"), addressOf(link));
        }
        emit eventSelected(id->event + 1);
        menu->addSeparator();
        menu->addActions(m_rowActions);
    }
    menu->addSeparator();
    menu->addAction(tr("Select &all"), this, &TranscriptView::selectAll);
    menu->popup(byKey && row ? viewport()->mapToGlobal((row->rect & viewport()->rect()).center()) : event->globalPos());
}

bool TranscriptView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        hover({});
    return RowArea::viewportEvent(event);
}

} // namespace sadna
