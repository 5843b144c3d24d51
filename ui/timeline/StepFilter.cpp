#include "ui/timeline/StepFilter.h"

#include <QJsonArray>

namespace sadna {
namespace {

bool holds(const QString &text, const QString &part)
{
    return text.contains(part, Qt::CaseInsensitive);
}

bool valueHolds(const QJsonValue &value, const QString &part)
{
    const auto inMember = [&](const QJsonValue &member) { return valueHolds(member, part); };
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        return std::any_of(object.begin(), object.end(), inMember);
    }
    const QJsonArray array = value.toArray();
    return holds(value.toString(), part) || std::any_of(array.begin(), array.end(), inMember);
}

bool touchesFile(const Step &step, const QString &part)
{
    return holds(step.input["file_path"_L1].toString(), part) || holds(step.input["path"_L1].toString(), part) ||
           std::ranges::any_of(step.changes, [&](const FileChanged &change) { return holds(change.path, part); });
}

bool mentions(const Step &step, const QString &part)
{
    return holds(step.toolName, part) || holds(step.model, part) || holds(step.failure, part) ||
           valueHolds(step.input, part) || (step.result && holds(step.result->text, part)) ||
           std::ranges::any_of(step.decisions, [&](const PermissionDecided &made) { return holds(made.reason, part); });
}

} // namespace

bool StepFilter::accepts(const Step &step) const
{
    return (!tool || step.toolName == *tool) && (!status || step.status == *status) &&
           (file.isEmpty() || touchesFile(step, file)) && (text.isEmpty() || mentions(step, text));
}

} // namespace sadna
