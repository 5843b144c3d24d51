// A question about a run's output, such as: status != "ok" and (action_needed or findings.length > 0)
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonObject>

#include <functional>

namespace sadna::automation {

class Condition
{
public:
    // Fields, their types and their enums are checked against `schema`, so that a typo cannot silence an alert.
    static Result<Condition> parse(const QString &text, const QJsonObject &schema);

    // Fails if a field cannot be compared as asked.
    Result<bool> holds(const QJsonObject &output) const { return m_test(output); }

private:
    class Parser;
    using Test = std::function<Result<bool>(const QJsonObject &)>;

    Test m_test = [](const QJsonObject &) { return false; };
};

// A field by its path, such as "details.count". A list and a text have a "length".
QJsonValue fieldOf(const QJsonObject &output, const QString &path);
// The schema of that field. Fails if `schema` lists its properties and has no such one.
Result<QJsonObject> schemaOfField(const QJsonObject &schema, const QString &path);

} // namespace sadna::automation
