// Decides whether a call runs, asks or is refused.
// The order: allowed and hidden paths, deny rules, protected paths, ask rules, allow rules, the mode.
#pragma once

#include "agentlib/policy/PathPolicy.h"
#include "agentlib/policy/ShellCommand.h"

namespace sadna {

enum class Confinement {
    Sandboxed,
    Unavailable, // wanted, and it cannot start: every command asks
    Off,         // by the user's choice
};

// What a decision depends on, besides the settings.
struct Situation {
    PermissionMode mode = PermissionMode::Ask;
    Confinement confinement = Confinement::Unavailable;
    QStringList grants; // rules given for this conversation
};

struct Verdict {
    enum class Kind { Allow, Ask, Deny };

    Kind kind = Kind::Deny;
    Decider decider = Decider::Mode;
    QString reason;
    QStringList rules;     // with Ask: rules that would allow it; empty if none can
    bool readOnly = false; // for a command: nothing may be writable
};

class Policy
{
public:
    static Result<Policy> create(const QString &project, const ProjectSettings &settings);

    const QString &project() const { return m_project; }
    const ProjectSettings &settings() const { return m_settings; }
    const PathPolicy &paths() const { return m_paths; }

    // The target of a Domain or PrivateAddress access is "host:port", in lower-case ASCII.
    Verdict decide(const QString &toolName, const Access &access, const Situation &situation) const;

private:
    Policy(QString project, ProjectSettings settings, PathPolicy paths);
    QList<Rule> allowRules(const Situation &situation) const;
    Verdict decideCommand(const Access &access, const Situation &situation) const;
    Verdict allowCommand(const std::optional<QList<SimpleCommand>> &parts, const Situation &situation) const;
    Verdict decideByMode(const QString &toolName, const Access &access, PermissionMode mode) const;
    QString editRuleFor(const QString &path) const;

    QString m_project;
    ProjectSettings m_settings;
    PathPolicy m_paths;
    QList<Rule> m_allow;
    QList<Rule> m_ask;
    QList<Rule> m_deny;
    QList<Rule> m_disabledTools;
};

} // namespace sadna
