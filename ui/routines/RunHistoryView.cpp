#include "ui/routines/RunHistoryView.h"

#include "agentlib/core/Text.h"
#include "ui/dialogs/Parts.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/Icons.h"
#include "ui/theme/StatusLook.h"
#include "ui/theme/TextDirection.h"

#include <QHeaderView>
#include <QJsonDocument>

namespace sadna {

using namespace automation;

namespace {

QString runDetails(const RunRecord &run)
{
    QStringList parts = {run.error};
    QStringList checks;
    for (const PrecheckResult &check : run.prechecks)
        checks.append(u"%1 %2: %3"_s.arg(check.passed ? u"✓"_s : u"✗"_s, check.name, check.summary));
    parts.append(checks.join(u'\n'));
    if (!run.alert.isEmpty()) {
        QStringList lines = {Tr::tr("Alert: %1").arg(run.alert)};
        for (const Delivery &delivery : run.deliveries)
            lines.append(delivery.error.isEmpty() ? u"✓ "_s + delivery.channel
                                                  : u"✗ %1: %2"_s.arg(delivery.channel, delivery.error));
        parts.append(lines.join(u'\n'));
    }
    const QString answer =
        run.output.isObject() ? QString::fromUtf8(QJsonDocument(run.output.toObject()).toJson()) : run.text;
    parts.append(leftWhole(answer.trimmed(), 20'000));
    if (run.status == RunStatus::Skipped)
        parts.append(Tr::tr("No model was asked."));
    if (!run.auditFile.isEmpty())
        parts.append(Tr::tr("Audit file: %1").arg(run.auditFile));
    parts.removeAll(QString());
    return parts.join("\n\n"_L1);
}

} // namespace

RunHistoryView::RunHistoryView()
    : m_hint(makeHint(tr("It has not run yet. Try it with Run now."))),
      m_table(makeTable("routineHistory", tr("Runs"), {tr("Result"), tr("Started"), tr("By"), tr("Took"), tr("Cost")})),
      m_details(new QPlainTextEdit), m_open(makeDialogButton("openRun", tr("&Open the conversation")))
{
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {0, 1})
        m_table->header()->setSectionResizeMode(column, QHeaderView::Interactive);
    m_table->setColumnWidth(0, fontMetrics().averageCharWidth() * 28);
    m_table->setColumnWidth(1, fontMetrics().averageCharWidth() * 23);
    m_details->setObjectName("runDetails");
    m_details->setAccessibleName(tr("The selected run"));
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);

    QVBoxLayout *column = makeColumn(this);
    column->setSpacing(8);
    column->addWidget(m_hint, 1);
    column->addWidget(m_table, 1);
    column->addWidget(m_details, 1);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &RunHistoryView::showDetails);
    connect(m_table, &QTreeWidget::itemActivated, this, &RunHistoryView::openSelected);
    connect(m_open, &QPushButton::clicked, this, &RunHistoryView::openSelected);
}

void RunHistoryView::showRuns(const QList<RunRecord> &runs)
{
    // The selection follows new runs only from the top.
    const RunRecord *selected = selectedRun();
    const QString keptId = selected && selected != m_runs.constData() ? selected->id : QString();
    m_runs = runs;
    m_hint->setVisible(runs.isEmpty());
    m_table->setVisible(!runs.isEmpty());
    m_details->setVisible(!runs.isEmpty());
    m_open->setVisible(!runs.isEmpty());
    while (m_table->topLevelItemCount() > runs.size())
        delete m_table->topLevelItem(m_table->topLevelItemCount() - 1);
    int current = 0;
    for (int row = 0; row < runs.size(); ++row) {
        const RunRecord &run = runs[row];
        QTreeWidgetItem *item =
            row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
        const QStringList cells = {
            run.statusText(), locale().toString(QDateTime::fromMSecsSinceEpoch(run.startedMs), u"ddd d MMM, HH:mm"),
            run.wasScheduled ? tr("Schedule") : tr("You"),
            run.endedMs > 0 ? formatDuration(run.endedMs - run.startedMs) : QString(), run.costText()};
        for (int column = 0; column < cells.size(); ++column)
            item->setText(column, cells[column]);
        item->setIcon(0, runIcon(run));
        current = run.id == keptId ? row : current;
    }
    if (m_table->currentItem() != m_table->topLevelItem(current))
        m_table->setCurrentItem(m_table->topLevelItem(current));
    showDetails();
}

const RunRecord *RunHistoryView::selectedRun() const
{
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    return row >= 0 && row < m_runs.size() ? &m_runs.at(row) : nullptr;
}

void RunHistoryView::showDetails()
{
    const RunRecord *run = selectedRun();
    m_open->setEnabled(run && !run->conversationId.isEmpty());
    // Setting the same text again would take the reader back to its start.
    if (const QString text = run ? runDetails(*run) : QString(); text != m_details->property("shown")) {
        m_details->setProperty("shown", text);
        m_details->setPlainText(withLatinIsolated(text));
    }
}

void RunHistoryView::openSelected()
{
    if (m_open->isEnabled())
        emit conversationRequested(selectedRun()->conversationId);
}

QIcon runIcon(const RunRecord &run)
{
    if (run.isSuccess() && !run.alert.isEmpty())
        return icon(u"info"_s, Color::Warning);
    const bool wasHeldBack = run.status == RunStatus::Paused || run.status == RunStatus::Overlapped;
    const StatusLook look = statusLook(run.isSuccess()                    ? StepStatus::Done
                                       : run.status == RunStatus::Running ? StepStatus::Running
                                       : run.status == RunStatus::Stopped ? StepStatus::Interrupted
                                       : wasHeldBack                      ? StepStatus::Denied
                                                                          : StepStatus::Failed);
    return icon(look.icon, look.color);
}

} // namespace sadna
