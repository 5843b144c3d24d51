#include "agentlib/providers/openai/OpenAiAssembler.h"

#include "agentlib/core/Json.h"

namespace sadna {

void OpenAiAssembler::takeUsage(const JsonView &usage, QLatin1StringView in, QLatin1StringView out)
{
    if (!usage.isObject())
        return;
    const auto member = [&usage](QLatin1StringView side, const char *ending) {
        return usage[QLatin1StringView(QByteArray(side.data(), side.size()) + ending)];
    };
    if (member(in, "_tokens").isNull())
        return;
    // Unlike Anthropic's, the prompt's count includes what was read from the cache and written to it.
    const qint64 prompt = count(member(in, "_tokens"));
    const JsonView details = member(in, "_tokens_details");
    const qint64 read = qMin(prompt, count(details["cached_tokens"_L1]));
    const qint64 written = qMin(prompt - read, count(details["cache_write_tokens"_L1]));
    attempt().usage = {.input = prompt - read - written,
                       .output = count(member(out, "_tokens")),
                       .thinking = count(member(out, "_tokens_details")["reasoning_tokens"_L1]),
                       .cacheRead = read,
                       .cacheWrite5m = written};
    // OpenRouter says what it charged. With the user's own key at the model's maker, that is only its fee.
    if (usage["is_byok"_L1].toJson() == false)
        attempt().billed = Money::fromBudget(usage["cost"_L1].toJson().toDouble(-1));
}

void OpenAiAssembler::takeServiceTier(const JsonView &tier)
{
    if (tier == "priority"_L1 || tier == "fast"_L1)
        setPricePercent(200);
    else if (tier == "flex"_L1)
        setPricePercent(50);
}

QString OpenAiAssembler::argumentsText(const JsonView &arguments)
{
    return arguments.isObject() ? QString::fromUtf8(compactJson(arguments.toJson().toObject())) : arguments.text();
}

void OpenAiAssembler::fillEmptyArguments()
{
    for (Block &each : attempt().blocks) {
        if (each.kind == BlockKind::ToolUse && QStringView(each.text).trimmed().isEmpty())
            each.text = u"{}"_s;
    }
}

} // namespace sadna
