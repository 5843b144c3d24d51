// The ways out of a run that did not complete.
#pragma once

#include "agentlib/core/Event.h"

#include <QWidget>

class QPushButton;

namespace sadna {

// Whether the key or the server's address is the likely cause.
bool concernsConnection(const Error &error);

class RecoveryButtons : public QWidget
{
    Q_OBJECT

public:
    explicit RecoveryButtons(QWidget *parent);

    void setEnd(const RunEnded &end);

signals:
    void carryOnRequested();
    void connectionSetupRequested();
    void modelMenuRequested();
    void budgetsRequested();

private:
    QPushButton *m_carryOn;
    QPushButton *m_setUp;
    QPushButton *m_chooseModel;
    QPushButton *m_raiseBudget;
};

} // namespace sadna
