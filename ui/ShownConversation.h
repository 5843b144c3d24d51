// The conversation that the panes show, and the step selected in it. It links their selections.
#pragma once

#include "agentlib/store/Excerpt.h"

#include <QObject>

namespace sadna {

class ShownConversation : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    // Null shows none. The state must live until another is shown.
    void show(const QString &id, const ConversationState *state, bool readOnly = false);
    // The same for a state that is empty until finishLoading(). An excerpt may stand in for it meanwhile.
    void showLoading(const QString &id, const ConversationState *state, std::shared_ptr<const Excerpt> excerpt);
    void showExcerpt(std::shared_ptr<const Excerpt> excerpt);
    void finishLoading();
    bool isLoading() const { return m_loading; }

    QString id() const { return m_id; }
    const ConversationState &state() const;
    // False while the state lacks some of the conversation's file changes.
    bool hasAllChanges() const { return m_excerpt ? m_excerpt->hasAllChanges : !m_loading; }
    // Of the whole conversation. Empty while they are not known.
    std::optional<WorkTotals> work() const;

    // A trail from elsewhere, whose project is not to be touched.
    bool isReadOnly() const { return m_readOnly; }

    // Whether a run is going on, in this process or another. The log of a crashed run looks the same.
    bool isRunning() const { return m_running; }
    void setRunning(bool running);

    qsizetype selectedStep() const { return m_selected; } // -1: none
    void selectStep(qsizetype index);

    // While stepping, the panes show the changes and the cost up to the selected step.
    bool isStepping() const { return m_stepping; }
    void setStepping(bool stepping);

    // Of the whole conversation or, while stepping, up to the selected step.
    Spending spending() const;
    // The latest request of the conversation itself, likewise, that reported its tokens. Null if there is none.
    const Step *lastMeasuredRequest() const;

signals:
    void replaced();
    // The same conversation in another state, where its events and steps have other numbers.
    void refilled();
    // Whoever feeds the state emits this, once the state has taken the events in.
    void eventsAppended(const QList<sadna::Event> &events);
    void runningChanged();
    void stepSelected();
    void steppingChanged();

private:
    void replace(const QString &id, const ConversationState *state);
    qsizetype countedSteps() const;

    QString m_id;
    const ConversationState *m_state = nullptr;
    std::shared_ptr<const Excerpt> m_excerpt;
    qsizetype m_selected = -1;
    bool m_readOnly = false;
    bool m_loading = false;
    bool m_running = false;
    bool m_stepping = false;
};

} // namespace sadna
