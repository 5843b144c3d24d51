#include "ui/chat/RecoveryButtons.h"

#include "ui/chat/FlowLayout.h"
#include "ui/theme/FlatStyle.h"

#include <QPushButton>

namespace sadna {

bool concernsConnection(const Error &error)
{
    return error.kind == ErrorKind::Authentication || error.kind == ErrorKind::Network;
}

RecoveryButtons::RecoveryButtons(QWidget *parent) : QWidget(parent)
{
    setCursor(Qt::ArrowCursor);
    hide();
    auto *line = new FlowLayout;
    line->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(line);
    const auto addButton = [&](const char *name, const QString &caption, void (RecoveryButtons::*signal)()) {
        auto *button = new QPushButton(caption, this);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, signal);
        line->addWidget(button);
        return button;
    };
    m_carryOn = addButton("carryOn", {}, &RecoveryButtons::carryOnRequested);
    m_setUp = addButton("setUpConnection", tr("Set up the connection"), &RecoveryButtons::connectionSetupRequested);
    m_chooseModel = addButton("chooseModel", tr("Choose another model"), &RecoveryButtons::modelMenuRequested);
    m_raiseBudget = addButton("editBudgets", tr("Raise the budget…"), &RecoveryButtons::budgetsRequested);
    setPrimary(m_carryOn);
}

void RecoveryButtons::setEnd(const RunEnded &end)
{
    const bool refused = end.outcome == Outcome::Refused;
    m_carryOn->setText(refused || end.outcome == Outcome::Failed ? tr("Retry") : tr("Continue"));
    m_raiseBudget->setVisible(end.outcome == Outcome::OverBudget);
    m_setUp->setVisible(concernsConnection(end.error));
    m_chooseModel->setVisible(refused || end.error.kind == ErrorKind::UnknownModel ||
                              end.error.kind == ErrorKind::Overloaded);
}

} // namespace sadna
