#include "agentlib/providers/RequestEncoder.h"

#include "agentlib/core/Json.h"

#include <ranges>

namespace sadna {
namespace {

bool sharesData(const Turn &one, const Turn &other)
{
    return one.results.isSharedWith(other.results) && one.texts.isSharedWith(other.texts) &&
           one.images.isSharedWith(other.images) && one.blocks.isSharedWith(other.blocks);
}

} // namespace

QByteArray RequestEncoder::encode(const ModelRequest &request)
{
    updateStart(request);
    const QList<Turn> &turns = request.history.turns();
    EncodedTurns forOnce;
    EncodedTurns &encoded = request.encoded ? *request.encoded : forOnce;
    updateTurns(encoded, turns);

    const std::optional<Revision> revised = revision(turns);
    const QByteArray revisedItem = revised ? ',' + withoutLoneSurrogates(revised->item) : QByteArray();
    const QByteArray end = "]," + withoutLoneSurrogates(compactJson(parameters(request))).sliced(1);
    const QByteArrayView items = encoded.bytes;
    const qsizetype cut = revised ? encoded.starts[revised->turn] : items.size();
    const qsizetype resumed = revised ? encoded.starts[revised->turn + 1] : items.size();

    QByteArray body = m_start + m_firstItem;
    body.reserve(body.size() + items.size() + revisedItem.size() + end.size());
    for (const QByteArrayView part : {items.first(cut), QByteArrayView(revisedItem), items.sliced(resumed)})
        body += body.size() == m_start.size() && !part.isEmpty() ? part.sliced(1) : part;
    body += end;
    return body;
}

void RequestEncoder::updateStart(const ModelRequest &request)
{
    const History &history = request.history;
    if (!m_start.isEmpty() && m_system.isSharedWith(history.system()) && m_tools.isSharedWith(history.tools()) &&
        m_webSearch == request.webSearch)
        return;
    m_system = history.system();
    m_tools = history.tools();
    m_webSearch = request.webSearch;
    const auto [members, listName, firstItem] = preamble(request);
    m_start =
        withoutLoneSurrogates(compactJson(members)).chopped(1) + (members.isEmpty() ? "\"" : ",\"") + listName + "\":[";
    m_firstItem = firstItem.isEmpty() ? QByteArray() : withoutLoneSurrogates(compactJson(firstItem));
}

void RequestEncoder::updateTurns(EncodedTurns &encoded, const QList<Turn> &turns) const
{
    if (encoded.protocol != m_protocol)
        encoded = {m_protocol};
    const qsizetype unchanged =
        std::ranges::mismatch(turns, std::as_const(encoded.turns), sharesData).in1 - turns.begin();
    encoded.turns.resize(unchanged);
    encoded.starts.resize(unchanged + 1);
    encoded.bytes.resize(encoded.starts.last());
    for (const Turn &turn : turns | std::views::drop(unchanged)) {
        encoded.turns.append(turn);
        for (const QByteArray &item : encodeTurn(replayable(turn)))
            encoded.bytes += item.isEmpty() ? QByteArray() : ',' + withoutLoneSurrogates(item);
        encoded.starts.append(encoded.bytes.size());
    }
}

Turn RequestEncoder::replayable(Turn turn) const
{
    // An imported reply names no protocol. Its blocks are those of the Messages API.
    if ((turn.protocol.isEmpty() ? u"anthropic"_s : turn.protocol) != m_protocol)
        turn.keepTextAndCalls();
    return turn;
}

bool isPdf(const Image &attachment)
{
    return attachment.mediaType == "application/pdf"_L1;
}

QString dataUrl(const Image &attachment)
{
    return "data:"_L1 + attachment.mediaType + ";base64,"_L1 + attachment.base64;
}

QByteArray callArguments(const Block &call)
{
    const QByteArray arguments = call.text.toUtf8();
    return parseJsonObject(arguments) ? arguments : "{}";
}

} // namespace sadna
