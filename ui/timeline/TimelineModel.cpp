#include "ui/timeline/TimelineModel.h"

#include "ui/ShownConversation.h"
#include "ui/theme/PlainLabel.h"
#include "ui/theme/StatusLook.h"
#include "ui/timeline/StepText.h"

#include <QtConcurrentRun>

namespace sadna {

TimelineModel::TimelineModel(const ShownConversation &conversation, QObject *parent)
    : QAbstractListModel(parent), m_conversation(conversation)
{
    connect(&conversation, &ShownConversation::replaced, this, &TimelineModel::startOver);
    connect(&conversation, &ShownConversation::eventsAppended, this, &TimelineModel::takeEvents);
    startOver();
}

void TimelineModel::startOver()
{
    m_filter = {};
    m_filtering.discard();
    m_all.clear();
    m_axis = {};
    m_stepCount = m_callCount = 0;
    m_toolNames.clear();
    replaceRows(absorb(m_conversation.state().events()));
}

// Returns the rows that the events add.
QList<TimelineModel::Row> TimelineModel::absorb(const QList<Event> &events)
{
    const QList<Step> &steps = m_conversation.state().steps();
    QList<Row> added;
    for (const Event &event : events) {
        m_axis.apply(event);
        if (event.as<Prompt>())
            added.append({m_stepCount, event.seq});
        for (; m_stepCount < steps.size() && steps[m_stepCount].firstSeq <= event.seq; ++m_stepCount) {
            added.append(Row{m_stepCount});
            const Step &step = steps[m_stepCount];
            m_callCount += step.kind == Step::Kind::Call;
            if (step.kind == Step::Kind::Call && !m_toolNames.contains(step.toolName))
                m_toolNames.append(step.toolName);
        }
    }
    m_all += added;
    return added;
}

void TimelineModel::takeEvents(const QList<Event> &events)
{
    const qsizetype firstNewStep = m_stepCount;
    const QList<Row> added = absorb(events);
    if (isFiltered()) {
        refilterSince(events, firstNewStep);
    } else if (!added.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
        m_rows += added;
        endInsertRows();
    }
    emit updated();
}

void TimelineModel::refilterSince(const QList<Event> &events, qsizetype firstNewStep)
{
    for (const Event &event : events)
        refilter(m_conversation.state().stepIndexOf(event));
    for (qsizetype step = firstNewStep; step < m_stepCount; ++step)
        refilter(step);
}

void TimelineModel::refilter(qsizetype step)
{
    if (step < 0)
        return;
    const bool accepted = m_filter.accepts(m_conversation.state().steps()[step]);
    const int place = firstRowFrom(step);
    if (accepted && rowOfStep(step) < 0) {
        beginInsertRows({}, place, place);
        m_rows.insert(place, Row{step});
        endInsertRows();
    } else if (!accepted && rowOfStep(step) >= 0) {
        beginRemoveRows({}, place, place);
        m_rows.removeAt(place);
        endRemoveRows();
    }
}

void TimelineModel::setFilter(const StepFilter &filter)
{
    if (std::exchange(m_filter, filter) == filter)
        return;
    m_filtering.discard();
    if (!isFiltered())
        return replaceRows(m_all);

    const auto search = [filter, steps = m_conversation.state().steps()] {
        QList<Row> rows;
        for (qsizetype step = 0; step < steps.size(); ++step) {
            if (filter.accepts(steps[step]))
                rows.append(Row{step});
        }
        return rows;
    };
    const ConversationState &state = m_conversation.state();
    m_filtering.await(
        QtConcurrent::run(search), this,
        [this, &state, seenEvents = state.events().size(), seenSteps = m_stepCount](const QList<Row> &rows) {
            replaceRows(rows);
            refilterSince(state.events().sliced(seenEvents), seenSteps);
        });
}

void TimelineModel::replaceRows(const QList<Row> &rows)
{
    beginResetModel();
    m_rows = rows;
    endResetModel();
    emit updated();
}

int TimelineModel::firstRowFrom(qsizetype step) const
{
    const auto isEarlier = [step](const Row &row) {
        return row.step < step || (row.step == step && row.promptSeq > 0);
    };
    return int(std::ranges::partition_point(m_rows, isEarlier) - m_rows.begin());
}

int TimelineModel::rowOfStep(qsizetype step) const
{
    const int place = firstRowFrom(step);
    return place < m_rows.size() && m_rows[place].step == step ? place : -1;
}

int TimelineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant TimelineModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const ConversationState &state = m_conversation.state();
    const Row shown = row(index.row());
    if (shown.promptSeq > 0) {
        const QString &prompt = state.events()[shown.promptSeq - 1].as<Prompt>()->text;
        return role == Qt::ToolTipRole ? plainToolTip(prompt) : titleFromPrompt(prompt);
    }
    const Step &step = state.steps()[shown.step];
    const QString subject = stepSubject(step, state.project());
    if (role == Qt::ToolTipRole)
        return plainToolTip(subject + u'\n' + stepSummary(step));
    return QStringList{stepName(step), subject, statusLook(step.status).name, stepFigure(step)}.join(u", "_s);
}

Qt::ItemFlags TimelineModel::flags(const QModelIndex &index) const
{
    return index.isValid() && row(index.row()).promptSeq > 0 ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace sadna
