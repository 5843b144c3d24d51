#include "ui/chat/PromptEdit.h"

#include "ui/chat/composer/Attachments.h"
#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QTextBlock>
#include <QtMath>

namespace sadna {

PromptEdit::PromptEdit(QWidget *parent) : QTextEdit(parent)
{
    setObjectName("prompt");
    setAccessibleName(tr("Message to the agent"));
    setFrameShape(QFrame::NoFrame);
    setFont(proseFont());
    setAcceptRichText(false);
    setAcceptDrops(false); // the pane takes them, as copies
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    document()->setDocumentMargin(2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PromptEdit::fitHeight);
    fitHeight({});
    connect(this, &QTextEdit::textChanged, this, &PromptEdit::settleDirection);
    settleDirection();
}

// Each paragraph takes the direction of its words. Without any, Qt would put the caret on the left in every language.
void PromptEdit::settleDirection()
{
    QTextOption option = document()->defaultTextOption();
    const Qt::LayoutDirection direction = document()->isEmpty() ? layoutDirection() : Qt::LayoutDirectionAuto;
    if (option.textDirection() == direction)
        return;
    option.setTextDirection(direction);
    document()->setDefaultTextOption(option);
}

QString PromptEdit::prompt() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void PromptEdit::setPrompt(const QString &text)
{
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

QString PromptEdit::takePrompt()
{
    QString text = prompt();
    QTextCursor everything(document());
    everything.select(QTextCursor::Document);
    everything.removeSelectedText();
    return text;
}

void PromptEdit::fitHeight(QSizeF documentSize)
{
    constexpr int mostLines = 10;
    const int line = fontMetrics().lineSpacing();
    const int needed = qCeil(documentSize.height());
    const int tallest = mostLines * line;
    setVerticalScrollBarPolicy(needed > tallest ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::clamp(needed, line + 6, tallest));
}

bool PromptEdit::isComposing() const
{
    return !textCursor().block().layout()->preeditAreaText().isEmpty();
}

// Only from an empty field or an unchanged earlier prompt, so that nothing typed is lost.
bool PromptEdit::recall(bool earlier)
{
    if (QTextCursor cursor = textCursor(); cursor.movePosition(earlier ? QTextCursor::Up : QTextCursor::Down))
        return false;
    if (document()->isEmpty()) {
        m_history = m_historySource() << QString();
        m_historyPlace = m_history.size() - 1;
    }
    const qsizetype place = m_historyPlace + (earlier ? -1 : 1);
    if (prompt() != m_history.value(m_historyPlace) || place < 0 || place >= m_history.size())
        return false;
    setPrompt(m_history[place]);
    m_history[place] = prompt(); // with its line breaks as the field has them
    m_historyPlace = place;
    return true;
}

bool PromptEdit::canInsertFromMimeData(const QMimeData *data) const
{
    return data->hasImage() || data->hasUrls() || QTextEdit::canInsertFromMimeData(data);
}

void PromptEdit::insertFromMimeData(const QMimeData *data)
{
    if (Attachments::accepts(*data))
        emit attachmentPasted(data);
    else
        QTextEdit::insertFromMimeData(data);
}

void PromptEdit::keyPressEvent(QKeyEvent *event)
{
    const bool isArrow = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (isArrow && !(event->modifiers() & ~Qt::KeypadModifier) && !isComposing() && recall(event->key() == Qt::Key_Up))
        return;
    // Alt+A and its kin come here when no card waits, and must not type their letter.
    if (event->modifiers() == Qt::AltModifier && event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z)
        return event->ignore();
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QTextEdit::keyPressEvent(event);
    // While an input method is composing, Enter only ends that.
    if (isComposing())
        return QGuiApplication::inputMethod()->commit();
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        // A paragraph rather than a line break, so that it can take its own direction.
        textCursor().insertBlock();
        ensureCursorVisible();
    } else {
        emit submitted();
    }
}

} // namespace sadna
