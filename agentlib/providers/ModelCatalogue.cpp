#include "agentlib/providers/ModelCatalogue.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/ModelsFile.h"

#include <QRegularExpression>

#include <ranges>

namespace sadna {
namespace {

Money times(Money price, qint64 tokens)
{
    Money product;
    if (__builtin_mul_overflow(price.picoUsd, tokens, &product.picoUsd))
        product.picoUsd = std::numeric_limits<qint64>::max();
    return product;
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
    cost += times(isFree() ? Money() : searchPrice, usage.webSearches);
    return {.usage = usage, .cost = cost, .cacheSaving = saving};
}

const ModelCatalogue &ModelCatalogue::builtIn()
{
    static const ModelCatalogue catalogue = [] {
        ModelCatalogue loaded;
        if (const Result<> merged = loaded.merge(embeddedFile(u"models.json"_s), u"models.json"_s); !merged)
            qFatal("%s", qPrintable(merged.error().message));
        loaded.m_connections = {{.name = loaded.m_defaultConnection, .isUsable = true}};
        return loaded;
    }();
    return catalogue;
}

Result<ModelCatalogue> ModelCatalogue::load()
{
    const Result<Connections> connections = listConnections();
    SADNA_TRY(connections);
    return loadFor(*connections);
}

Result<ModelCatalogue> ModelCatalogue::loadFor(const Connections &connections, const QList<ModelInfo> &fresh)
{
    ModelCatalogue catalogue = builtIn();
    catalogue.m_defaultConnection = connections.defaultName;
    catalogue.m_connections.clear();
    for (const Connection &connection : connections.all) {
        catalogue.m_connections.append({connection.name, connection.model, connection.isUsable(), connection.isFree});
        const bool isFresh = !fresh.isEmpty() && fresh.first().connection == connection.name;
        catalogue.addListed(connection, isFresh ? fresh : rememberedModels(connection));
    }
    const QString path = configFolder() + "/models.json"_L1;
    const auto content = readOwnFile(path);
    SADNA_TRY(content);
    if (*content)
        SADNA_TRY(catalogue.merge(**content, path));
    return catalogue;
}

void ModelCatalogue::addListed(const Connection &connection, const QList<ModelInfo> &listed)
{
    // Another server in the place of OpenAI's own does not have OpenAI's models.
    if (!listed.isEmpty() && connection.protocol != Protocol::Anthropic && !isMakersApi(connection))
        m_models.removeIf([&](const ModelInfo &model) { return model.connection == connection.name; });
    for (ModelInfo model : listed) {
        if (const ModelInfo *known = builtIn().entry(model.id, std::nullopt)) {
            if (entry(model.id, connection.name))
                continue;
            const QString id = model.id;
            model = *known;
            model.id = id;
        }
        model.connection = connection.name;
        m_models.append(model);
    }
}

QStringList ModelCatalogue::usableConnections() const
{
    QStringList names;
    for (const Offer &offer : m_connections) {
        if (offer.isUsable || offer.name == m_defaultConnection)
            names.insert(offer.name == m_defaultConnection ? 0 : names.size(), offer.name);
    }
    return names;
}

QList<ModelInfo> ModelCatalogue::modelsOf(const QString &connection) const
{
    const Offer offered = offer(connection);
    QList<ModelInfo> models;
    for (const ModelInfo &model : m_models) {
        if ((model.connection.isEmpty() ? m_defaultConnection : model.connection) == offered.name)
            models.append(onConnection(model, offered));
    }
    if (!offered.model.isEmpty() && std::ranges::count(models, offered.model, &ModelInfo::id) == 0)
        models.prepend(find(offered.model, offered.name));
    return models;
}

QString ModelCatalogue::defaultModel(const QString &connection) const
{
    const Offer offered = offer(connection);
    if (!offered.model.isEmpty())
        return offered.model;
    if (offered.name == protocolName(Protocol::Anthropic))
        return m_defaultModel;
    const auto first = std::ranges::find(m_models, offered.name, &ModelInfo::connection);
    return first == m_models.end() ? QString() : first->id;
}

QString ModelCatalogue::connectionOf(const QString &id) const
{
    for (const QString &name : usableConnections()) {
        if (offer(name).model == id || entry(id, name))
            return name;
    }
    const ModelInfo *known = builtIn().entry(id, std::nullopt);
    return known ? known->connection : m_defaultConnection;
}

ModelInfo ModelCatalogue::find(const QString &id, const QString &connection) const
{
    const Offer offered = offer(connection.isEmpty() ? connectionOf(id) : connection);
    // What one server said of its model does not hold on another. What the user or the model's maker said does.
    const ModelInfo *makers = builtIn().entry(id, std::nullopt);
    const auto candidates = {entry(id, offered.name), entry(id, QString()),
                             makers ? entry(id, makers->connection) : nullptr, makers};
    const auto *found = std::ranges::find_if(candidates, std::identity());
    ModelInfo model = found == candidates.end() ? ModelInfo{.name = id} : **found;
    model.id = id;
    return onConnection(model, offered);
}

const ModelInfo *ModelCatalogue::entry(const QString &id, const std::optional<QString> &connection) const
{
    static const QRegularExpression date(uR"(-\d{4}-?\d\d-?\d\d$)"_s);
    for (const QString &wanted : {id, QString(id).remove(date)}) {
        const auto found = std::ranges::find_if(m_models, [&](const ModelInfo &model) {
            return model.id == wanted && (!connection || model.connection == *connection);
        });
        if (found != m_models.end())
            return &*found;
    }
    return nullptr;
}

ModelCatalogue::Offer ModelCatalogue::offer(const QString &connection) const
{
    const QString name = connection.isEmpty() ? m_defaultConnection : connection;
    const auto found = std::ranges::find(m_connections, name, &Offer::name);
    return found == m_connections.end() ? Offer{name} : *found;
}

ModelInfo ModelCatalogue::onConnection(ModelInfo model, const Offer &offer)
{
    model.connection = offer.name;
    if (offer.isFree)
        model.prices = {Prices()};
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
    for (const QJsonValue given : root->value("models"_L1).toArray()) {
        const QString id = given["id"_L1].toString().trimmed();
        if (id.isEmpty())
            return complain(Tr::tr("a model has no “id”"));
        const QString connection = given["connection"_L1].toString().trimmed().toLower();
        const auto isMeant = [&](const ModelInfo &model) {
            return model.id == id && (connection.isEmpty() || model.connection == connection);
        };
        if (std::ranges::none_of(m_models, isMeant))
            m_models.append({.id = id, .name = id, .connection = connection});
        for (ModelInfo &model : m_models | std::views::filter(isMeant)) {
            if (const Result<> updated = updateModel(model, given.toObject()); !updated)
                return complain(Tr::tr("model %1: %2").arg(id, updated.error().message));
        }
    }
    return {};
}

} // namespace sadna
