// The left of the window: the conversations by project, with a filter.
#pragma once

#include <QDockWidget>

class QLineEdit;
class QListView;
class QVBoxLayout;

namespace sadna {

class ConversationModel;
class OpenSessions;
class PlainLabel;
class StoredConversations;

class Sidebar : public QDockWidget
{
    Q_OBJECT

public:
    Sidebar(OpenSessions &sessions, const StoredConversations &stored, QAction *newConversation,
            QWidget *parent = nullptr);

    // A quiet button at the bottom.
    void addLink(QAction *action, const QString &caption);
    // Shows the conversation below (1) or above (-1) the current one.
    void showNeighbour(int direction);

signals:
    // Also when it was the current one already.
    void conversationChosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void choose(const QModelIndex &index);
    void showHint();

    OpenSessions &m_sessions;
    const StoredConversations &m_stored;
    ConversationModel *m_model;
    QLineEdit *m_filter;
    PlainLabel *m_hint;
    QListView *m_list;
    QVBoxLayout *m_links;
};

} // namespace sadna
