#include "ui/conversations/Drafts.h"

#include "agentlib/store/StoreTasks.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"

namespace sadna {
namespace {

// A blank conversation gets a new id at each start.
QString draftPlace(const Session *session)
{
    if (!session)
        return {};
    return isBlank(*session) ? session->project() : session->id();
}

} // namespace

Drafts::Drafts(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &Drafts::save);
    connect(&bench, &Workbench::closing, this, &Drafts::save);
    connect(&bench, &Workbench::closing, this, &Drafts::saveWaitingMessages);
    connect(&bench.chat, &ChatPane::draftChanged, this, &Drafts::noteTyping);
    connect(&bench.shown, &ShownConversation::replaced, this, &Drafts::restore);
    connect(&bench.shown, &ShownConversation::eventsAppended, this, [this] {
        if (draftPlace(m_bench.session()) == m_place)
            return;
        // The conversation has begun, and takes its draft along.
        m_unsaved = QString();
        save();
        m_place = draftPlace(m_bench.session());
        noteTyping();
    });
}

void Drafts::noteTyping()
{
    m_unsaved = m_bench.chat.draft();
    m_pause.start();
}

void Drafts::save()
{
    if (!m_unsaved)
        return;
    const auto saving =
        withStore([place = m_place, text = *m_unsaved](Store &store) { return store.setDraft(place, text); });
    m_unsaved.reset();
    reportFailure(saving);
}

// Those of the shown conversation are in its draft by now: see ChatPane::reclaimQueue().
void Drafts::saveWaitingMessages()
{
    for (Session *session : m_bench.sessions.all()) {
        QStringList texts;
        for (const QueuedMessage &waiting : session->queue()) {
            if (const std::optional<QueuedMessage> message = session->takeQueued(waiting.id))
                texts.append(message->prompt.text);
        }
        if (texts.isEmpty())
            continue;
        reportFailure(withStore([place = draftPlace(session), texts](Store &store) -> Result<> {
            const Result<QString> typed = store.draft(place);
            if (!typed)
                return fail(typed.error());
            QStringList parts = texts + QStringList{*typed};
            parts.removeAll(QString());
            return store.setDraft(place, parts.join("\n\n"_L1));
        }));
    }
}

void Drafts::reportFailure(const QFuture<Result<>> &saving)
{
    whenReady(saving, this, [this](const Result<> &saved) {
        if (!saved)
            m_bench.report(Tr::tr("The draft is not saved. %1").arg(saved.error().message));
    });
}

void Drafts::restore()
{
    save();
    m_restoring.discard();
    m_place = draftPlace(m_bench.session());
    if (m_place.isEmpty() || !m_bench.chat.draft().isEmpty())
        return;
    const auto reading = withStore([place = m_place](Store &store) { return store.draft(place); });
    m_restoring.await(reading, this, [this](const Result<QString> &draft) {
        if (draft && !draft->isEmpty())
            m_bench.chat.setDraft(*draft + m_bench.chat.draft());
    });
}

} // namespace sadna
