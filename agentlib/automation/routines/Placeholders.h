// The {{names}} in a routine's texts. \{{name}} stands for those characters themselves.
#pragma once

#include <QStringList>

#include <functional>

namespace sadna::automation {

QStringList placeholdersIn(const QString &text);

// In one pass, so that a value which has braces of its own stays as it is.
QString fillPlaceholders(const QString &text, const std::function<QString(const QString &name)> &valueOf);

} // namespace sadna::automation
