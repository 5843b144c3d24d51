// Builds request bodies. Each turn is encoded once, and a request joins the bytes.
#pragma once

#include "agentlib/providers/Provider.h"

#include <QJsonArray>

namespace sadna {

class RequestEncoder
{
public:
    // `protocol` is the provider's. A reply that came over another one is sent as its text and calls alone.
    explicit RequestEncoder(QString protocol) : m_protocol(std::move(protocol)) {}
    virtual ~RequestEncoder() = default;

    QByteArray encode(const ModelRequest &request);

protected:
    // What the system prompt and the tools become.
    struct Preamble {
        QJsonObject members;
        QByteArray listName; // the member that holds the turns
        QJsonObject firstItem;
    };

    virtual Preamble preamble(const ModelRequest &request) const = 0;
    // The items of the list that stand for the turn.
    virtual QByteArrayList encodeTurn(const Turn &turn) const = 0;
    virtual QJsonObject parameters(const ModelRequest &request) const = 0;
    // One turn may be sent as other bytes, in this request alone.
    struct Revision {
        qsizetype turn = 0;
        QByteArray item;
    };
    virtual std::optional<Revision> revision(const QList<Turn> & /*turns*/) const { return std::nullopt; }

private:
    void updateStart(const ModelRequest &request);
    void updateTurns(EncodedTurns &encoded, const QList<Turn> &turns) const;
    Turn replayable(Turn turn) const;

    QString m_protocol;
    QByteArray m_start;
    QByteArray m_firstItem;

    // What the bytes were made from. These share their data with the history for as long as that is unchanged.
    QString m_system;
    QList<ToolDefinition> m_tools;
    std::optional<WebSearch> m_webSearch;
};

bool isPdf(const Image &attachment);
QString dataUrl(const Image &attachment);

// The model's own bytes, since a round trip through QJsonObject would round large numbers; "{}" if they are not JSON.
QByteArray callArguments(const Block &call);

} // namespace sadna
