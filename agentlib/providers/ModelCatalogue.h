// What Sadna knows about models: resources/models.json, the lists that servers gave, and on top of both, models.json
// in the config folder.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/Usage.h"

#include <QStringList>

namespace sadna {

struct Connection;
struct Connections;

// Per token.
struct Prices {
    qint64 fromPromptTokens = 0; // the tier applies to prompts longer than this
    Money input;
    Money output;
    Money cacheRead;
    Money cacheWrite5m;
    Money cacheWrite1h;

    bool operator==(const Prices &) const = default;
};

enum class ThinkingStyle {
    None,
    Adaptive,           // the model decides, and shows its thinking
    AdaptiveSummarized, // the model decides, and shows a summary if asked to
    Budget,             // takes a token budget
};

struct ModelInfo {
    QString id;
    QString name;             // "Sonnet 5.6"
    qint64 contextTokens = 0; // 0: unknown
    qint64 outputTokens = 0;  // 0: unknown
    ThinkingStyle thinking = ThinkingStyle::None;
    QStringList efforts;
    QList<Prices> prices; // ascending tiers; empty: unknown
    QString connection;
    Money searchPrice{10'000'000'000}; // of one web search: a cent, at Anthropic and at OpenAI

    bool isFree() const;
    Charge charge(const Usage &usage) const;
    bool operator==(const ModelInfo &) const = default;
};

// An empty name of a connection means the default connection.
class ModelCatalogue
{
public:
    // The built-in models alone. Reads no file.
    static const ModelCatalogue &builtIn();
    // With the user's connections and overrides. It reads files, and asks no server.
    static Result<ModelCatalogue> load();
    // `fresh` is one connection's list, to be used in place of the remembered one.
    static Result<ModelCatalogue> loadFor(const Connections &connections, const QList<ModelInfo> &fresh = {});

    // The default connection, then the others that have a key or an address.
    QStringList usableConnections() const;
    QList<ModelInfo> modelsOf(const QString &connection) const;
    // Of the default connection.
    QList<ModelInfo> models() const { return modelsOf({}); }
    // Empty if the connection names none, and its server was never asked.
    QString defaultModel(const QString &connection = {}) const;

    // Without a connection, it takes the first that has the model. A dated id finds its undated entry. An unlisted id
    // gives a model with no known limits or prices.
    ModelInfo find(const QString &id, const QString &connection = {}) const;

private:
    struct Offer {
        QString name;
        QString model;
        bool isUsable = false;
        bool isFree = false;
    };

    Result<> merge(const QByteArray &json, const QString &source);
    void addListed(const Connection &connection, const QList<ModelInfo> &listed);
    const ModelInfo *entry(const QString &id, const std::optional<QString> &connection) const;
    QString connectionOf(const QString &id) const;
    Offer offer(const QString &connection) const;
    static ModelInfo onConnection(ModelInfo model, const Offer &offer);

    QString m_defaultConnection = u"anthropic"_s;
    QString m_defaultModel; // of Anthropic's
    QList<Offer> m_connections;
    QList<ModelInfo> m_models; // one of the user's own may have no connection, and then holds for all
};

} // namespace sadna
