// One permission rule, such as Bash(npm test *), Edit(src/**), WebFetch(domain:example.com) or mcp__server__*.
#pragma once

#include "agentlib/core/Permission.h"
#include "agentlib/policy/GlobPattern.h"

namespace sadna {

class Rule
{
public:
    static Result<Rule> parse(const QString &text, const QString &project);

    const QString &text() const { return m_text; }

    // For a command, the target is one simple command.
    bool matches(const QString &toolName, const Access &access) const;

    // Whether some command that begins with these words would match.
    bool mayMatchFrom(const QString &start) const;
    bool concernsCommands() const { return m_kind == AccessKind::Command; }
    bool coversEveryCommand() const { return concernsCommands() && m_specifier.isEmpty(); }
    bool isPathRule(AccessKind kind) const { return m_kind == kind && m_path; }

private:
    Result<> parsePath(const QString &project);
    Result<> parseHost();
    bool matchesHost(const Access &access) const;

    QString m_text;
    QString m_tool;
    QString m_specifier;
    AccessKind m_kind = AccessKind::None;
    QRegularExpression m_wildcard; // a command, a host or the tool's name
    std::optional<GlobPattern> m_path;
    QString m_pathBase;
};

} // namespace sadna
