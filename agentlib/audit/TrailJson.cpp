#include "agentlib/audit/TrailJson.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Names.h"
#include "agentlib/store/EventCodec.h"

namespace sadna {
namespace {

QJsonObject tokensJson(const Usage &usage)
{
    return {{"input", usage.input},
            {"output", usage.output},
            {"thinking", usage.thinking},
            {"cache_read", usage.cacheRead},
            {"cache_write_5m", usage.cacheWrite5m},
            {"cache_write_1h", usage.cacheWrite1h},
            {"web_searches", usage.webSearches}};
}

QJsonValue usdJson(const std::optional<Money> &money)
{
    return money ? QJsonValue(money->usd()) : QJsonValue::Null;
}

QJsonArray decisionsJson(const Step &step)
{
    QJsonArray array;
    for (const PermissionDecided &decision : step.decisions)
        array.append(QJsonObject{{"allowed", decision.allowed},
                                 {"by", nameOf(decision.decider)},
                                 {"reason", decision.reason},
                                 {"access", nameOf(decision.access.kind)},
                                 {"target", decision.access.target}});
    return array;
}

QJsonArray changesJson(const Step &step)
{
    QJsonArray array;
    for (const FileChanged &change : step.changes)
        array.append(QJsonObject{{"path", change.path},
                                 {"change", changeName(change)},
                                 {"lines_added", change.linesAdded},
                                 {"lines_removed", change.linesRemoved},
                                 {"may_be_users", change.mayBeUsers}});
    return array;
}

bool isDeeperThan(const QJsonValue &value, int levels)
{
    const auto hasDeepItem = [levels](const auto &items) {
        return levels == 0 || std::any_of(items.begin(), items.end(),
                                          [levels](const QJsonValue &item) { return isDeeperThan(item, levels - 1); });
    };
    return value.isObject() ? hasDeepItem(value.toObject()) : value.isArray() && hasDeepItem(value.toArray());
}

// As text if it would make the whole file too deep to be read.
QJsonValue inputJson(const QJsonObject &input)
{
    constexpr int deepestReadable = 1024;
    constexpr int levelsAbove = 3;
    if (isDeeperThan(input, deepestReadable - levelsAbove))
        return QString::fromUtf8(compactJson(input));
    return input;
}

QJsonObject contentJson(const QString &hash, const QByteArray &content)
{
    if (const QString text = QString::fromUtf8(content); text.toUtf8() == content && !content.contains('\0'))
        return {{"hash", hash}, {"text", text}};
    return {{"hash", hash}, {"base64", QString::fromLatin1(content.toBase64())}};
}

// Other JSON tools refuse or change half a surrogate pair, so the readable part has U+FFFD in its place.
QByteArray portableJson(const QJsonObject &object)
{
    QByteArray json = compactJson(object);
    const QByteArray mended = withoutLoneSurrogates(json);
    return mended == json ? json : compactJson(parseJsonObject(withByteOrderMarksEscaped(mended)).value_or(object));
}

// So that an older Sadna opens whatever it can.
int oldestVersionFor(const ConversationState &state)
{
    const auto lacksSandbox = [](const Event &event) {
        return event.as<RunStarted>() && event.as<RunStarted>()->isSandboxOff;
    };
    return state.spending().partial > 0 || std::ranges::any_of(state.events(), lacksSandbox) ? 2 : 1;
}

// One item a line, so that the file can be read, searched and compared with line tools.
template <typename Item>
void appendList(QByteArray &json, const char *name, const QList<Item> &items, const auto &itemJson)
{
    json += ",\n\"" + QByteArray(name) + "\":[\n";
    for (qsizetype index = 0; index < items.size(); ++index)
        json.append(index > 0 ? ",\n" : "").append(itemJson(items[index], index + 1));
    json += "\n]";
}

} // namespace

QJsonObject stepJson(const AuditRow &row, qint64 number, int version)
{
    const Step &step = row.step;
    QJsonObject json{{"step", number}, {"event", row.seq}, {"kind", row.kindName()}};
    const auto addIf = [&json](bool present, const char *name, const auto &value) {
        if (present)
            json.insert(QLatin1StringView(name), value);
    };
    const bool isCall = row.kind == AuditRow::Kind::Call;
    addIf(row.isRewound, "rewound", true);
    addIf(!step.line.isEmpty(), "line", step.line);
    addIf(!row.status.isEmpty(), "status", row.status);
    addIf(!row.text.isEmpty() && (version > 1 || row.kind != AuditRow::Kind::Run), "text", row.text);
    addIf(step.time.startMs != 0, "started", isoTime(step.time.startMs));
    addIf(step.time.endMs != 0, "ended", isoTime(step.time.endMs));
    addIf(step.time.endMs != 0, "duration_ms", row.durationMs().value_or(0));
    addIf(!step.waits.isEmpty(), "waited_ms", row.waitedMs());
    addIf(!step.model.isEmpty(), "model", step.model);
    addIf(isCall, "call_id", step.callId);
    addIf(isCall, "tool", step.toolName);
    addIf(isCall, "input", inputJson(step.input));
    addIf(step.result || !step.failure.isEmpty(), "result", row.result());
    addIf(!step.decisions.isEmpty(), "decision", row.decision());
    addIf(!step.decisions.isEmpty(), "decisions", decisionsJson(step));
    addIf(!step.changes.isEmpty(), "files", changesJson(step));
    if (step.charge) {
        json.insert("tokens"_L1, tokensJson(step.charge->usage));
        json.insert("cost_usd"_L1, usdJson(step.charge->cost));
        addIf(step.charge->partial, "cost_is_lower_bound", true);
    }
    return json;
}

QJsonObject summaryJson(const ConversationState &state, int version)
{
    const Spending &spending = state.spending();
    QJsonObject totals{{"events", state.events().size()},
                       {"requests", spending.requests},
                       {"tool_calls", std::ranges::count(state.steps(), Step::Kind::Call, &Step::kind)},
                       {"tokens", tokensJson(spending.usage)},
                       {"cost_usd", usdJson(spending.cost())},
                       {"known_cost_usd", spending.known.usd()},
                       {"unpriced_requests", spending.unpriced}};
    if (spending.partial > 0 && version > 1)
        totals.insert("cost_is_lower_bound"_L1, true);
    return asExported({{"project", state.project()}, {"totals", totals}});
}

QJsonObject asExported(const QJsonObject &readable)
{
    return parseJsonObject(withByteOrderMarksEscaped(portableJson(readable))).value_or(readable);
}

QByteArray trailJson(const Trail &trail, const ConversationState &state)
{
    const int version = oldestVersionFor(state);
    QJsonObject top = summaryJson(state, version);
    top.insert("format"_L1, trailFormat);
    top.insert("version"_L1, version);
    top.insert("id"_L1, trail.id);
    top.insert("title"_L1, trail.title);
    top.insert("head"_L1, trail.head());
    top.insert("redacted"_L1, trail.isRedacted);
    QStringList hashes = trail.contents.keys();
    hashes.sort();

    QByteArray json = compactJson(top).chopped(1);
    appendList(json, "steps", auditRows(state),
               [version](const AuditRow &row, qint64 number) { return portableJson(stepJson(row, number, version)); });
    appendList(json, "events", trail.records, [](const Record &record, qint64) {
        return compactJson({{u"body"_s, QString::fromUtf8(record.body)}, {u"hash"_s, record.hash}});
    });
    appendList(json, "contents", hashes,
               [&](const QString &hash, qint64) { return compactJson(contentJson(hash, trail.contents[hash])); });
    json += "}\n";
    return json;
}

Result<Trail> trailFromJson(const QJsonObject &json)
{
    if (json["format"_L1] != trailFormat || !json["events"_L1].isArray())
        return fail(Tr::tr("it is not a JSON export of Sadna"));
    if (!json["version"_L1].isDouble())
        return fail(Tr::tr("its “version” is not a number"));
    if (const int version = json["version"_L1].toInt(); version < 1 || version > trailVersion)
        return fail(Tr::tr("it has format %1, and this Sadna reads format %2")
                        .arg(json["version"_L1].toVariant().toString(), QString::number(trailVersion)));
    Trail trail{.id = json["id"_L1].toString(),
                .title = json["title"_L1].toString(),
                .isRedacted = json["redacted"_L1].toBool()};
    for (const QJsonValue event : json["events"_L1].toArray())
        trail.records.append({event["hash"_L1].toString(), event["body"_L1].toString().toUtf8()});
    for (const QJsonValue content : json["contents"_L1].toArray()) {
        const QString hash = content["hash"_L1].toString();
        const QJsonValue text = content["text"_L1];
        if (trail.contents.contains(hash))
            return fail(Tr::tr("it lists the content %1 twice").arg(hash.left(64)));
        trail.contents.insert(hash, text.isString()
                                        ? text.toString().toUtf8()
                                        : QByteArray::fromBase64(content["base64"_L1].toString().toLatin1()));
    }
    return trail;
}

} // namespace sadna
