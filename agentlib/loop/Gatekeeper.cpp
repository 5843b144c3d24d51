#include "agentlib/loop/Gatekeeper.h"

#include "agentlib/policy/SettingsFile.h"

#include <QFileInfo>

namespace sadna {
namespace {

QString unattendedReason(const Verdict &verdict, const Access &access, Confinement confinement)
{
    QString reason = Tr::tr("it needs approval (%1), and nobody is there to ask").arg(verdict.reason);
    if (!verdict.rules.isEmpty())
        return Tr::tr("%1. This rule would allow it: %2").arg(reason, verdict.rules.join(", "_L1));
    if (access.kind == AccessKind::UnsandboxedCommand && confinement == Confinement::Unavailable)
        return Tr::tr("%1. Mend the sandbox, or do without it by --no-sandbox").arg(reason);
    return reason;
}

} // namespace

Gatekeeper::Gatekeeper(Conversation &conversation, SettingsOverrides overrides, Journal &journal, RunControl &control,
                       bool isAttended)
    : m_conversation(conversation), m_overrides(std::move(overrides)), m_journal(journal), m_control(control),
      m_isAttended(isAttended)
{
}

Result<> Gatekeeper::refresh()
{
    for (const QString &rule : m_control.takeRevokedGrants())
        SADNA_TRY(m_journal.append({GrantRevoked{rule}}));
    // Or the next Write would make an empty one in its place, and the agent would work on in that.
    if (!QFileInfo(m_conversation.project).isDir())
        return fail(Tr::tr("The project folder %1 does not exist. If it was moved or unmounted, put it back and carry "
                           "on.")
                        .arg(m_conversation.project),
                    ErrorKind::Usage);
    const Result<ProjectSettings> stored = loadSettings(m_conversation.project);
    SADNA_TRY(stored);
    const ProjectSettings settings = stored->overriddenBy(m_overrides);
    if (!m_policy || m_policy->settings() != settings) {
        Result<Policy> policy = Policy::create(m_conversation.project, settings);
        SADNA_TRY(policy);
        m_policy = std::make_shared<const Policy>(std::move(*policy));
        for (const auto &[name, value] : settings.environment.asKeyValueRange())
            m_journal.redactor().addVariable(name, value);
    }
    sandbox().gate().setStanding(m_overrides, situation());
    return {};
}

Situation Gatekeeper::situation() const
{
    const Confinement wanted = isSandboxKnownToFail() ? Confinement::Unavailable : Confinement::Sandboxed;
    return {.mode = m_control.mode().value_or(m_policy->settings().mode),

            .confinement = m_policy->settings().sandbox ? wanted : Confinement::Off,
            .grants = m_journal.grants()};
}

bool Gatekeeper::runsReadOnly(const Access &access, const Verdict &verdict) const
{
    const Situation now = situation();
    return access.kind == AccessKind::Command && now.confinement == Confinement::Sandboxed &&
           (verdict.readOnly || now.mode == PermissionMode::Plan);
}

Result<> Gatekeeper::explainMissingSandbox(const Access &access)
{
    if (access.kind != AccessKind::UnsandboxedCommand || situation().confinement != Confinement::Unavailable ||
        std::exchange(m_hasExplainedSandbox, true))
        return {};
    const Result<> probed = probeSandbox();
    return probed
               ? Result<>()
               : m_journal.append({Notice{
                     Tr::tr("The sandbox cannot start, so every command asks first. %1").arg(probed.error().message)}});
}

Result<PermissionDecided> Gatekeeper::settle(const QString &callId, const QString &toolName, const Access &access,
                                             const Verdict &verdict, const QString &preview)
{
    PermissionDecided decision{callId, access, verdict.kind == Verdict::Kind::Allow, verdict.decider, verdict.reason};
    if (verdict.kind != Verdict::Kind::Ask)
        return decision;
    SADNA_TRY(explainMissingSandbox(access));
    decision.decider = Decider::Nobody;
    if (!m_isAttended) {
        decision.reason = unattendedReason(verdict, access, situation().confinement);
        return decision;
    }
    SADNA_TRY(m_journal.append({PermissionAsked{callId, access, verdict.reason, preview, verdict.rules}}));
    const std::optional<PermissionAnswer> answer = m_control.waitForAnswer(m_journal.lastSeq());
    if (!answer) {
        decision.reason = Tr::tr("the run ended before the question was answered");
        return decision;
    }
    // The settings may have been tightened while the question stood.
    SADNA_TRY(refresh());
    if (const Verdict now = m_policy->decide(toolName, access, situation()); now.kind == Verdict::Kind::Deny)
        return PermissionDecided{callId, access, false, now.decider, now.reason};
    return takeAnswer(decision, *answer, verdict.rules);
}

Result<PermissionDecided> Gatekeeper::takeAnswer(PermissionDecided decision, const PermissionAnswer &answer,
                                                 const QStringList &rules)
{
    decision.decider = Decider::User;
    decision.allowed = answer.choice != Choice::Deny;
    if (decision.allowed && decision.access.kind == AccessKind::Edit)
        expectProtectedEdit(decision.access.target);
    if (!decision.allowed) {
        const QString message = answer.message.trimmed();
        decision.reason =
            message.isEmpty() ? Tr::tr("denied by the user") : Tr::tr("denied by the user, who says: %1").arg(message);
    } else if (answer.choice == Choice::Once || rules.isEmpty()) {
        decision.reason = Tr::tr("allowed once by the user");
    } else if (answer.choice == Choice::Conversation) {
        decision.reason = Tr::tr("allowed by the user for this conversation: %1").arg(rules.join(", "_L1));
        decision.granted = rules;
        sandbox().gate().addGrants(rules);
    } else {
        decision.reason = Tr::tr("allowed by the user for this project: %1").arg(rules.join(", "_L1));
        SADNA_TRY(updateSettings(m_conversation.project, [&](ProjectSettings &settings) {
            settings.allowRules += rules;
            settings.allowRules.removeDuplicates();
        }));
    }
    return decision;
}

QString denialText(const PermissionDecided &decision)
{
    const bool isAboutPath = decision.access.kind == AccessKind::Read || decision.access.kind == AccessKind::Edit;
    const QString subject = isAboutPath ? " for "_L1 + decision.access.target : QString();
    const QString remedy = decision.decider == Decider::Paths
                               ? u"\nOnly the user can change this, in the project's settings."_s
                               : QString();
    return u"Permission denied%1: %2%3"_s.arg(subject, decision.reason, remedy);
}

} // namespace sadna
