// A Markdown file that may begin with YAML fields between two lines of "---".
#pragma once

#include "agentlib/core/Error.h"

#include <QMap>
#include <QStringList>

namespace sadna {

struct FrontMatter {
    // By name in lower case, with "-" for "_". A single value is a list of one. Nested mappings have no value.
    QMap<QString, std::optional<QStringList>> fields;
    QString body;

    // These fail if the field holds something of another kind. A missing one is empty.
    Result<QString> text(const QString &name) const;
    Result<bool> flag(const QString &name, bool fallback) const;
    // From a YAML list, or from words with commas or spaces between them.
    Result<std::optional<QStringList>> words(const QString &name) const;
};

Result<FrontMatter> parseFrontMatter(QString text);

} // namespace sadna
