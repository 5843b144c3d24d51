#include "ui/routines/RoutinesDialog.h"

#include "agentlib/core/Text.h"
#include "ui/dialogs/Parts.h"
#include "ui/routines/RoutineEditor.h"
#include "ui/routines/RoutineQuestions.h"
#include "ui/routines/RunHistoryView.h"
#include "ui/theme/Icons.h"
#include "ui/theme/TextDirection.h"

#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QTimer>

namespace sadna {

using namespace automation;

namespace {

// For the translators: the descriptions in resources/routines.
[[maybe_unused]] constexpr std::array templateDescriptions = {
    QT_TRANSLATE_NOOP("sadna::Tr", "A routine of your own"),
    QT_TRANSLATE_NOOP("sadna::Tr", "Clean the CSV files in inbox, quarantine the hopeless ones, and write a report"),
    QT_TRANSLATE_NOOP("sadna::Tr", "Watch a service's health and its log, and alert only for a real problem"),
    QT_TRANSLATE_NOOP("sadna::Tr", "Review what a branch changes for security faults"),
    QT_TRANSLATE_NOOP("sadna::Tr", "Write ONBOARDING.md, a guide for a developer's first day in this codebase"),
    QT_TRANSLATE_NOOP("sadna::Tr", "Turn free text into JSON that matches a schema"),
};

} // namespace

RoutinesDialog::RoutinesDialog(RoutineDesk &desk)
    : m_desk(desk), m_empty(makeHint(tr("A routine is a saved agent that runs without you: when you click, from a "
                                        "script, or on a schedule.\nStart with New, which has templates."))),
      m_title(new PlainLabel), m_facts(new PlainLabel({}, Color::Muted)), m_problem(makeMessage("routineProblem")),
      m_history(new RunHistoryView)
{
    setObjectName("routinesDialog");
    setWindowTitle(tr("Routines"));
    resize(QSize(56, 37) * fontMetrics().height());
    m_empty->setObjectName("noRoutines");
    auto *panes = new QHBoxLayout;
    panes->setSpacing(16);
    panes->addWidget(makeList());
    panes->addWidget(m_empty, 1);
    panes->addWidget(makeDetail(), 1);
    QPushButton *close = makeDialogButton("closeRoutines", tr("Close"));
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_history->openButton());
    buttons->addWidget(close);
    auto *column = new QVBoxLayout(this);
    column->addLayout(panes, 1);
    column->addLayout(buttons);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_history, &RunHistoryView::conversationRequested, this, &RoutinesDialog::conversationRequested);
    connect(&m_desk, &RoutineDesk::changed, this, &RoutinesDialog::showList);
    connect(&m_desk, &RoutineDesk::failed, this, &RoutinesDialog::showFailure);
    // Cron and other programs run and change routines too.
    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, &m_desk, &RoutineDesk::refresh);
    poll->start(2000);
    showList();
    m_desk.refresh();
    m_desk.readCrontab();
}

QWidget *RoutinesDialog::makeList()
{
    m_list = new QListWidget;
    m_list->setObjectName("routineList");
    m_list->setAccessibleName(tr("Routines"));
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_failure.reset();
        if (row >= 0)
            m_desk.select(RoutineFile(m_desk.entries().at(row).file));
    });
    m_new = makeDialogButton("newRoutineButton", tr("&New"));
    m_new->setMenu(new QMenu(m_new));
    for (const RoutineTemplate &each :
         routineTemplates(m_desk.project().isEmpty() ? QDir::homePath() : m_desk.project())) {
        const QString description = Tr::tr(each.description.toUtf8().constData());
        const RoutineContent content{.file = {each.name + ".yaml"_L1},
                                     .text = QString(each.text).replace(each.description, description)};
        m_new->menu()
            ->addAction(plainCaption(description), this, [this, content] { edit(content, {}); })
            ->setObjectName("template/"_L1 + each.name);
    }
    auto *pane = new QWidget;
    pane->setFixedWidth(fontMetrics().averageCharWidth() * 34);
    QVBoxLayout *column = makeColumn(pane);
    column->setSpacing(8);
    column->addWidget(m_new);
    column->addWidget(m_list, 1);
    return pane;
}

