#include "agentlib/loop/OutputSchema.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/loop/SchemaDialect.h"

#include <QRegularExpression>

#define VALIJSON_USE_EXCEPTIONS 1 // or it aborts on a broken schema
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/constraint_builder.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <cmath>

namespace sadna {
namespace {

using valijson::adapters::Adapter;
using valijson::adapters::QtJsonAdapter;

// valijson's own checks of these two fail on integers past 32 bits, and crash on long strings.
class OwnConstraint : public valijson::constraints::PolyConstraint
{
public:
    explicit OwnConstraint(std::optional<QRegularExpression> pattern) : m_pattern(std::move(pattern)) {}

    bool validate(const Adapter &target, const std::vector<std::string> &context,
                  valijson::ValidationResults *results) const override
    {
        const bool holds =
            m_pattern ? !target.isString() || m_pattern->match(QString::fromStdString(target.getString())).hasMatch()
                      : !target.isNumber() || std::trunc(target.getNumber()) == target.getNumber();
        if (!holds && results)
            results->pushError(context, m_pattern ? "It must match " + m_pattern->pattern().toStdString()
                                                  : "It must be an integer.");
        return holds;
    }

private:
    Constraint *cloneInto(void *place) const override { return new (place) OwnConstraint(*this); }
    size_t sizeOf() const override { return sizeof(*this); }

    std::optional<QRegularExpression> m_pattern;
};

class OwnConstraintBuilder : public valijson::ConstraintBuilder
{
    valijson::constraints::Constraint *make(const Adapter &value) const override
    {
        if (!value.isString())
            return new OwnConstraint(std::nullopt);
        return new OwnConstraint(QRegularExpression(QString::fromStdString(value.getString())));
    }
};

QString jsonPart(const QString &reply)
{
    static const QRegularExpression fenced(uR"(^```[a-zA-Z]*\s*\n(.*?)\n```\s*$)"_s,
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    QString last = reply;
    for (const QRegularExpressionMatch &match : fenced.globalMatch(reply))
        last = match.captured(1);
    return last.trimmed();
}

// valijson matches keys with std::regex, which overflows the stack on a long one.
bool hasLongKey(const QJsonValue &value)
{
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (member.key().size() > 1000 || hasLongKey(*member))
            return true;
    }
    for (const auto &item : value.toArray()) {
        if (hasLongKey(item))
            return true;
    }
    return false;
}

QString describe(const valijson::ValidationResults &results)
{
    QStringList problems;
    for (const valijson::ValidationResults::Error &error : results) {
        QString place;
        for (const std::string &part : error.context)
            place += QString::fromStdString(part);
        // The rest only repeat that something further in is wrong.
        if (!error.description.starts_with("Failed to validate") && problems.size() < 10)
            problems.append(firstLine(place + ": "_L1 + QString::fromStdString(error.description), 300));
    }
    return problems.isEmpty() ? u"It does not match the schema."_s : problems.join(u'\n');
}

} // namespace

Result<QJsonValue> parseJsonValue(const QByteArray &json)
{
    const Result<QJsonObject> wrapped = parseJsonObject(R"({"":[)" + json + "]}");
    SADNA_TRY(wrapped);
    const QJsonArray values = wrapped->begin()->toArray();
    if (wrapped->size() != 1 || values.size() != 1)
        return fail(Tr::tr("expected exactly one value"));
    return values.first();
}

Result<OutputSchema> OutputSchema::create(const QJsonObject &schema)
{
    const auto refuse = [](const QString &cause) {
        return fail(Tr::tr("The output schema cannot be used: %1").arg(cause), ErrorKind::Usage);
    };
    const Result<QJsonObject> draft7 = toDraft7(schema);
    if (!draft7)
        return refuse(draft7.error().message);
    const auto parsed = std::make_shared<valijson::Schema>();
    try {
        valijson::SchemaParser parser;
        parser.addConstraintBuilder(QString(ownKeyword).toStdString(), new OwnConstraintBuilder);
        parser.populateSchema(QtJsonAdapter(*draft7), *parsed);
    } catch (const std::exception &error) {
        return refuse(QString::fromUtf8(error.what()));
    }
    OutputSchema created;
    created.m_schema = parsed;
    return created;
}

Result<QString> OutputSchema::match(const QString &reply) const
{
    QString json = jsonPart(reply);
    const Result<QJsonValue> value = parseJsonValue(json.toUtf8());
    if (!value)
        return fail(u"It is not valid JSON (%1)."_s.arg(value.error().message));
    SADNA_TRY(check(*value));
    return json;
}

Result<> OutputSchema::check(const QJsonValue &value) const
{
    if (hasLongKey(value))
        return fail(u"It has a key of over 1,000 characters."_s);
    valijson::ValidationResults results;
    try {
        if (valijson::Validator().validate(*m_schema, QtJsonAdapter(value), &results))
            return {};
    } catch (const std::exception &error) {
        return fail(QString::fromUtf8(error.what()));
    }
    return fail(describe(results));
}

} // namespace sadna
