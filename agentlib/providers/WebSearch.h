// Lets the provider search the web on its own side.
#pragma once

#include "agentlib/core/Message.h"

#include <QStringList>

namespace sadna {

struct WebSearch {
    QStringList allowedDomains;
    QStringList blockedDomains;
    int mostSearches = 3;

    bool operator==(const WebSearch &) const = default;
};

struct WebSource {
    QString title; // may be empty
    QString url;

    bool operator==(const WebSource &) const = default;
};

// The pages that a reply cites or that its searches found, each once, less those on blocked domains.
QList<WebSource> webSources(const QList<Block> &blocks, const WebSearch &search);

} // namespace sadna
