#include "ui/MainWindow.h"

#include "ui/CentrePane.h"
#include "ui/Features.h"
#include "ui/RunStateLabel.h"
#include "ui/changes/ChangesPane.h"

#include "ui/access/FocusOrder.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/conversations/Sidebar.h"
#include "ui/cost/CostMeter.h"
#include "ui/timeline/TimelinePane.h"

#include <QCloseEvent>

#include <QStatusBar>

namespace sadna {

MainWindow::MainWindow(const StartOptions &options)
    : m_stored(m_sessions), m_navigator(m_sessions, m_launcher, m_state),
      m_newConversation(makeAction(this, "newConversation", tr("&New conversation"), u"Ctrl+N"_s)),
      m_sidebar(new Sidebar(m_sessions, m_stored, m_newConversation)), m_centreColumn(makeColumn(new QWidget)),
      m_centre(new CentrePane), m_timeline(new TimelinePane(m_shown)), m_changes(new ChangesPane(m_shown)),
      m_runState(new RunStateLabel), m_meter(new CostMeter(m_shown)),
      m_bench(std::make_unique<Workbench>(WindowParts{
          *this, m_state, m_sessions, m_stored, m_shown, m_launcher, m_navigator, *m_sidebar, *m_centreColumn,
          *m_centre, *m_centre->chat(), *m_timeline, *m_changes, *m_meter, *m_newConversation}))
{
    setCentralWidget(m_centreColumn->parentWidget());
    m_centreColumn->addWidget(m_centre, 1);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_runState, 1);
    statusBar()->addPermanentWidget(m_meter);
    addFeatures(*m_bench);
    m_bench->addAction(MenuGroup::FileQuit, "quit", tr("&Quit"), u"Ctrl+Q"_s, [this] { close(); });
    connectSessions();
    showActivity();

    if (!goTo(options))
        m_navigator.reopenLast();
    if (options.resumeId.isEmpty())
        m_centre->showWelcomeUnlessConnected();
}

// The panes refer to the members, which would otherwise go first.
MainWindow::~MainWindow()
{
    m_bench.reset();
    m_sessions.disconnect();
    m_sessions.stopAll();
    qDeleteAll(std::initializer_list<QWidget *>{m_sidebar, m_centre, m_timeline, m_changes, m_meter});
}

// Returns whether the options name a place.
bool MainWindow::goTo(const StartOptions &options)
{
    if (!options.resumeId.isEmpty())
        m_navigator.resume(options.resumeId);
    else if (!options.folder.isEmpty())
        m_navigator.openFolder(options.folder);
    return !options.resumeId.isEmpty() || !options.folder.isEmpty();
}

void MainWindow::takeOver(const StartOptions &options)
{
    if (goTo(options))
        m_centre->showChat();
    m_bench->bringToFront();
}

void MainWindow::connectSessions()
{
    connect(&m_sessions, &OpenSessions::currentChanged, this, &MainWindow::showCurrent);
    connect(&m_sessions, &OpenSessions::activity, this, &MainWindow::showActivity);
    connect(&m_sessions, &OpenSessions::eventsAppended, this, [this](Session *session, const QList<Event> &events) {
        if (session != m_sessions.current())
            return;
        if (m_shown.isLoading())
            m_shown.finishLoading();
        else
            emit m_shown.eventsAppended(events);
    });
    connect(&m_sessions, &OpenSessions::excerptRead, this, [this](Session *session) {
        if (session == m_sessions.current())
            m_shown.showExcerpt(session->excerpt());
    });
    connect(&m_stored, &StoredConversations::changed, this, &MainWindow::takeStoreChange);
}

void MainWindow::showCurrent()
{
    Session *session = m_sessions.current();
    m_centre->chat()->setSession(session);
    if (!session)
        m_shown.show({}, nullptr);
    else if (session->isLoaded() || !session->state().events().isEmpty())
        m_shown.show(session->id(), &session->state(), session->isReadOnly());
    else
        m_shown.showLoading(session->id(), &session->state(), session->excerpt());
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
        title = QStringList{session->title(), projectName(session->project())} + title;
    title.removeAll(QString());
    setWindowTitle(title.join(u" – "_s));
}

void MainWindow::takeStoreChange()
{
    Session *session = m_sessions.current();
    if (session && session->isLoaded() && !session->isRunning()) {
        const ConversationInfo *stored = m_stored.find(session->id());
        const bool hasGrown = stored && stored->lastSeq > session->state().events().size();
        const bool mayHaveCrashed = session->state().isRunOpen() && !m_stored.isRunningElsewhere(session->id());
        if (hasGrown || mayHaveCrashed)
            session->refresh();
    }
    m_meter->setToday(m_stored.today());
    showActivity();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_quitConfirmed && !m_sessions.runningIds().isEmpty()) {
        event->ignore();
        return askBeforeQuitting();
    }
    emit m_bench->closing();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

void MainWindow::askBeforeQuitting()
{
    m_bench->confirm(
        tr("Quit Sadna?"),
        tr("%n conversation(s) still running. Quitting stops the work; you can carry on after the next start.", nullptr,
           int(m_sessions.runningIds().size())),
        tr("Stop and quit"), [this] {
            m_quitConfirmed = true;
            close();
        });
}

} // namespace sadna
