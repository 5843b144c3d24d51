#include "agentlib/automation/routines/RoutineKey.h"

#include "agentlib/automation/routines/Alerts.h"
#include "agentlib/policy/SettingsFile.h"
#include "agentlib/providers/ModelList.h"

namespace sadna::automation {
namespace {

Result<QString> connectionNameOf(const Routine &routine, const QString &project)
{
    const Result<ProjectSettings> settings = loadSettings(project);
    SADNA_TRY(settings);
    return settings->overriddenBy({.provider = routine.agent.provider}).provider;
}

} // namespace

Result<> tryKey(const Routine &routine, const QString &project)
{
    const Result<QString> name = connectionNameOf(routine, project);
    SADNA_TRY(name);
    const Result<Connection> connection = resolveConnection({.name = *name});
    SADNA_TRY(connection);
    if (!connection->isUsable())
        return fail(Tr::tr("There is no API key in %1.").arg(keyFilePath()), ErrorKind::Authentication);
    SADNA_TRY(testConnection(*connection));
    return {};
}

Result<> copyKeyToKeyFile(const Routine &routine, const QString &project)
{
    const Result<QString> name = connectionNameOf(routine, project);
    SADNA_TRY(name);
    SADNA_TRY(copyToKeyFile(*name));
    const QString secret = webhookSecretName(routine.alert.webhook);
    if (secret.isEmpty())
        return {};
    const Result<QUrl> address = webhookAddress(routine.alert.webhook);
    SADNA_TRY(address);
    return writeKeyFileEntry(secret, address->toString(QUrl::FullyEncoded));
}

} // namespace sadna::automation
