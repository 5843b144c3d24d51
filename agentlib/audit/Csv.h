// The audit trail and the ledger as CSV, in which no text can act as a spreadsheet formula.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/store/Ledger.h"

namespace sadna {

QByteArray auditCsv(const ConversationState &state);
QByteArray spendingCsv(const QList<DailySpending> &rows);

} // namespace sadna
