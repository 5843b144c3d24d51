// One run of an Agent: finds or makes its conversation, drives the loop and sums up.
#pragma once

#include "agentlib/Agent.h"
#include "agentlib/loop/RunOptions.h"
#include "agentlib/loop/RunSummary.h"

namespace sadna {

class AgentRun
{
public:
    AgentRun(std::shared_ptr<const AgentOptions> options, const Listener &listener);

    AgentResult start(const QString &prompt, const Messages &earlier);
    AgentResult resume(const QString &conversationId, const QString &prompt);
    // Fails as start() would before it asks the model. It makes no conversation.
    Result<> check();

private:
    AgentResult run(const QString &prompt, const std::function<Result<>()> &findConversation);
    Result<RunOptions> runOptions() const;
    Result<> chooseProject();
    Result<> takeStored(const QString &id);
    Result<> takeMessages(const Messages &earlier);
    void takeEvents(const QList<Event> &events);
    void tell(const Event &event);
    void answer(const Event &event);
    AgentResult sumUp(const Result<> &ran);

    std::shared_ptr<const AgentOptions> m_options;
    const Listener &m_listener;
    std::shared_ptr<RunControl> m_control;
    QString m_project;
    QString m_id;
    ConversationState m_state;
    RunSummary m_summary;
    bool m_expectsHistory = false;
};

} // namespace sadna
