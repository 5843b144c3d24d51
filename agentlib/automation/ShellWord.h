// Text as one word of a command line, for cron and for people to paste.
#pragma once

#include <QString>

namespace sadna::automation {

// Adds no backslashes, which cron would read.
QString shellWord(QString word);

} // namespace sadna::automation
