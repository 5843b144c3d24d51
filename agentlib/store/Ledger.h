// What every request cost. Entries outlive their conversations, so that deleting one cannot lower a total.
#pragma once

#include "agentlib/store/Store.h"

#include <QDate>

namespace sadna {

struct LedgerEntry {
    qint64 timeMs = 0;
    qint64 conversationKey = 0;
    qint64 seq = 0;
    QString project;
    QString model;
    Charge charge;
};

Result<> addLedgerEntry(Database &database, const LedgerEntry &entry);

// The sum of one local day's entries for one project and model.
struct DailySpending {
    QDate day;
    QString project;
    QString model;
    Spending spending;
};

// Ordered by day, project and model.
Result<QList<DailySpending>> dailySpending(Store &store, qint64 sinceMs = 0);

// Much quicker than their sum, which cannot change unless this does.
Result<qint64> entriesSince(Store &store, qint64 sinceMs);

Spending totalOf(const QList<DailySpending> &rows);

// What the requests that broke off may have cost beyond their entries, in the conversations that still exist.
Result<Money> unreportedSince(Store &store, qint64 sinceMs);

// The local midnight that begins a period of so many days, the last of which is today. 0: all time.
qint64 startOfLastDays(int days);

} // namespace sadna
