#include "agentlib/policy/PathPolicy.h"

#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"

#include <QDir>

#include <ranges>

namespace sadna {
namespace {

QStringList credentialPlaces()
{
    QStringList places = {dataFolder(), configFolder(), u"/proc"_s, u"/etc/shadow"_s};
    for (const char *inHome : {".ssh",
                               ".gnupg",
                               ".aws",
                               ".azure",
                               ".kube",
                               ".docker",
                               ".netrc",
                               ".git-credentials",
                               ".npmrc",
                               ".pypirc",
                               ".pgpass",
                               ".password-store",
                               ".mozilla",
                               ".cargo/credentials",
                               ".cargo/credentials.toml",
                               ".m2/settings.xml",
                               ".gradle/gradle.properties",
                               ".config/gcloud",
                               ".config/gh",
                               ".config/git/credentials",
                               ".config/chromium",
                               ".config/google-chrome",
                               ".local/share/keyrings",
                               ".local/share/kwalletd",
                               ".claude/.credentials.json",
                               ".codex/auth.json"})
        places.append("~/"_L1 + QLatin1StringView(inHome));
    for (QString &place : places)
        place = resolvePath(place, {}).value_or(place);
    return places;
}

bool isProtected(const QString &path)
{
    // All of .git, since several of its files can point git at other hooks and settings.
    static const GlobPattern names =
        *GlobPattern::ignoreStyle(u"{.git,.husky,.envrc,.vscode,.mcp.json,.sadna}", Qt::CaseInsensitive);
    return names.matches(path);
}

} // namespace

Result<PathPolicy> PathPolicy::create(const QString &project, const ProjectSettings &settings)
{
    PathPolicy policy;
    policy.m_project = project;
    policy.m_alwaysHidden = credentialPlaces();
    const bool holdsHome = isWithin(resolvePath(u"~"_s, {}).value_or(QString()), project);
    SADNA_TRY(policy.addAllowedPaths(
        project, settings.allowedPaths.isEmpty() ? QList<AllowedPath>{{project, !holdsHome}} : settings.allowedPaths));
    for (const QString &written : settings.hiddenPatterns) {
        const QString text = written.trimmed(); // or a stray space would leave the file in the open

        const auto pattern =
            GlobPattern::ignoreStyle(QStringView(text).sliced(text.startsWith(u'!') ? 1 : 0), Qt::CaseInsensitive);
        SADNA_TRY(pattern);
        policy.m_hidden.append({text, *pattern});
    }
    for (const QString &text : settings.denyRules) {
        const Result<Rule> rule = Rule::parse(text, project);
        SADNA_TRY(rule);
        if (rule->isPathRule(AccessKind::Read) || rule->isPathRule(AccessKind::Edit))
            policy.m_denyRules.append(*rule);
    }
    return policy;
}

Result<> PathPolicy::addAllowedPaths(const QString &project, const QList<AllowedPath> &paths)
{
    const auto asWritten = [&](const AllowedPath &allowed) {
        return QDir::cleanPath(absolutePath(allowed.path, project));
    };
    for (const AllowedPath &allowed : paths) {
        const Result<QString> resolved = resolvePath(asWritten(allowed), {});
        SADNA_TRY(resolved);
        // Inside a folder that the agent or a repository writes, a link could have been put in its place.
        for (const AllowedPath &outer : paths + QList<AllowedPath>{{project}}) {
            if (outer.writable && isWithin(asWritten(allowed), asWritten(outer)) &&
                !isWithin(*resolved, resolvePath(asWritten(outer), {}).value_or(QString())))
                return fail(
                    Tr::tr("The allowed path %1 is a link to %2. If you mean that place, allow it by its own name.")
                        .arg(allowed.path, *resolved),
                    ErrorKind::Usage);
        }
        m_allowed.append({*resolved, allowed.writable});
    }
    // Of two entries for one folder, the read-only one comes last and wins.
    std::ranges::sort(m_allowed, {}, [](const AllowedPath &each) { return std::pair(each.path, !each.writable); });
    return {};
}

PathVerdict PathPolicy::judge(const QString &path) const
{
    const auto holds = [&](const AllowedPath &allowed) { return isWithin(path, allowed.path); };
    const auto outermost = std::ranges::find_if(m_allowed, holds);
    if (outermost == m_allowed.end())
        return {PathStatus::Outside, Tr::tr("outside the allowed paths")};
    if (std::ranges::any_of(m_alwaysHidden, [&](const QString &place) { return isWithin(path, place); }))
        return {PathStatus::Hidden, Tr::tr("always hidden, as a place of credentials or of Sadna's own data")};
    const QString relative = relativeTo(path, isWithin(path, m_project) ? m_project : outermost->path);
    if (const HiddenPattern *hiding = hidingPattern(relative))
        return {PathStatus::Hidden, Tr::tr("hidden by the pattern %1 in the project's settings").arg(hiding->text)};
    for (const auto &[kind, status] :
         {std::pair(AccessKind::Read, PathStatus::Hidden), {AccessKind::Edit, PathStatus::ReadOnly}}) {
        for (const Rule &rule : m_denyRules) {
            if (rule.matches({}, {kind, path}))
                return {status, Tr::tr("denied by the rule %1").arg(rule.text())};
        }
    }
    const AllowedPath &innermost = *std::ranges::find_if(m_allowed | std::views::reverse, holds);
    if (!innermost.writable)
        return {PathStatus::ReadOnly, Tr::tr("in the read-only path %1").arg(innermost.path)};
    if (isProtected(isWithin(path, m_project) ? relative : path))
        return {PathStatus::Protected, Tr::tr("protected, because other programs run what is in it")};
    return {PathStatus::Writable, Tr::tr("in the allowed path %1").arg(innermost.path)};
}

// The last pattern that matches decides.
const PathPolicy::HiddenPattern *PathPolicy::hidingPattern(const QString &relativePath) const
{
    for (const HiddenPattern &hidden : m_hidden | std::views::reverse) {
        if (hidden.pattern.matches(relativePath))
            return hidden.text.startsWith(u'!') ? nullptr : &hidden;
    }
    return nullptr;
}

} // namespace sadna
