// Turns a web page into what a reader would see of it, as Markdown.
#pragma once

#include "agentlib/core/Error.h"

#include <QUrl>

namespace sadna {

// Both are UTF-8. Scripts, styles, menus and hidden elements are left out, and links are made absolute.
Result<QByteArray> readableText(const QByteArray &html, const QUrl &address);

} // namespace sadna
