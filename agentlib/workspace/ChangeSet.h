// The fold from a conversation's file changes to one net change per file.
#pragma once

#include "agentlib/core/ConversationState.h"

#include <QMap>

#include <limits>

namespace sadna {

// The part of a conversation whose changes are wanted. By default, all of it.
struct ChangeScope {
    qint64 firstSeq = 1;
    qint64 lastSeq = std::numeric_limits<qint64>::max();
    QString callId; // empty: any

    // A call's own changes, or those of the calls that a request asked for.
    static ChangeScope ofStep(const ConversationState &state, qsizetype stepIndex);
    // From the prompt that a step serves to the next one.
    static ChangeScope ofPrompt(const ConversationState &state, qsizetype stepIndex);
    static ChangeScope upToStep(const ConversationState &state, qsizetype stepIndex);

    // Of an event that is about the call, if any. What a subagent does belongs to the call that started it.
    bool includes(const ConversationState &state, qint64 seq, const QString &eventsCallId) const;

    bool operator==(const ChangeScope &) const = default;
};

struct LineCounts {
    qint64 added = 0;
    qint64 removed = 0;

    bool operator==(const LineCounts &) const = default;
};

struct NetChange {
    enum class Kind { Created, Deleted, Modified, Renamed };

    QString path;
    QString oldPath; // differs from `path` after a rename
    std::optional<FileVersion> before;
    std::optional<FileVersion> after;
    std::optional<LineCounts> lines; // empty when several changes add up: only a diff can tell
    QString lastCallId;
    bool byCommand = false;       // a command had a part in it
    bool mayBeUsers = false;      // a part of it happened while a command ran, which may not have done it
    bool editedElsewhere = false; // something else changed the file between two of these changes

    Kind kind() const;

    bool operator==(const NetChange &) const = default;
};

class ChangeSet
{
public:
    explicit ChangeSet(ChangeScope scope = {});
    ChangeSet(const ConversationState &state, const ChangeScope &scope);

    const ChangeScope &scope() const { return m_scope; }

    // Takes an event that `state` has applied. Returns whether it was a change within the scope.
    bool apply(const ConversationState &state, const Event &event);

    // By path. A file that ended as it began, or whose changes are all undone, is left out.
    // A deletion and a creation of the same content are a rename, also if the file was edited before or after it.
    QList<NetChange> files() const;

private:
    // How often each change, by its event's number, counts. What an undo takes back counts negatively.
    using Counts = QMap<qint64, int>;

    struct Tracked {
        NetChange change;
        Counts standing;
        QString leftWith; // its content when it was last deleted
        QString cameWith; // and when it was last created
    };

    void pairRenames(QList<NetChange> &files) const;
    void count(qint64 seq, const FileChanged &change, Counts &standing);

    ChangeScope m_scope;
    QMap<QString, Tracked> m_files;
    QHash<qint64, Counts> m_undos;
};

// A file that was only moved counts for nothing.
LineCounts linesChangedBy(const QList<FileChanged> &changes);

bool isSymbolicLink(const FileVersion &version);

} // namespace sadna
