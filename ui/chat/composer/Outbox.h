// What becomes of the composer's content: each conversation's draft, and sending, queueing or taking back.
#pragma once

#include "agentlib/loop/Session.h"
#include "agentlib/tools/extensions/Extensions.h"
#include "ui/chat/composer/Attachments.h"

#include <QPointer>

class QAction;

namespace sadna {

class Completer;
class Composer;
class QueueList;

class Outbox : public QObject
{
    Q_OBJECT

public:
    Outbox(Composer *composer, QueueList *queue, QWidget *pane);

    void setSession(Session *session);
    void setExtraCommands(const QList<SlashCommand> &commands);
    void setWindowCommands(const QMap<QString, QAction *> &commands);

    // What would be sent: the text with the attachments.
    Prompt prompt() const;
    void setDraft(const QString &text);
    // In front of the session's draft.
    void putBack(Session *session, const Prompt &prompt);
    // The same for a prompt that was sent and not stored, with the images that it had.
    void giveBack(Session *session, const QString &text);

    bool canSubmit() const;
    // During a run the message is queued: for the agent's next step if it `steers`, or else for the run's end.
    void submit(bool steers);
    void submit(const Prompt &prompt, bool steers);
    void editLastQueued();
    void chooseFiles();
    void attach(const QMimeData &data);
    void showEstimate();

signals:
    void sendRequested(const sadna::Prompt &prompt);
    void compactRequested(const QString &focus);
    void draftChanged();
    void failed(sadna::Session *session, const sadna::Error &error);

private:
    struct Draft {
        QString text; // while another session is shown
        Attachments *attachments = nullptr;
        QList<Image> unconfirmed; // sent, and not yet in the log
        QList<SlashCommand> extraCommands;
    };

    Draft &draftOf(Session *session);

    bool runWindowCommand(const QString &typed);
    void editQueued(qint64 id);

    QStringList history() const;

    Composer *m_composer;
    QueueList *m_queue;
    Completer *m_completer;
    QPointer<Session> m_session;
    QHash<const QObject *, Draft> m_drafts;
    QMap<QString, QAction *> m_windowCommands;
    QStringList m_typed; // in this window, in any conversation
};

} // namespace sadna
