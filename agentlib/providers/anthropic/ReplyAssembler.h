// Puts a reply together from the events of a Messages API stream.
#pragma once

#include "agentlib/providers/Provider.h"

namespace sadna::anthropic {

class ReplyAssembler
{
public:
    explicit ReplyAssembler(std::function<void(const Delta &)> onDelta) : m_onDelta(std::move(onDelta)) {}

    // Takes the data of one event.
    void take(QByteArrayView data);

    // The stream's last event has come: message_stop or an error.
    bool hasEnded() const { return m_stopped || m_attempt.failure; }

    Attempt finish();

private:
    struct OpenBlock {
        Block block;
        bool complete = false;
    };

    void startBlock(qint64 index, QJsonObject json);
    void extendBlock(qint64 index, const QJsonObject &delta);
    void appendText(qsizetype position, const QString &text);
    void takeUsage(const QJsonObject &json);
    void takeStop(const QJsonObject &delta);

    std::function<void(const Delta &)> m_onDelta;
    QList<OpenBlock> m_blocks;
    QHash<qint64, qsizetype> m_positions; // by the server's index, which may be any number
    Attempt m_attempt{.stopReason = StopReason::EndTurn};
    bool m_stopped = false;
};

} // namespace sadna::anthropic
