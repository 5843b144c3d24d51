#include "agentlib/store/Search.h"

#include "agentlib/core/Text.h"
#include "agentlib/store/Database.h"
#include "agentlib/store/EventCodec.h"

#include <QRegularExpression>

namespace sadna {
namespace {

struct Query {
    explicit Query(const QString &text) : phrase(foldForSearch(text).simplified()), words(phrase.split(u' '))
    {
        std::ranges::stable_sort(words, std::greater(), &QString::size);
    }

    bool matches(const QString &folded) const
    {
        return std::ranges::all_of(words, [&](const QString &word) { return folded.contains(word); });
    }

    // Empty if no word has three characters.
    QString trigramExpression() const
    {
        constexpr qsizetype enough = 16;
        QStringList terms;
        for (const QString &word : words) {
            const std::u32string points = word.toStdU32String();
            for (std::size_t at = 0; at + 3 <= points.size() && terms.size() < enough; ++at)
                terms.append(u'"' + QString::fromStdU32String(points.substr(at, 3)).replace(u'"', "\"\""_L1) + u'"');
        }
        return terms.join(u' ');
    }

    QString phrase;
    QStringList words; // the longest first
};

SearchHit hitIn(const Passage &passage, qint64 seq, const Query &query)
{
    constexpr qsizetype lead = 30;
    constexpr qsizetype trail = 100;
    QList<qsizetype> origins;
    const QString folded = foldForSearch(passage.text, &origins);
    origins.append(passage.text.size());
    const QString &sought = folded.contains(query.phrase) ? query.phrase : query.words.first();
    const qsizetype at = qMax(0, folded.indexOf(sought));
    const qsizetype end = origins.value(at + sought.size(), passage.text.size());
    const QStringView before = QStringView(passage.text).first(origins[at]);
    const QStringView after = QStringView(passage.text).sliced(end);

    static const QRegularExpression blank(uR"([\s\p{Cc}]+)"_s);
    const auto oneLine = [](QString text) { return text.replace(blank, u" "_s); };
    return {.kind = passage.kind,
            .seq = seq,
            .callId = passage.callId,
            .before = (before.size() > lead ? u"…"_s : QString()) + oneLine(rightWhole(before, lead)),
            .match = oneLine(passage.text.sliced(origins[at], end - origins[at])),
            .after = oneLine(leftWhole(after, trail)) + (after.size() > trail ? u"…"_s : QString())};
}

class Finder
{
public:
    Finder(Store &store, const QString &query, SearchLimits limits)
        : m_store(store), m_database(store.database()), m_query(query), m_limits(limits)
    {
    }

    Result<SearchResults> run()
    {
        if (m_query.phrase.isEmpty())
            return {};
        SADNA_TRY(findTitles());
        SADNA_TRY(findPassages());
        for (const qint64 key : std::as_const(m_order))
            SADNA_TRY(describeConversation(key));
        return m_results;
    }

private:
    struct Place {
        qint64 seq = 0;
        qsizetype part = 0;
    };

    // Returns whether there is room for the conversation.
    bool admit(qint64 key)
    {
        if (m_places.contains(key))
            return true;
        m_results.hasMore = m_order.size() >= m_limits.conversations;
        if (!m_results.hasMore) {
            m_order.append(key);
            m_places.insert(key, {});
        }
        return !m_results.hasMore;
    }

    Result<> findTitles()
    {
        return m_database.runWhile("SELECT key, title FROM conversations ORDER BY updated DESC", {},
                                   [this](const QSqlQuery &row) {
                                       if (m_query.matches(foldForSearch(row.value(1).toString())))
                                           admit(row.value(0).toLongLong());
                                       return m_order.size() * 2 < m_limits.conversations;
                                   });
    }

    Result<> findPassages()
    {
        const auto take = [this](const QSqlQuery &row) {
            const qint64 key = row.value(0).toLongLong();
            if (!m_query.matches(row.value(3).toString()))
                return true;
            if (!admit(key))
                return false;
            if (QList<Place> &places = m_places[key]; places.size() < m_limits.hitsInEach)
                places.append({row.value(1).toLongLong(), row.value(2).toLongLong()});
            return true;
        };
        const QString expression = m_query.trigramExpression();
        const Result<QVariant> indexed = m_database.value("SELECT last FROM indexed_passages");
        SADNA_TRY(indexed);
        SADNA_TRY(m_database.runWhile(
            "SELECT conversation, seq, part, text FROM passages WHERE id > ? AND instr(text, ?) ORDER BY id DESC",
            {expression.isEmpty() ? 0 : indexed->toLongLong(), m_query.words.first()}, take));
        if (expression.isEmpty() || m_results.hasMore)
            return {};
        return m_database.runWhile(
            "SELECT conversation, seq, part, passages.text FROM trigrams JOIN passages ON id = trigrams.rowid"
            " WHERE trigrams MATCH ? AND trigrams.rowid <= ? AND instr(passages.text, ?) ORDER BY trigrams.rowid DESC",
            {expression, *indexed, m_query.words.first()}, take);
    }