QWidget *RoutinesDialog::makeDetail()
{
    m_title->setFont(uiFont(QFont::DemiBold));
    m_title->setElided(true);
    m_facts->setObjectName("routineFacts");
    m_facts->setWordWrap(true);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *row = new QHBoxLayout;
    m_approve = addButton(row, "approveRoutine", tr("Read and &approve…"), [this](const RoutineEntry &entry) {
        openOver(askForApproval(*entry.content, [this, content = *entry.content] { m_desk.approve(content); }));
    });
    m_run = addButton(row, "runRoutine", {}, [this](const RoutineEntry &entry) { runOrStop(entry); });
    m_schedule = addButton(row, "scheduleRoutine", {}, [this](const RoutineEntry &entry) {
        m_desk.timesOf(entry.file).isEmpty() ? m_desk.schedule(entry.file, false) : m_desk.unschedule(entry.file);
    });
    m_edit = addButton(row, "editRoutine", tr("&Edit…"), [this](const RoutineEntry &entry) {
        edit(*entry.content, entry.routine ? entry.routine->schedule : QString());
    });
    row->addStretch();
    addButton(row, "deleteRoutine", tr("&Delete…"), [this](const RoutineEntry &entry) {
        confirm(tr("%1 is deleted and taken off the schedule. Its conversations and audit files stay.")
                    .arg(entry.file.path),
                tr("Delete"), [this, file = entry.file] { m_desk.remove(file); });
    });
    auto *remedy = new QHBoxLayout;
    m_saveKey = addButton(remedy, "saveKeyAndSchedule", tr("Copy the &key into that file, and schedule"),
                          [this](const RoutineEntry &entry) { m_desk.schedule(entry.file, true); });
    remedy->addStretch();

    m_detail = new QWidget;
    QVBoxLayout *column = makeColumn(m_detail);
    column->setSpacing(8);
    column->addWidget(m_title);
    column->addWidget(m_facts);
    column->addLayout(row);
    column->addWidget(m_problem);
    column->addLayout(remedy);
    column->addWidget(m_history, 1);
    return m_detail;
}

QPushButton *RoutinesDialog::addButton(QBoxLayout *row, const char *name, const QString &text,
                                       const std::function<void(const RoutineEntry &)> &work)
{
    QPushButton *button = makeDialogButton(name, text);
    connect(button, &QPushButton::clicked, this, [this, work] {
        m_failure.reset();
        work(RoutineEntry(*m_desk.selected()));
    });
    row->addWidget(button);
    return button;
}

void RoutinesDialog::offerTemplates()
{
    m_offersTemplates = true;
}

// A menu that is opened any sooner closes when the window manager hands the dialog the focus.
void RoutinesDialog::changeEvent(QEvent *event)
{
    Dialog::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && std::exchange(m_offersTemplates, false)) {
        const int left = isRightToLeft() ? m_new->width() - m_new->menu()->sizeHint().width() : 0;
        m_new->menu()->popup(m_new->mapToGlobal(QPoint(left, m_new->height())));
    }
}

void RoutinesDialog::showList()
{
    const QList<RoutineEntry> &entries = m_desk.entries();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > entries.size())
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        const RoutineEntry &entry = entries[row];
        const QString state = entry.needsApproval()     ? tr("Not approved")
                              : !entry.routine          ? tr("Has a fault")
                              : entry.history.isEmpty() ? tr("Never run")
                                                        : entry.history.first().statusText();
        QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(entry.file.name() + u'\n' +
                      (m_desk.timesOf(entry.file).isEmpty() ? state : tr("%1 · scheduled").arg(state)));
        item->setSizeHint({0, fontMetrics().lineSpacing() * 2 + 12});
        item->setIcon(!entry.routine            ? icon(u"denied"_s, Color::Warning)
                      : entry.history.isEmpty() ? icon(u"circle"_s)
                                                : runIcon(entry.history.first()));
        if (&entry == m_desk.selected() && !item->isSelected())
            m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
    showSelected();
}

