#include "ui/chat/Cards.h"

#include "agentlib/core/Names.h"
#include "agentlib/tools/Questions.h"
#include "ui/chat/ApprovalButtons.h"
#include "ui/chat/CommandReach.h"
#include "ui/chat/RecoveryButtons.h"
#include "ui/chat/form/QuestionForm.h"
#include "ui/chat/transcript/TranscriptView.h"

#include <QAction>
#include <QApplication>
#include <QtConcurrentRun>

namespace sadna {
namespace {

QList<std::pair<Choice, QAction *>> answerActions(const ChatActions &actions)
{
    return {{Choice::Once, actions.allowOnce},
            {Choice::Conversation, actions.allowConversation},
            {Choice::Always, actions.allowAlways},
            {Choice::Deny, actions.deny}};
}

} // namespace

Cards::Cards(TranscriptView *view, const ChatActions &actions, QWidget *pane)
    : QObject(view), m_view(view), m_actions(actions), m_pane(pane), m_approval(new ApprovalButtons(view->viewport())),
      m_recovery(new RecoveryButtons(view->viewport()))
{
    for (const auto &[choice, action] : answerActions(actions)) {
        m_approval->showKey(choice, action);
        connect(action, &QAction::triggered, this, [this, picked = choice] { chooseByKey(picked); });
    }
    connect(actions.focusQuestion, &QAction::triggered, this,
            [this] { m_forms.value(m_session->id())->setFocus(Qt::ShortcutFocusReason); });
    connect(m_approval, &ApprovalButtons::answered, this, [this](qint64 askedSeq, const PermissionAnswer &answer) {
        if (m_approval->isAncestorOf(QApplication::focusWidget()))
            m_pane->setFocus();
        m_session->answer(askedSeq, answer);
    });
    connect(m_recovery, &RecoveryButtons::carryOnRequested, actions.carryOn, &QAction::trigger);
    connect(m_recovery, &RecoveryButtons::modelMenuRequested, actions.chooseModel, &QAction::trigger);
    connect(m_recovery, &RecoveryButtons::connectionSetupRequested, this, &Cards::connectionSetupRequested);
    connect(m_recovery, &RecoveryButtons::budgetsRequested, this, &Cards::budgetsRequested);
}

// Nothing is allowed unseen: with the card out of sight, the key only brings it into view.
void Cards::chooseByKey(Choice choice)
{
    const RowId card = *m_view->transcript()->cardRow();
    if (choice == Choice::Deny || m_view->rowWindow().find(card))
        m_approval->choose(choice);
    else
        m_view->reveal(card);
}

void Cards::follow(Session *session, PermissionMode mode)
{
    if (std::exchange(m_session, session) != session)
        m_approval->setQuestion(nullptr);
    const bool running = session && session->isRunning();
    const Step *waiting = running ? m_view->transcript()->waitingCall() : nullptr;
    const RunEnded *end =
        session && !session->isReadOnly() && !running ? m_view->transcript()->unresolvedEnd() : nullptr;
    const Step *toApprove = waiting && waiting->pending ? waiting : nullptr;
    m_approval->setQuestion(toApprove);
    readCommandReach(toApprove, mode);
    if (end)
        m_recovery->setEnd(*end);
    QuestionForm *form = session ? formFor(toApprove ? nullptr : waiting) : nullptr;
    if (waiting) {
        m_view->setControls(toApprove ? static_cast<QWidget *>(m_approval) : form);
        m_view->setJumpText(toApprove ? tr("Your approval is needed") : tr("Your answer is needed"));
    } else {
        m_view->setControls(end ? m_recovery : nullptr);
        m_view->setJumpText(tr("Jump to latest"));
    }

    m_actions.carryOn->setEnabled(end);
    m_actions.focusQuestion->setEnabled(form);
    for (const auto &[choice, action] : answerActions(m_actions))
        action->setEnabled(m_approval->offers(choice));
}

void Cards::readCommandReach(const Step *call, PermissionMode mode)
{
    if (!call || call->pending->access.kind != AccessKind::Command)
        return m_reach.discard();
    m_reach.await(QtConcurrent::run(commandReach, m_session->project(), mode, m_session->state().grants()), this,
                  [this](const QString &reach) { m_view->transcript()->setCommandReach(reach); });
}

QuestionForm *Cards::formFor(const Step *call)
{
    QPointer<QuestionForm> &form = m_forms[m_session->id()];
    if (form && (!call || form->askedSeq() != call->lastSeq)) {
        if (form->isAncestorOf(QApplication::focusWidget()))
            m_pane->setFocus();
        form->disconnect(this);
        std::exchange(form, nullptr)->deleteLater();
    }
    if (call && !form) {
        form = new QuestionForm(*call, m_view->viewport());
        connect(form, &QuestionForm::answered, this, &Cards::answerQuestion);
        connect(m_session, &QObject::destroyed, form, &QObject::deleteLater);
    }
    return form;
}

void Cards::answerQuestion(const QuestionAnswered &answer)
{
    const Step &call = *m_view->transcript()->waitingCall();
    if (call.toolName == planToolName)
        emit planAnswered(fromName<PermissionMode>(answer.values[planModeField].toString()));
    m_pane->setFocus();
    m_session->answerQuestion(m_forms.value(m_session->id())->askedSeq(), answer);
}

} // namespace sadna
