// The middle of the window: header, transcript and composer. One pane serves every conversation in turn.
#pragma once

#include "agentlib/loop/Session.h"
#include "agentlib/tools/extensions/Extensions.h"
#include "ui/chat/ChatActions.h"

#include <QHash>
#include <QPointer>
#include <QWidget>

class QStackedLayout;

namespace sadna {

class Cards;
class ChatHeader;
class Checklist;
class Composer;
class EmptyState;
class ErrorBanner;
class FindBar;
class Outbox;
class Preview;
class Transcript;
class TranscriptView;

class ChatPane : public QWidget
{
    Q_OBJECT

public:
    explicit ChatPane(QWidget *parent = nullptr);
    ~ChatPane() override;

    // Null: no folder is open. A session keeps its draft, choices, scroll position and expanded rows while it lives.
    // The pane stops runs, answers approvals and changes the mode itself. From the first time that a session is
    // shown it also handles Session::failed, putting the unsent prompt back and showing the error.
    void setSession(Session *session);
    Session *session() const { return m_session; }

    void setCatalogue(const ModelCatalogue &catalogue);
    // The model, effort and mode that the shown session's menus have until the user picks others.
    void setDefaults(const SettingsOverrides &defaults);
    // Takes the widget, which goes at the far end of the header.
    void setHeaderWidget(QWidget *widget);

    // For the context menu of a row. They act on the last eventSelected().
    void setRowActions(const QList<QAction *> &actions);

    // Slash commands to offer in the shown session, beside those in files. The run must know how to expand them.
    void setExtraCommands(const QList<SlashCommand> &commands);
    // Slash commands, by name, that trigger a menu entry. A command of the user's own takes the name from these.
    void setWindowCommands(const QMap<QString, QAction *> &commands);

    QString draft() const;
    QList<Image> draftMedia() const;
    void setDraft(const QString &text);
    void addAttachments(const QList<Image> &images);
    // Moves the messages that wait into the draft, which outlasts the window as they do not.
    void reclaimQueue();
    // As if it had been typed and sent, but the draft stays. There must be a session.
    void send(const QString &prompt);
    // For a failure outside the session, between sendRequested() and Session::send().
    void showFailure(Session *session, const Error &error, const QString &unsentPrompt = {});

    // These scroll to a row and mark it, without emitting stepSelected().
    void revealStep(qsizetype stepIndex);
    void revealEvent(qint64 seq, const QString &text = {}); // and select the text in it

    const ChatActions &menuActions() const { return m_actions; }

signals:
    // For session(). An empty prompt means "carry on". `choices` has the model, effort and mode that were picked.
    void sendRequested(const sadna::Prompt &prompt, const sadna::SettingsOverrides &choices);
    void compactRequested(const QString &focus, const sadna::SettingsOverrides &choices);
    // As a reply wrote it, so it may name anything.
    void fileRequested(const QString &path, int line);
    // Not when it changes only because another session is shown.
    void draftChanged();
    // An index into state().steps().
    void stepSelected(qsizetype stepIndex);
    // The event behind a row that was clicked or reached by key. For a reply or a call, its RequestStarted.
    void eventSelected(qint64 seq);
    void connectionSetupRequested();
    void budgetsRequested();
    void openFolderRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // What the pane keeps for each session.
    struct Desk {
        Transcript *transcript = nullptr;
        std::shared_ptr<Preview> preview; // while the session has only an excerpt
        SettingsOverrides picked;
        SettingsOverrides defaults;
        std::optional<Error> failure;
    };

    void createWidgets();
    void connectActions();
    void connectWidgets();
    void connectOutbox();
    bool isWritable() const { return m_session && !m_session->isReadOnly(); }
    Desk &deskOf(Session *session);
    void followExcerpt(Session *session);
    Transcript *shownTranscript() const;
    const ConversationState *shownState() const;
    SettingsOverrides choices() const;
    void clearFailure();
    void showState();
    void readBranch();
    void updateActions();

    QPointer<Session> m_session;
    QHash<const QObject *, Desk> m_desks;
    ChatActions m_actions;
    ChatHeader *m_header = nullptr;
    FindBar *m_findBar = nullptr;
    QStackedLayout *m_pages = nullptr;
    EmptyState *m_empty = nullptr;
    TranscriptView *m_view = nullptr;
    Cards *m_cards = nullptr;
    Checklist *m_checklist = nullptr;
    ErrorBanner *m_banner = nullptr;
    Composer *m_composer = nullptr;
    Outbox *m_outbox = nullptr;
};

} // namespace sadna
