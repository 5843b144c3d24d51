// The files of a plan, each with what would happen to it and a box that chooses it.
#pragma once

#include "agentlib/workspace/FilePlan.h"
#include "ui/RowView.h"

namespace sadna {

class PlanList : public RowView
{
    Q_OBJECT

public:
    PlanList(const QList<PlannedFile> &files, const QString &project);

    const QList<PlannedFile> &files() const;
    // Those that can be chosen, but no conflict: that writes markers into a file, and is chosen singly.
    void chooseAll(bool chosen);
    bool areAllChosen() const;

signals:
    void choiceChanged();

protected:
    void paintRow(QPainter &painter, const QRect &area, int row) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;

    void toggle(const QModelIndex &index);

    Model *m_model;
};

} // namespace sadna
