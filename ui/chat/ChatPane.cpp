#include "ui/chat/ChatPane.h"

#include "agentlib/testing/Demo.h"
#include "ui/chat/Cards.h"
#include "ui/chat/ChatHeader.h"
#include "ui/chat/Checklist.h"
#include "ui/chat/Composer.h"
#include "ui/chat/EmptyState.h"
#include "ui/chat/ErrorBanner.h"
#include "ui/chat/FindBar.h"
#include "ui/chat/PromptEdit.h"
#include "ui/chat/RunMenus.h"
#include "ui/chat/composer/Outbox.h"
#include "ui/chat/composer/QueueList.h"
#include "ui/chat/transcript/Preview.h"
#include "ui/chat/transcript/TranscriptView.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QStackedLayout>

#include <QVBoxLayout>

namespace sadna {
namespace {

// Copy and Select all belong to whichever text has the focus, anywhere in the window.
void invokeOnFocus(const QByteArray &slot, QWidget *fallback)
{
    QWidget *focus = QApplication::focusWidget();
    const bool hasSlot = focus && focus->metaObject()->indexOfSlot(slot + "()") >= 0;
    QMetaObject::invokeMethod(hasSlot ? focus : fallback, slot);
}

} // namespace

ChatPane::ChatPane(QWidget *parent) : QWidget(parent), m_actions(ChatActions::create(this))
{
    setObjectName("chatPane");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAcceptDrops(true);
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

void ChatPane::createWidgets()
{
    m_header = new ChatHeader(this);
    m_empty = new EmptyState(this);
    m_view = new TranscriptView(this);
    m_findBar = new FindBar(m_view, this);
    m_cards = new Cards(m_view, m_actions, this);
    m_checklist = new Checklist(this);
    auto *queue = new QueueList(this);
    m_banner = new ErrorBanner(this);
    m_composer = new Composer(m_actions, this);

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
    on(m_actions.carryOn, [this] { send({}); });
    on(m_actions.jumpToLatest, [this] { m_view->jumpToLatest(); });
    on(m_actions.focusComposer, [this] { m_composer->setFocus(Qt::ShortcutFocusReason); });
    on(m_actions.focusTranscript, [this] { m_view->setFocus(Qt::ShortcutFocusReason); });
}

void ChatPane::connectWidgets()
{
    connect(m_view, &TranscriptView::stepSelected, this, &ChatPane::stepSelected);
    connect(m_view, &TranscriptView::eventSelected, this, &ChatPane::eventSelected);
    connect(m_empty, &EmptyState::openFolderRequested, this, &ChatPane::openFolderRequested);
    connect(m_banner, &ErrorBanner::connectionSetupRequested, this, &ChatPane::connectionSetupRequested);
    connect(m_banner, &ErrorBanner::dismissed, this, &ChatPane::clearFailure);
    connect(m_cards, &Cards::connectionSetupRequested, this, &ChatPane::connectionSetupRequested);
    connect(m_cards, &Cards::budgetsRequested, this, &ChatPane::budgetsRequested);
    // An approved plan ends the mode plan for later runs too.
    connect(m_cards, &Cards::planAnswered, this,
            [this](std::optional<PermissionMode> mode) { deskOf(m_session).picked.mode = mode; });
    connect(m_view, &TranscriptView::fileRequested, this, &ChatPane::fileRequested);
    connect(qApp, &QApplication::applicationStateChanged, this, &ChatPane::readBranch);
    connect(m_findBar, &FindBar::closed, m_composer, qOverload<>(&QWidget::setFocus));
    connect(m_composer->menus(), &RunMenus::picked, this, [this](const SettingsOverrides &picked) {
        const SettingsOverrides before = std::exchange(deskOf(m_session).picked, picked);
        if (picked.mode && picked.mode != before.mode)
            m_session->setMode(*picked.mode);
        showState();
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
    connect(m_outbox, &Outbox::draftChanged, this, [this] {
        if (m_session)
            m_session->expectPrompt();
    });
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
    connect(session, &Session::excerptRead, this, [this, session] { followExcerpt(session); });
    connect(session, &Session::eventsAppended, this, [this, session] { followExcerpt(session); });
    connect(session, &Session::liveChanged, transcript, &Transcript::refresh);
    connect(session, &Session::eventsAppended, transcript, &Transcript::refresh);
    connect(session, &Session::runningChanged, transcript, &Transcript::refresh);
    connect(session, &Session::eventsAppended, this, update);
    connect(session, &Session::runningChanged, this, update);
    connect(session, &Session::runningChanged, this, [this](bool running) {
        if (!running)
            readBranch();
    });
    connect(session, &Session::excerptRead, this, update);
    connect(session, &Session::loaded, this, update);
    connect(session, &Session::queueChanged, this, update);
    connect(session, &Session::titleChanged, this, update);
    connect(session, &Session::failed, this,
            [this, session](const Error &error, const QString &prompt) { showFailure(session, error, prompt); });
    connect(session, &QObject::destroyed, this, [this](const QObject *gone) {
        if (!m_session)
            setSession(nullptr);
        delete m_desks.take(gone).transcript;
    });
    followExcerpt(session);
    return desk;
}

void ChatPane::followExcerpt(Session *session)
{
    Desk &desk = m_desks[session];
    if (bool(desk.preview) == bool(session->excerpt()))
        return;
    const std::shared_ptr<Preview> earlier =
        std::exchange(desk.preview, session->excerpt() ? std::make_shared<Preview>(session->excerpt()) : nullptr);
    if (earlier)
        earlier->handOver(*desk.transcript);
    if (session != m_session)
        return;
    const std::optional<RowId> current = m_view->currentRow();
    m_view->setTranscript(shownTranscript());
    if (earlier && current) {
        m_view->keepCurrentRow(earlier->inWhole(*current));
        emit eventSelected(earlier->inWhole(*current).event + 1);
    }
}

Transcript *ChatPane::shownTranscript() const
{
    const Desk desk = m_desks.value(m_session);
    return desk.preview ? desk.preview->transcript() : desk.transcript;
}

const ConversationState *ChatPane::shownState() const
{
    const Desk desk = m_desks.value(m_session);
    return desk.preview ? &desk.preview->state() : m_session ? &m_session->state() : nullptr;
}

void ChatPane::setSession(Session *session)
{
    if (session && session == m_session)
        return;
    const bool staysInProject =
        isWritable() && session && !session->isReadOnly() && session->project() == m_session->project();
    m_session = session;
    const Desk desk = session ? deskOf(session) : Desk();
    m_view->setTranscript(shownTranscript());
    m_banner->setError(desk.failure);
    m_outbox->setSession(session);
    showState();
    if (!staysInProject)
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

void ChatPane::setWindowCommands(const QMap<QString, QAction *> &commands)
{
    m_outbox->setWindowCommands(commands);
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
    // A reply has many rows, and the one that the keyboard has just reached must stay the current one.
    const std::optional<RowId> current = m_view->currentRow();
    const bool isThere = m_view->hasFocus() && current && m_view->rowWindow().find(*current) &&
                         m_view->transcript()->row(*current).step == stepIndex;
    if (m_session && !isThere)
        m_view->setCurrentRow(m_view->transcript()->rowOfStep(stepIndex));
}

void ChatPane::revealEvent(qint64 seq, const QString &text)
{
    if (!m_session)
        return;
    const std::optional<RowId> first = m_view->transcript()->rowOfEvent(seq);
    m_view->setCurrentRow(first);
    if (const std::optional<RowId> row = first && !text.isEmpty() ? m_findBar->showIn(*first, text) : std::nullopt)
        m_view->keepCurrentRow(*row);
}

// A conversation stays with its model, since another one would start with a cold cache.
SettingsOverrides ChatPane::choices() const
{
    SettingsOverrides choices = m_desks.value(m_session).picked;
    if (m_session && choices.model.isEmpty()) {
        choices.provider = shownState()->lastRun().provider;
        choices.model = shownState()->lastRun().model;
    }
    return choices;
}

void ChatPane::send(const QString &prompt)
{
    m_outbox->submit({prompt}, true);
}

// What is typed after a click in the chat is meant for the prompt.
void ChatPane::keyPressEvent(QKeyEvent *event)
{
    const bool isTyping = !event->text().isEmpty() && event->text().front().isPrint() &&
                          !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!isTyping || !isWritable())
        return QWidget::keyPressEvent(event);
    m_composer->setFocus();
    m_composer->edit()->insertPlainText(event->text());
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
    m_composer->setEnabled(isWritable());
    m_composer->menus()->setChoices(choices(), m_desks.value(m_session).defaults);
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
    m_checklist->follow(shownState());
    m_cards->follow(m_session && m_session->excerpt() ? nullptr : m_session.get(), m_composer->menus()->mode());
    updateActions();
}

void ChatPane::readBranch()
{
    m_header->readBranch(isWritable() ? m_session->project() : QString());
}

void ChatPane::updateActions()
{
    const bool running = m_session && m_session->isRunning();
    m_actions.send->setEnabled(isWritable() && m_session->isLoaded() && m_outbox->canSubmit());
    m_actions.sendLater->setEnabled(running && m_actions.send->isEnabled());
    m_actions.editQueued->setEnabled(m_session && !m_session->queue().isEmpty());
    m_actions.attach->setEnabled(isWritable());
    m_actions.stop->setEnabled(running);

    for (QAction *action : {m_actions.copyLastReply, m_actions.jumpToLatest, m_actions.focusTranscript, m_actions.find,
                            m_actions.findEarlier, m_actions.findLater})
        action->setEnabled(m_pages->currentWidget() == m_view);
    m_actions.focusComposer->setEnabled(isWritable());
}

} // namespace sadna
