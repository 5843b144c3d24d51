// A conversation is an append-only list of these events. Every view, and the next request, is a fold over it.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/Message.h"
#include "agentlib/core/Permission.h"
#include "agentlib/core/Usage.h"

#include <QStringList>

#include <variant>

namespace sadna {

// The first event. It fixes the start of every request, which the prompt cache and thinking signatures depend on.
struct ConversationStarted {
    QString project;
    QString system;
    QList<ToolDefinition> tools;

    bool operator==(const ConversationStarted &) const = default;
};

struct RunStarted {
    QString model;
    PermissionMode mode = PermissionMode::Ask;
    QString provider; // the name of the connection; empty: the default one
    bool isSandboxOff = false;

    bool operator==(const RunStarted &) const = default;
};

struct Prompt {
    QString text;
    QList<Image> images;

    bool operator==(const Prompt &) const = default;
};

// Something that Sadna tells the model in the next user turn, such as the date or a change of mode.
struct Note {
    QString topic; // notes on a state repeat only when the last one of their topic differs
    QString text;

    bool operator==(const Note &) const = default;
};

// Something that Sadna tells the user alone, such as that the sandbox could not start.
struct Notice {
    QString text;
    QString callId; // empty unless it is about one call

    bool operator==(const Notice &) const = default;
};

struct RequestStarted {
    QString model;
    QString protocol; // what a reply holds beside its text can be replayed only over the same one

    bool operator==(const RequestStarted &) const = default;
};

// Ends the open request. It has tool calls only if they are to be run.
struct Reply {
    QList<Block> blocks;
    StopReason stopReason = StopReason::EndTurn;
    QString stopDetail;
    Charge charge;
    qint64 thinkingMs = 0;

    bool operator==(const Reply &) const = default;
};

// Ends the open request.
struct RequestFailed {
    Error error;
    Charge charge;
    std::optional<qint64> retryInMs; // empty when there is no further attempt
    qint64 attempt = 1;

    bool operator==(const RequestFailed &) const = default;
};

// The API refused part of the history. From here on, earlier thinking, images and unknown blocks are not sent.
struct ItemsDropped {
    QString reason;

    bool operator==(const ItemsDropped &) const = default;
};

// From here on the model sees this summary in place of the earlier turns. The log keeps them.
struct Compacted {
    QString summary;
    qint64 tokensBefore = 0;
    qint64 tokensAfter = 0; // an estimate

    bool operator==(const Compacted &) const = default;
};

struct PermissionAsked {
    QString callId;
    Access access;
    QString reason;
    QString preview;   // for an edit, its unified diff
    QStringList rules; // what "this conversation" and "always" would grant; empty when only "once" is on offer

    bool operator==(const PermissionAsked &) const = default;
};

struct PermissionDecided {
    QString callId;
    Access access;
    bool allowed = false;
    Decider decider = Decider::Mode;
    QString reason;
    QStringList granted; // rules that hold for the rest of the conversation

    bool operator==(const PermissionDecided &) const = default;
};

// A running call needs the user to fill in a form, or to visit a page.
struct QuestionAsked {
    QString callId;
    QString message;
    QJsonObject schema; // a flat JSON Schema of the fields
    QString url;        // in place of a form

    bool operator==(const QuestionAsked &) const = default;
};

enum class QuestionAction { Cancel, Decline, Accept };

struct QuestionAnswered {
    QString callId;
    QuestionAction action = QuestionAction::Cancel;
    QJsonObject values;

    bool operator==(const QuestionAnswered &) const = default;
};

struct GrantRevoked {
    QString rule;

    bool operator==(const GrantRevoked &) const = default;
};

// Committed before the call has any effect.
struct ToolStarted {
    QString callId;

    bool operator==(const ToolStarted &) const = default;
};

// A file's content, by its hash in the store, and its type and permission bits.
struct FileVersion {
    QString blob; // empty: the snapshot failed, so the content is unknown
    qint64 mode = 0;

    bool operator==(const FileVersion &) const = default;
};

struct FileChanged {
    QString callId; // empty: part of the FilesRestored before it
    QString path;
    std::optional<FileVersion> before; // empty: created
    std::optional<FileVersion> after;  // empty: deleted
    qint64 linesAdded = 0;
    qint64 linesRemoved = 0;
    bool mayBeUsers = false; // it happened while a command ran, and the command may not have done it
    QList<qint64> takesBack; // in an undo: the earlier FileChanged events that this one cancels
    bool isRevert = false;   // the user picked this file, or lines of it, to take back or to bring back

    bool operator==(const FileChanged &) const = default;
};

struct FolderChange {
    QString path;
    qint64 modeBefore = 0; // 0: created
    qint64 modeAfter = 0;  // 0: removed

    bool operator==(const FolderChange &) const = default;
};

enum class ToolStatus { Done, Failed, Denied, Interrupted };

struct ToolFinished {
    QString callId;
    ToolStatus status = ToolStatus::Done;
    QString text;    // what the model gets, less any terminal codes
    QString summary; // a few words for a compact row, such as "12 lines" or "exit 1"
    QList<Image> images;
    QString seenPath;         // a file whose content the agent now knows...
    QString seenHash;         // ...so that an edit can be refused once it has changed
    QString workingDirectory; // set when a command moved it
    QList<FolderChange> folders;
    QString snapshotFailure; // why the call's changes are unknown, and so cannot be undone

    bool operator==(const ToolFinished &) const = default;
};

// The user takes changes back. A FileChanged for each file follows.
struct FilesRestored {
    QString description;
    QList<FolderChange> folders;

    bool operator==(const FilesRestored &) const = default;
};

// The conversation is again as it was after event `toSeq`, at which no request or call was open. What followed
// stays in the log and in the ledger. Rewinding to the event before a Rewound takes that one back.
struct Rewound {
    qint64 toSeq = 0;

    bool operator==(const Rewound &) const = default;
};

enum class Outcome {
    Completed,
    Stopped,
    MaxTurns,
    TimedOut,
    Truncated,
    Refused,
    Failed,
    Crashed,
    OverBudget,
    Stuck,         // the circuit breaker tripped
    InvalidOutput, // the answers did not match the run's schema
};

struct RunEnded {
    Outcome outcome = Outcome::Completed;
    Error error;    // for every outcome but Completed: what happened and what to do
    QString output; // the JSON that matched the run's schema

    bool operator==(const RunEnded &) const = default;
};

using Payload =
    std::variant<ConversationStarted, RunStarted, Prompt, Note, Notice, RequestStarted, Reply, RequestFailed,
                 ItemsDropped, PermissionAsked, PermissionDecided, GrantRevoked, ToolStarted, FileChanged, ToolFinished,
                 RunEnded, QuestionAsked, QuestionAnswered, FilesRestored, Rewound, Compacted>;

inline constexpr QLatin1StringView compactionLine("/compaction");

struct Event {
    qint64 seq = 0;    // from 1, without gaps
    qint64 timeMs = 0; // since the epoch
    Payload payload;
    QString hash; // SHA-256 of the stored bytes, which include the hash of the event before

    // Empty for the conversation itself. Otherwise the side line that the event belongs to, which has a context of
    // its own: the id of the call that started a subagent or a search, or a name that ends in compactionLine.
    QString line;

    template <typename T>
    const T *as() const
    {
        return std::get_if<T>(&payload);
    }
};

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

} // namespace sadna

// So that a long list of them grows without touching each.
Q_DECLARE_TYPEINFO(sadna::Event, Q_RELOCATABLE_TYPE);
