#include "agentlib/policy/Policy.h"

#include "agentlib/core/Names.h"
#include "agentlib/policy/KnownCommands.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/policy/ToolAlias.h"

namespace sadna {
namespace {

using enum Verdict::Kind;

Result<> addRules(QList<Rule> &rules, const QStringList &texts, const QString &project, const QString &form = u"%1"_s)
{
    for (const QString &text : texts) {
        const Result<Rule> rule = Rule::parse(form.arg(text), project);
        SADNA_TRY(rule);
        rules.append(*rule);
    }
    return {};
}

const Rule *findRule(const QList<Rule> &rules, const QString &toolName, const Access &access)
{
    const auto found = std::ranges::find_if(rules, [&](const Rule &rule) { return rule.matches(toolName, access); });
    return found == rules.end() ? nullptr : &*found;
}

const Rule *findCommandRule(const QList<Rule> &rules, const QStringList &commands)
{
    for (const QString &command : commands) {
        if (const Rule *rule = findRule(rules, u"Bash"_s, {AccessKind::Command, command}))
            return rule;
    }
    return nullptr;
}

Verdict byRule(Verdict::Kind kind, const QString &rule)
{
    const QString reason = kind == Allow ? Tr::tr("allowed by the rule %1")
                           : kind == Ask ? Tr::tr("the rule %1 asks first")
                                         : Tr::tr("denied by the rule %1");
    return {kind, Decider::Rule, reason.arg(rule)};
}

Verdict allowedByMode(PermissionMode mode)
{
    return {Allow, Decider::Mode, Tr::tr("allowed by the mode %1").arg(nameOf(mode))};
}

Verdict uncovered(const QStringList &rules)
{
    return {Ask, Decider::Mode, Tr::tr("no rule covers it yet"), rules};
}

Verdict unreadableCommand()
{
    return {Ask, Decider::Rule, Tr::tr("Sadna cannot tell every command in it, so the rules cannot judge it")};
}

} // namespace

Policy::Policy(QString project, ProjectSettings settings, PathPolicy paths)
    : m_project(std::move(project)), m_settings(std::move(settings)), m_paths(std::move(paths))
{
}

Result<Policy> Policy::create(const QString &project, const ProjectSettings &settings)
{
    const Result<PathPolicy> paths = PathPolicy::create(project, settings);
    SADNA_TRY(paths);
    Policy policy(project, settings, *paths);
    SADNA_TRY(addRules(policy.m_allow, settings.allowRules, project));
    SADNA_TRY(addRules(policy.m_allow, settings.domains, project, u"WebFetch(domain:%1)"_s));
    SADNA_TRY(addRules(policy.m_allow, settings.privateHosts, project, u"WebFetch(private:%1)"_s));
    SADNA_TRY(addRules(policy.m_ask, settings.askRules, project));
    SADNA_TRY(addRules(policy.m_deny, settings.denyRules, project));
    for (const QString &tool : settings.disabledTools)
        SADNA_TRY(addRules(tool.contains(u'(') ? policy.m_deny : policy.m_disabledTools, {tool}, project));
    return policy;
}

Verdict Policy::decide(const QString &toolName, const Access &access, const Situation &situation) const
{
    if (findRule(m_disabledTools, toolName, {}))
        return {Deny, Decider::Rule, Tr::tr("the tool %1 is switched off").arg(toolName)};
    if (access.kind == AccessKind::Command || access.kind == AccessKind::UnsandboxedCommand)
        return decideCommand(access, situation);

    const bool edits = access.kind == AccessKind::Edit;
    PathVerdict path{PathStatus::Writable};
    if (edits || access.kind == AccessKind::Read)
        path = m_paths.judge(access.target);
    if (!path.isReadable() || (edits && path.status == PathStatus::ReadOnly))
        return {Deny, Decider::Paths, path.reason};
    if (const Rule *rule = findRule(m_deny, toolName, access))
        return byRule(Deny, rule->text());
    if (edits && situation.mode == PermissionMode::Plan)
        return {Deny, Decider::Mode, Tr::tr("the mode plan changes no files")};
    if (edits && path.status == PathStatus::Protected)
        return {Ask, Decider::Paths, path.reason};
    if (const Rule *rule = findRule(m_ask, toolName, access))
        return byRule(Ask, rule->text());
    const QList<Rule> allowing = allowRules(situation);
    if (const Rule *rule = findRule(allowing, toolName, access))
        return byRule(Allow, rule->text());
    if (access.kind == AccessKind::Read)
        return {Allow, Decider::Paths, path.reason};
    return decideByMode(toolName, access, situation.mode);
}

QList<Rule> Policy::allowRules(const Situation &situation) const
{
    QList<Rule> rules = m_allow;
    for (const QString &grant : situation.grants)
        std::ignore = addRules(rules, {grant}, m_project); // a grant that is no rule allows nothing
    return rules;
}

Verdict Policy::decideByMode(const QString &toolName, const Access &access, PermissionMode mode) const
{
    const bool bypasses = mode == PermissionMode::Bypass;
    switch (access.kind) {
    case AccessKind::Edit:
        return mode >= PermissionMode::AcceptEdits ? allowedByMode(mode) : uncovered({editRuleFor(access.target)});
    case AccessKind::Domain:
        return bypasses
                   ? allowedByMode(mode)
                   : uncovered({u"WebFetch(domain:%1)"_s.arg(access.target.left(access.target.lastIndexOf(u':')))});
    case AccessKind::PrivateAddress:
        return {Ask,
                Decider::Mode,
                Tr::tr("it leads to this machine or its private network, which needs a grant of its own"),
                {u"WebFetch(private:%1)"_s.arg(access.target)}};
    case AccessKind::External:
        return bypasses ? allowedByMode(mode) : uncovered({toolAlias(toolName)});
    default:
        return allowedByMode(mode);
    }
}

QString Policy::editRuleFor(const QString &path) const
{
    if (!isWithin(path, m_project))
        return u"Edit(/%1)"_s.arg(GlobPattern::escape(path));
    const QString relative = relativeTo(path, m_project);
    const QString top = GlobPattern::escape(relative.section(u'/', 0, 0));
    return (relative.contains(u'/') ? u"Edit(%1/**)"_s : u"Edit(./%1)"_s).arg(top);
}

Verdict Policy::decideCommand(const Access &access, const Situation &situation) const
{
    const std::optional<QList<SimpleCommand>> parts = splitShellCommand(access.target);
    const QList<Rule> restricting = m_deny + m_ask;
    const bool isRestricted = std::ranges::any_of(restricting, &Rule::concernsCommands);
    QStringList forms = {access.target.trimmed()};
    bool isUncertain = !parts;
    for (const SimpleCommand &part : isRestricted &&parts ? *parts : QList<SimpleCommand>()) {
        forms += possibleForms(part);
        // "git $VERB" may be what a rule on "git push" is about; "git add $FILE" is not.
        for (const QString &start : part.hasExpansion ? possibleForms(literalStart(part)) : QStringList())
            isUncertain |= std::ranges::any_of(restricting, [&](const Rule &rule) { return rule.mayMatchFrom(start); });
    }
    if (const Rule *rule = findCommandRule(m_deny, forms))
        return byRule(Deny, rule->text());

    const bool plans = situation.mode == PermissionMode::Plan;
    const bool leaves = access.kind == AccessKind::UnsandboxedCommand;
    Verdict verdict;
    if (situation.confinement == Confinement::Unavailable)
        verdict = {Ask, Decider::Mode, Tr::tr("the sandbox is not available, so it would run with all your rights")};
    else if (leaves && situation.confinement == Confinement::Sandboxed)
        verdict = {Ask, Decider::Mode, Tr::tr("it would run outside the sandbox, with all your rights")};
    else if (plans && situation.confinement == Confinement::Off)
        verdict = {Ask, Decider::Mode, Tr::tr("without the sandbox, the mode plan cannot keep it from changing files")};
    else if (const Rule *rule = findCommandRule(m_ask, forms))
        verdict = byRule(Ask, rule->text());
    else
        verdict = isRestricted && isUncertain ? unreadableCommand() : allowCommand(parts, situation);
    verdict.readOnly |= plans;
    return verdict;
}

Verdict Policy::allowCommand(const std::optional<QList<SimpleCommand>> &parts, const Situation &situation) const
{
    const bool sandboxed = situation.confinement == Confinement::Sandboxed;
    const bool redirects = !parts || std::ranges::any_of(*parts, &SimpleCommand::writesFile);
    if (!sandboxed && redirects && situation.mode != PermissionMode::Bypass)
        return {Ask, Decider::Paths, Tr::tr("without the sandbox, it could redirect its output into any file")};

    const QList<Rule> allowing = allowRules(situation);
    if (const auto rule = std::ranges::find_if(allowing, &Rule::coversEveryCommand); rule != allowing.end())
        return byRule(Allow, rule->text());
    if (situation.mode != PermissionMode::Ask)
        return allowedByMode(situation.mode);
    if (!parts)
        return unreadableCommand();

    // The parts share their rights, so beside one that has to write, it is not enough to seem to look.
    const bool hasToWrite = std::ranges::any_of(*parts, [&](const SimpleCommand &part) {
        return !isInspection(part) || (!isInert(part) && findCommandRule(allowing, {part.text()}));
    });
    QStringList used;
    QStringList missing;
    for (const SimpleCommand &part : *parts) {
        if (const Rule *rule = findCommandRule(allowing, {part.text()}))
            used.append(rule->text());
        else if (part.text().isEmpty())
            return uncovered({});
        else if (!sandboxed || (hasToWrite && !isInert(part)))
            missing.append(u"Bash(%1)"_s.arg(suggestedPattern(part)));
    }
    used.removeDuplicates();
    missing.removeDuplicates();
    if (!missing.isEmpty())
        return uncovered(missing);
    if (!used.isEmpty()) {
        Verdict verdict = byRule(Allow, used.join(", "_L1));
        verdict.readOnly = !hasToWrite && !std::ranges::all_of(*parts, isInert);
        return verdict;
    }
    return {.kind = Allow, .reason = Tr::tr("it only looks, and runs with everything read-only"), .readOnly = true};
}

} // namespace sadna
