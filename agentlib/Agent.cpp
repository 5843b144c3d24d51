#include "agentlib/Agent.h"

#include "agentlib/AgentRun.h"
#include "agentlib/RunThreads.h"

namespace sadna {

Agent::Agent(AgentOptions options) : m_options(std::make_shared<const AgentOptions>(std::move(options))) {}

AgentResult Agent::run(const QString &prompt, const Messages &earlier) const
{
    return stream(prompt, {}, earlier);
}

AgentResult Agent::stream(const QString &prompt, const Listener &listener, const Messages &earlier) const
{
    return AgentRun(m_options, listener).start(prompt, earlier);
}

AgentResult Agent::resume(const QString &conversationId, const QString &prompt, const Listener &listener) const
{
    return AgentRun(m_options, listener).resume(conversationId, prompt);
}

QFuture<AgentResult> Agent::runAsync(const QString &prompt, const Messages &earlier, Listener listener) const
{
    if (!listener.control)
        listener.control = std::make_shared<RunControl>();
    return runOnOwnThread(listener.control, [agent = *this, prompt, earlier, listener] {
        return agent.stream(prompt, listener, earlier);
    });
}

} // namespace sadna
