// The engine as a library: give an agent its options once, and any number of tasks. docs/library.md has examples.
#pragma once

#include "agentlib/AgentOptions.h"
#include "agentlib/loop/RunControl.h"

#include <QFuture>

namespace sadna {

// Follows one run while it goes. The calls come from the run's thread; any of them may be left out.
struct Listener {
    std::function<void(QStringView piece)> onText;
    std::function<void(QStringView piece)> onThinking;
    // Once the call has its result, be that a denial.
    std::function<void(const ToolCallRecord &)> onToolCall;
    // Everything that is logged, with the state that has taken it in.
    std::function<void(const QString &conversationId, const Event &, const ConversationState &)> onEvent;

    // To stop the run from elsewhere and still get its partial result. It serves one run.
    std::shared_ptr<RunControl> control;
    // onEvent answers every PermissionAsked and QuestionAsked through `control`, now or later.
    bool answersQuestions = false;
    // Without it, the result has no toolCalls and no messages, and a run of any length needs the same memory.
    bool keepsTranscript = true;
};

// Cheap to copy, and safe to use from several threads. Every run is a conversation that the window can open.
class Agent
{
public:
    explicit Agent(AgentOptions options = {});

    const AgentOptions &options() const { return *m_options; }

    // These block, and process the calling thread's events meanwhile. The model sees `earlier` before the prompt.
    AgentResult run(const QString &prompt, const Messages &earlier = {}) const;
    AgentResult stream(const QString &prompt, const Listener &listener, const Messages &earlier = {}) const;
    // Adds to a stored conversation, given by its id or the start of one. With no prompt it carries on.
    AgentResult resume(const QString &conversationId, const QString &prompt, const Listener &listener = {}) const;

    // On a thread of its own. QFuture::cancel() stops the run; like any cancelled future, it then has no result.
    QFuture<AgentResult> runAsync(const QString &prompt, const Messages &earlier = {}, Listener listener = {}) const;

private:
    std::shared_ptr<const AgentOptions> m_options;
};

} // namespace sadna
