#include "agentlib/policy/ProjectSettings.h"

namespace sadna {

QStringList defaultHiddenPatterns()
{
    return {".env",
            ".env.*",
            "!.env.example",
            "!.env.sample",
            "!.env.template",
            "id_{rsa,dsa,ecdsa,ed25519}{,_sk}",
            "*.{pem,key,p12,pfx}",
            "!{cacert,cert,ca,chain,fullchain,roots,*ca-bundle}.pem"};
}

QStringList packageRegistries()
{
    return {"registry.npmjs.org",     "registry.yarnpkg.com",  "pypi.org",
            "files.pythonhosted.org", "index.crates.io",       "static.crates.io",
            "proxy.golang.org",       "sum.golang.org",        "rubygems.org",
            "index.rubygems.org",     "repo.maven.apache.org", "repo1.maven.org",
            "plugins.gradle.org",     "api.nuget.org",         "repo.packagist.org"};
}

ProjectSettings ProjectSettings::overriddenBy(const SettingsOverrides &overrides) const
{
    ProjectSettings merged = *this;
    if (!overrides.allowedPaths.isEmpty())
        merged.allowedPaths.clear();
    for (const QString &path : overrides.allowedPaths)
        merged.allowedPaths.append({.path = path});
    merged.domains += overrides.allowedDomains;
    merged.allowRules += overrides.allowRules;
    merged.denyRules += overrides.denyRules;
    merged.disabledTools += overrides.disallowedTools;
    merged.sandbox = sandbox && !overrides.noSandbox;
    // The project's model belongs to the project's connection.
    const bool keepsConnection =
        overrides.provider.isEmpty() || overrides.provider == (provider.isEmpty() ? u"anthropic"_s : provider);
    merged.model = overrides.model.isEmpty() && keepsConnection ? model : overrides.model;
    merged.provider = overrides.provider.isEmpty() ? provider : overrides.provider;
    merged.fallbackModel = overrides.fallbackModel.isEmpty() ? fallbackModel : overrides.fallbackModel;
    merged.runBudget = overrides.runBudget.value_or(runBudget);
    merged.effort = overrides.effort.isEmpty() ? effort : overrides.effort;
    merged.mode = overrides.mode.value_or(mode);
    merged.maxTurns = overrides.maxTurns.value_or(maxTurns);
    merged.maxFailures = overrides.maxFailures.value_or(maxFailures);
    merged.maxTokens = overrides.maxTokens.value_or(maxTokens);
    merged.timeoutSeconds = overrides.timeoutSeconds.value_or(timeoutSeconds);
    merged.instructions = (instructions + "\n\n"_L1 + overrides.extraInstructions).trimmed();
    return merged;
}

} // namespace sadna
