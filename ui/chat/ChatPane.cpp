#include "ui/chat/ChatPane.h"

#include "agentlib/core/Names.h"
#include "agentlib/testing/Demo.h"
#include "agentlib/tools/Questions.h"
#include "ui/chat/ApprovalButtons.h"
#include "ui/chat/ChatHeader.h"
#include "ui/chat/Checklist.h"
#include "ui/chat/CommandReach.h"
#include "ui/chat/Composer.h"
#include "ui/chat/EmptyState.h"
#include "ui/chat/ErrorBanner.h"
#include "ui/chat/FindBar.h"
#include "ui/chat/RecoveryButtons.h"
#include "ui/chat/RunMenus.h"
#include "ui/chat/composer/Outbox.h"
#include "ui/chat/composer/QueueList.h"
#include "ui/chat/form/QuestionForm.h"
#include "ui/chat/transcript/TranscriptView.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QStackedLayout>
#include <QtConcurrentRun>
#include <QVBoxLayout>

namespace sadna {
namespace {

QList<std::pair<Choice, QAction *>> answerActions(const ChatPane::Actions &actions)
{
    return {{Choice::Once, actions.allowOnce},
            {Choice::Conversation, actions.allowConversation},
            {Choice::Always, actions.allowAlways},
            {Choice::Deny, actions.deny}};
}

// Copy and Select all belong to whichever text has the focus, anywhere in the window.
void invokeOnFocus(const QByteArray &slot, QWidget *fallback)
{
    QWidget *focus = QApplication::focusWidget();
    const bool hasSlot = focus && focus->metaObject()->indexOfSlot(slot + "()") >= 0;
    QMetaObject::invokeMethod(hasSlot ? focus : fallback, slot);
}

} // namespace

ChatPane::ChatPane(QWidget *parent) : QWidget(parent)
{
    setObjectName("chatPane");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAcceptDrops(true);
    createActions();
    createWidgets();
    connectActions();
    connectWidgets();
    connectOutbox();
    showState();
}

// Sessions that are children of this pane, or outlive it, must not call back into a pane that is half gone.
ChatPane::~ChatPane()
{
    for (const QObject *session : m_desks.keys())
        session->disconnect(this);
    m_view->setTranscript(nullptr);
}

void ChatPane::createActions()
{
    const auto create = [this](const char *name, const QString &text, const QKeySequence &key) {
        QAction *action = addAction(text, key);
        action->setObjectName(name);
        action->setAutoRepeat(false); // a held key must not answer one card after another
        return action;
    };
    m_actions = {
        .send = create("sendAction", tr("&Send"), Qt::CTRL | Qt::Key_Return),
        .sendLater = create("sendLaterAction", tr("Send after this r&un"), Qt::CTRL | Qt::Key_J),
        .editQueued = create("editQueuedAction", tr("Edit the last waiting &message"), Qt::ALT | Qt::Key_Up),
        .attach = create("attachAction", tr("Attach &files…"), Qt::CTRL | Qt::Key_U),
        .stop = create("stopAction", tr("S&top"), Qt::Key_Escape),
        .allowOnce = create("allowOnceAction", tr("&Allow"), Qt::ALT | Qt::Key_A),
        .allowConversation = create("allowConversationAction", tr("Allow in this conversation"), Qt::ALT | Qt::Key_S),
        .allowAlways = create("allowAlwaysAction", tr("Always allow in this project"), Qt::ALT | Qt::Key_W),
        .deny = create("denyAction", tr("&Deny"), Qt::ALT | Qt::Key_D),
        .focusQuestion = create("focusQuestionAction", tr("Go to the &question"), Qt::ALT | Qt::Key_Q),
        .copy = create("copyAction", tr("&Copy"), QKeySequence::Copy),
        .selectAll = create("selectAllAction", tr("Select &all"), QKeySequence::SelectAll),
        .copyLastReply = create("copyLastReplyAction", tr("Copy the last &reply"), Qt::CTRL | Qt::SHIFT | Qt::Key_C),
        .find = create("findInChatAction", tr("&Find in the conversation"), Qt::CTRL | Qt::Key_F),
        .findEarlier = create("findEarlierAction", tr("Find &earlier"), Qt::Key_F3),
        .findLater = create("findLaterAction", tr("Find &later"), Qt::SHIFT | Qt::Key_F3),
        .jumpToLatest = create("jumpToLatestAction", tr("&Jump to latest"), Qt::CTRL | Qt::Key_End),
        .focusComposer = create("focusComposerAction", tr("Go to the &prompt"), Qt::CTRL | Qt::Key_L),
        .focusTranscript = create("focusTranscriptAction", tr("Go to the c&hat"), Qt::CTRL | Qt::SHIFT | Qt::Key_L),
    };
}

void ChatPane::createWidgets()
{
    m_header = new ChatHeader(this);
    m_empty = new EmptyState(this);
    m_view = new TranscriptView(this);
    m_findBar = new FindBar(m_view, this);
    m_approval = new ApprovalButtons(m_view->viewport());
    m_recovery = new RecoveryButtons(m_view->viewport());
    m_checklist = new Checklist(this);
    auto *queue = new QueueList(this);
    m_banner = new ErrorBanner(this);
    m_composer = new Composer(m_actions.send, m_actions.stop, m_actions.attach, this);
    m_outbox = new Outbox(m_composer, queue, this);
    setFocusProxy(m_composer);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_findBar);
    m_pages = new QStackedLayout;
    layout->addLayout(m_pages, 1);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_view);

    auto *foot = new QGridLayout;
    layout->addLayout(foot);
    const QMargins overhang(4, 0, 4, 0);
    foot->setContentsMargins(QMargins(readingMargin, 4, readingMargin, 14) - overhang);
    foot->setVerticalSpacing(8);
    foot->setColumnStretch(1, 1);
    int row = 0;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_checklist, queue, m_banner, m_composer}) {
        widget->setMaximumWidth(readingColumn(QWIDGETSIZE_MAX).marginsAdded(overhang).width());
        foot->addWidget(widget, row++, 1);
    }
    for (const int side : {0, 2})
        foot->addItem(new QSpacerItem(0, 0, QSizePolicy::Expanding), row - 1, side);
}

