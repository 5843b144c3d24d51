// Reads the .jsonl transcripts of Claude Code. Their lines form a tree, of which the branch that was used last counts.
#pragma once

#include "agentlib/imports/HistoryBuilder.h"

namespace sadna {

struct TranscriptLine {
    qsizetype number = 0; // in the file, from 1
    QJsonObject json;
};

// Returns the transcript's own title, if it has one.
Result<QString> readClaudeCodeTranscript(const QList<TranscriptLine> &lines, HistoryBuilder &history);

} // namespace sadna
