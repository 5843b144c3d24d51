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

bool touchesFile(const Step &step, const QString &project, const QString &part)
{
    // The project's own path is part of them all.
    const auto fits = [&](const QString &path) {
        return path != project && holds(part.startsWith(project) ? path : displayPath(path, project), part);
    };
    const auto isNamedBy = [&](QLatin1StringView key) { return fits(step.input[key].toString()); };
    return std::ranges::any_of(std::array{"file_path"_L1, "notebook_path"_L1, "path"_L1}, isNamedBy) ||
           std::ranges::any_of(step.changes, fits, &FileChanged::path);
}

bool replyHolds(const Event &ending, const QString &part)
{
    const auto *reply = ending.as<Reply>();
    return reply && std::ranges::any_of(reply->blocks, [&](const Block &block) {
               return block.kind != BlockKind::ToolUse && holds(block.text, part);
           });
}

bool mentions(const Step &step, const QString &part)
{
    return holds(step.toolName, part) || holds(step.model, part) || holds(step.failure, part) ||
           valueHolds(step.input, part) || (step.result && holds(step.result->text, part)) ||
           std::ranges::any_of(step.decisions, [&](const PermissionDecided &made) { return holds(made.reason, part); });
}

} // namespace

bool StepFilter::accepts(const ConversationState &state, qsizetype stepIndex) const
{
    const Step &step = state.steps()[stepIndex];
    return (!tool || step.toolName == *tool) && (!status || step.status == *status) &&
           (file.isEmpty() || touchesFile(step, state.project(), file)) &&
           (text.isEmpty() || mentions(step, text) ||
            (step.kind == Step::Kind::Request && replyHolds(state.events()[step.lastSeq - 1], text)));
}

} // namespace sadna
