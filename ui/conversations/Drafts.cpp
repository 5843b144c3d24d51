#include "ui/conversations/Drafts.h"

#include "agentlib/store/DraftMedia.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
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

Result<Prompt> storedDraft(Store &store, const QString &place)
{
    const Result<QString> text = store.draft(place);
    SADNA_TRY(text);
    const Result<QList<Image>> media = draftMedia(store, place);
    SADNA_TRY(media);
    return Prompt{*text, *media};
}

Result<> prependToDraft(Store &store, const QString &place, QStringList texts, const QList<Image> &media = {})
{
    const Result<Prompt> typed = storedDraft(store, place);
    SADNA_TRY(typed);
    SADNA_TRY(setDraftMedia(store, place, media + typed->images));
    texts.append(typed->text);
    texts.removeAll(QString());
    return store.setDraft(place, texts.join("\n\n"_L1));
}

} // namespace

Drafts::Drafts(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &Drafts::save);
    connect(&bench, &Workbench::closing, this, &Drafts::save);
    connect(&bench, &Workbench::closing, this, &Drafts::saveWaitingMessages);
    connect(&bench, &Workbench::closing, this, &Drafts::saveComments);

    connect(&bench.chat, &ChatPane::draftChanged, this, &Drafts::noteTyping);
    connect(&bench.shown, &ShownConversation::replaced, this, &Drafts::restore);
    connect(&bench.shown, &ShownConversation::eventsAppended, this, [this] {
        if (draftPlace(m_bench.session()) == m_place)
            return;
        // The conversation has begun, and takes its draft along.
        m_unsaved = Prompt();
        save();
        m_place = draftPlace(m_bench.session());
        noteTyping();
    });
}

void Drafts::noteTyping()
{
    m_unsaved = {m_bench.chat.draft(), m_bench.chat.draftMedia()};
    m_pause.start();
}

void Drafts::save()
{
    if (!m_unsaved)
        return;
    const auto saving =
        withStore([place = m_place, text = m_unsaved->text](Store &store) { return store.setDraft(place, text); });
    reportFailure(saving);
    if (std::exchange(m_savedMedia, m_unsaved->images) != m_unsaved->images)
        reportFailure(withStore(
            [place = m_place, media = m_savedMedia](Store &store) { return setDraftMedia(store, place, media); }));
    m_unsaved.reset();
}

// Those of the shown conversation are in its draft by now: see ChatPane::reclaimQueue().
void Drafts::saveWaitingMessages()
{
    for (Session *session : m_bench.sessions.all()) {
        QStringList texts;
        QList<Image> media;
        for (const QueuedMessage &waiting : session->queue()) {
            if (const std::optional<QueuedMessage> message = session->takeQueued(waiting.id)) {
                texts.append(message->prompt.text);
                media += message->prompt.images;
            }
        }
        if (texts.isEmpty())
            continue;
        reportFailure(withStore([place = draftPlace(session), texts, media](Store &store) {
            return prependToDraft(store, place, texts, media);
        }));
    }
}

void Drafts::saveComments()
{
    const QHash<QString, ReviewComments> unsent = m_bench.changes.takeComments();
    for (auto each = unsent.begin(); each != unsent.end(); ++each) {
        reportFailure(withStore([id = each.key(), comments = *each](Store &store) -> Result<> {
            const Result<ConversationInfo> info = store.conversation(id);
            if (!info || comments.count() == 0) // it has been deleted, or they have
                return {};
            return prependToDraft(store, id, {comments.message(info->project)});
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
    m_savedMedia = m_bench.chat.draftMedia();
    if (m_place.isEmpty() || !m_bench.chat.draft().isEmpty() || !m_savedMedia.isEmpty())
        return;
    const auto reading = withStore([place = m_place](Store &store) { return storedDraft(store, place); });
    m_restoring.await(reading, this, [this](const Result<Prompt> &draft) {
        if (!draft)
            return;
        m_savedMedia = draft->images;
        m_bench.chat.addAttachments(draft->images);
        if (!draft->text.isEmpty())
            m_bench.chat.setDraft(draft->text + m_bench.chat.draft());
    });
}

} // namespace sadna
