#include "ui/ShownConversation.h"

namespace sadna {

void ShownConversation::show(const QString &id, const ConversationState *state, bool readOnly)
{
    setStepping(false);
    m_id = id;
    m_state = state;
    m_readOnly = readOnly;
    m_selected = -1;
    emit replaced();
}

const ConversationState &ShownConversation::state() const
{
    static const ConversationState none;
    return m_state ? *m_state : none;
}

void ShownConversation::setRunning(bool running)
{
    if (std::exchange(m_running, running) == running)
        return;
    if (running)
        setStepping(false);
    emit runningChanged();
}

void ShownConversation::selectStep(qsizetype index)
{
    if (index >= 0 && index < state().steps().size() && std::exchange(m_selected, index) != index)
        emit stepSelected();
}

void ShownConversation::setStepping(bool stepping)
{
    if (stepping == m_stepping || (stepping && state().steps().isEmpty()))
        return;
    if (stepping && m_selected < 0)
        selectStep(0);
    m_stepping = stepping;
    emit steppingChanged();
}

qsizetype ShownConversation::countedSteps() const
{
    return m_stepping ? m_selected + 1 : state().steps().size();
}

Spending ShownConversation::spending() const
{
    if (!m_stepping)
        return state().spending();
    Spending sum;
    for (qsizetype index = 0; index < countedSteps(); ++index) {
        if (const std::optional<Charge> &charge = state().steps()[index].charge)
            sum += *charge;
    }
    return sum;
}

const Step *ShownConversation::lastMeasuredRequest() const
{
    for (qsizetype index = countedSteps() - 1; index >= 0; --index) {
        const Step &step = state().steps()[index];
        if (step.line.isEmpty() && step.charge && step.charge->usage.prompt() > 0)
            return &step;
    }
    return nullptr;
}

} // namespace sadna
