#include "ui/MainWindow.h"

#include "ui/CentrePane.h"
#include "ui/Menus.h"
#include "ui/RunStateLabel.h"
#include "ui/changes/ChangesPane.h"
#include "ui/changes/ExternalEditor.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/conversations/Sidebar.h"
#include "ui/cost/CostMeter.h"
#include "ui/timeline/TimelinePane.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QStatusBar>
#include <QtConcurrentRun>

namespace sadna {
namespace {

constexpr int statusMessageMs = 8000;

QMessageBox *makeMessageBox(QWidget *parent, const QString &title, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

MainWindow::MainWindow(const StartOptions &options)
    : m_stored(m_sessions), m_navigator(m_sessions, m_launcher, m_state), m_actions(this),
      m_sidebar(new Sidebar(m_sessions, m_stored, m_actions.newConversation)), m_centre(new CentrePane),
      m_timeline(new TimelinePane(m_shown)), m_changes(new ChangesPane(m_shown)), m_runState(new RunStateLabel),
      m_meter(new CostMeter(m_shown)), m_drafts(*m_centre->chat(), m_state),
      m_layout(*this, m_state, {m_sidebar, m_timeline, m_changes})
{
    setCentralWidget(m_centre);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_runState, 1);
    statusBar()->addPermanentWidget(m_meter);
    m_sidebar->addLink(m_actions.openFolder, tr("Open folder…"));
    m_sidebar->addLink(m_actions.connection, tr("API key and server"));
    m_layout.restore();
    fillMenuBar(*menuBar(),
                {m_actions, *m_sidebar, *m_centre->chat(), *m_timeline, *m_changes, m_meter->breakdownAction()});

    connectActions();
    connectSessions();
    connectChat();
    connectChanges();
    showActivity();
    loadCatalogue();

    if (!options.resumeId.isEmpty())
        m_navigator.resume(options.resumeId);
    else if (!options.folder.isEmpty())
        m_navigator.openFolder(options.folder);
    else
        m_navigator.reopenLast();
    if (options.resumeId.isEmpty()) {
        m_launcher.withConnection(this, [this](const Result<Connection> &connection) {
            if (!connection || !connection->isUsable())
                m_centre->showWelcome(connection);
        });
    }
}

// The panes refer to the members, which would otherwise go first.
MainWindow::~MainWindow()
{
    m_sessions.disconnect();
    m_sessions.stopAll();
    qDeleteAll(std::initializer_list<QWidget *>{m_sidebar, m_centre, m_timeline, m_changes, m_meter});
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction *action, auto work) { connect(action, &QAction::triggered, this, work); };
    on(m_actions.newConversation, [this] {
        if (!m_sessions.current() || m_launcher.isDemo(*m_sessions.current()))
            return chooseFolder();
        m_sessions.showBlank(m_sessions.current()->project());
        m_centre->showChat();
    });
    on(m_actions.openFolder, &MainWindow::chooseFolder);
    on(m_actions.connection, &MainWindow::setUpConnection);
    on(m_actions.quit, &MainWindow::close);
    on(m_actions.findConversation, [this] {
        m_sidebar->show();
        m_sidebar->setFocus();
    });
    on(m_actions.nextConversation, [this] { m_sidebar->showNeighbour(1); });
    on(m_actions.previousConversation, [this] { m_sidebar->showNeighbour(-1); });
    on(m_actions.review, [this](bool reviewing) { m_layout.setReviewing(reviewing); });
    on(m_actions.resetLayout, [this] {
        m_actions.review->setChecked(false);
        m_layout.reset();
    });
    on(m_actions.demo, [this] {
        m_centre->showChat();
        m_navigator.startDemo();
    });
    on(m_actions.about, [this] {
        tell(tr("About Sadna"), tr("Sadna %1, a desktop workbench for coding agents.\nIt runs on Qt %2.")
                                    .arg(QLatin1StringView(SADNA_VERSION), QLatin1StringView(qVersion())));
    });
    connect(&Theme::instance(), &Theme::changed, this, [this] { m_layout.save(); });
}

void MainWindow::connectSessions()
{
    connect(&m_sessions, &OpenSessions::currentChanged, this, &MainWindow::showCurrent);
    connect(&m_sessions, &OpenSessions::activity, this, &MainWindow::showActivity);
    connect(&m_sessions, &OpenSessions::eventsAppended, this, [this](Session *session, const QList<Event> &events) {
        if (session == m_sessions.current())
            emit m_shown.eventsAppended(events);
        if (session->isRunning() && (session->state().waitingStep() || !session->state().isRunOpen()))
            QApplication::alert(this);
    });
    connect(&m_stored, &StoredConversations::changed, this, &MainWindow::takeStoreChange);
    connect(&m_navigator, &Navigator::failed, this,
            [this](const Error &error) { tell(tr("Cannot open it"), error.message); });
    connect(m_sidebar, &Sidebar::conversationChosen, m_centre, &CentrePane::showChat);
}

void MainWindow::connectChat()
{
    ChatPane *chat = m_centre->chat();
    connect(chat, &ChatPane::sendRequested, this, [this](const QString &prompt, const SettingsOverrides &choices) {
        m_launcher.send(m_sessions.current(), prompt, choices);
    });
    connect(&m_launcher, &RunLauncher::failed, chat, &ChatPane::showFailure);
    connect(chat, &ChatPane::openFolderRequested, this, &MainWindow::chooseFolder);
    connect(chat, &ChatPane::stepSelected, &m_shown, &ShownConversation::selectStep);
    connect(&m_shown, &ShownConversation::stepSelected, chat,
            [this, chat] { chat->revealStep(m_shown.selectedStep()); });
    connect(chat, &ChatPane::connectionSetupRequested, this, &MainWindow::setUpConnection);
    connect(m_centre, &CentrePane::connectionSaved, &m_launcher, &RunLauncher::setConnection);
    connect(m_centre, &CentrePane::demoRequested, m_actions.demo, &QAction::trigger);
}

void MainWindow::connectChanges()
{
    const auto report = [this](const QString &message) { statusBar()->showMessage(message, statusMessageMs); };
    auto *editor = new ExternalEditor(m_state, this);
    connect(m_actions.chooseEditor, &QAction::triggered, editor, [editor] { editor->choose(); });
    connect(m_changes, &ChangesPane::editorRequested, editor, &ExternalEditor::open);
    connect(editor, &ExternalEditor::failed, this, report);
    connect(m_changes, &ChangesPane::reported, this, report);
    connect(m_changes, &ChangesPane::promptRequested, m_centre->chat(), &ChatPane::send);
}

void MainWindow::loadCatalogue()
{
    m_meter->setCatalogue(ModelCatalogue::builtIn());
    whenReady(QtConcurrent::run(ModelCatalogue::load), this, [this](const Result<ModelCatalogue> &catalogue) {
        if (!catalogue)
            return statusBar()->showMessage(catalogue.error().message, statusMessageMs);
        m_centre->chat()->setCatalogue(*catalogue);
        m_meter->setCatalogue(*catalogue);
    });
}

void MainWindow::showCurrent()
{
    Session *session = m_sessions.current();
    m_drafts.save();
    m_centre->chat()->setSession(session);
    m_drafts.restore();
    m_shown.show(session->id(), &session->state());
    if (m_centre->showsChat())
        m_centre->showChat();
    takeStoreChange();
}

void MainWindow::showActivity()
{
    const Session *session = m_sessions.current();
    const bool runsElsewhere = session && m_stored.isRunningElsewhere(session->id());
    m_shown.setRunning(runsElsewhere || (session && session->isRunning()));
    m_runState->showState(session, runsElsewhere);

    QStringList title = {u"Sadna"_s};
    if (session)
        title = QStringList{session->state().title(), projectName(session->project())} + title;
    title.removeAll(QString());
    setWindowTitle(title.join(u" – "_s));
}

void MainWindow::takeStoreChange()
{
    Session *session = m_sessions.current();
    if (session && session->isLoaded() && !session->isRunning()) {
        const auto stored = std::ranges::find(m_stored.all(), session->id(), &ConversationInfo::id);
        const bool hasGrown = stored != m_stored.all().end() && stored->lastSeq > session->state().events().size();
        const bool mayHaveCrashed = session->state().isRunOpen() && !m_stored.isRunningElsewhere(session->id());
        if (hasGrown || mayHaveCrashed)
            session->refresh();
    }
    m_meter->setToday(m_stored.today());
    showActivity();
}

void MainWindow::chooseFolder()
{
    const Session *session = m_sessions.current();
    auto *dialog = new QFileDialog(this, tr("Open a project folder"),
                                   session && !m_launcher.isDemo(*session) ? session->project() : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &folder) {
        m_centre->showChat();
        m_navigator.openFolder(folder);
    });
    dialog->open();
}

void MainWindow::setUpConnection()
{
    m_launcher.withConnection(this,
                              [this](const Result<Connection> &connection) { m_centre->showWelcome(connection); });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_quitConfirmed && !m_sessions.runningIds().isEmpty()) {
        event->ignore();
        return askBeforeQuitting();
    }
    m_drafts.save();
    m_layout.save();
}

void MainWindow::askBeforeQuitting()
{
    QMessageBox *question = makeMessageBox(
        this, tr("Quit Sadna?"),
        tr("%n conversation(s) still running. Quitting stops the work; you can carry on after the next start.", nullptr,
           int(m_sessions.runningIds().size())));
    const QPushButton *quit = question->addButton(tr("Stop and quit"), QMessageBox::DestructiveRole);
    question->setDefaultButton(question->addButton(tr("Keep running"), QMessageBox::RejectRole));
    connect(
        quit, &QPushButton::clicked, this,
        [this] {
            m_quitConfirmed = true;
            close();
        },
        Qt::QueuedConnection);
    question->open();
}

void MainWindow::tell(const QString &title, const QString &text)
{
    makeMessageBox(this, title, text)->open();
}

} // namespace sadna
