#include "ui/chat/CommandReach.h"

#include "ui/chat/composer/ProjectPolicy.h"

namespace sadna {

QString commandReach(const QString &project, PermissionMode mode, const QStringList &grants)
{
    const Result<Policy> policy = projectPolicy(project);
    if (!policy)
        return {};
    const ProjectSettings &settings = policy->settings();
    if (!settings.sandbox)
        return Tr::tr("The sandbox is off, so it has all your rights.");
    const Access unlistedSite{AccessKind::Domain, u"unlisted.invalid:443"_s};
    if (policy->decide(u"Bash"_s, unlistedSite, {mode, Confinement::Sandboxed, grants}).kind == Verdict::Kind::Allow)
        return Tr::tr("Sandboxed, with network.");
    const bool hasSites = !settings.domains.isEmpty() || !settings.privateHosts.isEmpty() ||
                          std::ranges::any_of(settings.allowRules + grants, [](const QString &rule) {
                              return rule.trimmed().startsWith("WebFetch"_L1, Qt::CaseInsensitive);
                          });
    return hasSites ? Tr::tr("Sandboxed, with network to the allowed sites.") : Tr::tr("Sandboxed, no network.");
}

} // namespace sadna
