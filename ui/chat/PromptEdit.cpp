#include "ui/chat/PromptEdit.h"

#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QKeyEvent>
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
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    document()->setDocumentMargin(2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PromptEdit::fitHeight);
    fitHeight({});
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

void PromptEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QTextEdit::keyPressEvent(event);
    // While an input method is composing, Enter only ends that.
    if (!textCursor().block().layout()->preeditAreaText().isEmpty())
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
