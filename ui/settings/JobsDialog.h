// The background commands of a conversation, with what each has printed last.
#pragma once

#include "ui/dialogs/Dialog.h"
#include "ui/settings/JobWatch.h"

class QHBoxLayout;
class QPlainTextEdit;
class QTreeWidget;

namespace sadna {

class PlainLabel;

class JobsDialog : public Dialog
{
    Q_OBJECT

public:
    explicit JobsDialog(JobWatch &watch);

private:
    void showJobs();
    void showCurrent();
    void showServers(const QString &jobId);
    std::optional<BackgroundJob> current() const;

    JobWatch &m_watch;
    QList<BackgroundJob> m_jobs;
    QWidget *m_hint;
    QTreeWidget *m_list;
    QPlainTextEdit *m_output;
    PlainLabel *m_reports;
    QPushButton *m_stop;
    QHBoxLayout *m_serverButtons;
    QStringList m_shownServers;
};

} // namespace sadna
