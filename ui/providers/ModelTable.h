// A connection's models with their limits and prices, and a filter for long lists.
#pragma once

#include "agentlib/providers/ModelCatalogue.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sadna {

class ModelTable : public QWidget
{
    Q_OBJECT

public:
    explicit ModelTable(QWidget *parent = nullptr);

    void setModels(const QList<ModelInfo> &models);

signals:
    void chosen(const QString &id);

private:
    void applyFilter();

    QLineEdit *m_filter;
    QTreeWidget *m_rows;
    QLabel *m_hint;
};

} // namespace sadna
