// Sadna's marked entries in the user's crontab. Every other line stays byte for byte. These calls block.
#pragma once

#include "agentlib/core/Error.h"

#include <QMap>

namespace sadna::automation {

// The five fields of each entry, by its key. One that the user has commented out is none.
Result<QMap<QString, QString>> readCronEntries();

// Replaces the entry in its place, or adds it at the end. `command` is for sh.
Result<> writeCronEntry(const QString &key, const QString &times, const QString &command);

// Says whether there was one.
Result<bool> removeCronEntry(const QString &key);

} // namespace sadna::automation
