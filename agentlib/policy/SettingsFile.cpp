#include "agentlib/policy/SettingsFile.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Names.h"
#include "agentlib/policy/Policy.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

namespace sadna {
namespace {

void settingsFields(auto &&field, auto &settings)
{
    field("allowed_paths", settings.allowedPaths);
    field("hidden", settings.hiddenPatterns);
    field("domains", settings.domains);
    field("private_hosts", settings.privateHosts);
    field("allow", settings.allowRules);
    field("ask", settings.askRules);
    field("deny", settings.denyRules);
    field("disabled_tools", settings.disabledTools);
    field("environment", settings.environment);
    field("inherited_variables", settings.inheritedVariables);
    field("sandbox", settings.sandbox);
    field("model", settings.model);
    field("effort", settings.effort);
    field("mode", settings.mode);
    field("max_turns", settings.maxTurns);
    field("max_tokens", settings.maxTokens);
    field("timeout_seconds", settings.timeoutSeconds);
    field("instructions", settings.instructions);
    field("provider", settings.provider);
    field("fallback_model", settings.fallbackModel);
    field("run_budget_usd", settings.runBudget);
    field("conversation_budget_usd", settings.conversationBudget);
    field("max_failures", settings.maxFailures);
}

Result<> require(bool condition, const QString &expected)
{
    return condition ? Result<>() : fail(Tr::tr("expected %1").arg(expected));
}

Result<> readValue(const QJsonValue &json, QString &value)
{
    value = json.toString();
    return require(json.isString(), Tr::tr("text in quotes"));
}

Result<> readValue(const QJsonValue &json, bool &value)
{
    value = json.toBool();
    return require(json.isBool(), Tr::tr("true or false"));
}

Result<> readValue(const QJsonValue &json, qint64 &value)
{
    value = json.toInteger(-1);
    return require(value >= 0 && value <= std::numeric_limits<int>::max(), Tr::tr("a whole number from 0"));
}

Result<> readValue(const QJsonValue &json, Money &value)
{
    const std::optional<Money> amount = Money::fromBudget(json.toDouble(-1));
    value = amount.value_or(Money());
    return require(amount.has_value(), Tr::tr("a number of dollars, or 0 for no cap"));
}

Result<> readValue(const QJsonValue &json, PermissionMode &value)
{
    const auto mode = fromName<PermissionMode>(json.toString());
    value = mode.value_or(PermissionMode::Plan);
    return require(mode.has_value(), u"plan, ask, accept-edits, bypass"_s);
}

Result<> readValue(const QJsonValue &json, AllowedPath &value)
{
    value = {json["path"_L1].toString(), json["writable"_L1].toBool()};
    return require(!value.path.isEmpty() && json["writable"_L1].isBool() && json.toObject().size() == 2,
                   uR"({"path": "…", "writable": true})"_s);
}

Result<> readValue(const QJsonValue &json, QMap<QString, QString> &map)
{
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        SADNA_TRY(readValue(entry.value(), map[entry.key()]));
    return require(json.isObject(), uR"({"NAME": "value"})"_s);
}

template <typename T>
Result<> readValue(const QJsonValue &json, QList<T> &list)
{
    list.clear();
    for (const auto &item : json.toArray())
        SADNA_TRY(readValue(item, list.emplace_back()));
    return require(json.isArray(), Tr::tr("a list in [ ]"));
}

template <typename T>
QJsonValue writeValue(const T &value)
{
    if constexpr (std::is_same_v<T, PermissionMode>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Money>) {
        return value.usd();
    } else if constexpr (std::is_same_v<T, AllowedPath>) {
        return QJsonObject{{"path", value.path}, {"writable", value.writable}};
    } else if constexpr (std::is_same_v<T, QMap<QString, QString>>) {
        QJsonObject object;
        for (const auto &[name, text] : value.asKeyValueRange())
            object.insert(name, text);
        return object;
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else {
        QJsonArray array;
        for (const auto &item : value)
            array.append(writeValue(item));
        return array;
    }
}

QJsonObject toJson(const ProjectSettings &settings)
{
    QJsonObject json;
    settingsFields([&](const char *key, const auto &value) { json[QLatin1StringView(key)] = writeValue(value); },
                   settings);
    return json;
}

// Where each key of the outermost object stands in valid JSON.
QMultiHash<QString, qsizetype> settingOffsets(const QByteArray &json)
{
    static const QRegularExpression token(uR"re("((?:[^"\\]++|\\.)*+)"(\s*:)?|[{}])re"_s);
    QMultiHash<QString, qsizetype> offsets;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(QString::fromLatin1(json))) {
        if (!match.hasCaptured(1))
            depth += match.captured() == u'{' ? 1 : -1;
        else if (depth == 1 && match.hasCaptured(2))
            offsets.insert(QString::fromUtf8(match.captured(1).toLatin1()), match.capturedStart());
    }
    return offsets;
}

Result<ProjectSettings> parseSettings(const QByteArray &text)
{
    const Result<QJsonObject> json = parseJsonObject(text);
    SADNA_TRY(json);
    const auto at = [&](qsizetype offset, const QString &cause) {
        return fail(Tr::tr("line %1: %2").arg(QString::number(text.left(qMax(0, offset)).count('\n') + 1), cause));
    };
    const QMultiHash<QString, qsizetype> offsets = settingOffsets(text);
    ProjectSettings settings;
    for (const QString &key : json->keys()) {
        Result<> read = key == "project"_L1 ? Result<>() : fail(Tr::tr("there is no such setting"));
        const auto readIfNamed = [&](const char *name, auto &value) {
            if (key == QLatin1StringView(name))
                read = readValue(json->value(key), value);
        };
        settingsFields(readIfNamed, settings);
        // A JSON parser keeps the last of two, which would drop the first list of deny rules without a word.
        if (read && offsets.count(key) > 1)
            read = fail(Tr::tr("it is given twice"));
        if (!read)
            return at(offsets.value(key), u"“%1”: %2"_s.arg(key, read.error().message));
    }
    using Check = Result<> (*)(const QString &);
    const std::pair<QStringList, Check> lists[] = {
        {settings.allowRules + settings.askRules + settings.denyRules + settings.disabledTools, checkRule},
        {settings.hiddenPatterns, checkHiddenPattern},
        {settings.domains + settings.privateHosts, checkHost},
        {settings.environment.keys() + settings.inheritedVariables, checkVariableName}};
    for (const auto &[entries, check] : lists) {
        for (const QString &entry : entries) {
            const QByteArray quoted =
                QJsonDocument(QJsonArray{entry}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
            if (const Result<> checked = check(entry); !checked)
                return at(text.indexOf(quoted), checked.error().message);
        }
    }
    return settings;
}

QJsonValue mergeEdit(const QJsonValue &stored, const QJsonValue &before, const QJsonValue &after)
{
    if (before == after)
        return stored;
    if (stored == before || !after.isArray())
        return after;
    QJsonArray merged;
    for (const auto &entry : stored.toArray()) {
        if (after.toArray().contains(entry) || !before.toArray().contains(entry))
            merged.append(entry);
    }
    for (const auto &entry : after.toArray()) {
        if (!before.toArray().contains(entry) && !merged.contains(entry))
            merged.append(entry);
    }
    return merged;
}

} // namespace

QString settingsFilePath(const QString &project)
{
    return configFolder() + "/projects/"_L1 + projectKey(project) + ".json"_L1;
}

Result<ProjectSettings> loadSettings(const QString &project)
{
    const QString path = settingsFilePath(project);
    const auto text = readOwnFile(path);
    SADNA_TRY(text);
    if (!*text)
        return ProjectSettings();
    Result<ProjectSettings> settings = parseSettings(**text);
    if (!settings)
        return fail(Tr::tr("The project's settings are damaged, so nothing runs until they are mended.\n%1, %2")
                        .arg(path, settings.error().message),
                    ErrorKind::Usage);
    return settings;
}

Result<> updateSettings(const QString &project, const std::function<void(ProjectSettings &)> &change)
{
    const QString path = settingsFilePath(project);
    SADNA_TRY(makePrivateFolder(configFolder()));
    SADNA_TRY(makePrivateFolder(QFileInfo(path).path()));
    QLockFile turn(path + ".lock"_L1);
    if (!turn.tryLock(10'000))
        return fail(Tr::tr("Cannot lock %1. Check the permissions of its folder.").arg(path), ErrorKind::Storage);
    Result<ProjectSettings> settings = loadSettings(project);
    SADNA_TRY(settings);
    change(*settings);

    // Defaults are left out, so that they can improve.
    QJsonObject json = toJson(*settings);
    const QJsonObject defaults = toJson({});
    for (const QString &key : defaults.keys()) {
        if (json.value(key) == defaults.value(key))
            json.remove(key);
    }
    json["project"_L1] = project;
    const QByteArray text = QJsonDocument(json).toJson();
    SADNA_TRY(parseSettings(text));
    return savePrivateFile(path, text);
}

Result<> saveEditedSettings(const QString &project, const ProjectSettings &before, const ProjectSettings &after)
{
    SADNA_TRY(Policy::create(project, after));
    const QJsonObject old = toJson(before);
    const QJsonObject edited = toJson(after);
    return updateSettings(project, [&](ProjectSettings &stored) {
        const auto merge = [&](const char *name, auto &value) {
            const QLatin1StringView key(name);
            const QJsonValue merged = mergeEdit(writeValue(value), old[key], edited[key]);
            value = {};
            std::ignore = readValue(merged, value); // it was written from a value of this type
        };
        settingsFields(merge, stored);
    });
}

Result<> checkRule(const QString &rule)
{
    SADNA_TRY(Rule::parse(rule, u"/"_s));
    return {};
}

Result<> checkHiddenPattern(const QString &pattern)
{
    SADNA_TRY(
        GlobPattern::ignoreStyle(QStringView(pattern).sliced(pattern.startsWith(u'!') ? 1 : 0), Qt::CaseSensitive));
    return {};
}

Result<> checkHost(const QString &host)
{
    if (checkRule(u"WebFetch(domain:%1)"_s.arg(host)))
        return {};
    return fail(
        Tr::tr("“%1” is not a host. Write it as example.com or *.example.com, without https:// or a path.").arg(host),
        ErrorKind::Usage);
}

Result<> checkVariableName(const QString &name)
{
    static const QRegularExpression shape(uR"(\A[A-Za-z_][\w.-]*\z)"_s);
    if (shape.match(name).hasMatch())
        return {};
    return fail(Tr::tr("“%1” is not the name of a variable.").arg(name), ErrorKind::Usage);
}

} // namespace sadna