void ChatPane::connectActions()
{
    const auto on = [this](QAction *action, auto handler) { connect(action, &QAction::triggered, this, handler); };
    on(m_actions.send, [this] { m_outbox->submit(true); });
    on(m_actions.sendLater, [this] { m_outbox->submit(false); });
    on(m_actions.editQueued, [this] { m_outbox->editLastQueued(); });
    on(m_actions.attach, [this] { m_outbox->chooseFiles(); });
    on(m_actions.find, [this] { m_findBar->open(); });
    on(m_actions.findEarlier, [this] { m_findBar->find(false); });
    on(m_actions.findLater, [this] { m_findBar->find(true); });
    on(m_actions.stop, [this] { m_session->stop(); });
    on(m_actions.copy, [this] { invokeOnFocus("copy", m_view); });
    on(m_actions.selectAll, [this] { invokeOnFocus("selectAll", m_view); });
    on(m_actions.copyLastReply, [this] {
        if (const QString reply = m_view->transcript()->lastReply(); !reply.isEmpty())
            QApplication::clipboard()->setText(reply);
    });
    on(m_actions.focusQuestion, [this] { deskOf(m_session).form->setFocus(Qt::ShortcutFocusReason); });
    on(m_actions.jumpToLatest, [this] { m_view->jumpToLatest(); });
    on(m_actions.focusComposer, [this] { m_composer->setFocus(Qt::ShortcutFocusReason); });
    on(m_actions.focusTranscript, [this] { m_view->setFocus(Qt::ShortcutFocusReason); });
    for (const auto &[choice, action] : answerActions(m_actions)) {
        m_approval->showKey(choice, action);
        on(action, [this, picked = choice] {
            // Nothing is allowed unseen: with the card out of sight, the key only brings it into view.
            const RowId card = *m_view->transcript()->cardRow();
            if (picked == Choice::Deny || m_view->rowWindow().find(card))
                m_approval->choose(picked);
            else
                m_view->reveal(card);
        });
    }
}

