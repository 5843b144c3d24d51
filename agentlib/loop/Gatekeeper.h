// Applies the project's current settings to each call, asks the user where they say so, and words the decision.
#pragma once

#include "agentlib/loop/Conversation.h"
#include "agentlib/loop/Journal.h"
#include "agentlib/loop/RunControl.h"
#include "agentlib/policy/Policy.h"

namespace sadna {

class Gatekeeper
{
public:
    Gatekeeper(Conversation &conversation, SettingsOverrides overrides, Journal &journal, RunControl &control,
               bool isAttended);

    // Reads the settings again, so that a change binds the next call.
    Result<> refresh();
    // These two need a refresh() that succeeded.
    const std::shared_ptr<const Policy> &policy() const { return m_policy; }
    Situation situation() const;
    Sandbox &sandbox() const { return *m_conversation.sandbox; }
    // Whether it is a command that the sandbox will keep from writing.
    bool runsReadOnly(const Access &access, const Verdict &verdict) const;

    // Turns a verdict into a decision, which the caller logs. Only a question to the user is logged here.
    Result<PermissionDecided> settle(const QString &callId, const QString &toolName, const Access &access,
                                     const Verdict &verdict, const QString &preview);

private:
    Result<> explainMissingSandbox(const Access &access);
    Result<PermissionDecided> takeAnswer(PermissionDecided decision, const PermissionAnswer &answer,
                                         const QStringList &rules);

    Conversation &m_conversation;
    SettingsOverrides m_overrides;
    Journal &m_journal;
    RunControl &m_control;
    bool m_isAttended;
    bool m_hasExplainedSandbox = false;
    std::shared_ptr<const Policy> m_policy;
};

// What the model is told about a denial.
QString denialText(const PermissionDecided &decision);

} // namespace sadna
