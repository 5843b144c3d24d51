#include "agentlib/providers/OpenModel.h"

#include "agentlib/providers/anthropic/AnthropicProvider.h"

namespace sadna {

Result<ModelAccess> openModel(const QString &connectionName, const QString &modelId, const Connection &overrides,
                              const Cancellation & /*cancellation*/)
{
    if (!connectionName.isEmpty() && connectionName != "anthropic"_L1)
        return fail(Tr::tr("There is no connection named “%1”.").arg(connectionName), ErrorKind::Usage);
    const Result<ModelCatalogue> catalogue = ModelCatalogue::load();
    SADNA_TRY(catalogue);
    const Result<Connection> connection = resolveConnection(overrides);
    SADNA_TRY(connection);
    if (!connection->isUsable())
        return fail(
            Tr::tr("There is no API key. Enter one in the window, set ANTHROPIC_API_KEY, or put that line into %1.")
                .arg(keyFilePath()),
            ErrorKind::Authentication);
    return ModelAccess{.connectionName = u"anthropic"_s,
                       .model = catalogue->find(modelId.isEmpty() ? catalogue->defaultModel() : modelId),
                       .newProvider = [connection] { return std::make_shared<AnthropicProvider>(*connection); },
                       .secrets = {connection->apiKey, connection->authToken}};
}

} // namespace sadna
