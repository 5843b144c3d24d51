// The runs of one routine, and what there is to say about the selected one.
#pragma once

#include "agentlib/automation/routines/RunRecord.h"
#include "ui/theme/Theme.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace sadna {

class PlainLabel;

class RunHistoryView : public QWidget
{
    Q_OBJECT

public:
    RunHistoryView();

    void showRuns(const QList<automation::RunRecord> &runs);
    // For the dialog to place among its own.
    QPushButton *openButton() const { return m_open; }

signals:
    void conversationRequested(const QString &id);

private:
    const automation::RunRecord *selectedRun() const;
    void showDetails();
    void openSelected();

    QList<automation::RunRecord> m_runs;
    PlainLabel *m_hint;
    QTreeWidget *m_table;
    QPlainTextEdit *m_details;
    QPushButton *m_open;
};

QIcon runIcon(const automation::RunRecord &run);

} // namespace sadna
