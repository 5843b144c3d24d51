#include "agentlib/providers/openai/Chat.h"

#include "agentlib/providers/openai/OpenAiAssembler.h"

namespace sadna {
namespace {

class ChatAssembler : public OpenAiAssembler
{
public:
    using OpenAiAssembler::OpenAiAssembler;

private:
    // Where the content stands towards reasoning that the server leaves in it, between tags.
    enum class Tags { Undecided, Inside, Past };

    // One of OpenRouter's reasoning_details, which stream in pieces.
    struct Detail {
        QJsonObject json;
        QLatin1StringView textKey;
        QString text;
    };

    void takeEvent(const JsonView &event) override
    {
        const JsonView choice = event["choices"_L1].first();
        takeChoice(choice);
        if (const JsonView usage = event["usage"_L1]; !usage.isNull()) {
            takeUsage(usage, "prompt"_L1, "completion"_L1);
            takeServiceTier(event["service_tier"_L1]);
        }
        if (!event["error"_L1].isNull() || event["object"_L1] == "error"_L1)
            takeError(event);
        else if (choice["finish_reason"_L1] == "error"_L1)
            takeError(choice);
    }

    void takeDone() override { end(); }

    void takeChoice(const JsonView &choice)
    {
        const JsonView delta = choice["delta"_L1];
        // vLLM has sent the same text under both names.
        for (const QLatin1StringView field : {"reasoning_content"_L1, "reasoning"_L1}) {
            if (const QString text = delta[field].text(); !text.isEmpty()) {
                appendText(thinking(field), text);
                break;
            }
        }
        for (const JsonView &detail : delta["reasoning_details"_L1].items())
            takeDetail(detail);
        takeContent(delta["content"_L1].text());
        if (const QString refusal = keepText(delta["refusal"_L1]); !refusal.isEmpty()) {
            attempt().stopReason = StopReason::Refusal;
            attempt().stopDetail += refusal;
        }
        for (const JsonView &call : delta["tool_calls"_L1].items())
            takeCall(call);
        takeFinish(choice["finish_reason"_L1].text());
    }

    void takeFinish(const QString &reason)
    {
        if (reason.isEmpty())
            return;
        markWhole(); // not every server sends [DONE]
        if (reason == "length"_L1) {
            attempt().stopReason = StopReason::MaxTokens;
        } else if (reason == "content_filter"_L1) {
            attempt().stopReason = StopReason::Refusal;
            attempt().stopDetail = reason;
        }
    }

    qsizetype thinking(QLatin1StringView field)
    {
        if (m_thinking < 0)
            m_thinking = startBlock({.kind = BlockKind::Thinking, .wire = {{reasoningField, field}}});
        return m_thinking;
    }

    void takeDetail(const JsonView &piece)
    {
        thinking("reasoning"_L1);
        const QString type = piece["type"_L1].text();
        const QLatin1StringView textKey = type == "reasoning.text"_L1      ? "text"_L1
                                          : type == "reasoning.summary"_L1 ? "summary"_L1
                                                                           : QLatin1StringView();
        const QJsonObject last = m_details.isEmpty() ? QJsonObject() : m_details.last().json;
        const bool continues = !textKey.isEmpty() && last["type"_L1] == type &&
                               last["index"_L1].toInteger() == piece["index"_L1].integer().value_or(0) &&
                               last["signature"_L1].toString().isEmpty();
        if (!continues)
            m_details.append({keep(piece).toObject(), textKey});
        else if (const QString signature = keepText(piece["signature"_L1]); !signature.isEmpty())
            m_details.last().json["signature"_L1] = signature;
        if (!textKey.isEmpty())
            m_details.last().text += keepText(piece[textKey]);
    }

