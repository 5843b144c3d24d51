#include "agentlib/loop/Session.h"

#include "agentlib/core/Async.h"
#include "agentlib/loop/AgentLoop.h"
#include "agentlib/loop/Inbox.h"
#include "agentlib/loop/StoreNews.h"
#include "agentlib/store/ConversationWriter.h"
#include "agentlib/store/StoreTasks.h"

#include <QTimer>

namespace sadna {
namespace {

constexpr int frameMs = 16;
constexpr qint64 longConversation = 1000; // events

Error busyError()
{
    return {Tr::tr("This conversation is running. Stop it, or wait for it to end."), ErrorKind::Busy};
}

Error readOnlyError()
{
    return {Tr::tr("This conversation is read-only. Import it to carry it on."), ErrorKind::Usage};
}

} // namespace

struct Session::Private {
    Private(const QString &id, const QString &project) : conversation(id, project) {}

    Conversation conversation;
    ConversationState state;
    std::shared_ptr<const Excerpt> excerpt;
    QString title;
    Live live;
    Inbox inbox;
    QTimer nextFrame;
    std::unique_ptr<RunControl> control; // while a run goes on
    std::unique_ptr<QThread> thread;
    QFuture<Result<StoreNews>> storeTask;
    QFuture<void> preparing; // it writes conversation.lastRun
    qsizetype eventsBeforeRun = 0;
    bool isLoaded = true;
    bool isReadOnly = false;
    bool isReading = false;
    bool mustReadAgain = false;
};

Session::Session(const QString &id, const QString &project, QObject *parent)
    : QObject(parent), m_private(std::make_unique<Private>(id, project))
{
    m_private->nextFrame.setSingleShot(true);
    m_private->nextFrame.setInterval(frameMs);
    connect(&m_private->nextFrame, &QTimer::timeout, this, &Session::takeInbox);
}

Session *Session::create(const QString &project, QObject *parent)
{
    return new Session(newConversationId(), project, parent);
}

Session *Session::open(const QString &id, const QString &project, QObject *parent)
{
    auto *session = new Session(id, project, parent);
    session->m_private->isLoaded = false;
    session->read(withStore([id](Store &store) { return readFirstNews(store, id); }));
    return session;
}

Session *Session::readOnly(const ConversationState &state, QObject *parent)
{
    Session *session = create(state.project(), parent);
    session->m_private->state = state;
    session->m_private->isReadOnly = true;
    return session;
}

Session::~Session()
{
    stop();
    if (m_private->thread)
        m_private->thread->wait();
    m_private->preparing.waitForFinished();
    // Freeing a long conversation would stall this thread.
    if (state().lastSeq() > longConversation)
        QThreadPool::globalInstance()->start([state = std::exchange(m_private->state, {}),
                                              memory = std::exchange(m_private->conversation.lastRun, {})] {});
}

QString Session::id() const
{
    return m_private->conversation.id;
}

QString Session::project() const
{
    return m_private->conversation.project;
}

QString Session::title() const
{
    return m_private->title.isEmpty() ? state().title() : m_private->title;
}

void Session::setTitle(const QString &title)
{
    if (std::exchange(m_private->title, title) != title)
        emit titleChanged();
}

const ConversationState &Session::state() const
{
    return m_private->state;
}

std::shared_ptr<const Excerpt> Session::excerpt() const
{
    return m_private->excerpt;
}

const Live &Session::live() const
{
    return m_private->live;
}

BackgroundJobs &Session::jobs() const
{
    return m_private->conversation.jobs;
}

Sandbox &Session::sandbox() const
{
    return *m_private->conversation.sandbox;
}

bool Session::isLoaded() const
{
    return m_private->isLoaded;
}

bool Session::isRunning() const
{
    return bool(m_private->control);
}

bool Session::isReadOnly() const
{
    return m_private->isReadOnly;
}

void Session::expectPrompt()
{
    Private &d = *m_private;
    if (isRunning() || d.isReadOnly || state().lastSeq() <= longConversation || !d.preparing.isFinished() ||
        d.conversation.lastRun.state.lastSeq() == state().lastSeq())
        return;
    d.preparing = QtConcurrent::run([&d, known = state()] { d.conversation.lastRun = RunMemory::of(known); });
}

void Session::send(const Prompt &prompt, const RunOptions &options)
{
    start({prompt, options, state()});
}

void Session::compact(const QString &focus, const RunOptions &options)
{
    if (isRunning())
        m_private->control->requestCompaction(focus);
    else
        start({.prompt = {focus}, .options = options, .known = state(), .onlyCompacts = true});
}

QList<QueuedMessage> Session::queue() const
{
    return m_private->conversation.queue.messages();
}

void Session::enqueue(const QueuedMessage &message)
{
    m_private->conversation.queue.add(message);
    emit queueChanged();
}

bool Session::replaceQueued(const QueuedMessage &message)
{
    const bool replaced = m_private->conversation.queue.replace(message);
    emit queueChanged();
    return replaced;
}

std::optional<QueuedMessage> Session::takeQueued(qint64 id)
{
    std::optional<QueuedMessage> taken = m_private->conversation.queue.take(id);
    emit queueChanged();
    return taken;
}

void Session::start(RunRequest request)
{
    if (isRunning() || isReadOnly()) {
        emit failed(isReadOnly() ? readOnlyError() : busyError(), request.prompt.text);
        return;
    }
    Private &d = *m_private;
    d.control = std::make_unique<RunControl>();
    d.eventsBeforeRun = state().events().size();
    const auto showNextFrame = [this] {
        QMetaObject::invokeMethod(&m_private->nextFrame, qOverload<>(&QTimer::start));
    };
    const RunObserver observer{.onEvents =
                                   [this](const QList<Event> &events) {
                                       if (m_private->inbox.add(events))
                                           QMetaObject::invokeMethod(this, &Session::takeInbox);
                                   },
                               .onDelta =
                                   [=, this](const Delta &delta) {
                                       if (m_private->inbox.add(delta))
                                           showNextFrame();
                                   },
                               .onOutput =
                                   [=, this](const QString &callId, const QString &output) {
                                       if (m_private->inbox.addOutput(callId, output))
                                           showNextFrame();
                                   },
                               .isAttended = true};
    d.thread.reset(QThread::create([this, observer, earlier = d.storeTask, preparing = d.preparing,
                                    request = std::move(request)]() mutable {
        earlier.waitForFinished(); // it may hold the conversation's lock
        preparing.waitForFinished();
        const Prompt sent = request.onlyCompacts ? Prompt() : request.prompt;
        const RunOptions options = request.options;
        const Result<> result = runAgent(m_private->conversation, std::move(request), *m_private->control, observer);
        QMetaObject::invokeMethod(this, [=, this] { endRun(result, sent, options); });
    }));
    d.thread->setObjectName("sadna-run");
    d.thread->start();
    emit runningChanged(true);
}

void Session::stop()
{
    if (isRunning())
        m_private->control->stop();
}

void Session::answer(qint64 askedSeq, const PermissionAnswer &answer)
{
    if (isWaitingAt(askedSeq))
        m_private->control->answer(askedSeq, answer);
}

void Session::answerQuestion(qint64 askedSeq, const QuestionAnswered &answer)
{
    if (isWaitingAt(askedSeq))
        m_private->control->answerQuestion(askedSeq, answer);
}

bool Session::isWaitingAt(qint64 askedSeq) const
{
    return isRunning() && std::ranges::any_of(state().openSteps(), [&](qsizetype index) {
               const Step &step = state().steps()[index];
               return step.status == StepStatus::Waiting && step.lastSeq == askedSeq;
           });
}

void Session::setMode(PermissionMode mode)
{
    if (isRunning())
        m_private->control->setMode(mode);
}

void Session::revokeGrant(const QString &rule)
{
    sandbox().gate().revokeGrant(rule);
    if (isRunning()) {
        m_private->control->revokeGrant(rule);
        return;
    }
    amend([rule](ConversationWriter &writer) -> Result<> {
        SADNA_TRY(writer.append({GrantRevoked{rule}}));
        return {};
    });
}

void Session::amend(const std::function<Result<>(ConversationWriter &)> &work, const std::function<void(bool)> &done)
{
    if (isReadOnly()) {
        emit failed(readOnlyError(), {});
        if (done)
            done(false);
        return;
    }
    const auto outcome = std::make_shared<Result<>>();
    m_private->storeTask = withStore([=, id = id(), known = state(), isBusy = isRunning(),
                                      earlier = m_private->storeTask](Store &store) -> Result<StoreNews> {
        if (isBusy)
            return fail(busyError());
        QFuture<void>(earlier).waitForFinished(); // it may hold the conversation's lock
        const auto writer = ConversationWriter::open(store, id, known);
        SADNA_TRY(writer);
        *outcome = work(**writer);
        return StoreNews((*writer)->state(), known.events().size());
    });
    whenReady(m_private->storeTask, this, [=, this](const Result<StoreNews> &newer) {
        if (newer)
            takeEvents(newer->events);
        if (!newer || !*outcome)
            emit failed(newer ? outcome->error() : newer.error(), {});
        if (done)
            done(newer && *outcome);
    });
}

void Session::refresh()
{
    Private &d = *m_private;
    d.mustReadAgain = d.isReading;
    if (isRunning() || d.isReading || d.isReadOnly)
        return;
    read(withStore([id = id(), known = state()](Store &store) { return readNews(store, id, known); }));
}

void Session::read(const QFuture<Result<StoreNews>> &task)
{
    Private &d = *m_private;
    d.isReading = true;
    d.storeTask = task;
    whenReady(task, this, [this, &d](const Result<StoreNews> &news) {
        d.isReading = false;
        // While its result shares the state, the next event would copy all of it.
        if (d.storeTask.isFinished())
            d.storeTask = {};
        if (news)
            takeNews(*news);
        else
            emit failed(news.error(), {});
    });
}

void Session::takeNews(const StoreNews &news)
{
    Private &d = *m_private;
    if (news.excerpt && state().events().isEmpty()) {
        d.excerpt = news.excerpt;
        // Not on the store's thread, which the panes need for the first screen.
        read(withOwnStore([id = id()](Store &store) { return readNews(store, id); }));
        return emit excerptRead();
    }
    if (d.excerpt && news.events.isEmpty())
        return emit failed({Tr::tr("This conversation has been deleted. Start a new one."), ErrorKind::Usage}, {});
    if (state().events().isEmpty() && !news.events.isEmpty()) {
        d.state = news.whole; // already folded, off this thread
        announce(news.events);
    } else {
        takeEvents(news.events);
    }
    if (!std::exchange(d.isLoaded, true))
        emit loaded();
    if (d.mustReadAgain)
        refresh();
}

void Session::announce(const QList<Event> &events)
{
    m_private->excerpt.reset();
    emit eventsAppended(events);
}

// A read and a run can overlap, so some of the events may be known.
void Session::takeEvents(const QList<Event> &events)
{
    const QList<Event> unknown =
        events.mid(std::ranges::upper_bound(events, state().events().size(), {}, &Event::seq) - events.begin());
    m_private->state.applyAll(unknown);
    if (!unknown.isEmpty())
        announce(unknown);
}

void Session::takeInbox()
{
    const Inbox::Taken taken = m_private->inbox.take(m_private->live);
    takeEvents(taken.events);
    if (std::ranges::any_of(taken.events, &Event::as<Prompt>))
        emit queueChanged();
    if (taken.liveChanged)
        emit liveChanged();
}

void Session::endRun(const Result<> &result, const Prompt &prompt, const RunOptions &options)
{
    Private &d = *m_private;
    takeInbox();
    d.thread->wait();
    d.thread.reset();
    const std::unique_ptr<RunControl> control = std::move(d.control);
    d.live = {};
    emit runningChanged(false);
    for (const QString &rule : control->takeRevokedGrants())
        revokeGrant(rule);
    if (!result) {
        const bool wasStored = std::ranges::any_of(state().events().sliced(d.eventsBeforeRun), [&](const Event &event) {
            return event.as<Prompt>() && event.as<Prompt>()->text.startsWith(prompt.text);
        });
        emit failed(result.error(), wasStored ? QString() : prompt.text);
        return;
    }
    const auto *ended = state().events().last().as<RunEnded>();
    if (isRunning() || !ended || ended->outcome != Outcome::Completed)
        return;
    RunOptions next = options;
    next.settings.mode = control->mode() ? control->mode() : next.settings.mode;
    if (const std::optional<QString> focus = control->takeCompactionRequest())
        compact(*focus, next);
    else if (const QList<QueuedMessage> waiting = queue(); !waiting.isEmpty())
        send(takeQueued(waiting.first().id)->prompt, next);
}

} // namespace sadna