void ChatPane::connectWidgets()
{
    connect(m_view, &TranscriptView::stepSelected, this, &ChatPane::stepSelected);
    connect(m_view, &TranscriptView::eventSelected, this, &ChatPane::eventSelected);
    connect(m_empty, &EmptyState::openFolderRequested, this, &ChatPane::openFolderRequested);
    connect(m_banner, &ErrorBanner::connectionSetupRequested, this, &ChatPane::connectionSetupRequested);
    connect(m_banner, &ErrorBanner::dismissed, this, &ChatPane::clearFailure);
    connect(m_recovery, &RecoveryButtons::connectionSetupRequested, this, &ChatPane::connectionSetupRequested);
    connect(m_recovery, &RecoveryButtons::modelMenuRequested, m_composer->menus(), &RunMenus::showModelMenu);
    connect(m_recovery, &RecoveryButtons::carryOnRequested, this, [this] { send({}); });
    connect(m_approval, &ApprovalButtons::answered, this, [this](qint64 askedSeq, const PermissionAnswer &answer) {
        if (m_approval->isAncestorOf(QApplication::focusWidget()))
            m_composer->setFocus();
        m_session->answer(askedSeq, answer);
    });
    connect(m_view, &TranscriptView::fileRequested, this, &ChatPane::fileRequested);
    connect(qApp, &QApplication::applicationStateChanged, this, &ChatPane::readBranch);
connect(m_findBar, &FindBar::closed, m_composer, qOverload<>(&QWidget::setFocus));
    connect(m_composer->menus(), &RunMenus::picked, this, [this](const SettingsOverrides &picked) {
        const SettingsOverrides before = std::exchange(deskOf(m_session).picked, picked);
        if (picked.mode && picked.mode != before.mode)
            m_session->setMode(*picked.mode);
        m_outbox->showEstimate();
readCommandReach();
});
}

void ChatPane::connectOutbox()
{
    const auto begin = [this] {
        clearFailure();
        m_view->jumpToLatest();
    };
    connect(m_outbox, &Outbox::sendRequested, this, [this, begin](const Prompt &prompt) {
        begin();
        emit sendRequested(prompt, choices());
    });
    connect(m_outbox, &Outbox::compactRequested, this, [this, begin](const QString &focus) {
        begin();
        emit compactRequested(focus, choices());
    });
    connect(m_outbox, &Outbox::draftChanged, this, &ChatPane::updateActions);
    connect(m_outbox, &Outbox::draftChanged, this, &ChatPane::draftChanged);
    connect(m_outbox, &Outbox::failed, this, [this](Session *session, const Error &error) {
        deskOf(session).failure = error;
        m_banner->setError(m_desks.value(m_session).failure);
    });
}

ChatPane::Desk &ChatPane::deskOf(Session *session)
{
    Desk &desk = m_desks[session];
    if (desk.transcript)
        return desk;
    Transcript *transcript = desk.transcript = new Transcript(session->state(), session->live(), this);
    transcript->setCanGrow(!session->isReadOnly());
    const auto update = [this, session] {
        if (session == m_session)
            showState();
    };
    connect(session, &Session::liveChanged, transcript, &Transcript::refresh);
    connect(session, &Session::eventsAppended, transcript, &Transcript::refresh);
    connect(session, &Session::runningChanged, transcript, &Transcript::refresh);
    connect(session, &Session::eventsAppended, this, update);
    connect(session, &Session::runningChanged, this, update);
    connect(session, &Session::runningChanged, this, &ChatPane::readBranch);
connect(session, &Session::loaded, this, update);
    connect(session, &Session::queueChanged, this, update);
    connect(session, &Session::titleChanged, this, update);
    connect(session, &Session::failed, this,
            [this, session](const Error &error, const QString &prompt) { showFailure(session, error, prompt); });
    connect(session, &QObject::destroyed, this, [this, transcript](const QObject *gone) {
        if (m_view->transcript() == transcript)
            setSession(nullptr);
        const Desk left = m_desks.take(gone);
        delete left.form;
        delete left.transcript;
    });
    return desk;
}

