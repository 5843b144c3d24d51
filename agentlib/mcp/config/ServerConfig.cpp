#include "agentlib/mcp/config/ServerConfig.h"

#include "agentlib/core/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace sadna::mcp {

QList<Variable *> ServerConfig::variables()
{
    QList<Variable *> all = {&oauth.clientSecret};
    for (QList<Variable> *list : {&inputs, &environment, &headers}) {
        for (Variable &variable : *list)
            all.append(&variable);
    }
    return all;
}

void ServerConfig::switchTool(const QString &tool, bool on)
{
    disabledTools.removeAll(tool);
    if (!on)
        disabledTools.append(tool);
}

QString ServerConfig::summary() const
{
    return transport == TransportKind::Stdio ? joinCommand(QStringList{command} + arguments) : url;
}

QString ServerConfig::fullSummary() const
{
    QStringList words;
    if (!workingDirectory.isEmpty())
        words << u"cd"_s << workingDirectory << u"&&"_s;
    for (const Variable &variable : environment + headers)
        words.append(variable.name + u'=' +
                     (variable.isSecret && scope != Scope::Repository ? u"•••"_s : variable.value));
    const QStringList parts = transport == TransportKind::Stdio ? QStringList{joinCommand(words), summary()}
                                                                : QStringList{summary(), joinCommand(words)};
    return revealInvisible(parts.join(u' ').trimmed()).replace(u'\n', u'⏎');
}

Result<> checkConfig(const ServerConfig &config)
{
    const auto wrong = [](const QString &message) { return fail(message, ErrorKind::Usage); };
    if (config.name.isEmpty())
        return wrong(Tr::tr("The server needs a name."));
    if (config.name != validServerName(config.name))
        return wrong(Tr::tr("“%1” cannot be part of a tool's name. Use up to 32 Latin letters, digits, - and single _, "
                            "such as “%2”.")
                         .arg(config.name, validServerName(config.name)));
    if (config.transport == TransportKind::Stdio && config.command.trimmed().isEmpty())
        return wrong(Tr::tr("The server “%1” needs a command or a URL.").arg(config.name));
    const QUrl url(config.url);
    const bool isWeb = (url.scheme() == "http"_L1 || url.scheme() == "https"_L1) && !url.host().isEmpty();
    if (config.transport != TransportKind::Stdio && !isWeb && !config.url.contains("${"_L1))
        return wrong(Tr::tr("The URL of “%1” must start with https:// or http:// and name a host.").arg(config.name));
    const Variable &secret = config.oauth.clientSecret;
    if (config.oauth.actsForItself &&
        (config.oauth.clientId.isEmpty() || (secret.value.isEmpty() && secret.secretId.isEmpty())))
        return wrong(Tr::tr("The server “%1” needs a client id and its secret for the grant client_credentials.")
                         .arg(config.name));
    for (const Variable &variable : config.environment) {
        if (variable.name.isEmpty() || variable.name.contains(u'='))
            return wrong(Tr::tr("“%1” is not the name of an environment variable.").arg(variable.name));
    }
    for (const Variable &header : config.headers) {
        if (!isHeaderName(header.name))
            return wrong(Tr::tr("“%1” is not the name of a header.").arg(header.name));
        if (std::ranges::any_of(header.value, [](QChar c) { return c < u' ' && c != u'\t'; }))
            return wrong(
                Tr::tr("The value of the header %1 has a line break or a control character.").arg(header.name));
    }
    return {};
}

QString scopeName(Scope scope)
{
    return QStringList{"run", "project", "user", "repository"}.at(qsizetype(scope));
}

QString validServerName(const QString &name)
{
    // "__" separates the server from the tool in a rule.
    static const QRegularExpression unfit(u"[^A-Za-z0-9_-]+|_{2,}"_s);
    static const QRegularExpression edges(uR"(\A[_-]+|[_-]+\z)"_s);
    const QString valid = QString(name).replace(unfit, u"-"_s).remove(edges).left(32).remove(edges);
    return valid.isEmpty() ? u"server"_s : valid;
}

Variable makeVariable(const QString &name, const QString &value)
{
    static const QRegularExpression secretName(
        uR"((?:key|token|secret|password|passwd|credentials?|_pat|authorization|cookie|headers)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression passwordInUrl(uR"(\A[\w+]+://[^/@:]*:[^/@]+@)"_s);
    const bool looksSecret = secretName.match(name).hasMatch() || passwordInUrl.match(value).hasMatch();
    return {name, value, looksSecret && !value.contains("${"_L1) && !value.startsWith(u'/')};
}

bool isHeaderName(const QString &name)
{
    static const QRegularExpression token(uR"(\A[A-Za-z0-9!#$%&'*+.^_`|~-]+\z)"_s);
    return token.match(name).hasMatch();
}

QString joinCommand(const QStringList &words)
{
    QStringList quoted;
    for (QString word : words) {
        const bool needsQuotes = word.isEmpty() || std::ranges::any_of(word, [](QChar c) { return c.isSpace(); });
        word.replace(u'"', R"(""")"_L1);
        quoted.append(needsQuotes ? u'"' + word + u'"' : word);
    }
    return quoted.join(u' ');
}

} // namespace sadna::mcp
