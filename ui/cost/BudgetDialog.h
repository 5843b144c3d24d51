// Sets the dollar caps of a run, a conversation and a day, and carries on with a run that one of them paused.
#pragma once

#include "agentlib/loop/Budget.h"
#include "ui/dialogs/Dialog.h"

class QLineEdit;

namespace sadna {

class PlainLabel;

// It reads files.
Result<Caps> capsOfProject(const QString &project);

class BudgetDialog : public Dialog
{
    Q_OBJECT

public:
    // `pause` is why the conversation's run has paused; empty if it has not. The dialog is accepted once it has saved.
    BudgetDialog(QString project, const Caps &caps, const QString &pause);

private:
    struct Field {
        Money Caps::*cap;
        QLineEdit *input;
    };

    Result<Caps> typedCaps() const;
    void save();
    void fitHeight();
    void showProblem(const Error &error);

    QString m_project;
    QList<Field> m_fields;
    PlainLabel *m_problem;
};

} // namespace sadna