    // What another process has deleted meanwhile is left out.
    Result<> describeConversation(qint64 key)
    {
        const Result<QVariant> id = m_database.value("SELECT id FROM conversations WHERE key = ?", {key});
        SADNA_TRY(id);
        const Result<ConversationInfo> info = m_store.conversation(id->toString());
        if (!info)
            return {};
        QList<SearchHit> hits;
        for (const Place &place : m_places.value(key)) {
            const Result<QVariant> body =
                m_database.value("SELECT body FROM events WHERE conversation = ? AND seq = ?", {key, place.seq});
            SADNA_TRY(body);
            const Result<Event> event =
                decodeEvent(body->toByteArray(), [this](const QString &hash) { return m_store.blob(hash); });
            if (!event)
                continue;
            const SearchHit hit = hitIn(passagesOf(*event).value(place.part), place.seq, m_query);
            // An edit names its path twice: in the call and in the change.
            const bool repeats = !hits.isEmpty() && hit.kind == Passage::Kind::Path && hits.last().kind == hit.kind &&
                                 hits.last().callId == hit.callId && hits.last().after == hit.after;
            if (!repeats)
                hits.append(hit);
        }
        if (hits.isEmpty())
            hits.append(hitIn({Passage::Kind::Title, info->title}, 0, m_query));
        m_results.found.append({*info, hits});
        return {};
    }

    Store &m_store;
    Database &m_database;
    const Query m_query;
    const SearchLimits m_limits;
    QList<qint64> m_order;
    QHash<qint64, QList<Place>> m_places;
    SearchResults m_results;
};

} // namespace

Result<SearchResults> search(Store &store, const QString &query, SearchLimits limits)
{
    if (query.size() > longestQuery)
        return fail(Tr::tr("The search text has more than %L1 characters. Search for a part of it.").arg(longestQuery),
                    ErrorKind::Usage);
    return Finder(store, query, limits).run();
}

Result<bool> extendSearchIndex(Store &store)
{
    constexpr qint64 batchCharacters = 100'000;
    Database &database = store.database();
    // Looks before it takes the write lock, since there is mostly nothing to do.
    const Result<QVariant> waiting =
        database.value("SELECT 1 FROM passages WHERE id > (SELECT last FROM indexed_passages) LIMIT 1");
    SADNA_TRY(waiting);
    if (!waiting->isValid())
        return false;
    SADNA_TRY(database.transaction([&]() -> Result<> {
        qint64 last = 0;
        qint64 characters = 0;
        SADNA_TRY(database.runWhile(
            "SELECT id, length(text) FROM passages WHERE id > (SELECT last FROM indexed_passages) ORDER BY id", {},
            [&](const QSqlQuery &row) {
                last = row.value(0).toLongLong();
                characters += row.value(1).toLongLong();
                return characters < batchCharacters;
            }));
        SADNA_TRY(database.run("INSERT INTO trigrams (rowid, text) SELECT id, text FROM passages"
                               " WHERE id > (SELECT last FROM indexed_passages) AND id <= ?",
                               {last}));
        return database.run("UPDATE indexed_passages SET last = max(last, ?)", {last});
    }));
    return true;
}

Result<> addPassages(Database &database, qint64 conversationKey, const Event &event)
{
    qint64 part = 0;
    for (const Passage &passage : passagesOf(event))
        SADNA_TRY(database.run("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?)",
                               {conversationKey, event.seq, part++, foldForSearch(passage.text)}));
    return {};
}

Result<> removePassages(Database &database, qint64 conversationKey)
{
    SADNA_TRY(database.run("INSERT INTO trigrams (trigrams, rowid, text) SELECT 'delete', id, text FROM passages"
                           " WHERE conversation = ? AND id <= (SELECT last FROM indexed_passages)",
                           {conversationKey}));
    SADNA_TRY(database.run("DELETE FROM passages WHERE conversation = ?", {conversationKey}));
    // Until its segments are merged, the index only marks entries as deleted.
    SADNA_TRY(database.run("INSERT INTO trigrams (trigrams) VALUES ('optimize')"));
    // The highest ids will be given out again.
    return database.run("UPDATE indexed_passages SET last = min(last, coalesce((SELECT max(id) FROM passages), 0))");
}

} // namespace sadna
