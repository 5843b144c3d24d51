#include "agentlib/loop/ModelChoice.h"

namespace sadna {
namespace {

// A model's id means something only on its own connection, so the two are taken from the same place.
std::pair<QString, QString> chooseNames(const RunOptions &options, const ProjectSettings &settings,
                                        const RunStarted &lastRun)
{
    const SettingsOverrides &given = options.settings;
    // A conversation stays with its model, whose cache it has filled.
    if (!lastRun.model.isEmpty() && (given.provider.isEmpty() || given.provider == lastRun.provider))
        return {lastRun.provider, given.model.isEmpty() ? lastRun.model : given.model};
    return {settings.provider, settings.model};
}

Result<ModelAccess> accessModel(const QString &connection, const QString &id, const RunOptions &options,
                                const Cancellation &cancellation)
{
    Connection overrides = options.connection;
    if (overrides.name.isEmpty())
        overrides.name = options.settings.provider;
    if (!options.provider)
        return openModel(connection, id, overrides, cancellation);
    const Result<ModelCatalogue> catalogue = ModelCatalogue::load();
    SADNA_TRY(catalogue);
    ModelInfo model = catalogue->find(id.isEmpty() ? catalogue->defaultModel() : id);
    if (options.provider->isFree())
        model.prices = {Prices()};
    return ModelAccess{.model = model, .newProvider = [provider = options.provider] { return provider; }};
}

Result<QString> chooseEffort(const ModelInfo &model, const RunOptions &options, const ProjectSettings &settings)
{
    const ModelCatalogue &builtIn = ModelCatalogue::builtIn();
    const QStringList efforts = model.contextTokens > 0 ? model.efforts : builtIn.find(builtIn.defaultModel()).efforts;
    if (settings.effort.isEmpty() || efforts.contains(settings.effort))
        return settings.effort;
    if (efforts.isEmpty() && options.settings.effort.isEmpty())
        return QString(); // the project's default, which this model has no use for
    return fail(Tr::tr("%1 has no effort level “%2”. It has: %3.")
                    .arg(model.name, settings.effort, efforts.isEmpty() ? Tr::tr("none") : efforts.join(", "_L1)),
                ErrorKind::Usage);
}

} // namespace

Result<ModelChoice> chooseModel(const RunOptions &options, const ProjectSettings &settings,
                                const ConversationState &state, const Cancellation &cancellation)
{
    const auto [connection, id] = chooseNames(options, settings, state.lastRun());
    const Result<ModelAccess> access = accessModel(connection, id, options, cancellation);
    SADNA_TRY(access);
    const Result<QString> effort = chooseEffort(access->model, options, settings);
    SADNA_TRY(effort);
    return ModelChoice{*access, *effort};
}

Result<ModelChoice> chooseOtherModel(const ModelChoice &current, const QString &id, const RunOptions &options,
                                     const Cancellation &cancellation)
{
    const Result<ModelAccess> access = accessModel(current.access.connectionName, id, options, cancellation);
    SADNA_TRY(access);
    return ModelChoice{*access, access->model.efforts.contains(current.effort) ? current.effort : QString()};
}

qint64 maxTokensFor(const ModelInfo &model, const ProjectSettings &settings)
{
    const bool isKnown = model.outputTokens > 0;
    const qint64 wanted = settings.maxTokens > 0 ? settings.maxTokens : isKnown ? 64'000 : 16'000;
    return isKnown ? qMin(wanted, model.outputTokens) : wanted;
}

} // namespace sadna
