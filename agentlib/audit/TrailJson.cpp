#include "agentlib/audit/TrailJson.h"

#include "agentlib/audit/AuditRow.h"
#include "agentlib/core/InEnglish.h"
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

QJsonObject rowJson(const AuditRow &row, qint64 number)
{
    const Step &step = row.step;
    QJsonObject json{{"step", number}, {"event", row.seq}, {"kind", row.kindName()}};
    const auto addIf = [&json](bool present, const char *name, const QJsonValue &value) {
        if (present)
            json.insert(QLatin1StringView(name), value);
    };
    const bool isCall = row.kind == AuditRow::Kind::Call;
    addIf(row.isRewound, "rewound", true);
    addIf(!step.line.isEmpty(), "line", step.line);
    addIf(!row.status.isEmpty(), "status", row.status);
    addIf(!row.text.isEmpty(), "text", row.text);
    addIf(step.time.startMs != 0, "started", isoTime(step.time.startMs));
    addIf(step.time.endMs != 0, "ended", isoTime(step.time.endMs));
    addIf(step.time.endMs != 0, "duration_ms", row.durationMs().value_or(0));
    addIf(!step.waits.isEmpty(), "waited_ms", row.waitedMs());
    addIf(!step.model.isEmpty(), "model", step.model);
    addIf(isCall, "call_id", step.callId);
    addIf(isCall, "tool", step.toolName);
    addIf(isCall, "input", step.input);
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

QJsonObject contentJson(const QString &hash, const QByteArray &content)
{
    if (const QString text = QString::fromUtf8(content); text.toUtf8() == content && !content.contains('\0'))
        return {{"hash", hash}, {"text", text}};
    return {{"hash", hash}, {"base64", QString::fromLatin1(content.toBase64())}};
}

// One item a line, so that the file can be read, searched and compared with line tools.
void appendList(QByteArray &json, const char *name, const QByteArrayList &items)
{
    json += ",\n\"" + QByteArray(name) + "\":[\n" + items.join(",\n") + "\n]";
}

} // namespace

QJsonObject readablePart(const ConversationState &state)
{
    const InEnglish english;
    QJsonArray steps;
    for (const AuditRow &row : auditRows(state))
        steps.append(rowJson(row, steps.size() + 1));
    const Spending &spending = state.spending();
    const QJsonObject totals{{"events", state.events().size()},
                             {"requests", spending.requests},
                             {"tool_calls", std::ranges::count(state.steps(), Step::Kind::Call, &Step::kind)},
                             {"tokens", tokensJson(spending.usage)},
                             {"cost_usd", usdJson(spending.cost())},
                             {"known_cost_usd", spending.known.usd()},
                             {"unpriced_requests", spending.unpriced}};
    const QJsonObject part{{"project", state.project()}, {"totals", totals}, {"steps", steps}};
    // Other JSON tools refuse or change half a surrogate pair.
    return parseJsonObject(withByteOrderMarksEscaped(withoutLoneSurrogates(compactJson(part)))).value_or(part);
}

QByteArray trailJson(const Trail &trail, const ConversationState &state)
{
    QJsonObject top = readablePart(state);
    QByteArrayList steps;
    for (const auto &step : top.take("steps"_L1).toArray())
        steps.append(compactJson(step.toObject()));
    QByteArrayList events;
    for (const Record &record : trail.records)
        events.append(compactJson({{"hash", record.hash}, {"body", QString::fromUtf8(record.body)}}));
    QStringList hashes = trail.contents.keys();
    hashes.sort();
    QByteArrayList contents;
    for (const QString &hash : std::as_const(hashes))
        contents.append(compactJson(contentJson(hash, trail.contents[hash])));

    top.insert("format"_L1, trailFormat);
    top.insert("version"_L1, trailVersion);
    top.insert("id"_L1, trail.id);
    top.insert("title"_L1, trail.title);
    top.insert("head"_L1, trail.head());
    top.insert("redacted"_L1, trail.isRedacted);
    QByteArray json = compactJson(top).chopped(1);
    appendList(json, "steps", steps);
    appendList(json, "events", events);
    appendList(json, "contents", contents);
    return json + "}\n";
}

Result<Trail> trailFromJson(const QJsonObject &json)
{
    if (json["format"_L1] != trailFormat || !json["events"_L1].isArray())
        return fail(Tr::tr("it is not a JSON export of Sadna"));
    if (!json["version"_L1].isDouble())
        return fail(Tr::tr("its “version” is not a number"));
    if (json["version"_L1] != trailVersion)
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
