// Keeps what was typed and not sent, for each conversation, across switches and restarts.
#pragma once

#include <QObject>
#include <QTimer>

namespace sadna {

class ChatPane;
class WindowState;

class Drafts : public QObject
{
public:
    Drafts(ChatPane &chat, WindowState &state);

    // For the conversation that the chat shows: before it leaves, and after it has come.
    void save();
    void restore();

private:
    ChatPane &m_chat;
    WindowState &m_state;
    QString m_key;
    QTimer m_pause;
};

} // namespace sadna
