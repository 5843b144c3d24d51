// Reads messages in the form of the Messages API, which Claude Code's transcripts use too.
#pragma once

#include "agentlib/imports/HistoryBuilder.h"

#include <QJsonArray>

namespace sadna {

// A message's content, be it a string or a list, as a list of blocks.
Result<QJsonArray> contentBlocks(const QJsonValue &content);

// The blocks' text and attachments. A remark stands in place of any other block but a tool result.
Prompt promptOf(const QJsonArray &blocks);
QList<Block> replyBlocks(const QJsonArray &blocks);
QList<ToolFinished> toolResults(const QJsonArray &blocks);

// `request` has "messages", and may have "system" and "model".
Result<> readApiMessages(const QJsonObject &request, HistoryBuilder &history);

} // namespace sadna
