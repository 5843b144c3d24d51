// The fold behind the timeline: every step in order, a subagent's under the call that started it, with a band for each
// prompt and other turning point.
#pragma once

#include "ui/timeline/TimeAxis.h"

namespace sadna {

struct TimelineRow {
    qsizetype step = 0;    // for a band, the step after it
    qint64 bandSeq = 0;    // the event that a band stands for; 0: the row is a step
    qsizetype parent = -1; // the call under which it stands

    static TimelineRow ofStep(const ConversationState &state, qsizetype step);
    // Where it stands, or belongs, among rows that are in order.
    int placeAmong(const QList<TimelineRow> &rows, const ConversationState &state) const;
};

class TimelineTree
{
public:
    qsizetype eventCount = 0;
    qsizetype stepCount = 0;
    QList<TimelineRow> rows;
    TimeAxis axis;
    QStringList toolNames;
    QSet<qsizetype> parents;     // calls that have steps under them
    QSet<qsizetype> otherModels; // requests that did not go to the model that their run began with

    qsizetype eventsBehind(const ConversationState &state) const { return state.events().size() - eventCount; }
    // Returns the rows that the new events add.
    QList<TimelineRow> catchUp(const ConversationState &state);

private:
    TimelineRow takeStep(const ConversationState &state);

    QString m_runModel;
};

} // namespace sadna