void ChatPane::setSession(Session *session)
{
    if (session && session == m_session)
        return;

    m_session = session;
    const Desk desk = session ? deskOf(session) : Desk();
    m_approval->setQuestion(nullptr);
    m_view->setTranscript(desk.transcript);
    m_banner->setError(desk.failure);
    m_outbox->setSession(session);
    showState();
readBranch();
}

void ChatPane::setCatalogue(const ModelCatalogue &catalogue)
{
    m_composer->menus()->setCatalogue(catalogue);
}

void ChatPane::setDefaults(const SettingsOverrides &defaults)
{
    if (m_session)
        deskOf(m_session).defaults = defaults;
    showState();
}

void ChatPane::setHeaderWidget(QWidget *widget)
{
    m_header->setEndWidget(widget);
}

void ChatPane::setRowActions(const QList<QAction *> &actions)
{
    m_view->setRowActions(actions);
}

void ChatPane::setExtraCommands(const QList<SlashCommand> &commands)
{
    m_outbox->setExtraCommands(commands);
}

QString ChatPane::draft() const
{
    return m_outbox->prompt().text;
}

QList<Image> ChatPane::draftMedia() const
{
return m_outbox->prompt().images;
}

void ChatPane::setDraft(const QString &text)
{
    m_outbox->setDraft(text);
}

void ChatPane::addAttachments(const QList<Image> &images)
{
    if (m_session)
        m_outbox->putBack(m_session, {.images = images});
}

void ChatPane::reclaimQueue()
{
    while (m_session && !m_session->queue().isEmpty())
        m_outbox->editLastQueued();
}

void ChatPane::showFailure(Session *session, const Error &error, const QString &unsentPrompt)
{
    deskOf(session).failure = error;
    if (session == m_session)
        m_banner->setError(error);
    m_outbox->giveBack(session, unsentPrompt);
}

void ChatPane::clearFailure()
{
    deskOf(m_session).failure.reset();
    m_composer->setFocus();
    m_banner->setError({});
}

void ChatPane::revealStep(qsizetype stepIndex)
{
    if (m_session)
        m_view->setCurrentRow(m_view->transcript()->rowOfStep(stepIndex));
}

void ChatPane::revealEvent(qint64 seq, const QString &text)
{
    if (!m_session)
        return;
    const Transcript &transcript = *m_view->transcript();
    const std::optional<RowId> first = transcript.rowOfEvent(seq);
    for (std::optional<RowId> id = first; id && id->event == first->event; id = transcript.after(*id)) {
        if (transcript.row(*id).text.contains(text))
            return m_view->setCurrentRow(id);
    }
    m_view->setCurrentRow(first);
}

// A conversation stays with its model, since another one would start with a cold cache.
SettingsOverrides ChatPane::choices() const
{
    SettingsOverrides choices = m_desks.value(m_session).picked;
    if (m_session && choices.model.isEmpty()) {
        choices.provider = m_session->state().lastRun().provider;
        choices.model = m_session->state().lastRun().model;
    }
    return choices;
}

void ChatPane::send(const QString &prompt)
{
    m_outbox->submit({prompt}, true);
}

void ChatPane::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction); // never a move, after which a file manager would delete the file
    event->setAccepted(isWritable() && (event->mimeData()->hasText() || Attachments::accepts(*event->mimeData())));
}

