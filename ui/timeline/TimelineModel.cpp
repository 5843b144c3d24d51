#include "ui/timeline/TimelineModel.h"

#include "agentlib/core/StepTree.h"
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
    m_tree = &m_trees.of(m_conversation);
    absorb();
    listUnfolded();
}

// Returns the rows that the new events add.
QList<TimelineModel::Row> TimelineModel::absorb()
{
    const ConversationState &state = m_conversation.state();
    QList<Row> added;
    while (m_tree->eventCount < state.events().size()) {
        const Event &event = state.events()[m_tree->eventCount++];
        m_tree->axis.apply(event);
        if (const auto *run = event.as<RunStarted>())
            m_tree->runModel = run->model;
        if (isTurningPoint(state, event))
            added.append({m_tree->stepCount, event.seq,
                          event.line.isEmpty() ? -1 : state.indexOfCall(event.line.section(u'/', 0, 0))});
        while (m_tree->stepCount < state.steps().size() && state.steps()[m_tree->stepCount].firstSeq <= event.seq)
            added.append(absorbStep());
    }
    for (const Row &row : std::as_const(added))
        m_tree->all.insert(placeOf(m_tree->all, row), row);
    return added;
}

TimelineModel::Row TimelineModel::absorbStep()
{
    const Row row = rowFor(m_tree->stepCount++);
    const Step &step = m_conversation.state().steps()[row.step];
    if (row.parent >= 0)
        m_tree->parents.insert(row.parent);
    if (step.kind == Step::Kind::Call) {
        ++m_tree->callCount;
        if (!m_tree->toolNames.contains(step.toolName))
            m_tree->toolNames.append(step.toolName);
    } else if (step.model != m_tree->runModel && !m_tree->runModel.isEmpty()) {
        m_tree->otherModels.insert(row.step);
    }
    return row;
}

TimelineModel::Row TimelineModel::rowFor(qsizetype step) const
{
    return {step, 0, parentStep(m_conversation.state(), step)};
}

int TimelineModel::depthOf(const Row &row) const
{
    int depth = 0;
    for (qsizetype call = row.parent; call >= 0; call = rowFor(call).parent)
        ++depth;
    return depth;
}

// As in a tree: a call, then what stands under it, then the next.
bool TimelineModel::isBefore(Row first, Row second) const
{
    // A parent has a lower index than anything under it, so the row with the later parent is the one to climb from.
    bool secondClimbed = false;
    while (first.parent != second.parent) {
        secondClimbed = second.parent > first.parent;
        Row &deeper = secondClimbed ? second : first;
        deeper = rowFor(deeper.parent);
    }
    const auto key = [](const Row &row) { return std::tuple(row.step, row.bandSeq == 0, row.bandSeq); };
    return key(first) == key(second) ? secondClimbed : key(first) < key(second);
}

int TimelineModel::placeOf(const QList<Row> &rows, const Row &row) const
{
    const auto isEarlier = [&](const Row &other) { return isBefore(other, row); };
    if (rows.isEmpty() || isEarlier(rows.last()))
        return int(rows.size());
    return int(std::ranges::partition_point(rows, isEarlier) - rows.begin());
}

bool TimelineModel::isUnderFold(const Row &row) const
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
    listUnfolded();
}

void TimelineModel::unfoldAbove(qsizetype step)
{
    for (qsizetype call = rowFor(step).parent; call >= 0; call = rowFor(call).parent)
        setFolded(call, false);
}

void TimelineModel::listUnfolded()
{
    QList<Row> rows = m_tree->all;
    if (!m_tree->folded.isEmpty())
        rows.removeIf([this](const Row &row) { return isUnderFold(row); });
    replaceRows(rows);
}

void TimelineModel::insert(const Row &row)
{
    const int place = placeOf(m_rows, row);
    beginInsertRows({}, place, place);
    m_rows.insert(place, row);
    endInsertRows();
}

void TimelineModel::takeEvents(const QList<Event> &events)
{
    const qsizetype firstNewStep = m_tree->stepCount;
    const QList<Row> added = absorb();
    if (isFiltered()) {
        refilterSince(events, firstNewStep);
    } else if (m_rows.isEmpty()) {
        listUnfolded();
    } else {
        for (const Row &row : added) {
            if (!isUnderFold(row))
                insert(row);
        }
    }
    emit updated();
}

void TimelineModel::refilterSince(const QList<Event> &events, qsizetype firstNewStep)
{
    for (const Event &event : events)
        refilter(m_conversation.state().stepIndexOf(event));
    for (qsizetype step = firstNewStep; step < m_tree->stepCount; ++step)
        refilter(step);
}

void TimelineModel::refilter(qsizetype step)
{
    if (step < 0)
        return;
    const bool accepted = m_filter.accepts(m_conversation.state().steps()[step]);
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
    if (std::exchange(m_filter, filter) == filter)
        return;
    m_filtering.discard();
    if (!isFiltered())
        return listUnfolded();

    const auto search = [filter, rows = m_tree->all, steps = m_conversation.state().steps()] {
        QList<Row> accepted = rows;
        accepted.removeIf([&](const Row &row) { return row.bandSeq > 0 || !filter.accepts(steps[row.step]); });
        return accepted;
    };
    const ConversationState &state = m_conversation.state();
    m_filtering.await(
        QtConcurrent::run(search), this,
        [this, &state, seenEvents = state.events().size(), seenSteps = m_tree->stepCount](const QList<Row> &rows) {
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

int TimelineModel::rowOfStep(qsizetype step) const
{
    if (step < 0)
        return -1;
    const int place = placeOf(m_rows, rowFor(step));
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
    const Row shown = row(index.row());
    if (shown.bandSeq > 0) {
        const QString text = turningPointText(state.events()[shown.bandSeq - 1]);
        return role == Qt::ToolTipRole ? plainToolTip(text) : titleFromPrompt(text);
    }
    const Step &step = state.steps()[shown.step];
    const QString subject = stepSubject(step, state.project(), isOtherModel(shown.step));
    if (role == Qt::ToolTipRole)
        return plainToolTip(subject + u'\n' + stepSummary(step));
    const QString text =
        QStringList{stepName(step), subject, statusLook(step.status).name, stepFigure(step)}.join(u", "_s);
    return shown.parent < 0 ? text : tr("In %1: %2").arg(stepName(state.steps()[shown.parent]), text);
}

Qt::ItemFlags TimelineModel::flags(const QModelIndex &index) const
{
    return index.isValid() && row(index.row()).bandSeq > 0 ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace sadna
