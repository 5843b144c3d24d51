// Applies the project's current settings to each call, asks the user where they say so, and words the decision.
#pragma once

#include "agentlib/loop/Journal.h"
#include "agentlib/loop/RunControl.h"
#include "agentlib/policy/Policy.h"

namespace sadna {

class Gatekeeper
{
public:
    Gatekeeper(QString project, SettingsOverrides overrides, Journal &journal, RunControl &control, bool isAttended);

    // Reads the settings again, so that a change binds the next call.
    Result<> refresh();
    // These two need a refresh() that succeeded.
    const std::shared_ptr<const Policy> &policy() const { return m_policy; }
    Situation situation() const;

    // Turns a verdict into a decision, which the caller logs. Only a question to the user is logged here.
    Result<PermissionDecided> settle(const QString &callId, const QString &toolName, const Access &access,
                                     const Verdict &verdict, const QString &preview);

private:
    Result<PermissionDecided> takeAnswer(PermissionDecided decision, const PermissionAnswer &answer,
                                         const QStringList &rules);

    QString m_project;
    SettingsOverrides m_overrides;
    Journal &m_journal;
    RunControl &m_control;
    bool m_isAttended;
    std::shared_ptr<const Policy> m_policy;
};

// What the model is told about a denial.
QString denialText(const PermissionDecided &decision);

} // namespace sadna
