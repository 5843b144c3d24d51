// Makes a check out of a stored conversation. These calls block.
#pragma once

#include "agentlib/automation/yaml/Yaml.h"
#include "agentlib/store/Store.h"

namespace sadna::automation {

struct Recording {
    QString project;
    QString title;
    // Expects what the conversation did, starts from the files as they were before it, and has no known secret.
    Yaml check;
};

Result<Recording> recordCheck(Store &store, const QString &conversationId);

// A file in the project's .sadna/checks that does not exist yet.
QString suggestedCheckPath(const Recording &recording);

// It names the project relative to itself, so that it works in any checkout. A file that exists is refused.
Result<> saveCheck(Recording recording, const QString &path);

} // namespace sadna::automation
