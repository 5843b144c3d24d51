// What the user has set for one project. It lives in the config folder, where no repository can write it.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/policy/SettingsOverrides.h"

#include <QMap>

namespace sadna {

struct AllowedPath {
    QString path; // absolute, from "~", or relative to the project
    bool writable = true;

    bool operator==(const AllowedPath &) const = default;
};

QStringList defaultHiddenPatterns();
// The domains from which npm, pip, cargo, go and the like fetch public packages.
QStringList packageRegistries();

struct ProjectSettings {
    QList<AllowedPath> allowedPaths;                      // empty: the project folder
    QStringList hiddenPatterns = defaultHiddenPatterns(); // as in .gitignore; "!" makes an exception
    QStringList domains;                                  // "example.com" or "*.example.com"
    QStringList privateHosts;                             // may resolve to a private address; "host" or "host:port"
    QStringList allowRules;
    QStringList askRules;
    QStringList denyRules;
    QStringList disabledTools;
    QMap<QString, QString> environment;
    QStringList inheritedVariables; // passed on from Sadna's own environment
    bool sandbox = true;
    QString model; // empty: the catalogue's default
    QString effort;
    PermissionMode mode = PermissionMode::Ask;
    qint64 maxTurns = 500;
    qint64 maxTokens = 0;      // 0: what suits the model
    qint64 timeoutSeconds = 0; // 0: none
    QString instructions;
    QString provider; // empty: the default connection
    QString fallbackModel;
    Money runBudget; // 0: none
    Money conversationBudget;
    qint64 maxFailures = 3; // steps in a row; 0: no limit

    ProjectSettings overriddenBy(const SettingsOverrides &overrides) const;
    bool operator==(const ProjectSettings &) const = default;
};

} // namespace sadna
