#include "ui/settings/JobsDialog.h"

#include "agentlib/core/Text.h"
#include "ui/Controls.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace sadna {

JobsDialog::JobsDialog(JobWatch &watch)
    : m_watch(watch),
      m_hint(makeHint(
          tr("Nothing runs in the background. Ask the agent to start a server or a watcher, and it is listed here."))),
      m_list(new QTreeWidget), m_output(new QPlainTextEdit), m_reports(new PlainLabel({}, Color::Warning)),
      m_stop(new QPushButton(tr("Stop"))), m_serverButtons(new QHBoxLayout)
{
    setObjectName("backgroundCommands");
    setWindowTitle(tr("Background commands"));
    resize(QSize(42, 26) * fontMetrics().height());
    m_list->setObjectName("jobs");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Command"), tr("State")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setMinimumSectionSize(6 * fontMetrics().height());
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_output->setObjectName("jobOutput");
    m_output->setAccessibleName(tr("Latest output"));
    m_output->setPlaceholderText(tr("It has printed nothing."));
    m_output->setReadOnly(true);
    m_output->setFont(monoFont());
    m_output->setLayoutDirection(Qt::LeftToRight);
    m_reports->setWordWrap(true);
    m_reports->setMargin(10);
    m_stop->setObjectName("stopJob");
    auto *closer = new QPushButton(tr("Close"));

    auto *foot = new Strip(Color::Panel, Qt::TopEdge);
    foot->row()->setContentsMargins(14, 10, 14, 10);
    foot->row()->setSpacing(8);
    foot->row()->addWidget(m_stop);
    foot->row()->addLayout(m_serverButtons);
    foot->row()->addStretch();
    foot->row()->addWidget(closer);
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_hint, 1);
    column->addWidget(m_list, 1);
    column->addWidget(m_output, 2);
    column->addWidget(m_reports);
    column->addWidget(foot);
    closer->setDefault(true); // only inside the dialog does this keep Enter from pressing Stop

    connect(closer, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_stop, &QPushButton::clicked, this, [this] { current()->job->stop(); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &JobsDialog::showCurrent);
    connect(&watch, &JobWatch::changed, this, &JobsDialog::showJobs);
    showJobs();
}

void JobsDialog::showJobs()
{
    const QString chosen = current().value_or(BackgroundJob()).id;
    m_jobs = m_watch.jobs();
    std::ranges::reverse(m_jobs);
    const QSignalBlocker untilFilled(m_list);
    while (m_list->topLevelItemCount() > m_jobs.size())
        delete m_list->topLevelItem(0);
    for (int row = 0; row < m_jobs.size(); ++row) {
        const BackgroundJob &job = m_jobs[row];
        QTreeWidgetItem *item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setText(0, revealInvisible(firstLine(job.command, 300)));
        item->setFont(0, monoFont());
        item->setToolTip(0, plainToolTip(job.command));
        item->setText(1, job.job->isGone() ? tr("Ended with status %1").arg(job.job->exitStatus().value_or(0))
                                           : tr("Running"));
        if (row == 0 || job.id == chosen)
            m_list->setCurrentItem(item);
    }
    constexpr qsizetype mostReports = 3;
    const QStringList reports = m_watch.reports();
    m_reports->setText(reports.last(qMin(reports.size(), mostReports)).join(u'\n'));
    m_reports->setHidden(reports.isEmpty());
    m_hint->setHidden(!m_jobs.isEmpty());
    m_list->setHidden(m_jobs.isEmpty());
    m_output->setHidden(m_jobs.isEmpty());
    showCurrent();
}

void JobsDialog::showCurrent()
{
    const std::optional<BackgroundJob> job = current();
    m_stop->setEnabled(job && !job->job->isGone());
    if (const QString output = job ? stripAnsi(job->job->recentOutput()).remove(u'\r') : QString();
        output != m_output->toPlainText()) {
        m_output->setPlainText(output);
        m_output->moveCursor(QTextCursor::End);
    }
    showServers(job ? job->id : QString());
}

void JobsDialog::showServers(const QString &jobId)
{
    constexpr qsizetype mostButtons = 4;
    QList<JobWatch::Server> servers = m_watch.servers();
    servers.removeIf([&](const JobWatch::Server &server) { return server.job.id != jobId; });
    servers = servers.mid(0, mostButtons);
    QStringList shown = {jobId};
    std::ranges::transform(servers, std::back_inserter(shown), JobWatch::reachCaption);
    if (std::exchange(m_shownServers, shown) == shown)
        return;
    while (m_serverButtons->count() > 0)
        delete m_serverButtons->itemAt(0)->widget();
    for (const JobWatch::Server &server : std::as_const(servers)) {
        auto *button = new QPushButton(JobWatch::reachCaption(server));
        connect(button, &QPushButton::clicked, this, [this, server] { m_watch.reach(server); });
        m_serverButtons->addWidget(button);
    }
}

std::optional<BackgroundJob> JobsDialog::current() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_jobs.size() ? std::optional(m_jobs[row]) : std::nullopt;
}

} // namespace sadna
