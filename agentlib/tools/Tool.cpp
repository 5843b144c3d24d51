#include "agentlib/tools/Tool.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"

namespace sadna {
namespace {

// What the value should have been, or nothing if it is right.
QString expectation(const QJsonValue &value, const QJsonObject &schema)
{
    const QString type = schema["type"_L1].toString();
    if (const QJsonArray choices = schema["enum"_L1].toArray(); !choices.isEmpty())
        return choices.contains(value) ? QString() : "one of "_L1 + toStringList(choices).join(", "_L1);
    if (type == "integer"_L1) {
        const qint64 least = schema["minimum"_L1].toInteger(0);
        const qint64 most = schema["maximum"_L1].toInteger(std::numeric_limits<int>::max());
        const qint64 number = value.toInteger(least - 1);
        return number >= least && number <= most ? QString() : u"a whole number from %1 to %2"_s.arg(least).arg(most);
    }
    static const QHash<QString, QJsonValue::Type> types = {{"string", QJsonValue::String},
                                                           {"boolean", QJsonValue::Bool},
                                                           {"array", QJsonValue::Array},
                                                           {"object", QJsonValue::Object}};
    return value.type() == types.value(type, value.type()) ? QString() : "of type "_L1 + type;
}

} // namespace

Result<Access> ToolCall::pathAccess(AccessKind kind, QLatin1StringView key) const
{
    const Result<QString> path = resolvePath(text(key).isEmpty() ? workingDirectory : text(key), workingDirectory);
    SADNA_TRY(path);
    return Access{kind, *path};
}

ToolDefinition Tool::definition() const
{
    const QString stem = "prompts/tools/"_L1 + name();
    return {.name = name(),
            .description = QString::fromUtf8(embeddedFile(stem + ".md"_L1)).trimmed(),
            .inputSchema = parseJsonObject(embeddedFile(stem + ".json"_L1)).value_or(QJsonObject())};
}

Result<> Tool::checkInput(const QJsonObject &input) const
{
    const QJsonObject schema = definition().inputSchema;
    const QJsonObject properties = schema["properties"_L1].toObject();
    QStringList problems;
    for (const QString &key : toStringList(schema["required"_L1].toArray())) {
        if (input[key].isUndefined() || input[key].isNull())
            problems.append(u"%1 is required"_s.arg(key));
    }
    for (auto given = input.begin(); given != input.end(); ++given) {
        if (!properties.contains(given.key())) {
            problems.append(u"%1 is not a parameter (they are %2)"_s.arg(given.key(), properties.keys().join(", "_L1)));
        } else if (const QString expected = expectation(*given, properties[given.key()].toObject());
                   !expected.isEmpty() && !given->isNull()) {
            problems.append(u"%1 must be %2"_s.arg(given.key(), expected));
        }
    }
    if (problems.isEmpty())
        return {};
    return fail(u"Invalid input for %1: %2."_s.arg(name(), problems.mid(0, 10).join("; "_L1)));
}

} // namespace sadna
