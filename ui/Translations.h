// The built-in Qt Linguist files.
#pragma once

#include <QString>

namespace sadna {

// Sets the language of Sadna's texts and Qt's own, in place of any earlier one. `language` is a code such as "he", or
// empty for the system's; one without a translation gives English. Needs the application object.
// Returns the direction in which the installed language is written.
Qt::LayoutDirection installTranslations(const QString &language);

// A message that was made in English for the model's sake, such as an MCP server's failure, as the user's language
// has it. What this process did not make stays as it is.
QString inUserLanguage(const QString &message);

} // namespace sadna
