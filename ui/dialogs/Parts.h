// The small parts that dialogs and forms share. `name` is the object name; `title` is what a screen reader says.
#pragma once

#include "ui/Controls.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace sadna {

// Enter presses it only while it has the focus.
QPushButton *makeDialogButton(const QString &name, const QString &text);
QLineEdit *makeField(const char *name, const QString &title, const QString &placeholder = {});
// Left to right in a fixed font, whatever the language. Tab leaves it.
QPlainTextEdit *makeCodeBox(const QString &name, const QString &title);
QTreeWidget *makeTable(const char *name, const QString &title, const QStringList &columns);
PlainLabel *makeCaption(const QString &text, QWidget *field);

// Wraps, can be copied, and takes no room while it is empty.
PlainLabel *makeMessage(const char *name);
// Two lines, so that what is below it stays in place when it speaks.
void keepRoomFor(PlainLabel *message);
// A new text is also announced.
void showMessage(PlainLabel *label, const QString &text, Color tint = Color::Text);

} // namespace sadna
