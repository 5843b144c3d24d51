// A JSON Schema that the last reply of a run must match.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonObject>

#include <memory>

namespace valijson {
class Schema;
}

namespace sadna {

// Any JSON value, also a bare number or string.
Result<QJsonValue> parseJsonValue(const QByteArray &json);

class OutputSchema
{
public:
    // Refuses a schema that is broken, or that says something which could not be checked.
    static Result<OutputSchema> create(const QJsonObject &schema);

    // The JSON in a reply, which may stand in a code block. The error is worded for the model.
    Result<QString> match(const QString &reply) const;
    Result<> check(const QJsonValue &value) const;

private:
    std::shared_ptr<const valijson::Schema> m_schema;
};

} // namespace sadna
