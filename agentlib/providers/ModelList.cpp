#include "agentlib/providers/ModelList.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Redactor.h"
#include "agentlib/providers/ApiErrors.h"
#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/Http.h"
#include "agentlib/providers/JsonLimits.h"

#include <QRegularExpression>

namespace sadna {
namespace {

constexpr qint64 listTimeoutMs = 15'000;

struct JsonAnswer {
    QJsonObject json; // empty if the body is not a JSON object
    int status = 0;
    Error error; // unless the status is 200
};

JsonAnswer askFor(const QNetworkRequest &request, const Cancellation &cancellation, qint64 timeoutMs = listTimeoutMs,
                  const QJsonObject &post = {})
{
    constexpr qsizetype largestBody = 16 * 1024 * 1024;
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply = post.isEmpty() ? std::unique_ptr<QNetworkReply>(network.get(request))
                                                                : postOnce(network, request, compactJson(post));
    const QDeadlineTimer deadline(timeoutMs);
    QByteArray body;
    const ReadEnd end = readBody(*reply, cancellation, timeoutMs, [&](const QByteArray &data) {
        return body.append(data).size() < largestBody && !deadline.hasExpired();
    });
    if (body.size() >= largestBody)
        return {
            .error = {Tr::tr("The server's answer is larger than %1 MB.").arg(largestBody >> 20), ErrorKind::Network}};
    if (end != ReadEnd::Finished)
        return {.error = {Tr::tr("The server did not answer in time. Check the network and the address."),
                          ErrorKind::Network}};
    if (const Result<> accepted = JsonLimits().add(body); !accepted)
        return {.error = accepted.error()};
    const int status = httpStatus(*reply);
    return {parseJsonObject(body).value_or(QJsonObject()), status,
            status == 0 ? connectionFailure(*reply).error : httpFailure(*reply, body, {}).error};
}

qint64 firstCount(std::initializer_list<QJsonValue> values)
{
    const auto *found = std::ranges::find_if(values, [](const QJsonValue &value) { return value.toInteger() > 0; });
    return found == values.end() ? 0 : qMin<qint64>(found->toInteger(), 1'000'000'000);
}

// OpenRouter's: dollars per token, as text. Its routers have the price -1.
QList<Prices> listedPrices(const QJsonValue &pricing)
{
    bool isKnown = true;
    const auto price = [&](QLatin1StringView key, QLatin1StringView otherwise = {}) {
        bool isNumber = false;
        const double usd = pricing[pricing[key].isString() ? key : otherwise].toString().toDouble(&isNumber);
        isKnown = isKnown && isNumber && usd >= 0 && usd <= 1;
        return isKnown ? Money::fromUsd(usd) : Money();
    };
    const Prices prices{.input = price("prompt"_L1),
                        .output = price("completion"_L1),
                        .cacheRead = price("input_cache_read"_L1, "prompt"_L1),
                        .cacheWrite5m = price("input_cache_write"_L1, "prompt"_L1),
                        .cacheWrite1h = price("input_cache_write"_L1, "prompt"_L1)};
    return isKnown ? QList{prices} : QList<Prices>();
}

void takeCapabilities(ModelInfo &model, const QJsonValue &capabilities)
{
    const auto supports = [](const QJsonValue &leaf) { return leaf["supported"_L1].toBool(); };
    for (const char *effort : {"low", "medium", "high", "xhigh", "max"}) {
        if (supports(capabilities["effort"_L1][effort]))
            model.efforts.append(effort);
    }
    const QJsonValue types = capabilities["thinking"_L1]["types"_L1];
    model.thinking = supports(types["adaptive"_L1])  ? ThinkingStyle::AdaptiveSummarized
                     : supports(types["enabled"_L1]) ? ThinkingStyle::Budget
                                                     : ThinkingStyle::None;
}

ModelInfo listedModel(const QJsonValue &entry, const Connection &connection)
{
    const QString id = entry["id"_L1].toString();
    ModelInfo model{.id = id,
                    .name = entry["display_name"_L1].toString(entry["name"_L1].toString(id)).simplified().left(200),
                    .outputTokens =
                        firstCount({entry["max_tokens"_L1], entry["top_provider"_L1]["max_completion_tokens"_L1]}),
                    .prices = listedPrices(entry["pricing"_L1]),
                    .connection = connection.name};
    model.contextTokens = firstCount({entry["max_input_tokens"_L1]});
    // In turn: llama.cpp, vLLM, OpenRouter and Groq. In these, the prompt and the reply share the context.
    setContext(model, firstCount({entry["meta"_L1]["n_ctx"_L1], entry["max_model_len"_L1], entry["context_length"_L1],
                                  entry["context_window"_L1]}));
    const QJsonValue parameters = entry["supported_parameters"_L1];
    if (connection.protocol == Protocol::Anthropic)
        takeCapabilities(model, entry["capabilities"_L1]);
    else if (!parameters.isArray() || parameters.toArray().contains("reasoning"_L1))
        model.efforts = QStringList{"low", "medium", "high"};
    return model;
}

bool canBeAnAgent(const QJsonValue &entry, const Connection &connection)
{
    static const QRegularExpression embedder(u"embed|rerank"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherMedia(
        u"whisper|tts|dall-e|image|audio|realtime|transcribe|moderation|sora|search|instruct|davinci|babbage"_s);
    const QString id = entry["id"_L1].toString();
    const QJsonValue parameters = entry["supported_parameters"_L1];
    return !id.isEmpty() && id.size() <= 1000 && entry["lifecycle"_L1] != "retired"_L1 && !id.contains(embedder) &&
           !(isMakersApi(connection) && id.contains(otherMedia)) &&
           (!parameters.isArray() || parameters.toArray().contains("tools"_L1));
}

} // namespace

Result<std::optional<QList<ModelInfo>>> fetchModels(const Connection &connection, const Cancellation &cancellation)
{
    constexpr qsizetype mostModels = 5000;
    const QString query = connection.protocol == Protocol::Anthropic ? u"limit=1000"_s : QString();
    const JsonAnswer answer = askFor(apiRequest(connection, u"/models"_s, query), cancellation);
    if (answer.status == 404 && answer.json.contains("error"_L1))
        return {};
    if (answer.status != 200)
        return fail(answer.error);
    // Ollama sends null when it has no model yet.
    const QJsonValue data = answer.json["data"_L1];
    if (!data.isArray() && !data.isNull())
        return fail(Tr::tr("The server answers, but not with a list of models. Check the address."),
                    ErrorKind::Network);
    const QJsonArray entries = data.toArray();
    if (entries.size() > mostModels)
        return fail(Tr::tr("The server lists more than %L1 models.").arg(mostModels), ErrorKind::Network);
    QList<ModelInfo> models;
    for (const QJsonValue entry : entries) {
        if (canBeAnAgent(entry, connection))
            models.append(listedModel(entry, connection));
    }
    // An older llama.cpp tells its context only here.
    if (models.size() == 1 && models[0].contextTokens == 0 && entries[0]["owned_by"_L1] == "llamacpp"_L1) {
        const QJsonObject properties = askFor(apiRequest(connection, u"/../props"_s), cancellation).json;
        setContext(models[0], firstCount({properties["default_generation_settings"_L1]["n_ctx"_L1]}));
    }
    return models;
}

qint64 ollamaContext(const Connection &connection, const QString &modelId, const Cancellation &cancellation)
{
    constexpr qint64 loadTimeoutMs = 5 * 60'000;
    const auto contextIfLoaded = [&]() -> std::optional<qint64> {
        const QJsonValue loaded = askFor(apiRequest(connection, u"/../api/ps"_s), cancellation).json.value("models"_L1);
        for (const QJsonValue model : loaded.toArray()) {
            if (model["name"_L1] == modelId || model["name"_L1] == QString(modelId + ":latest"_L1))
                return firstCount({model["context_length"_L1]});
        }
        return loaded.isArray() ? std::nullopt : std::optional<qint64>(0);
    };
    if (const std::optional<qint64> tokens = contextIfLoaded())
        return *tokens;
    askFor(apiRequest(connection, u"/../api/generate"_s), cancellation, loadTimeoutMs, {{"model", modelId}});
    return contextIfLoaded().value_or(0);
}

void setContext(ModelInfo &model, qint64 tokens)
{
    if (tokens <= 0)
        return;
    model.contextTokens = tokens;
    // vLLM and OpenRouter refuse a request whose prompt and limit together pass the context.
    const qint64 share = qMax<qint64>(1, tokens / 4);
    model.outputTokens = model.outputTokens > 0 ? qMin(model.outputTokens, share) : share;
}

QString smallContextWarning(const ModelInfo &model)
{
    constexpr qint64 smallestContext = 24'000;
    if (model.contextTokens == 0 || model.contextTokens >= smallestContext)
        return {};
    return Tr::tr("The server gives %1 a context of only %L2 tokens. The instructions, the tools and a few files fill "
                  "that, so expect it to lose track. Start the server with 32768 or more: OLLAMA_CONTEXT_LENGTH for "
                  "Ollama, -c for llama.cpp, --max-model-len for vLLM.")
        .arg(QString(model.name).remove(u'%'))
        .arg(model.contextTokens);
}

Result<ConnectionReport> testConnection(const Connection &connection)
{
    const Result<Connection> complete = completeConnection(connection);
    SADNA_TRY(complete);
    if (!complete->isUsable())
        return fail(Tr::tr("There is no API key."), ErrorKind::Authentication);
    const Cancellation never;
    auto models = fetchModels(*complete, never);
    // OpenRouter lists its models for anybody.
    if (models && apiRoot(*complete).host() == "openrouter.ai"_L1) {
        if (const JsonAnswer key = askFor(apiRequest(*complete, u"/key"_s), never); key.status != 200)
            models = fail(key.error);
    }
    if (!models) {
        Redactor redactor;
        redactor.addSecret(complete->apiKey);
        redactor.addSecret(complete->authToken);
        return fail(redactor.redact(models.error().message), models.error().kind);
    }
    if (!*models)
        return ConnectionReport{Tr::tr("The server answers, but has no list of models at this address, so neither the "
                                       "address nor the key could be checked.")};
    return ConnectionReport{Tr::tr("Connected. The server offers %n model(s).", nullptr, int((*models)->size())),
                            **models};
}

} // namespace sadna
