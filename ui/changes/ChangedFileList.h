// The list of changed files, each with what happened to it and its line counts.
#pragma once

#include "agentlib/workspace/ChangeSet.h"
#include "ui/RowView.h"

namespace sadna {

class ChangedFileList : public RowView
{
    Q_OBJECT

public:
    explicit ChangedFileList(QWidget *parent = nullptr);

    void setFiles(const QList<NetChange> &files, const QString &project);
    const QList<NetChange> &files() const;
    // A renamed file is found by either name.
    int rowOf(const QString &path) const; // -1: not listed

    QSize sizeHint() const override;

protected:
    void paintRow(QPainter &painter, const QRect &area, int row) override;

private:
    class Model;

    void countLines(const NetChange &file);

    Model *m_model;
    bool m_counting = false;
};

} // namespace sadna
