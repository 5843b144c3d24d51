// A model behind some wire protocol. An instance serves one run, on that run's thread.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/providers/History.h"
#include "agentlib/providers/ModelCatalogue.h"
#include "agentlib/providers/WebSearch.h"

namespace sadna {

// The bytes that turns were last sent as, so that each is encoded once.
struct EncodedTurns {
    QString protocol;
    QList<Turn> turns;             // they share their data with the history for as long as that is unchanged
    QByteArray bytes;              // each item after a comma
    QList<qsizetype> starts = {0}; // of each turn's bytes, and then their end
};

struct ModelRequest {
    const History &history;
    ModelInfo model;
    qint64 maxTokens = 0;
    QString effort;
    qint64 stallTimeoutMs = 0;
    std::optional<WebSearch> webSearch;
    EncodedTurns *encoded = nullptr; // of earlier requests with this history; it is brought up to date
};

// A piece of the reply in flight, for the block at `index`. For a tool call, `text` is empty.
struct Delta {
    qsizetype index = 0;
    BlockKind kind = BlockKind::Text;
    QStringView text;
    QStringView toolName;
};

struct AttemptFailure {
    Error error;
    bool retryable = false;
    std::optional<qint64> retryAfterMs; // as the server asked
    bool blamesHistory = false;         // the server refused an image, a document or something of an earlier reply
};

// One request. The blocks hold whatever arrived, also after a failure or a stop.
struct Attempt {
    QList<Block> blocks;
    StopReason stopReason = StopReason::Interrupted;
    QString stopDetail;
    std::optional<Usage> usage; // empty: the server may have done billed work, and gave no counts
    bool usageIsFinal = false;
    std::optional<Money> billed; // what the server says that it charged, which counts for more than a price list
    std::optional<AttemptFailure> failure;
};

class Provider
{
public:
    virtual ~Provider() = default;

    // Sends exactly one request and waits for its end.
    virtual Attempt send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                         const Cancellation &cancellation) = 0;

    virtual QString protocol() const = 0;
    virtual bool canSearchWeb() const { return false; }
    // Its requests cost nothing, whatever the model's name.
    virtual bool isFree() const { return false; }
};

} // namespace sadna
