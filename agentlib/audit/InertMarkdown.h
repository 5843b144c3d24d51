// Markdown from a user or a model, made fit to stand inside a document of ours.
#pragma once

#include <QString>

namespace sadna {

// Its HTML shows as text, its images are links, and a code block that was cut off is closed. Code stays as it is.
QString inertMarkdown(const QString &markdown);

// As a code block that nothing in the text can end.
QString fenced(const QString &text, const QString &language = {});

} // namespace sadna
