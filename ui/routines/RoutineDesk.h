// What the window knows of the routines, and does with them, all off the GUI thread. Runs outlast the dialog.
#pragma once

#include "agentlib/automation/routines/RoutineRunner.h"
#include "agentlib/automation/schedule/Scheduling.h"
#include "ui/LatestResult.h"

namespace sadna {

struct RoutineEntry {
    automation::RoutineFile file;
    Result<automation::RoutineContent> content;
    Result<automation::Routine> routine;
    QList<automation::RunRecord> history; // only the latest run, unless it is the selected routine

    bool needsApproval() const { return content && !content->isApproved; }
};

class RoutineDesk : public QObject
{
    Q_OBJECT

public:
    explicit RoutineDesk(QObject *parent);
    // Stops its runs, and waits until they are recorded.
    ~RoutineDesk() override;

    const QList<RoutineEntry> &entries() const { return m_entries; }
    const RoutineEntry *selected() const;
    const QString &project() const { return m_project; }
    // Its five fields in the crontab; empty if it is not there.
    QString timesOf(const automation::RoutineFile &file) const { return m_scheduled.value(file.key()); }
    bool isRunningHere(const automation::RoutineFile &file) const { return m_runs.contains(file.path); }
    bool isBusy() const { return m_tasks > 0; }

    void setProject(const QString &project) { m_project = project; }
    void select(const automation::RoutineFile &file);
    void refresh();
    void readCrontab();

    void run(const automation::RoutineFile &file, const automation::Variables &variables);
    void stop(const automation::RoutineFile &file);
    void schedule(const automation::RoutineFile &file, bool savesKey);
    void unschedule(const automation::RoutineFile &file);
    // Keeps the crontab in step with a file that has been saved.
    void takeSaved(const automation::RoutineFile &file, const QString &scheduleBefore);
    void approve(const automation::RoutineContent &content);
    void remove(const automation::RoutineFile &file);

signals:
    void changed();
    void failed(const sadna::Error &error);
    void runEnded(const sadna::automation::RunRecord &record);

private:
    struct Running {
        std::shared_ptr<RunControl> control;
        QFuture<Result<automation::RunRecord>> future;
    };

    void perform(const std::function<Result<>()> &task);

    QString m_project;
    automation::RoutineFile m_selected;
    QList<RoutineEntry> m_entries;
    QMap<QString, QString> m_scheduled;
    QHash<QString, Running> m_runs;
    int m_tasks = 0;
    LatestResult m_reading;
    LatestResult m_readingCrontab;
};

} // namespace sadna