    void takeContent(const QString &piece)
    {
        if (m_tags == Tags::Past || piece.isEmpty())
            return appendAnswer(piece);
        m_held += piece;
        if (m_tags == Tags::Undecided) {
            constexpr qsizetype longestLead = 64;
            const QStringView start = QStringView(m_held).trimmed();
            if (start.size() < thinkOpening.size() && thinkOpening.startsWith(start) && m_held.size() < longestLead)
                return;
            m_tags = start.startsWith(thinkOpening) ? Tags::Inside : Tags::Past;
            if (m_tags == Tags::Inside)
                m_held.remove(0, m_held.indexOf(thinkOpening) + thinkOpening.size());
        }
        if (m_tags == Tags::Inside) {
            // The end of what has come may be the start of the closing tag.
            const qsizetype closing = m_held.indexOf(thinkClosing);
            const qsizetype length = closing >= 0 ? closing : qMax(0, m_held.size() - thinkClosing.size());
            appendText(thinking(thinkOpening), m_held.first(length));
            m_held.remove(0, closing >= 0 ? length + thinkClosing.size() : length);
            m_tags = closing >= 0 ? Tags::Past : Tags::Inside;
        }
        if (m_tags == Tags::Past)
            appendAnswer(std::exchange(m_held, {}));
    }

    void appendAnswer(QString text)
    {
        // Templates put empty lines between the reasoning and the answer.
        if (m_answer < 0 && m_thinking >= 0)
            text.remove(0, std::ranges::find_if(text, [](QChar c) { return c != u'\n'; }) - text.begin());
        if (text.isEmpty())
            return;
        if (m_answer < 0)
            m_answer = startBlock({});
        appendText(m_answer, text);
    }

    void takeCall(const JsonView &call)
    {
        const JsonView function = call["function"_L1];
        const QString id = call["id"_L1].text();
        const QString name = function["name"_L1].text();
        const QString arguments = argumentsText(function["arguments"_L1]);
        const qint64 index = count(call["index"_L1]);
        qsizetype position = m_calls.value(index, -1);
        if (position < 0 || isAnotherCall(block(position), id, name, arguments)) {
            position = startBlock({.kind = BlockKind::ToolUse, .toolName = keepText(function["name"_L1])});
            m_calls.insert(index, position);
        }
        Block &open = block(position);
        if (open.callId.isEmpty())
            open.callId = keepText(call["id"_L1]);
        if (open.toolName.isEmpty())
            open.toolName = keepText(function["name"_L1]);
        // Gemini's signature of the thinking that led to the call.
        if (const JsonView extra = call["extra_content"_L1]; extra.isObject())
            open.wire["extra_content"_L1] = keep(extra);
        appendText(position, arguments);
    }

    // Some servers give every call the same index, or none, and not all of those give ids.
    static bool isAnotherCall(const Block &open, const QString &id, const QString &name, const QString &arguments)
    {
        if (name.isEmpty() || open.toolName.isEmpty())
            return false;
        if (!id.isEmpty() && !open.callId.isEmpty())
            return id != open.callId;
        return name != open.toolName || (open.text.endsWith(u'}') && arguments.startsWith(u'{'));
    }

    void closeBlocks() override
    {
        if (m_tags == Tags::Inside)
            appendText(thinking(thinkOpening), m_held);
        else
            appendAnswer(m_held);
        QJsonArray details;
        for (auto &[json, textKey, text] : m_details) {
            if (!textKey.isEmpty())
                json[textKey] = text;
            details.append(json);
        }
        if (!details.isEmpty())
            block(m_thinking).wire["reasoning_details"_L1] = details;
        fillEmptyArguments();
        // A signature may come last, and the history keeps no thinking at the end of a turn.
        std::ranges::stable_partition(attempt().blocks,
                                      [](const Block &each) { return each.kind == BlockKind::Thinking; });
        attempt().usageIsFinal = attempt().usage && isWhole() && !attempt().failure;
    }

    qsizetype m_thinking = -1;
    qsizetype m_answer = -1;
    QHash<qint64, qsizetype> m_calls; // positions, by the server's index
    QList<Detail> m_details;
    Tags m_tags = Tags::Undecided;
    QString m_held; // content that may be part of a tag
};

} // namespace

std::unique_ptr<ReplyAssembler> newChatAssembler(const ModelRequest &request, const DeltaHandler &onDelta)
{
    return std::make_unique<ChatAssembler>(request, onDelta);
}

} // namespace sadna
