// The sidebar's rows: stored and open conversations, grouped by project, the most recently used first.
#pragma once

#include <QAbstractListModel>
#include <QSet>

namespace sadna {

class OpenSessions;
class StoredConversations;

struct ConversationRow {
    enum class Kind { Project, Conversation, More };
    enum class State { Idle, Running, RunningElsewhere, NeedsYou };

    Kind kind = Kind::Conversation;
    QString project;
    QString id;
    QString title;
    State state = State::Idle;
    qint64 updatedMs = 0; // 0: still blank
    QString cost;
    bool isCurrent = false;

    // Its state or, when idle, its date.
    QString stateText() const;
    bool operator==(const ConversationRow &) const = default;
};

class ConversationModel : public QAbstractListModel
{
    Q_OBJECT

public:
    ConversationModel(const OpenSessions &sessions, const StoredConversations &stored, QObject *parent);

    const QList<ConversationRow> &rows() const { return m_rows; }
    // By title or project.
    void setFilter(const QString &text);
    // Lists the project's older conversations too.
    void expand(const QString &project);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<ConversationRow> conversations() const;
    QList<ConversationRow> grouped(const QList<ConversationRow> &conversations) const;
    void rebuild();

    const OpenSessions &m_sessions;
    const StoredConversations &m_stored;
    QList<ConversationRow> m_rows;
    QString m_filter;
    QSet<QString> m_expanded;
};

QString projectName(const QString &project);

} // namespace sadna
