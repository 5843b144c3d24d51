// The fold behind the Changes pane: the changed files of one scope.
#pragma once

#include "agentlib/workspace/ChangeSet.h"

namespace sadna {

class ScopedChanges
{
public:
    explicit ScopedChanges(const ChangeScope &scope = {}) : eventCount(scope.firstSeq - 1), m_set(scope) {}

    qsizetype eventCount; // those before the scope count as taken in

    const ChangeScope &scope() const { return m_set.scope(); }
    const QList<NetChange> &files() const { return m_files; }
    // Of the file that changed last; empty if none has.
    const QString &latestPath() const { return m_latestPath; }

    qsizetype eventsBehind(const ConversationState &state) const;
    void catchUp(const ConversationState &state);

private:
    ChangeSet m_set;

    QList<NetChange> m_files;
    QString m_latestPath;
};

} // namespace sadna
