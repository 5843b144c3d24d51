// The left of the window: the conversations by project, and the search over all of them.
#pragma once

#include "agentlib/store/Search.h"

#include <QDockWidget>

class QLineEdit;
class QListView;
class QVBoxLayout;

namespace sadna {

class ConversationModel;
class LiveSearch;
class OpenSessions;
class PlainLabel;
class Session;
class StoredConversations;

class Sidebar : public QDockWidget
{
    Q_OBJECT

public:
    Sidebar(OpenSessions &sessions, const StoredConversations &stored, QAction *newConversation,
            QWidget *parent = nullptr);

    // A quiet button at the bottom.
    void addLink(QAction *action, const QString &caption);
    // For the menu of a conversation's row, which becomes the current one first. Those that are disabled are left out.
    void addRowActions(const QList<QAction *> &actions) { m_rowActions += actions; }
    // Shows the conversation below (1) or above (-1) the current one.
    void showNeighbour(int direction);
    // Returns whether there is another conversation that waits for the user.
    bool showNextWaiting();
    void toggleArchived();

signals:
    // Also when it was the current one already.
    void conversationChosen();
    // Follows conversationChosen(). The session may still be loading.
    void hitChosen(sadna::Session *session, const sadna::SearchHit &hit);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setUpList();
    void connectSearch();
    bool showNext(int direction, bool mustBeWaiting);
    void choose(const QModelIndex &index);
    void chooseBestResult();
    void showRowMenu(QPoint position);
    void showHint();

    OpenSessions &m_sessions;
    const StoredConversations &m_stored;
    ConversationModel *m_model;
    LiveSearch *m_search;
    QLineEdit *m_searchField;
    PlainLabel *m_hint;
    QListView *m_list;
    QVBoxLayout *m_links;
    QList<QAction *> m_rowActions;
    QString m_searchFailure;
    bool m_choosesWhenFound = false;
};

} // namespace sadna