void RoutinesDialog::showSelected()
{
    const RoutineEntry *entry = m_desk.selected();
    m_empty->setVisible(!entry);
    m_detail->setVisible(entry);
    m_history->showRuns(entry ? entry->history : QList<RunRecord>());
    if (!entry)
        return;
    m_title->setText(entry->file.name());
    QStringList facts = {entry->routine ? firstLine(entry->routine->description, 300) : QString(), entry->file.path,
                         scheduleText(*entry)};
    facts.removeAll(QString());
    m_facts->setText(withLatinIsolated(facts.join(u'\n')));
    showMessage(m_problem,
                m_failure ? m_failure->message
                : entry->needsApproval()
                    ? tr("It comes with the repository, and does nothing until you have read and approved it.")
                : !entry->routine ? entry->routine.error().message
                                  : QString(),
                Color::Danger);
    m_saveKey->setVisible(m_failure && m_failure->kind == ErrorKind::Authentication);

    const bool isRunning = m_desk.isRunningHere(entry->file);
    const bool isScheduled = !m_desk.timesOf(entry->file).isEmpty();
    m_approve->setVisible(entry->needsApproval());
    m_run->setText(isRunning ? tr("S&top") : tr("&Run now"));
    m_run->setEnabled(isRunning || entry->routine);
    m_schedule->setText(isScheduled ? tr("&Unschedule") : tr("&Schedule"));
    m_schedule->setEnabled(!m_desk.isBusy() &&
                           (isScheduled || (entry->routine && !entry->routine->schedule.isEmpty())));
    m_edit->setEnabled(entry->content && entry->content->isApproved);
}

QString RoutinesDialog::scheduleText(const RoutineEntry &entry) const
{
    if (m_desk.isBusy())
        return tr("Working…");
    QString scheduled = m_desk.timesOf(entry.file);
    if (const Result<CronTimes> times = CronTimes::parse(scheduled))
        return tr("Scheduled as %1. The next run is on %2, also with this window closed.")
            .arg(scheduled, locale().toString(times->nextAfter(QDateTime::currentDateTime()), u"ddd d MMM, HH:mm"));
    if (!scheduled.isEmpty() || !entry.routine)
        return scheduled;
    return entry.routine->schedule.isEmpty() ? tr("It has no schedule. Edit it to give it one.")
                                             : tr("Not scheduled yet. Its file says %1.").arg(entry.routine->schedule);
}

void RoutinesDialog::showFailure(const Error &error)
{
    m_failure = error;
    showSelected();
}

void RoutinesDialog::runOrStop(const RoutineEntry &entry)
{
    if (m_desk.isRunningHere(entry.file))
        m_desk.stop(entry.file);
    else if (entry.routine && entry.routine->requiredVariables.isEmpty())
        m_desk.run(entry.file, {});
    else if (entry.routine)
        openOver(
            askForVariables(entry.routine->requiredVariables,
                            [this, file = entry.file](const Variables &variables) { m_desk.run(file, variables); }));
}

void RoutinesDialog::edit(const RoutineContent &content, const QString &scheduleBefore)
{
    auto *editor = new RoutineEditor(content);
    connect(editor, &RoutineEditor::saved, this,
            [this, scheduleBefore](const RoutineFile &file) { m_desk.takeSaved(file, scheduleBefore); });
    openOver(editor);
}

void RoutinesDialog::openOver(QDialog *dialog)
{
    dialog->setParent(this, dialog->windowFlags());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace sadna
