#include "agentlib/providers/ModelCatalogue.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"

#include <QFile>
#include <QRegularExpression>

namespace sadna {
namespace {

Money times(Money price, qint64 tokens)
{
    Money product;
    if (__builtin_mul_overflow(price.picoUsd, tokens, &product.picoUsd))
        product.picoUsd = std::numeric_limits<qint64>::max();
    return product;
}

Result<Prices> parsePrices(const QJsonObject &json)
{
    Prices prices{.fromPromptTokens = json["above_prompt_tokens"_L1].toInteger()};
    for (const auto &[key, price] : {std::pair("input"_L1, &prices.input),
                                     {"output"_L1, &prices.output},
                                     {"cache_read"_L1, &prices.cacheRead},
                                     {"cache_write_5m"_L1, &prices.cacheWrite5m},
                                     {"cache_write_1h"_L1, &prices.cacheWrite1h}}) {
        const bool mayFallBack = key.startsWith("cache"_L1) && !json.contains(key);
        const double usdPerMillion = json[mayFallBack ? "input"_L1 : key].toDouble(-1);
        if (usdPerMillion < 0 || usdPerMillion > 1e6)
            return fail(Tr::tr("the price “%1” must be a number of dollars per million tokens").arg(key));
        *price = Money::fromUsd(usdPerMillion / 1e6);
    }
    return prices;
}

Result<> updateModel(ModelInfo &model, const QJsonObject &json)
{
    static const QStringList keys = {"id", "name", "context", "output", "efforts", "thinking", "prices"};
    static const QStringList thinkingStyles = {"none", "adaptive", "adaptive-summarized", "budget"};
    for (const QString &key : json.keys()) {
        if (!keys.contains(key))
            return fail(Tr::tr("“%1” is not one of: %2").arg(key, keys.join(", "_L1)));
    }
    model.name = json["name"_L1].toString(model.name);
    model.contextTokens = json["context"_L1].toInteger(model.contextTokens);
    model.outputTokens = json["output"_L1].toInteger(model.outputTokens);
    if (json.contains("efforts"_L1))
        model.efforts = toStringList(json["efforts"_L1].toArray());
    if (json.contains("thinking"_L1)) {
        const qsizetype style = thinkingStyles.indexOf(json["thinking"_L1].toString());
        if (style < 0)
            return fail(Tr::tr("“thinking” must be one of: %1").arg(thinkingStyles.join(", "_L1)));
        model.thinking = ThinkingStyle(style);
    }
    if (const QJsonValue given = json["prices"_L1]; !given.isUndefined()) {
        model.prices.clear();
        for (const auto &tier : given.isArray() ? given.toArray() : QJsonArray{given}) {
            const Result<Prices> prices = parsePrices(tier.toObject());
            SADNA_TRY(prices);
            model.prices.append(*prices);
        }
        std::ranges::sort(model.prices, {}, &Prices::fromPromptTokens);
    }
    return {};
}

} // namespace

bool ModelInfo::isFree() const
{
    return prices == QList{Prices()};
}

Charge ModelInfo::charge(const Usage &usage) const
{
    if (prices.isEmpty())
        return {.usage = usage};
    Prices tier = prices.first();
    for (const Prices &higher : prices) {
        if (usage.prompt() > higher.fromPromptTokens)
            tier = higher;
    }
    Money cost = times(tier.input, usage.input);
    cost += times(tier.cacheRead, usage.cacheRead);
    cost += times(tier.cacheWrite5m, usage.cacheWrite5m);
    cost += times(tier.cacheWrite1h, usage.cacheWrite1h);
    const Money saving{times(tier.input, usage.prompt()).picoUsd - cost.picoUsd};
    cost += times(tier.output, usage.output);
    return {.usage = usage, .cost = cost, .cacheSaving = saving};
}

const ModelCatalogue &ModelCatalogue::builtIn()
{
    static const ModelCatalogue catalogue = [] {
        ModelCatalogue loaded;
        if (const Result<> merged = loaded.merge(embeddedFile(u"models.json"_s), u"models.json"_s); !merged)
            qFatal("%s", qPrintable(merged.error().message));
        return loaded;
    }();
    return catalogue;
}

Result<ModelCatalogue> ModelCatalogue::load()
{
    ModelCatalogue catalogue = builtIn();
    const QString path = configFolder() + "/models.json"_L1;
    const auto content = readOwnFile(path);
    SADNA_TRY(content);
    if (*content)
        SADNA_TRY(catalogue.merge(**content, path));
    return catalogue;
}

ModelInfo ModelCatalogue::find(const QString &id) const
{
    auto found = std::ranges::find(m_models, id, &ModelInfo::id);
    if (found == m_models.end()) {
        static const QRegularExpression date(uR"(-\d{8}$)"_s);
        found = std::ranges::find(m_models, QString(id).remove(date), &ModelInfo::id);
    }
    ModelInfo model = found == m_models.end() ? ModelInfo{.name = id} : *found;
    model.id = id;
    return model;
}

Result<> ModelCatalogue::merge(const QByteArray &json, const QString &source)
{
    const auto complain = [&](const QString &cause) { return fail(u"%1, %2."_s.arg(source, cause), ErrorKind::Usage); };
    const Result<QJsonObject> root = parseJsonObject(json);
    if (!root)
        return complain(root.error().message);
    m_defaultModel = root->value("default"_L1).toString(m_defaultModel);
    if (!root->value("models"_L1).isArray() && root->keys() != QStringList{u"default"_s})
        return complain(Tr::tr("line 1: expected “models” with a list"));
    for (const auto &entry : root->value("models"_L1).toArray()) {
        const QString id = entry.toObject()["id"_L1].toString();
        if (id.isEmpty())
            return complain(Tr::tr("a model has no “id”"));
        const auto known = std::ranges::find(m_models, id, &ModelInfo::id);
        ModelInfo &model = known == m_models.end() ? m_models.emplace_back(ModelInfo{.id = id, .name = id}) : *known;
        if (const Result<> updated = updateModel(model, entry.toObject()); !updated)
            return complain(Tr::tr("model %1: %2").arg(id, updated.error().message));
    }
    return {};
}

} // namespace sadna
