// The small parts that the MCP dialogs share. `name` is the object name; `title` is what a screen reader says.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"
#include "ui/Controls.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace sadna::mcp {

QPushButton *makeButton(const char *name, const QString &text);
QLineEdit *makeField(const char *name, const QString &title, const QString &placeholder = {});
QPlainTextEdit *makeCodeBox(const char *name, const QString &title);
QTreeWidget *makeTable(const char *name, const QString &title, const QStringList &columns);

// Wraps, can be copied, and takes no room while it is empty.
PlainLabel *makeMessage(const char *name);
void showMessage(PlainLabel *label, const QString &text, Color tint = Color::Text);

// Its data is the Scope.
QComboBox *makeScopeChoice(Scope scope);
QString scopeText(Scope scope);

} // namespace sadna::mcp
