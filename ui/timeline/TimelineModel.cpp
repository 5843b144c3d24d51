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
    connect(&conversation, &ShownConversation::refilled, this, &TimelineModel::refill);
    connect(&conversation, &ShownConversation::eventsAppended, this, &TimelineModel::takeEvents);
    startOver();
}

void TimelineModel::startOver()
{
    m_filter = {};
    refill();
}

void TimelineModel::refill()
{
    m_tree = &m_trees.of(m_conversation);
    if (!loadInBackground())
        m_tree->catchUp(m_conversation.state());
    list();
}

bool TimelineModel::loadInBackground()
{
    return m_loading.takesOver(tree(), m_conversation.state(), this, [this](const TimelineTree &loaded) {
        static_cast<TimelineTree &>(*m_tree) = loaded;
        if (!loadInBackground())
            m_tree->catchUp(m_conversation.state());
        list();
    });
}

TimelineRow TimelineModel::rowFor(qsizetype step) const
{
    return TimelineRow::ofStep(m_conversation.state(), step);
}

int TimelineModel::depthOf(const TimelineRow &row) const
{
    int depth = 0;
    for (qsizetype call = row.parent; call >= 0; call = rowFor(call).parent)
        ++depth;
    return depth;
}

bool TimelineModel::isUnderFold(const TimelineRow &row) const
{
    for (qsizetype call = row.parent; call >= 0; call = rowFor(call).parent) {
        if (isFolded(call))
            return true;
    }
    return false;
}

void TimelineModel::setFolded(qsizetype call, bool folded)
{
    if (!hasSteps(call) || isFiltered() || isFolded(call) == folded)
        return;
    if (folded)
        m_tree->folded.insert(call);
    else
        m_tree->folded.remove(call);
    list();
}

void TimelineModel::unfoldAbove(qsizetype step)
{
    for (qsizetype call = rowFor(step).parent; call >= 0; call = rowFor(call).parent)
        setFolded(call, false);
}

void TimelineModel::list()
{
    m_filtering.discard();
    if (isFiltered())
        return listFiltered();
    QList<TimelineRow> rows = m_tree->rows;
    if (!m_tree->folded.isEmpty())
        rows.removeIf([this](const TimelineRow &row) { return isUnderFold(row); });
    replaceRows(rows);
}

void TimelineModel::listFiltered()
{
    const auto search = [filter = m_filter, rows = m_tree->rows, state = m_conversation.state()] {
        QList<TimelineRow> accepted = rows;
        accepted.removeIf([&](const TimelineRow &row) { return row.bandSeq > 0 || !filter.accepts(state, row.step); });
        return accepted;
    };
    m_filtering.await(
        QtConcurrent::run(search), this,
        [this, seenEvents = m_tree->eventCount, seenSteps = m_tree->stepCount](const QList<TimelineRow> &rows) {
            replaceRows(rows);
            refilterSince(seenEvents, seenSteps);
        });
}

void TimelineModel::insert(const TimelineRow &row)
{
    const int place = row.placeAmong(m_rows, m_conversation.state());
    beginInsertRows({}, place, place);
    m_rows.insert(place, row);
    endInsertRows();
}

void TimelineModel::takeEvents()
{
    if (isLoading() || loadInBackground())
        return emit updated();
    const qsizetype firstNewEvent = m_tree->eventCount;
    const qsizetype firstNewStep = m_tree->stepCount;
    const QList<TimelineRow> added = m_tree->catchUp(m_conversation.state());
    if (isFiltered()) {
        refilterSince(firstNewEvent, firstNewStep);
    } else if (m_rows.isEmpty()) {
        list();
    } else {
        for (const TimelineRow &row : added) {
            if (!isUnderFold(row))
                insert(row);
        }
    }
    emit updated();
}

void TimelineModel::refilterSince(qsizetype firstEvent, qsizetype firstStep)
{
    const ConversationState &state = m_conversation.state();
    for (qsizetype event = firstEvent; event < m_tree->eventCount; ++event)
        refilter(state.stepIndexOf(state.events()[event]));
    for (qsizetype step = firstStep; step < m_tree->stepCount; ++step)
        refilter(step);
}

void TimelineModel::refilter(qsizetype step)
{
    if (step < 0)
        return;
    const bool accepted = m_filter.accepts(m_conversation.state(), step);
    const int place = rowOfStep(step);
    if (accepted && place < 0) {
        insert(rowFor(step));
    } else if (!accepted && place >= 0) {
        beginRemoveRows({}, place, place);
        m_rows.removeAt(place);
        endRemoveRows();
    }
}

void TimelineModel::setFilter(const StepFilter &filter)
{
    if (std::exchange(m_filter, filter) != filter)
        list();
}

void TimelineModel::replaceRows(const QList<TimelineRow> &rows)
{
    beginResetModel();
    m_rows = rows;
    endResetModel();
    emit updated();
}

int TimelineModel::rowOfStep(qsizetype step) const
{
    if (step < 0)
        return -1;
    const int place = rowFor(step).placeAmong(m_rows, m_conversation.state());
    return place < m_rows.size() && m_rows[place].step == step && m_rows[place].bandSeq == 0 ? place : -1;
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
    const TimelineRow shown = row(index.row());
    if (shown.bandSeq > 0) {
        const QString text = turningPointText(state.events()[shown.bandSeq - 1]);
        return role == Qt::ToolTipRole ? plainToolTip(text) : titleFromPrompt(text);
    }
    const Step &step = state.steps()[shown.step];
    const QString subject = stepSubject(step, state.project(), m_tree->otherModels.contains(shown.step));
    if (role == Qt::ToolTipRole)
        return plainToolTip(subject + u'\n' + stepSummary(step) +
                            (state.isRewound(step.firstSeq) ? u" · "_s + tr("rewound") : QString()));
    QStringList parts = {stepName(step), subject, statusLook(step.status).name};
    if (!parts.last().startsWith(stepFigure(step))) // a step without a time shows its status there
        parts.append(stepFigure(step));
    if (state.isRewound(step.firstSeq))
        parts.append(tr("rewound"));
    const QString text = parts.join(u", "_s);
    return shown.parent < 0 ? text : tr("In %1: %2").arg(stepName(state.steps()[shown.parent]), text);
}

Qt::ItemFlags TimelineModel::flags(const QModelIndex &index) const
{
    return index.isValid() && row(index.row()).bandSeq > 0 ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace sadna
