// What Sadna knows about models: resources/models.json, overridden by models.json in the config folder.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/Usage.h"

#include <QStringList>

namespace sadna {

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

    bool isFree() const;
    Charge charge(const Usage &usage) const;
};

class ModelCatalogue
{
public:
    // The built-in models alone. Reads no file.
    static const ModelCatalogue &builtIn();
    // With the user's overrides.
    static Result<ModelCatalogue> load();

    QString defaultModel() const { return m_defaultModel; }
    const QList<ModelInfo> &models() const { return m_models; }

    // A dated id finds its undated entry. An unlisted id gives a model with no known limits or prices.
    ModelInfo find(const QString &id) const;

private:
    Result<> merge(const QByteArray &json, const QString &source);

    QString m_defaultModel;
    QList<ModelInfo> m_models;
};

} // namespace sadna
