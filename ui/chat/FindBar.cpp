#include "ui/chat/FindBar.h"

#include "ui/chat/composer/SmallParts.h"
#include "ui/chat/transcript/TranscriptView.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace sadna {

FindBar::FindBar(TranscriptView *view, QWidget *parent)
    : Strip(Color::Panel, Qt::BottomEdge, parent), m_view(view), m_field(new QLineEdit(this)),
      m_status(new PlainLabel({}, Color::Muted, this))
{
    setObjectName("chatFindBar");
    hide();
    m_field->setObjectName("chatFindField");
    m_field->setAccessibleName(tr("Find in the conversation"));
    m_field->setPlaceholderText(tr("Find in the conversation"));
    m_status->setObjectName("chatFindStatus");
    row()->addWidget(m_field, 1);
    row()->addWidget(m_status);
    row()->addWidget(iconButton("findEarlier", u"arrow-up"_s, tr("Earlier match (Enter)"), [this] { find(false); }));
    row()->addWidget(iconButton("findLater", u"arrow-down"_s, tr("Later match (Shift+Enter)"), [this] { find(true); }));
    row()->addWidget(iconButton("closeFind", u"cross"_s, tr("Close (Esc)"), [this] { close(); }));
    m_slice.setSingleShot(true);
    connect(&m_slice, &QTimer::timeout, this, &FindBar::searchOn);
    connect(m_field, &QLineEdit::textChanged, this, [this] { start(false, true); });
}

void FindBar::open()
{
    show();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::close()
{
    m_slice.stop();
    refold(m_openedToLook);
    m_openedAtMatch.reset();
    emit closed();
    hide();
}

void FindBar::find(bool downwards)
{
    if (m_field->text().isEmpty())
        return open();
    show();
    start(downwards, false);
}

void FindBar::start(bool downwards, bool mayStay)
{
    m_slice.stop();
    refold(m_openedToLook);
    m_status->clear();
    if (m_field->text().isEmpty() || m_view->rowWindow().rows().isEmpty())
        return;
    const Selection last = m_view->selection();
    seek(m_field->text(), downwards);
    m_row = last.isEmpty() ? m_view->rowWindow().rows().last().id : last.start.row;
    m_beyond = last.isEmpty() ? std::nullopt
                              : std::optional(RowPoint{last.start.inRow.piece, last.start.inRow.offset + int(mayStay)});
    // What the row of the last match folds away lies below that match.
    m_entered = m_beyond && !downwards ? std::optional(m_row.item()) : std::nullopt;
    m_hasWrapped = false;
    searchOn();
}

void FindBar::seek(const QString &text, bool downwards)
{
    if (std::exchange(m_transcript, m_view->transcript()) != m_view->transcript())
        m_openedAtMatch.reset();
    static const QRegularExpression betweenWords(uR"([^\p{L}\p{N}]+)"_s);
    m_wanted = text;
    m_words = text.split(betweenWords, Qt::SkipEmptyParts);
    if (m_words.isEmpty())
        m_words = {text.trimmed()};
    m_downwards = downwards;
}

std::optional<RowId> FindBar::showIn(RowId first, const QString &text)
{
    m_slice.stop();
    refold(m_openedToLook);
    m_entered.reset();
    seek(text, true);
    for (std::optional<RowId> id = first; id && id->event == first.event; id = m_transcript->after(*id)) {
        if (const std::optional<Selection> match = matchIn(enter(*id), {})) {
            m_openedToLook.reset();
            m_view->showSelection(*match);
            return id;
        }
    }
    refold(m_openedToLook);
    return std::nullopt;
}

// A few milliseconds at a time, so that a long conversation does not hold up typing.
void FindBar::searchOn()
{
    const QDeadlineTimer slice(8);
    if (m_view->transcript() != m_transcript)
        return;
    for (std::optional<RowId> id = m_transcript->nearest(m_row); id;) {
        id = enter(*id);
        if (const std::optional<Selection> match = matchIn(*id, std::exchange(m_beyond, {}))) {
            if (m_openedAtMatch != id->item()) {
                refold(m_openedAtMatch);
                m_openedAtMatch = std::exchange(m_openedToLook, {});
            }
            const QString wrapped = m_downwards ? tr("Continued from the start") : tr("Continued from the end");
            m_status->setText(m_hasWrapped ? wrapped : QString());
            return m_view->showSelection(*match);
        }
        id = m_downwards ? m_transcript->after(*id) : m_transcript->before(*id);
        if (!id || id->item() != m_entered) {
            m_entered.reset();
            refold(m_openedToLook);
        }
        if (!id && !std::exchange(m_hasWrapped, true))
            id = m_downwards ? m_transcript->first() : m_transcript->last();
        if (id && slice.hasExpired()) {
            m_row = *id;
            return m_slice.start();
        }
    }
    m_status->setText(tr("Not found"));
}

// Unfolds an item that the search comes to, if the text may be in it. Returns the row to search first.
RowId FindBar::enter(RowId id)
{
    if (std::exchange(m_entered, id.item()) == id.item() || !m_transcript->foldsAway(id, m_words))
        return id;
    m_openedToLook = id.item();
    m_transcript->toggle(id);
    return m_downwards ? id : RowId{id.event, id.block, m_transcript->partCount(id) - 1};
}

void FindBar::refold(std::optional<RowId> &item)
{
    if (const std::optional<RowId> opened = std::exchange(item, {});
        opened && m_transcript && m_transcript->isUnfolded(*opened))
        m_transcript->toggle(*opened);
}

std::optional<Selection> FindBar::matchIn(RowId id, const std::optional<RowPoint> &beyond) const
{
    const Row row = m_transcript->row(id);
    // Markup can come between words but hardly within one, so most rows need no parsing.
    if (row.format == Row::Format::Markdown && !row.text.contains(m_words.first(), Qt::CaseInsensitive))
        return std::nullopt;
    std::optional<Selection> found;
    for (int index = 0; const Piece &piece : piecesOf(row)) {
        for (int at = -1; (at = int(piece.text.indexOf(m_wanted, at + 1, Qt::CaseInsensitive))) >= 0;) {
            const RowPoint start{index, at};
            if (m_downwards ? !found && (!beyond || start > *beyond) : !beyond || start < *beyond)
                found = Selection{{id, start}, {id, {index, at + int(m_wanted.size())}}};
        }
        ++index;
    }
    return found;
}

bool FindBar::event(QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return Strip::event(event);
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool isEnter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
    if (!isEnter && press->key() != Qt::Key_Escape)
        return Strip::event(event);
    event->accept(); // so Escape does not stop the run
    if (event->type() == QEvent::KeyPress && isEnter)
        find(press->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->type() == QEvent::KeyPress)
        close();
    return true;
}

} // namespace sadna
