#include "agentlib/loop/RunSetup.h"

#include "agentlib/providers/anthropic/AnthropicProvider.h"
#include "agentlib/tools/BuiltInTools.h"

#include <QFileInfo>

namespace sadna {
namespace {

Result<ModelInfo> chooseModel(const RunOptions &options, const ProjectSettings &settings,
                              const ConversationState &state)
{
    const Result<ModelCatalogue> catalogue = ModelCatalogue::load();
    SADNA_TRY(catalogue);
    // A conversation stays with its model, whose cache it has filled.
    QStringList candidates = {options.settings.model, state.lastRun().model, settings.model, catalogue->defaultModel()};
    candidates.removeAll(QString());
    ModelInfo model = catalogue->find(candidates.value(0));
    if (options.provider && options.provider->isFree())
        model.prices = {Prices()};
    return model;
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

Result<std::shared_ptr<Provider>> chooseProvider(const RunOptions &options, Redactor &redactor)
{
    if (options.provider)
        return options.provider;
    const Result<Connection> connection = resolveConnection(options.connection);
    SADNA_TRY(connection);
    if (!connection->isUsable())
        return fail(
            Tr::tr("There is no API key. Enter one in the window, set ANTHROPIC_API_KEY, or put that line into %1.")
                .arg(keyFilePath()),
            ErrorKind::Authentication);
    redactor.addSecret(connection->apiKey);
    redactor.addSecret(connection->authToken);
    return std::make_shared<AnthropicProvider>(*connection);
}

} // namespace

Result<RunSetup> setUpRun(Conversation &conversation, const RunOptions &options, const ProjectSettings &settings,
                          const ConversationState &state, Redactor &redactor)
{
    if (!QFileInfo(conversation.project).isDir())
        return fail(Tr::tr("The project folder %1 does not exist.").arg(conversation.project), ErrorKind::Usage);
    const Result<ModelInfo> model = chooseModel(options, settings, state);
    SADNA_TRY(model);
    const Result<QString> effort = chooseEffort(*model, options, settings);
    SADNA_TRY(effort);
    const Result<Toolbox> tools = Toolbox::create(builtInTools(conversation.jobs), {}, options.settings);
    SADNA_TRY(tools);
    const Result<std::shared_ptr<Provider>> provider = chooseProvider(options, redactor);
    SADNA_TRY(provider);
    redactor.addEnvironment();
    return RunSetup{*model, *effort, *provider, *tools};
}

qint64 maxTokensFor(const ModelInfo &model, const ProjectSettings &settings)
{
    const bool isKnown = model.outputTokens > 0;
    const qint64 wanted = settings.maxTokens > 0 ? settings.maxTokens : isKnown ? 64'000 : 16'000;
    return isKnown ? qMin(wanted, model.outputTokens) : wanted;
}

} // namespace sadna
