// The stored name of every event type and field, listed once for both reading and writing.
// Stored data depends on these names. A field may be added; a missing one reads as its default.
#pragma once

#include "agentlib/store/EventCodec.h"

#include <array>

namespace sadna::stored {

// In the order of Payload.
inline constexpr std::array typeNames = {"conversation_started",
                                         "run_started",
                                         "prompt",
                                         "note",
                                         "notice",
                                         "request_started",
                                         "reply",
                                         "request_failed",
                                         "items_dropped",
                                         "permission_asked",
                                         "permission_decided",
                                         "grant_revoked",
                                         "tool_started",
                                         "file_changed",
                                         "tool_finished",
                                         "run_ended",
                                         "question_asked",
                                         "question_answered",
                                         "files_restored",
                                         "rewound",
                                         "compacted"};
static_assert(typeNames.size() == std::variant_size_v<Payload>);

// clang-format off
void fields(auto &f, Error &e) { f("message", e.message)("kind", e.kind); }
void fields(auto &f, Usage &u)
{
    f("input", u.input)("output", u.output)("thinking", u.thinking)("cache_read", u.cacheRead)
     ("cache_write_5m", u.cacheWrite5m)("cache_write_1h", u.cacheWrite1h)("web_searches", u.webSearches);
}
void fields(auto &f, Charge &c)
{
    f("usage", c.usage)("cost", c.cost)("cache_saving", c.cacheSaving)("partial", c.partial)
     ("unreported", c.unreported);
}
void fields(auto &f, Spending &s)
{
    f("usage", s.usage)("known", s.known)("cache_saving", s.cacheSaving)("requests", s.requests)
     ("unpriced", s.unpriced)("partial", s.partial);
}
void fields(auto &f, WorkTotals &w) { f("calls", w.calls)("working_ms", w.workingMs)("waiting_ms", w.waitingMs); }
void fields(auto &f, StoredTotals &t) { fields(f, t.spending); f("work", t.work); }
void fields(auto &f, ToolDefinition &t) { f("name", t.name)("description", t.description)("schema", t.inputSchema); }
void fields(auto &f, Block &b) { f("kind", b.kind)("text", b.text)("call", b.callId)("tool", b.toolName)("wire", b.wire); }
void fields(auto &f, Image &i) { f("media_type", i.mediaType)("base64", i.base64); }
void fields(auto &f, Access &a) { f("kind", a.kind)("target", a.target); }
void fields(auto &f, FileVersion &v) { f("blob", v.blob)("mode", v.mode); }
void fields(auto &f, FolderChange &c) { f("path", c.path)("mode_before", c.modeBefore)("mode_after", c.modeAfter); }

void fields(auto &f, ConversationStarted &e) { f("project", e.project)("system", e.system)("tools", e.tools); }
void fields(auto &f, RunStarted &e) { f("model", e.model)("mode", e.mode)("provider", e.provider)("sandbox_off", e.isSandboxOff); }
void fields(auto &f, Prompt &e) { f("text", e.text)("images", e.images); }
void fields(auto &f, Note &e) { f("topic", e.topic)("text", e.text); }
void fields(auto &f, Notice &e) { f("text", e.text)("call", e.callId); }
void fields(auto &f, RequestStarted &e) { f("model", e.model)("protocol", e.protocol); }
void fields(auto &f, Reply &e)
{
    f("blocks", e.blocks)("stop_reason", e.stopReason)("stop_detail", e.stopDetail)("charge", e.charge)
     ("thinking_ms", e.thinkingMs);
}
void fields(auto &f, RequestFailed &e)
{
    f("error", e.error)("charge", e.charge)("retry_in_ms", e.retryInMs)("attempt", e.attempt);
}
void fields(auto &f, ItemsDropped &e) { f("reason", e.reason); }
void fields(auto &f, PermissionAsked &e)
{
    f("call", e.callId)("access", e.access)("reason", e.reason)("preview", e.preview)("rules", e.rules);
}
void fields(auto &f, PermissionDecided &e)
{
    f("call", e.callId)("access", e.access)("allowed", e.allowed)("decider", e.decider)("reason", e.reason)
     ("granted", e.granted);
}
void fields(auto &f, GrantRevoked &e) { f("rule", e.rule); }
void fields(auto &f, ToolStarted &e) { f("call", e.callId); }
void fields(auto &f, FileChanged &e)
{
    f("call", e.callId)("path", e.path)("before", e.before)("after", e.after)("lines_added", e.linesAdded)
     ("lines_removed", e.linesRemoved)("may_be_users", e.mayBeUsers)("takes_back", e.takesBack)
     ("revert", e.isRevert);
}
void fields(auto &f, ToolFinished &e)
{
    f("call", e.callId)("status", e.status)("text", e.text)("summary", e.summary)("images", e.images)
     ("seen_path", e.seenPath)("seen_hash", e.seenHash)("working_directory", e.workingDirectory)
     ("folders", e.folders)("snapshot_failure", e.snapshotFailure);
}
void fields(auto &f, RunEnded &e) { f("outcome", e.outcome)("error", e.error)("output", e.output); }
void fields(auto &f, QuestionAsked &e) { f("call", e.callId)("message", e.message)("schema", e.schema)("url", e.url); }
void fields(auto &f, QuestionAnswered &e) { f("call", e.callId)("action", e.action)("values", e.values); }
void fields(auto &f, FilesRestored &e) { f("description", e.description)("folders", e.folders); }
void fields(auto &f, Rewound &e) { f("to", e.toSeq); }
void fields(auto &f, Compacted &e)
{
    f("summary", e.summary)("tokens_before", e.tokensBefore)("tokens_after", e.tokensAfter);
}
// clang-format on

} // namespace sadna::stored
