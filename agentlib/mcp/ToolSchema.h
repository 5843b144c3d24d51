// Makes a server's tool fit for a model's API, where one bad definition would fail every request.
#pragma once

#include <QJsonObject>

namespace sadna::mcp {

// "mcp__server__"
QString toolPrefix(const QString &server);

// The alias of mcp__server__tool.
QString toolAlias(const QString &server, const QString &tool);

// Without what only costs context: the dialect, and definitions that nothing refers to.
QJsonObject trimSchema(QJsonObject schema);

// Whether every API takes it in a request's list of tools. Any other schema is shown to the model as text.
bool isListable(const QJsonObject &schema);

} // namespace sadna::mcp
