#include "agentlib/providers/OpenModel.h"

#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/HttpProvider.h"
#include "agentlib/providers/ModelList.h"
#include "agentlib/providers/ModelsFile.h"

namespace sadna {
namespace {

Error missingKey(const Connection &connection)
{
    const QString variable = connection.protocol == Protocol::Anthropic ? u"ANTHROPIC_API_KEY"_s : u"OPENAI_API_KEY"_s;
    return {Tr::tr("There is no API key. Enter one in the window, set %1, or put that line into %2.")
                .arg(variable, keyFilePath()),
            ErrorKind::Authentication};
}

// A server of the user's own may have been started anew, with another model or another context.
bool mustAskServer(const Connection &connection, const ModelInfo &model)
{
    if (model.id.isEmpty())
        return true;
    if (!ModelCatalogue::builtIn().find(model.id).prices.isEmpty())
        return false;
    return model.contextTokens == 0 || apiRoot(connection).scheme() == "http"_L1;
}

// The server's list, with all that can be learnt about the model that is going to be used.
Result<QList<ModelInfo>> askServer(const Connection &connection, const QString &id, const Cancellation &cancellation)
{
    const auto listed = fetchModels(connection, cancellation);
    SADNA_TRY(listed);
    QList<ModelInfo> models = listed->value_or(QList<ModelInfo>());
    const auto isMeant = [&id](const ModelInfo &model) {
        return id.isEmpty() || model.id == id || model.id == id + ":latest"_L1;
    };
    // Ollama puts a tag on every name.
    if (const auto meant = std::ranges::find_if(models, isMeant);
        meant != models.end() && meant->contextTokens == 0 && meant->id.contains(u':') && !isMakersApi(connection))
        setContext(*meant, ollamaContext(connection, meant->id, cancellation));
    return models;
}

// Ollama lets a name go without its tag, and llama.cpp answers with its one model whatever the request calls it.
void takeLimits(ModelInfo &model, const QList<ModelInfo> &listed)
{
    const auto tagged = std::ranges::find(listed, QString(model.id + ":latest"_L1), &ModelInfo::id);
    if (model.contextTokens > 0 || (tagged == listed.end() && listed.size() != 1))
        return;
    const ModelInfo &entry = tagged == listed.end() ? listed.first() : *tagged;
    setContext(model, entry.contextTokens);
    model.efforts = entry.efforts;
}

Result<ModelInfo> describeModel(const Connection &connection, Connections connections, const QString &id,
                                const Cancellation &cancellation)
{
    const Connection *own = connections.find(connection.name);
    const bool isOwnAddress = own && apiRoot(*own) == apiRoot(connection);
    connections.all.removeIf([&](const Connection &each) { return each.name == connection.name; });
    connections.all.append(connection);
    const auto lookUp = [&](const QList<ModelInfo> &fresh) -> Result<ModelInfo> {
        const Result<ModelCatalogue> catalogue = ModelCatalogue::loadFor(connections, fresh);
        SADNA_TRY(catalogue);
        return catalogue->find(id.isEmpty() ? catalogue->defaultModel(connection.name) : id, connection.name);
    };
    // OpenAI's first model is no default for another server.
    const bool isUpToServer = id.isEmpty() && connection.protocol != Protocol::Anthropic && !isMakersApi(connection);
    Result<ModelInfo> model = lookUp({});
    if (!model || !(isUpToServer || mustAskServer(connection, *model)))
        return model;

    const Result<QList<ModelInfo>> listed = askServer(connection, isUpToServer ? id : model->id, cancellation);
    if (listed && !listed->isEmpty()) {
        if (isOwnAddress)
            SADNA_TRY(rememberModels(connection, *listed));
        model = lookUp(*listed);
        SADNA_TRY(model);
        takeLimits(*model, *listed);
    } else if (isUpToServer || model->id.isEmpty()) {
        SADNA_TRY(listed);
        return fail(
            Tr::tr("The server of “%1” lists no model. Give it one, or name the model to use.").arg(connection.name),
            ErrorKind::UnknownModel);
    }
    // A server that lists nothing may still answer, and the request itself will tell what is wrong.
    return model;
}

} // namespace

Result<ModelAccess> openModel(const QString &connectionName, const QString &modelId, const Connection &overrides,
                              const Cancellation &cancellation)
{
    const Result<Connections> connections = listConnections();
    SADNA_TRY(connections);
    // A key that comes with neither a name nor an address is for the model's maker, and goes to nobody else.
    const bool isBareKey = overrides.name.isEmpty() && overrides.baseUrl.isEmpty() && overrides.hasKey();
    const QString owner =
        isBareKey ? ModelCatalogue::builtIn().find(modelId).connection : overrides.name.trimmed().toLower();
    QString name = connectionName.isEmpty() ? owner : connectionName.trimmed().toLower();
    if (name.isEmpty() && !modelId.isEmpty() && !overrides.isUsable()) {
        const Result<ModelCatalogue> catalogue = ModelCatalogue::loadFor(*connections);
        SADNA_TRY(catalogue);
        name = catalogue->find(modelId).connection;
    }
    Connection given = owner.isEmpty() || owner == name ? overrides : Connection();
    given.name = name;
    const Result<Connection> connection = resolveConnection(given);
    SADNA_TRY(connection);
    if (!connection->isUsable())
        return fail(missingKey(*connection));

    const Result<ModelInfo> model =
        describeModel(*connection, *connections, modelId.isEmpty() ? connection->model : modelId, cancellation);
    SADNA_TRY(model);
    return ModelAccess{.connectionName = connection->name,
                       .model = *model,
                       .newProvider = [connection] { return std::make_shared<HttpProvider>(*connection); },
                       .secrets = {connection->apiKey, connection->authToken},
                       .warning = smallContextWarning(*model)};
}

} // namespace sadna
