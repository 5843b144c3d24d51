// What a command line or the composer's menus put on top of a project's settings.
#pragma once

#include "agentlib/core/Permission.h"
#include "agentlib/core/Usage.h"

#include <QStringList>

#include <optional>

namespace sadna {

struct SettingsOverrides {
    QString provider;
    QString model;
    QString fallbackModel;
    QString effort;
    std::optional<PermissionMode> mode;
    std::optional<qint64> maxTurns;
    std::optional<qint64> maxTokens;
    std::optional<qint64> timeoutSeconds;
    std::optional<Money> runBudget;
    std::optional<QStringList> tools; // the whole set that exists for the run
    std::optional<qint64> maxFailures;
    QStringList disallowedTools;
    QStringList allowRules;
    QStringList denyRules;
    QStringList allowedPaths; // replace the project's
    QStringList allowedDomains;
    bool noSandbox = false;
    QString extraInstructions;
};

} // namespace sadna
