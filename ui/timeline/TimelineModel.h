// The timeline's rows that are not folded away or, with a filter, the steps that it accepts.
#pragma once

#include "ui/BackgroundFold.h"
#include "ui/KeptFolds.h"
#include "ui/timeline/StepFilter.h"
#include "ui/timeline/TimelineTree.h"

#include <QAbstractListModel>

namespace sadna {

class TimelineModel : public QAbstractListModel
{
    Q_OBJECT

public:
    TimelineModel(const ShownConversation &conversation, QObject *parent);

    // The rows of a long conversation follow it a moment later.
    bool isLoading() const { return m_loading.isBusy(); }
    const TimelineTree &tree() const { return *m_tree; }
    TimelineRow row(int index) const { return m_rows[index]; }
    int rowOfStep(qsizetype step) const; // -1: not listed
    int depthOf(const TimelineRow &row) const;
    bool hasSteps(qsizetype call) const { return m_tree->parents.contains(call); }
    bool isFolded(qsizetype call) const { return m_tree->folded.contains(call); }
    void setFolded(qsizetype call, bool folded);
    void unfoldAbove(qsizetype step);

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
    struct ShownTree : TimelineTree {
        QSet<qsizetype> folded;
    };

    void startOver();
    void refill();
    bool loadInBackground();
    void takeEvents();
    TimelineRow rowFor(qsizetype step) const;
    bool isUnderFold(const TimelineRow &row) const;
    void insert(const TimelineRow &row);
    void list();
    void listFiltered();
    void refilterSince(qsizetype firstEvent, qsizetype firstStep);
    void refilter(qsizetype step);
    void replaceRows(const QList<TimelineRow> &rows);

    const ShownConversation &m_conversation;
    KeptFolds<ShownTree> m_trees;
    ShownTree *m_tree = nullptr;
    QList<TimelineRow> m_rows;
    StepFilter m_filter;
    BackgroundFold m_loading;
    LatestResult m_filtering;
};

} // namespace sadna
