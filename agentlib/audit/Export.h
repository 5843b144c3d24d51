// A stored conversation as a file, with known secrets taken out. Every export goes through here.
#pragma once

#include "agentlib/store/Store.h"

namespace sadna {

enum class ExportFormat { Json, Csv, Html, Markdown };

struct Exported {
    QByteArray bytes;
    QString head; // of the chain that the JSON export has
    qint64 events = 0;
    bool isRedacted = false;
};

// Takes an id, or a start of one. It blocks on the keychain.
Result<Exported> exportConversation(Store &store, const QString &id, ExportFormat format);

} // namespace sadna
