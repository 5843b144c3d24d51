#include "agentlib/policy/Rule.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/policy/ToolAlias.h"

#include <QDir>
#include <QUrl>

namespace sadna {
namespace {

QRegularExpression wildcard(QStringView pattern, QLatin1StringView suffix = {})
{
    QString expression;
    QString literal;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const QStringView rest = pattern.sliced(at);
        if (rest.startsWith(u'*'))
            expression += QRegularExpression::escape(std::exchange(literal, {})) + ".*"_L1;
        else
            literal += rest.startsWith(u"\\*") || rest.startsWith(u"\\\\") ? pattern[++at] : pattern[at];
    }
    expression += QRegularExpression::escape(literal) + suffix;
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::DotMatchesEverythingOption);
}

QRegularExpression commandWildcard(const QString &pattern)
{
    // "ls *" and "ls:*" cover a bare "ls" too, and not "lsof".
    if (pattern.endsWith(" *"_L1) || pattern.endsWith(":*"_L1))
        return wildcard(QStringView(pattern).chopped(2), "(?: .*)?"_L1);
    return wildcard(pattern);
}

} // namespace

Result<Rule> Rule::parse(const QString &text, const QString &project)
{
    static const QRegularExpression shape(uR"(\A\s*(mcp__[^\s(),]+|[\w*.-]+)\s*(?:\(\s*(.*\S)\s*\))?\s*\z)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression pastedSpace(u"[\u00a0\u202f]"_s); // as copied from a web page
    static const QHash<QString, AccessKind> kinds = {{"bash", AccessKind::Command},   {"read", AccessKind::Read},
                                                     {"grep", AccessKind::Read},      {"glob", AccessKind::Read},
                                                     {"edit", AccessKind::Edit},      {"write", AccessKind::Edit},
                                                     {"webfetch", AccessKind::Domain}};
    const QRegularExpressionMatch parts = shape.match(QString(text).replace(pastedSpace, u" "_s));
    Rule rule;
    rule.m_text = text.trimmed();
    rule.m_tool = parts.captured(1);
    rule.m_specifier = parts.captured(2) == u'*' ? QString() : parts.captured(2);
    rule.m_kind = kinds.value(rule.m_tool.toLower(), AccessKind::None);
    if (!parts.hasMatch() || (rule.m_kind == AccessKind::None && !rule.m_specifier.isEmpty()))
        return fail(Tr::tr("“%1” is not a rule. Rules look like Bash(npm test *), Edit(src/**), Read(*.log), "
                           "WebFetch(domain:example.com) or mcp__server__*.")
                        .arg(text),
                    ErrorKind::Usage);
    if (rule.m_specifier.isEmpty()) {
        const bool namesServer = rule.m_tool.startsWith("mcp__"_L1) && rule.m_tool.count("__"_L1) == 1;
        rule.m_wildcard = wildcard(rule.m_tool, namesServer ? "(?:__.*)?"_L1 : ""_L1);
        rule.m_wildcard.setPatternOptions(QRegularExpression::CaseInsensitiveOption);
    } else if (rule.m_kind == AccessKind::Command) {
        rule.m_wildcard = commandWildcard(rule.m_specifier);
    } else {
        SADNA_TRY(rule.m_kind == AccessKind::Domain ? rule.parseHost() : rule.parsePath(project));
    }
    return rule;
}

Result<> Rule::parsePath(const QString &project)
{
    QString pattern = m_specifier;
    m_pathBase = project;
    if (pattern.startsWith("//"_L1) || pattern.startsWith("~/"_L1)) {
        m_pathBase = pattern.startsWith(u'~') ? resolvePath(u"~"_s, {}).value_or(QDir::homePath()) : u"/"_s;
        pattern.remove(0, 1);
    } else if (isWithin(pattern, project)) {
        m_pathBase = u"/"_s; // written in full, with one slash
    }
    const Result<GlobPattern> path = GlobPattern::ignoreStyle(pattern, Qt::CaseSensitive);
    SADNA_TRY(path);
    m_path = *path;
    return {};
}

Result<> Rule::parseHost()
{
    static const QRegularExpression shape(
        uR"(\A(domain|private):\s*(\*\z|\*\.|)([^\s/*:]*|\[[\da-fA-F:.]+\])(:\d+)?\z)"_s);
    const QRegularExpressionMatch parts = shape.match(m_specifier);
    QString host = parts.captured(3).toLower();
    if (host.endsWith(u'.'))
        host.chop(1);
    if (!host.startsWith(u'['))
        host = QString::fromLatin1(QUrl::toAce(host));
    if (!parts.hasMatch() || (host.isEmpty() && parts.captured(2) != u'*'))
        return fail(Tr::tr("“%1” does not name a host. Write it as example.com or *.example.com, without https:// "
                           "or a path.")
                        .arg(m_text),
                    ErrorKind::Usage);
    // Whoever writes an address or "localhost" knows that it is private.
    static const QRegularExpression literalAddress(uR"(\A(?:localhost|[\d.]+|\[.*\])\z)"_s);
    if (parts.captured(1) == "private"_L1 || (parts.captured(2).isEmpty() && literalAddress.match(host).hasMatch()))
        m_kind = AccessKind::PrivateAddress;
    m_wildcard = wildcard(parts.captured(2) + host + parts.captured(4), parts.hasCaptured(4) ? ""_L1 : "(?::\\d+)?"_L1);
    return {};
}

bool Rule::matches(const QString &toolName, const Access &access) const
{
    const AccessKind kind = access.kind == AccessKind::UnsandboxedCommand ? AccessKind::Command : access.kind;
    if (kind == AccessKind::Domain || kind == AccessKind::PrivateAddress)
        return matchesHost(access);
    if (m_specifier.isEmpty()) {
        const bool namesKind = m_kind == kind && (m_tool == "Read"_L1 || m_tool == "Edit"_L1);
        const QString alias = toolAlias(toolName);
        return namesKind || m_wildcard.match(toolName).hasMatch() || m_wildcard.match(alias).hasMatch() ||
               toolAlias(m_tool) == alias;
    }
    if (m_kind != kind)
        return false;
    if (m_path) {
        // The slash lets "src/**" cover the folder itself, where a search may start.
        return isWithin(access.target, m_pathBase) && m_path->matches(relativeTo(access.target, m_pathBase) + u'/');
    }
    return m_wildcard.match(access.target).hasMatch();
}

// A rule about the tool that makes the connection, such as a bare Bash, says nothing about hosts.
bool Rule::matchesHost(const Access &access) const
{
    const bool applies =
        m_kind == AccessKind::PrivateAddress || (m_kind == AccessKind::Domain && access.kind == m_kind);
    return applies && (m_specifier.isEmpty() || m_wildcard.match(access.target).hasMatch());
}

bool Rule::mayMatchFrom(const QString &start) const
{
    const QRegularExpressionMatch longer =
        m_wildcard.match(start + u' ', 0, QRegularExpression::PartialPreferCompleteMatch);
    return concernsCommands() && (longer.hasMatch() || longer.hasPartialMatch() || m_wildcard.match(start).hasMatch());
}

} // namespace sadna
