#include "agentlib/providers/LocalServers.h"

#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/ModelsFile.h"

namespace sadna {
namespace {

Result<ConnectionReport> adoptServer(Connection server, const QList<ModelInfo> &models)
{
    const Result<Connections> known = listConnections();
    SADNA_TRY(known);
    const QString usualName = server.name;
    for (int number = 2; known->find(server.name) && apiRoot(*known->find(server.name)) != apiRoot(server); ++number)
        server.name = usualName + u'-' + QString::number(number);
    if (!known->find(server.name)) {
        // A local gateway to paid models is not free.
        server.isFree = std::ranges::all_of(models, [](const ModelInfo &model) {
            return model.prices.isEmpty() && ModelCatalogue::builtIn().find(model.id).prices.isEmpty();
        });
        SADNA_TRY(saveConnection(server));
    }
    SADNA_TRY(rememberModels(server, models));
    SADNA_TRY(setDefaultConnection(server.name));
    return ConnectionReport{Tr::tr("Found a server at %1, with %2. It is saved as “%3”, and new conversations use it.")
                                .arg(server.baseUrl, models.first().name, server.name),
                            models};
}

} // namespace

QList<Connection> usualLocalServers()
{
    QList<Connection> servers;
    for (const auto &[name, port] :
         {std::pair("ollama", 11434), {"llama.cpp", 8080}, {"vllm", 8000}, {"lm-studio", 1234}})
        servers.append({.baseUrl = u"http://127.0.0.1:%1/v1"_s.arg(port),
                        .name = name,
                        .protocol = Protocol::OpenAiChat,
                        .isFree = true});
    return servers;
}

Result<ConnectionReport> useLocalServer(const QList<Connection> &candidates)
{
    constexpr qint64 patienceMs = 5000;
    QStringList tried;
    QString emptyOne;
    for (const Connection &candidate : candidates) {
        const auto models = fetchModels(candidate, Cancellation(QDeadlineTimer(patienceMs))).value_or(std::nullopt);
        if (models && !models->isEmpty())
            return adoptServer(candidate, *models);
        if (models)
            emptyOne = candidate.baseUrl;
        tried.append(u"%1 (%2)"_s.arg(candidate.name, apiRoot(candidate).authority()));
    }
    if (!emptyOne.isEmpty())
        return fail(Tr::tr("A server answers at %1, but has no model. Give it one that can call tools, and try again.")
                        .arg(emptyOne),
                    ErrorKind::UnknownModel);
    return fail(Tr::tr("No server answers at the usual addresses: %1. Start one, or enter its address under other "
                       "providers.")
                    .arg(tried.join(", "_L1)),
                ErrorKind::Network);
}

} // namespace sadna
