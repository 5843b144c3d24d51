// The controls of the card that is open in the chat: an approval, a question, or the ways out of a run that ended
// early.
#pragma once

#include "agentlib/loop/Session.h"
#include "ui/LatestResult.h"
#include "ui/chat/ChatActions.h"

#include <QPointer>

namespace sadna {

class ApprovalButtons;
class QuestionForm;
class RecoveryButtons;
class TranscriptView;

class Cards : public QObject
{
    Q_OBJECT

public:
    // It enables the actions that answer a card. The focus goes back to `pane` when a card closes.
    Cards(TranscriptView *view, const ChatActions &actions, QWidget *pane);

    // For the session whose transcript the view has, or null. Call it whenever the session or its settings change.
    void follow(Session *session, PermissionMode mode);

signals:
    // Empty: the user wants more planning.
    void planAnswered(std::optional<sadna::PermissionMode> mode);
    void connectionSetupRequested();
    void budgetsRequested();

private:
    void chooseByKey(Choice choice);
    void readCommandReach(const Step *call, PermissionMode mode);
    QuestionForm *formFor(const Step *call);
    void answerQuestion(const QuestionAnswered &answer);

    TranscriptView *m_view;
    ChatActions m_actions;
    QWidget *m_pane;
    ApprovalButtons *m_approval;
    RecoveryButtons *m_recovery;
    QPointer<Session> m_session;
    QHash<QString, QPointer<QuestionForm>> m_forms; // by conversation, with what has been filled in so far
    LatestResult m_reach;
};

} // namespace sadna
