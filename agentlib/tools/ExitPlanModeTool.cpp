#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Names.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/Questions.h"

#include <QJsonArray>

namespace sadna {
namespace {

QJsonObject planForm()
{
    const auto choice = [](PermissionMode mode, const QString &title) {
        return QJsonObject{{"const", nameOf(mode)}, {"title", title}};
    };
    const QJsonArray modes = {choice(PermissionMode::AcceptEdits, UserTr::tr("Approve and accept edits")),
                              choice(PermissionMode::Ask, UserTr::tr("Approve, but ask first")),
                              choice(PermissionMode::Plan, UserTr::tr("Keep planning"))};
    const QJsonObject fields{
        {planModeField, QJsonObject{{"type", "string"}, {"oneOf", modes}, {buttonsKeyword, true}}},
        {"remarks", QJsonObject{{"type", "string"}, {"title", UserTr::tr("Remarks for the agent")}}}};
    return {{"type", "object"}, {"properties", fields}};
}

class ExitPlanModeTool : public Tool
{
public:
    QString name() const override { return planToolName; }
    Result<Access> access(const ToolCall & /*call*/) const override { return Access(); }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        if (call.host.mode() != PermissionMode::Plan)
            return fail(u"The mode is not plan, so there is nothing to approve. Go on with the task."_s);
        if (call.text("plan"_L1).trimmed().isEmpty())
            return fail(u"The plan is empty."_s);
        const QuestionAnswered answer = call.host.ask({.callId = call.id, .schema = planForm()});
        if (call.cancellation.shouldStop())
            return fail(u"The plan was not approved."_s);
        if (answer.action != QuestionAction::Accept)
            return ToolFinished{.text =
                                    u"Nobody can approve it now, so the mode is still plan. End your turn, with the "
                                    "plan as your answer."_s,
                                .summary = UserTr::tr("not approved")};
        const QString remarks = answer.values["remarks"_L1].toString().trimmed();
        const QString said = remarks.isEmpty() ? QString() : "\nThe user says: "_L1 + remarks;
        const auto mode = fromName<PermissionMode>(answer.values[planModeField].toString());
        if (mode != PermissionMode::Ask && mode != PermissionMode::AcceptEdits)
            return ToolFinished{.text = u"The user has not approved the plan, and the mode is still plan."_s +
                                        (said.isEmpty() ? u" Ask what should change."_s : said),
                                .summary = UserTr::tr("not approved")};
        call.host.changeMode(*mode);
        return ToolFinished{.text = "The user has approved the plan. Carry it out."_L1 + said,
                            .summary = UserTr::tr("approved")};
    }
};

} // namespace

std::shared_ptr<Tool> makeExitPlanModeTool()
{
    return std::make_shared<ExitPlanModeTool>();
}

} // namespace sadna
