#include "agentlib/mcp/config/Expansion.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Secrets.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace sadna::mcp {
namespace {

// Captures the kind, the name and the default.
QRegularExpressionMatchIterator references(const QString &text)
{
    static const QRegularExpression reference(uR"(\$\{(?:(env|input):)?([^{}:]+)(?::-([^{}]*))?\})"_s);
    return reference.globalMatch(text);
}

QHash<QString, QString> builtInVariables(const QString &project)
{
    return {{"workspaceFolder", project},
            {"workspaceRoot", project},
            {"CLAUDE_PROJECT_DIR", project},
            {"workspaceFolderBasename", QFileInfo(project).fileName()},
            {"userHome", QDir::homePath()},
            {"pathSeparator", "/"},
            {"/", "/"}};
}

QList<QString *> expandableTexts(ServerConfig &config)
{
    QList<QString *> texts;
    for (Variable *variable : config.variables()) {
        if (!variable->isSecret)
            texts.append(&variable->value);
    }
    for (QString &argument : config.arguments)
        texts.append(&argument);
    return texts << &config.command << &config.workingDirectory << &config.url << &config.oauth.clientId;
}

Result<> expandText(QString &text, const QString &project, ExpandedConfig &expanded)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : references(text)) {
        const QString name = match.captured(2);
        QString value;
        if (match.captured(1) == "input"_L1) {
            const QList<Variable> &inputs = expanded.config.inputs;
            const auto input = std::ranges::find(inputs, name, &Variable::name);
            if (input == inputs.end() || input->value.isEmpty())
                return fail(Tr::tr("The input %1 has no value. Edit the server and enter one.").arg(name));
            value = input->value;
        } else {
            value = builtInVariables(project).value(name, qEnvironmentVariable(qUtf8Printable(name)));
            if (makeVariable(name, value).isSecret)
                expanded.secrets.append(value);
        }
        if (value.isEmpty() && match.hasCaptured(3)) {
            value = match.captured(3);
        } else if (value.isNull()) {
            value = match.captured();
            expanded.warnings.append(Tr::tr("The variable %1 is not set.").arg(name));
        }
        result += text.mid(copied, match.capturedStart() - copied) + value;
        copied = match.capturedEnd();
    }
    text = result + text.mid(copied);
    return {};
}

// No shell stands between Sadna and the server, yet people write commands as for one.
void readCommandAsTyped(ServerConfig &config, const QString &project)
{
    if (config.arguments.isEmpty() && config.command.contains(u' ') && !QDir(project).exists(config.command)) {
        config.arguments = QProcess::splitCommand(config.command);
        config.command = config.arguments.isEmpty() ? QString() : config.arguments.takeFirst();
    }
    for (QString *path : {&config.command, &config.workingDirectory}) {
        if (path->startsWith("~/"_L1))
            path->replace(0, 1, QDir::homePath());
    }
    config.workingDirectory = QDir::cleanPath(QDir(project).absoluteFilePath(config.workingDirectory));
}

} // namespace

Result<ExpandedConfig> expandConfig(ServerConfig config, const QString &project)
{
    ExpandedConfig expanded{.signInSecretId = signInSecretId(config.name, config.url)};
    expanded.config = std::move(config);
    const QList<Variable *> variables = expanded.config.variables();
    for (Variable *variable : variables) {
        if (!variable->value.isEmpty() || variable->secretId.isEmpty())
            continue;
        const Result<QString> stored = readSecret(variable->secretId);
        SADNA_TRY(stored);
        if (stored->isEmpty())
            return fail(Tr::tr("The keychain does not give out the value of %1. Unlock it, or enter the value again.")
                            .arg(variable->name));
        variable->value = fromKeychainText(*stored);
    }
    for (QString *text : expandableTexts(expanded.config))
        SADNA_TRY(expandText(*text, project, expanded));
    for (const Variable *variable : variables) {
        // The second is the token alone, of "Bearer TOKEN".
        if (variable->isSecret || makeVariable(variable->name, variable->value).isSecret)
            expanded.secrets << variable->value << variable->value.section(u' ', 1);
    }
    readCommandAsTyped(expanded.config, project);
    expanded.warnings.removeDuplicates();
    if (expanded.config.url.contains("${"_L1))
        return fail(Tr::tr("The URL is not complete. %1").arg(expanded.warnings.join(u' ')));
    SADNA_TRY(checkConfig(expanded.config));
    return expanded;
}

QStringList referencedVariables(const QList<ServerConfig> &servers)
{
    QStringList names;
    for (ServerConfig server : servers) {
        for (const QString *text : expandableTexts(server)) {
            for (const QRegularExpressionMatch &match : references(*text)) {
                if (match.captured(1) != "input"_L1 && !builtInVariables({}).contains(match.captured(2)))
                    names.append(match.captured(2));
            }
        }
    }
    names.removeDuplicates();
    return names;
}

QString signInSecretId(const QString &serverName, const QString &url)
{
    return u"mcp/%1/oauth-%2"_s.arg(serverName, sha256(url.toUtf8()).left(32));
}

QString toKeychainText(const QString &secret)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(secret, " +/=:@,{}[]\""));
}

QString fromKeychainText(const QString &text)
{
    return QUrl::fromPercentEncoding(text.toUtf8());
}

} // namespace sadna::mcp
