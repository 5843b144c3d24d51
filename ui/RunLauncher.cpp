#include "ui/RunLauncher.h"

#include "agentlib/testing/Demo.h"

namespace sadna {

void RunLauncher::markAsDemo(const Session &session)
{
    m_demoIds.insert(session.id());
}

bool RunLauncher::isDemo(const Session &session) const
{
    return m_demoIds.contains(session.id()) || session.state().lastRun().model == demoModel;
}

void RunLauncher::send(Session *session, const Prompt &prompt, const SettingsOverrides &choices) const
{
    session->send(prompt, optionsFor(*session, choices));
}

void RunLauncher::compact(Session *session, const QString &focus, const SettingsOverrides &choices) const
{
    session->compact(focus, optionsFor(*session, choices));
}

RunOptions RunLauncher::optionsFor(const Session &session, const SettingsOverrides &choices) const
{
    if (!isDemo(session))
        return {.settings = choices};
    RunOptions options = demoOptions();
    if (choices.mode)
        options.settings.mode = choices.mode;
    return options;
}

} // namespace sadna
