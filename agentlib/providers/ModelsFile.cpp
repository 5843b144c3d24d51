#include "agentlib/providers/ModelsFile.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/providers/Endpoint.h"

namespace sadna {
namespace {

const QStringList thinkingStyles = {"none", "adaptive", "adaptive-summarized", "budget"};

constexpr std::array priceFields = {std::pair("input"_L1, &Prices::input), std::pair("output"_L1, &Prices::output),
                                    std::pair("cache_read"_L1, &Prices::cacheRead),
                                    std::pair("cache_write_5m"_L1, &Prices::cacheWrite5m),
                                    std::pair("cache_write_1h"_L1, &Prices::cacheWrite1h)};

Result<Prices> parsePrices(const QJsonObject &json)
{
    Prices prices{.fromPromptTokens = json["above_prompt_tokens"_L1].toInteger()};
    for (const auto &[key, price] : priceFields) {
        const bool mayFallBack = key.startsWith("cache"_L1) && !json.contains(key);
        const double usdPerMillion = json[mayFallBack ? "input"_L1 : key].toDouble(-1);
        if (usdPerMillion < 0 || usdPerMillion > 1e6)
            return fail(Tr::tr("the price “%1” must be a number of dollars per million tokens").arg(key));
        prices.*price = Money::fromUsd(usdPerMillion / 1e6);
    }
    return prices;
}

QJsonObject modelToJson(const ModelInfo &model)
{
    QJsonArray tiers;
    for (const Prices &prices : model.prices) {
        QJsonObject tier{{"above_prompt_tokens", prices.fromPromptTokens}};
        for (const auto &[key, price] : priceFields)
            tier[key] = double((prices.*price).picoUsd) / 1e6;
        tiers.append(tier);
    }
    return {{"id", model.id},
            {"name", model.name},
            {"context", model.contextTokens},
            {"output", model.outputTokens},
            {"thinking", thinkingStyles[qsizetype(model.thinking)]},
            {"efforts", QJsonArray::fromStringList(model.efforts)},
            {"prices", tiers}};
}

QString modelListPath(const Connection &connection)
{
    return u"%1/model-lists/%2-%3.json"_s.arg(dataFolder(), connection.name,
                                              sha256(apiRoot(connection).toEncoded()).left(12));
}

} // namespace

Result<> updateModel(ModelInfo &model, const QJsonObject &entry)
{
    static const QStringList keys = {"id",      "name",     "connection", "context",   "output",
                                     "efforts", "thinking", "prices",     "web_search"};
    for (const QString &key : entry.keys()) {
        if (!keys.contains(key))
            return fail(Tr::tr("“%1” is not one of: %2").arg(key, keys.join(", "_L1)));
    }
    for (const QLatin1StringView key : {"context"_L1, "output"_L1, "web_search"_L1}) {
        const double number = entry[key].toDouble(-1);
        if (entry.contains(key) &&
            (number < 0 || number > 1e9 || (key != "web_search"_L1 && entry[key].toInteger(-1) < 0)))
            return fail(Tr::tr("“%1” must be a number, without quotes or a unit").arg(key));
    }
    if (entry.contains("web_search"_L1))
        model.searchPrice = Money::fromUsd(entry["web_search"_L1].toDouble() / 1000);
    model.name = entry["name"_L1].toString(model.name);
    model.contextTokens = entry["context"_L1].toInteger(model.contextTokens);
    model.outputTokens = entry["output"_L1].toInteger(model.outputTokens);
    if (entry.contains("efforts"_L1))
        model.efforts = toStringList(entry["efforts"_L1].toArray());
    if (entry.contains("thinking"_L1)) {
        const qsizetype style = thinkingStyles.indexOf(entry["thinking"_L1].toString());
        if (style < 0)
            return fail(Tr::tr("“thinking” must be one of: %1").arg(thinkingStyles.join(", "_L1)));
        model.thinking = ThinkingStyle(style);
    }
    if (const QJsonValue given = entry["prices"_L1]; !given.isUndefined()) {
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

QList<ModelInfo> rememberedModels(const Connection &connection)
{
    // A damaged list counts as none: the server will be asked again.
    const QByteArray content = readOwnFile(modelListPath(connection)).value_or(std::nullopt).value_or(QByteArray());
    QList<ModelInfo> models;
    for (const QJsonValue entry : parseJsonObject(content).value_or(QJsonObject()).value("models"_L1).toArray()) {
        ModelInfo model{.id = entry["id"_L1].toString(), .connection = connection.name};
        if (updateModel(model, entry.toObject()))
            models.append(model);
    }
    return models;
}

Result<> rememberModels(const Connection &connection, QList<ModelInfo> models)
{
    const QList<ModelInfo> before = rememberedModels(connection);
    QHash<QString, const ModelInfo *> known;
    for (const ModelInfo &model : before)
        known.insert(model.id, &model);
    QJsonArray list;
    for (ModelInfo &model : models) {
        if (const ModelInfo *old = known.value(model.id); old && model.contextTokens == 0) {
            model.contextTokens = old->contextTokens;
            model.outputTokens = old->outputTokens;
        }
        list.append(modelToJson(model));
    }
    if (models == before)
        return {};
    SADNA_TRY(makePrivateFolder(dataFolder()));
    return savePrivateFile(modelListPath(connection), compactJson({{"models", list}}));
}

} // namespace sadna
