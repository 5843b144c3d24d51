// Lets the provider search the web on its own side.
#pragma once

#include <QStringList>

namespace sadna {

struct WebSearch {
    QStringList allowedDomains;
    QStringList blockedDomains;
    int mostSearches = 3;
};

} // namespace sadna
