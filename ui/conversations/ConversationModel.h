// The sidebar's rows: the conversations in their groups, the most recently used first, or the results of a search.
#pragma once

#include "ui/conversations/ConversationRow.h"

#include <QAbstractListModel>
#include <QSet>

namespace sadna {

class OpenSessions;
class StoredConversations;

class ConversationModel : public QAbstractListModel
{
    Q_OBJECT

public:
    ConversationModel(const OpenSessions &sessions, const StoredConversations &stored, QObject *parent);

    const QList<ConversationRow> &rows() const { return m_rows; }
    // Empty: all conversations.
    void setResults(const std::optional<SearchResults> &results);
    // Lists, or hides again, the older conversations of a project or the archived ones.
    void toggle(const QString &group);
    static QString archiveGroup() { return tr("Archived"); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    ConversationRow rowOf(const ConversationInfo &info) const;
    QList<ConversationRow> conversations() const;
    QList<ConversationRow> groupRows(const QString &group, const QString &name,
                                     const QList<ConversationRow> &members) const;
    QList<ConversationRow> groupedRows() const;
    QList<ConversationRow> resultRows() const;
    void followSessions();
    void rebuild();

    const OpenSessions &m_sessions;
    const StoredConversations &m_stored;
    QList<ConversationRow> m_rows;
    std::optional<SearchResults> m_results;
    QSet<QString> m_expanded;
    QStringList m_sessionsSeen;
};

} // namespace sadna
