// The folders that the agent may use, each read-only or writable.
#pragma once

#include "agentlib/policy/ProjectSettings.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace sadna {

class AllowedPathsEditor : public QWidget
{
    Q_OBJECT

public:
    AllowedPathsEditor(QString project, const QList<AllowedPath> &paths);

    // Never empty, since an empty list would stand for the whole project.
    QList<AllowedPath> paths() const;

signals:
    void changed();

private:
    void add(const AllowedPath &allowed);
    void chooseFolder();
    void updateRemover();

    QString m_project;
    QTreeWidget *m_list;
    QPushButton *m_remover;
};

} // namespace sadna
