// The routines: run, schedule, edit and approve them, and look through their history.
#pragma once

#include "ui/dialogs/Dialog.h"
#include "ui/routines/RoutineDesk.h"

class QBoxLayout;
class QListWidget;
class QPushButton;

namespace sadna {

class PlainLabel;
class RunHistoryView;

class RoutinesDialog : public Dialog
{
    Q_OBJECT

public:
    explicit RoutinesDialog(RoutineDesk &desk);

    // Opens the menu of templates, as soon as the dialog is on the screen.
    void offerTemplates();

signals:
    void conversationRequested(const QString &id);

protected:
    void changeEvent(QEvent *event) override;

private:
    QPushButton *addButton(QBoxLayout *row, const char *name, const QString &text,
                           const std::function<void(const RoutineEntry &)> &work);
    QWidget *makeList();
    QWidget *makeDetail();
    void showList();
    void showSelected();
    void showFailure(const Error &error);
    QString scheduleText(const RoutineEntry &entry) const;

    void runOrStop(const RoutineEntry &entry);
    void edit(const automation::RoutineContent &content, const QString &scheduleBefore);
    void openOver(QDialog *dialog);

    RoutineDesk &m_desk;
    QListWidget *m_list = nullptr;
    QPushButton *m_new = nullptr;
    PlainLabel *m_empty;
    QWidget *m_detail = nullptr;
    PlainLabel *m_title;
    PlainLabel *m_facts;
    PlainLabel *m_problem;
    QPushButton *m_run = nullptr;
    QPushButton *m_schedule = nullptr;
    QPushButton *m_edit = nullptr;
    QPushButton *m_approve = nullptr;
    QPushButton *m_saveKey = nullptr;
    bool m_offersTemplates = false;
    RunHistoryView *m_history;
    std::optional<Error> m_failure; // of the last thing that was asked for
};

} // namespace sadna
