// Puts a reply together from the events of a stream, within limits. Each wire format says what its events mean.
#pragma once

#include "agentlib/providers/JsonLimits.h"
#include "agentlib/providers/Provider.h"

namespace sadna {

using DeltaHandler = std::function<void(const Delta &)>;

class ReplyAssembler
{
public:
    static constexpr qsizetype largestReply = 16 * 1024 * 1024;
    static constexpr qsizetype mostBlocks = 10'000;

    ReplyAssembler(const ModelRequest &request, DeltaHandler onDelta);
    virtual ~ReplyAssembler() = default;

    void take(QByteArrayView eventName, QByteArrayView data);

    bool hasBegun() const { return m_eventSize > 0; }
    // The stream's last event has come, or an error.
    bool hasEnded() const { return m_ended || m_attempt.failure; }
    // The stream may end here with nothing lost.
    bool isWhole() const { return m_whole || hasEnded(); }

    Attempt finish();

protected:
    virtual void takeEvent(const JsonView &event) = 0;
    // The event "[DONE]", which is not JSON.
    virtual void takeDone() {}
    // Gives the blocks their last form, whether or not the reply is whole.
    virtual void closeBlocks() = 0;

    // Returns the block's position.
    qsizetype startBlock(Block block);
    void appendText(qsizetype position, const QString &text);
    // What these return counts towards the size of the reply.
    QJsonValue keep(const JsonView &value);
    QString keepText(const JsonView &value);

    void takeError(const JsonView &event);
    // The server says that its tokens cost this share of the listed price.
    void setPricePercent(int percent) { m_pricePercent = percent; }
    void markWhole() { m_whole = true; }
    void end() { m_ended = true; }
    const ModelRequest &request() const { return m_request; }
    Attempt &attempt() { return m_attempt; }
    Block &block(qsizetype position) { return m_attempt.blocks[position]; }

    // A count of tokens, within bounds that keep sums from overflowing.
    static qint64 count(const JsonView &value, qint64 otherwise = 0);

private:
    bool isWithinLimits(QByteArrayView json);
    void applyPricePercent();

    const ModelRequest &m_request;
    DeltaHandler m_onDelta;
    JsonReader m_reader;
    JsonLimits m_kept;
    Attempt m_attempt{.stopReason = StopReason::EndTurn};
    qsizetype m_eventSize = 0;
    qsizetype m_size = 0;
    int m_pricePercent = 100;
    bool m_whole = false;
    bool m_ended = false;
};

} // namespace sadna
