#include "ui/ShownConversation.h"

namespace sadna {

void ShownConversation::show(const QString &id, const ConversationState *state, bool readOnly)
{
    setStepping(false);
    m_readOnly = readOnly;
    m_loading = false;
    m_excerpt.reset();
    replace(id, state);
}

void ShownConversation::showLoading(const QString &id, const ConversationState *state,
                                    std::shared_ptr<const Excerpt> excerpt)
{
    setStepping(false);
    m_readOnly = false;
    m_loading = true;
    m_excerpt = std::move(excerpt);
    replace(id, state);
}

void ShownConversation::replace(const QString &id, const ConversationState *state)
{
    m_id = id;
    m_state = state;
    m_selected = -1;
    emit replaced();
}

void ShownConversation::showExcerpt(std::shared_ptr<const Excerpt> excerpt)
{
    m_excerpt = std::move(excerpt);
    emit refilled();
}

void ShownConversation::finishLoading()
{
    if (m_selected >= 0)
        m_selected = std::min(m_excerpt->stepIn(*m_state, m_selected), m_state->steps().size() - 1);
    m_loading = false;
    m_excerpt.reset();
    emit refilled();
}

const ConversationState &ShownConversation::state() const
{
    static const ConversationState none;
    return m_excerpt ? m_excerpt->state : m_state ? *m_state : none;
}

std::optional<WorkTotals> ShownConversation::work() const
{
    if (!m_loading)
        return state().clock().totals();
    return m_excerpt ? m_excerpt->work : std::nullopt;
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
    if (stepping == m_stepping || (stepping && (m_loading || state().steps().isEmpty())))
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
        return m_excerpt ? m_excerpt->spending : state().spending();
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
