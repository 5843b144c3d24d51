// The timeline's rows: every step in order, a subagent's under the call that started it, with a band for each prompt
// and other turning point. With a filter, the steps that it accepts.
#pragma once

#include "ui/KeptFolds.h"
#include "ui/LatestResult.h"
#include "ui/timeline/StepFilter.h"
#include "ui/timeline/TimeAxis.h"

#include <QAbstractListModel>

namespace sadna {

class TimelineModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Row {
        qsizetype step = 0;    // for a band, the step after it
        qint64 bandSeq = 0;    // the event that a band stands for; 0: the row is a step
        qsizetype parent = -1; // the call under which it stands
    };

    TimelineModel(const ShownConversation &conversation, QObject *parent);

    Row row(int index) const { return m_rows[index]; }
    int rowOfStep(qsizetype step) const; // -1: not listed
    int depthOf(const Row &row) const;
    bool hasSteps(qsizetype call) const { return m_tree->parents.contains(call); }
    bool isFolded(qsizetype call) const { return m_tree->folded.contains(call); }
    void setFolded(qsizetype call, bool folded);
    void unfoldAbove(qsizetype step);
    // A request that did not go to the model that its run began with.
    bool isOtherModel(qsizetype step) const { return m_tree->otherModels.contains(step); }
    const TimeAxis &axis() const { return m_tree->axis; }
    int callCount() const { return m_tree->callCount; }
    const QStringList &toolNames() const { return m_tree->toolNames; }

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
    struct Tree {
        qsizetype eventCount = 0;
        QList<Row> all;
        TimeAxis axis;
        qsizetype stepCount = 0;
        int callCount = 0;
        QStringList toolNames;
        QSet<qsizetype> parents;
        QSet<qsizetype> folded;
        QSet<qsizetype> otherModels;
        QString runModel;
    };

    void startOver();
    void takeEvents(const QList<Event> &events);
    QList<Row> absorb();
    Row absorbStep();
    Row rowFor(qsizetype step) const;
    bool isBefore(Row first, Row second) const;
    int placeOf(const QList<Row> &rows, const Row &row) const;
    bool isUnderFold(const Row &row) const;
    void insert(const Row &row);
    void listUnfolded();
    void refilterSince(const QList<Event> &events, qsizetype firstNewStep);
    void refilter(qsizetype step);

    void replaceRows(const QList<Row> &rows);

    const ShownConversation &m_conversation;
    KeptFolds<Tree> m_trees;
    Tree *m_tree = nullptr;
    QList<Row> m_rows;
    StepFilter m_filter;
    LatestResult m_filtering;
};

} // namespace sadna
