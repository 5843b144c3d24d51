// The built-in Qt Linguist files.
#pragma once

namespace sadna {

// For the user's language, over the English one, which supplies the plural forms. Needs the application object.
void installTranslations();

} // namespace sadna
