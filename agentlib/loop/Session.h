// One conversation as a window sees it. Commands go in and events come out; every run has a thread of its own.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/loop/Live.h"
#include "agentlib/loop/MessageQueue.h"
#include "agentlib/loop/RunOptions.h"
#include "agentlib/process/BackgroundJobs.h"

#include <QFuture>
#include <QObject>

namespace sadna {

class ConversationWriter;
struct Excerpt;
struct RunRequest;
class Sandbox;
struct StoreNews;

class Session : public QObject
{
    Q_OBJECT

public:
    // A new conversation in a folder, given by its resolved path. It is stored when the first prompt is sent.
    static Session *create(const QString &project, QObject *parent);
    // A stored one. Its events arrive through eventsAppended(), as live ones do; then loaded() or failed() follows.
    // For a long one, excerptRead() comes first.
    static Session *open(const QString &id, const QString &project, QObject *parent);
    // One that is not in the store, such as an exported trail. It can be looked at, and refuses every command.
    static Session *readOnly(const ConversationState &state, QObject *parent);
    // Stops a run and waits for its end to be logged.
    ~Session() override;

    QString id() const;
    QString project() const;
    // The name that the user gave it, or else the start of its first prompt.
    QString title() const;
    void setTitle(const QString &title);
    const ConversationState &state() const;
    // Null unless it stands in for a state that is still being read.
    std::shared_ptr<const Excerpt> excerpt() const;
    const Live &live() const;
    BackgroundJobs &jobs() const;
    Sandbox &sandbox() const;
    bool isLoaded() const;
    bool isRunning() const;
    bool isReadOnly() const;

    // A prompt is likely to come. For a long conversation, part of starting its run is done now, on another thread.
    void expectPrompt();
    // Starts a run. With an empty prompt it carries on from where the last one ended.
    void send(const Prompt &prompt, const RunOptions &options);
    void send(const QString &text, const RunOptions &options) { send(Prompt{text}, options); }
    // Replaces the context with a summary that dwells on `focus`: at once, or at the next step of a run.
    void compact(const QString &focus, const RunOptions &options);
    void stop();

    // Messages typed during a run. When a run completes, the first one left starts the next; after any other end they
    // stay.
    QList<QueuedMessage> queue() const;
    void enqueue(const QueuedMessage &message);
    // These fail if the message has gone to the agent.
    bool replaceQueued(const QueuedMessage &message);
    std::optional<QueuedMessage> takeQueued(qint64 id);
    // Answers the question of the waiting step whose lastSeq is `askedSeq`. A stale answer is ignored.
    void answer(qint64 askedSeq, const PermissionAnswer &answer);
    void answerQuestion(qint64 askedSeq, const QuestionAnswered &answer);
    // Binds a running conversation from its next call.
    void setMode(PermissionMode mode);
    void revokeGrant(const QString &rule);
    // Does something that appends to the log, such as an undo, on a worker thread. While a run goes on it is refused.
    // Its events arrive as usual; an error goes to failed(). Then `done` is called.
    void amend(const std::function<Result<>(ConversationWriter &)> &work, const std::function<void(bool)> &done = {});
    // Reads what another process has appended.
    void refresh();

signals:
    // state() has already taken them in.
    void eventsAppended(const QList<sadna::Event> &events);
    // At most once a frame, and after the events that end a request or a call.
    void liveChanged();
    void excerptRead();
    void loaded();
    void titleChanged();
    void queueChanged();
    void runningChanged(bool running);
    // What could not be logged: no key, a busy conversation, a broken store. A prompt that was not stored comes back.
    void failed(const sadna::Error &error, const QString &unsentPrompt);

private:
    struct Private;
    Session(const QString &id, const QString &project, QObject *parent);
    void start(RunRequest request);
    void read(const QFuture<Result<StoreNews>> &task);
    void takeNews(const StoreNews &news);
    void takeEvents(const QList<Event> &events);
    void announce(const QList<Event> &events);
    void takeInbox();
    bool isWaitingAt(qint64 askedSeq) const;
    void endRun(const Result<> &result, const Prompt &prompt, const RunOptions &options);

    std::unique_ptr<Private> m_private;
};

} // namespace sadna
