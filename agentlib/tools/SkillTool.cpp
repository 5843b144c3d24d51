#include "agentlib/core/Text.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/extensions/Extensions.h"

namespace sadna {
namespace {

class SkillTool : public Tool
{
public:
    QString name() const override { return u"Skill"_s; }
    bool runsInParallel() const override { return true; }
    // The loader asks the path policy about each file.
    Result<Access> access(const ToolCall & /*call*/) const override { return Access(); }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const QString wanted = call.text("skill"_L1).trimmed().toLower();
        const QString file = call.text("file"_L1);
        const QList<Skill> skills = loadSkills(*call.policy).items;
        const auto skill = std::ranges::find(skills, wanted, &Skill::name);
        if (skill == skills.end())
            return fail(u"There is no skill named “%1”."_s.arg(wanted));
        if (skill->isForUserOnly && file.isEmpty())
            return fail(u"Only the user can start this skill, with /%1."_s.arg(wanted));
        const Result<QString> content =
            file.isEmpty() ? skill->instructions : readSkillFile(*call.policy, *skill, file);
        if (!content)
            return fail(u"Cannot read %1: %2."_s.arg(file, content.error().message));
        const QString text = call.redactor.redact(*content);
        const QString cut = text.size() > longestResult ? u"\n(The rest is too long to show.)"_s : QString();
        return ToolFinished{
            .text = u"From the skill in %1:\n\n%2%3"_s.arg(skill->folder, leftWhole(text, longestResult), cut)};
    }
};

} // namespace

std::shared_ptr<Tool> makeSkillTool()
{
    return std::make_shared<SkillTool>();
}

} // namespace sadna
