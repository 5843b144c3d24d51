// The one answer to "may the agent read or write this path", for every tool and for the sandbox's mounts.
#pragma once

#include "agentlib/policy/ProjectSettings.h"
#include "agentlib/policy/Rule.h"

namespace sadna {

enum class PathStatus {
    Writable,
    Protected, // readable; an edit asks in every mode, because other programs run what is in it
    ReadOnly,
    Hidden,
    Outside,
};

struct PathVerdict {
    PathStatus status = PathStatus::Outside;
    QString reason;

    bool isReadable() const { return status <= PathStatus::ReadOnly; }
};

class PathPolicy
{
public:
    static Result<PathPolicy> create(const QString &project, const ProjectSettings &settings);

    // These take resolved paths.
    PathVerdict judge(const QString &path) const;
    bool isReadable(const QString &path) const { return judge(path).isReadable(); }

    // Resolved, with a folder before those inside it.
    const QList<AllowedPath> &allowedPaths() const { return m_allowed; }
    // Sadna's own folders and the usual places of credentials, resolved.
    const QStringList &alwaysHidden() const { return m_alwaysHidden; }

private:
    struct HiddenPattern {
        QString text;
        GlobPattern pattern;
    };

    Result<> addAllowedPaths(const QString &project, const QList<AllowedPath> &paths);
    const HiddenPattern *hidingPattern(const QString &relativePath) const;

    QString m_project;
    QList<AllowedPath> m_allowed;
    QStringList m_alwaysHidden;
    QList<HiddenPattern> m_hidden;
    QList<Rule> m_denyRules; // those about paths
};

} // namespace sadna
