// Starts runs with the user's choices or, in a demo conversation, with the script.
#pragma once

#include "agentlib/loop/Session.h"

#include <QSet>

namespace sadna {

class RunLauncher
{
public:
    void markAsDemo(const Session &session);
    bool isDemo(const Session &session) const;

    void send(Session *session, const Prompt &prompt, const SettingsOverrides &choices) const;
    void compact(Session *session, const QString &focus, const SettingsOverrides &choices = {}) const;
    void send(Session *session, const QString &text, const SettingsOverrides &choices) const
    {
        send(session, Prompt{text}, choices);
    }

private:
    RunOptions optionsFor(const Session &session, const SettingsOverrides &choices) const;

    QSet<QString> m_demoIds;
};

} // namespace sadna
