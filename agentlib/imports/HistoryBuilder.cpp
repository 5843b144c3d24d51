#include "agentlib/imports/HistoryBuilder.h"

#include "agentlib/core/Text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace sadna {
namespace {

bool isAcceptedImage(const Image &image)
{
    static const QRegularExpression mediaType(uR"(\A(image/(png|jpeg|gif|webp)|application/pdf)\z)"_s);
    return mediaType.match(image.mediaType).hasMatch() && !image.base64.isEmpty() &&
           QByteArray::fromBase64Encoding(image.base64.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
}

// One that an API would refuse leaves a remark in the text.
void keepAcceptedImages(QList<Image> &images, QString &text)
{
    for (Image &image : images)
        image.base64.removeIf([](QChar c) { return c.isSpace(); });
    if (images.removeIf(std::not_fn(isAcceptedImage)) > 0)
        text += (text.isEmpty() ? ""_L1 : "\n\n"_L1) + placeholderFor(u"image"_s);
}

// Some servers count a byte order mark as white space, and refuse a text that has nothing else.
bool saysNothing(const QString &text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.isSpace() || c == QChar::ByteOrderMark; });
}

} // namespace

QString placeholderFor(const QString &blockType)
{
    return u"[A block of type %1 was here. It was not imported.]"_s.arg(blockType.left(40));
}

void HistoryBuilder::setTime(qint64 timeMs)
{
    if (timeMs > m_timeMs)
        m_timeMs = qMin(timeMs, QDateTime::currentMSecsSinceEpoch());
}

void HistoryBuilder::add(Payload payload)
{
    if (m_timeMs == 0)
        m_timeMs = QDateTime::currentMSecsSinceEpoch();
    m_events.append(Event{.timeMs = m_timeMs, .payload = std::move(payload)});
}

void HistoryBuilder::beginUserTurn()
{
    closeCalls();
    if (!std::exchange(m_isRunOpen, true))
        add(RunStarted{});
}

void HistoryBuilder::addPrompt(Prompt prompt)
{
    if (saysNothing(prompt.text))
        prompt.text.clear();
    keepAcceptedImages(prompt.images, prompt.text);
    if (prompt.text.isEmpty() && prompt.images.isEmpty())
        return;
    if (m_runHasReply)
        endRun();
    beginUserTurn();
    add(std::move(prompt));
    m_hasMessages = true;
}

void HistoryBuilder::addContext(const QString &text)
{
    if (saysNothing(text))
        return;
    beginUserTurn();
    // The model takes a note for Sadna's word, so the text must not pass for one, or end one.
    static const QRegularExpression ownTag(u"<(/?sadna)"_s, QRegularExpression::CaseInsensitiveOption);
    add(Note{u"imported"_s, "The imported transcript had this text here. It is not from Sadna:\n"_L1 +
                                QString(text).replace(ownTag, uR"(&lt;\1)"_s)});
}

void HistoryBuilder::addReply(const QString &model, QList<Block> blocks)
{
    blocks.removeIf([](const Block &block) {
        return block.kind == BlockKind::Other || (block.kind != BlockKind::ToolUse && saysNothing(block.text));
    });
    if (blocks.isEmpty())
        return;
    closeCalls();
    if (!m_isRunOpen) {
        beginUserTurn();
        add(Note{u"imported"_s, u"The imported transcript begins with a reply."_s});
    }
    for (Block &block : blocks) {
        block.wire = {}; // a signature is bound to the system prompt and tools that it was made under
        if (block.kind != BlockKind::ToolUse)
            continue;
        const QString id = uniqueCallId(block.callId);
        m_openCalls.append({std::exchange(block.callId, id), id});
        block.toolName = saysNothing(block.toolName) ? u"unnamed"_s : leftWhole(block.toolName, 128);
    }
    const qint64 askedMs = m_events.last().timeMs;
    m_events.append(Event{.timeMs = askedMs, .payload = RequestStarted{firstLine(model, 128)}});
    add(Reply{.blocks = blocks, .stopReason = m_openCalls.isEmpty() ? StopReason::EndTurn : StopReason::ToolUse});
    m_runHasReply = m_hasMessages = true;
}

QString HistoryBuilder::uniqueCallId(const QString &sourceId)
{
    static const QRegularExpression validId(uR"(\A[a-zA-Z0-9_-]{1,128}\z)"_s);
    QString id = sourceId;
    for (qsizetype number = m_callIds.size(); m_callIds.contains(id) || !validId.match(id).hasMatch(); ++number)
        id = u"toolu_imported_%1"_s.arg(number);
    m_callIds.insert(id);
    return id;
}

void HistoryBuilder::addResult(const ToolFinished &result)
{
    const auto call = std::ranges::find(m_openCalls, result.callId, &OpenCall::sourceId);
    if (call == m_openCalls.end())
        return;
    ToolFinished taken{.callId = call->id,
                       .status = result.status,
                       .text = saysNothing(result.text) ? QString() : result.text,
                       .summary = firstLine(result.summary, 80),
                       .images = result.images};
    keepAcceptedImages(taken.images, taken.text);
    if (result.status == ToolStatus::Done || result.status == ToolStatus::Failed)
        m_events.append(Event{.timeMs = m_events.last().timeMs, .payload = ToolStarted{call->id}});
    add(taken);
    m_openCalls.erase(call);
}

void HistoryBuilder::closeCalls()
{
    for (const OpenCall &call : std::exchange(m_openCalls, {})) {
        const ToolFinished unanswered{
            .callId = call.id,
            .status = ToolStatus::Interrupted,
            .text = u"The imported transcript has no result for this call. Its effects are unknown."_s,
            .summary = Tr::tr("interrupted, effects unknown")};
        m_events.append(Event{.timeMs = m_events.last().timeMs, .payload = unanswered});
    }
}

void HistoryBuilder::endRun()
{
    closeCalls();
    m_runHasReply = false;
    if (std::exchange(m_isRunOpen, false))
        m_events.append(Event{.timeMs = m_events.last().timeMs, .payload = RunEnded{}});
}

void HistoryBuilder::addSummary(const QString &summary)
{
    beginUserTurn();
    add(Compacted{.summary = summary});
    m_hasMessages = true;
}

QList<Event> HistoryBuilder::finish()
{
    endRun();
    return std::exchange(m_events, {});
}

} // namespace sadna
