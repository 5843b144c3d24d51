// Carries a change over to a file that has moved on since: a three-way merge of content and mode.
#pragma once

#include "agentlib/workspace/FileContent.h"

namespace sadna {

struct MergeResult {
    FileContent content; // after a conflict: with markers if it is text, else the other side
    QString conflict;    // empty if there is none; else what the user did, as "you have deleted it since"
    bool hasMarkers = false;
};

// Makes to `current` the change from `base` to `other`. `otherName` labels that side of a conflict.
MergeResult mergeContents(const FileContent &base, const FileContent &current, const FileContent &other,
                          const QString &otherName);

} // namespace sadna
