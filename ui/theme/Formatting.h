// Short forms of numbers for rows and meters.
#pragma once

#include <QString>

namespace sadna {

// "9 ms", "1.4 s", "2 s", "3 min 5 s", "1 h 2 min"
QString formatDuration(qint64 milliseconds);

// "212", "4.1k", "128k", "1M"
QString formatTokens(qint64 count);

} // namespace sadna