void ChatPane::dropEvent(QDropEvent *event)
{
    m_outbox->attach(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ChatPane::showState()
{
    m_composer->menus()->setChoices(choices(), m_desks.value(m_session).defaults);
    m_composer->setEnabled(isWritable());
    m_composer->setHidden(m_session && m_session->isReadOnly());
    const QString title = m_session ? m_session->title() : QString();
    m_header->setConversation(title.isEmpty() && m_session && m_session->isLoaded() ? tr("New conversation") : title,
                              m_session ? m_session->project() : QString(),
                              m_composer->menus()->model().id == demoModel);
    if (m_session && m_view->transcript()->last()) {
        m_pages->setCurrentWidget(m_view);
    } else {
        m_empty->describe(m_session);
        m_pages->setCurrentWidget(m_empty);
    }
    m_outbox->showEstimate();
    m_checklist->follow(m_session ? &m_session->state() : nullptr);
    showCard();
    updateActions();
}

void ChatPane::showCard()
{
    const bool running = m_session && m_session->isRunning();
    const Step *waiting = running ? m_view->transcript()->waitingCall() : nullptr;
    const RunEnded *end = isWritable() && !running ? m_view->transcript()->unresolvedEnd() : nullptr;
    const Step *toApprove = waiting && waiting->pending ? waiting : nullptr;
    m_approval->setQuestion(toApprove);
readCommandReach();
    if (end)
        m_recovery->setEnd(*end);
    QuestionForm *form = m_session ? formFor(toApprove ? nullptr : waiting) : nullptr;
    if (waiting) {
        m_view->setControls(toApprove ? static_cast<QWidget *>(m_approval) : form);
        m_view->setJumpText(toApprove ? tr("Your approval is needed") : tr("Your answer is needed"));
    } else {
        m_view->setControls(end ? m_recovery : nullptr);
        m_view->setJumpText(tr("Jump to latest"));
    }
}

void ChatPane::readBranch()
{
    m_header->readBranch(isWritable() ? m_session->project() : QString());
}

void ChatPane::readCommandReach()
{
    const Step *call = isWritable() ? m_view->transcript()->waitingCall() : nullptr;
    if (!call || !call->pending || call->pending->access.kind != AccessKind::Command)
        return;
    Transcript *transcript = m_view->transcript();
    m_reach.await(QtConcurrent::run(commandReach, m_session->project(), m_composer->menus()->mode(), m_session->state().grants()),
                  transcript, [transcript](const QString &reach) { transcript->setCommandReach(reach); });
}

QuestionForm *ChatPane::formFor(const Step *call)
{
    QPointer<QuestionForm> &form = deskOf(m_session).form;
    if (form && (!call || form->askedSeq() != call->lastSeq)) {
        if (form->isAncestorOf(QApplication::focusWidget()))
            m_composer->setFocus();
        form->disconnect(this);
        std::exchange(form, nullptr)->deleteLater();
    }
    if (call && !form) {
        form = new QuestionForm(*call, m_view->viewport());
        connect(form, &QuestionForm::answered, this, &ChatPane::answerQuestion);
    }
    return form;
}

void ChatPane::answerQuestion(const QuestionAnswered &answer)
{
    Desk &desk = deskOf(m_session);
    // An approved plan ends the mode plan for later runs too.
    if (desk.transcript->waitingCall()->toolName == planToolName)
        desk.picked.mode = fromName<PermissionMode>(answer.values[planModeField].toString());
    m_composer->setFocus();
    m_session->answerQuestion(desk.form->askedSeq(), answer);
}

void ChatPane::updateActions()
{
    const bool running = m_session && m_session->isRunning();
    m_actions.send->setEnabled(isWritable() && m_session->isLoaded() && m_outbox->canSubmit());
    m_actions.sendLater->setEnabled(running && m_actions.send->isEnabled());
    m_actions.editQueued->setEnabled(m_session && !m_session->queue().isEmpty());
    m_actions.attach->setEnabled(isWritable());
    m_actions.stop->setEnabled(running);
    m_actions.focusQuestion->setEnabled(m_desks.value(m_session).form);
    for (const auto &[choice, action] : answerActions(m_actions))
        action->setEnabled(m_approval->offers(choice));
    for (QAction *action : {m_actions.copyLastReply, m_actions.jumpToLatest, m_actions.focusTranscript, m_actions.find,
                            m_actions.findEarlier, m_actions.findLater})
        action->setEnabled(m_pages->currentWidget() == m_view);
    m_actions.focusComposer->setEnabled(isWritable());
}

} // namespace sadna
