// The small dialogs that come before something is done with a routine. Each calls `agreed` if the user goes ahead.
#pragma once

#include "agentlib/automation/routines/RoutineFile.h"

class QDialog;

namespace sadna {

QDialog *askForVariables(const QStringList &names, const std::function<void(const automation::Variables &)> &agreed);
QDialog *askForApproval(const automation::RoutineContent &content, const std::function<void()> &agreed);

} // namespace sadna
