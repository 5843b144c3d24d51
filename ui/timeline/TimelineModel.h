// The timeline's rows: every prompt and step in order or, with a filter, the steps that it accepts.
#pragma once

#include "ui/LatestResult.h"
#include "ui/timeline/StepFilter.h"
#include "ui/timeline/TimeAxis.h"

#include <QAbstractListModel>

namespace sadna {

class ShownConversation;

class TimelineModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Row {
        qsizetype step = 0;   // for a prompt, the step after it
        qint64 promptSeq = 0; // 0: the row is a step
    };

    TimelineModel(const ShownConversation &conversation, QObject *parent);

    Row row(int index) const { return m_rows[index]; }
    int rowOfStep(qsizetype step) const; // -1: not listed
    const TimeAxis &axis() const { return m_axis; }
    int callCount() const { return m_callCount; }
    const QStringList &toolNames() const { return m_toolNames; }

    // The rows follow a moment later.
    void setFilter(const StepFilter &filter);
    bool isFiltered() const { return m_filter != StepFilter(); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    // After anything that changes rows or totals.
    void updated();

private:
    void startOver();
    void takeEvents(const QList<Event> &events);
    QList<Row> absorb(const QList<Event> &events);
    void refilterSince(const QList<Event> &events, qsizetype firstNewStep);
    void refilter(qsizetype step);
    int firstRowFrom(qsizetype step) const;
    void replaceRows(const QList<Row> &rows);

    const ShownConversation &m_conversation;
    QList<Row> m_all;
    QList<Row> m_rows;
    StepFilter m_filter;
    LatestResult m_filtering;
    TimeAxis m_axis;
    qsizetype m_stepCount = 0;
    int m_callCount = 0;
    QStringList m_toolNames;
};

} // namespace sadna
