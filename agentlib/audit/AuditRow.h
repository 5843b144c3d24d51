// What happened in a conversation, one row at a time, as every export lists it.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

struct AuditRow {
    enum class Kind { Run, Prompt, Request, Call, Notice, Restore, Rewind, Revocation, Compaction, RunEnd };

    Kind kind = Kind::Prompt;
    qint64 seq = 0; // the event that began it
    bool isRewound = false;
    QString status; // a fixed English word, since scripts read it
    QString text;   // a prompt, a reply, or what else there is to say
    Step step;      // of any row: its time and line; of a restore: its changes too

    QString kindName() const;
    QString result() const; // of a call, without terminal codes; of a request, why it failed
    std::optional<qint64> durationMs() const;
    qint64 waitedMs() const; // for the user
    // "allowed" or "denied", by the call's own decision. Empty if it had none.
    QString decision() const;
};

QList<AuditRow> auditRows(const ConversationState &state);

// ISO 8601 in UTC. Empty for 0.
QString isoTime(qint64 timeMs);

// "created", "deleted" or "modified".
QString changeName(const FileChanged &change);

} // namespace sadna
