// The ledger of a period, summed by time, by project and by model. Each of the three adds up to the total.
#pragma once

#include "agentlib/store/Ledger.h"

namespace sadna {

struct SpendingShare {
    QString label;
    QString detail; // a project's folder, or a bar's date in full
    Spending spending;
};

struct SpendingSummary {
    Spending total;
    bool isByMonth = false;
    QList<SpendingShare> overTime;  // every day or, of a long period, every month
    QList<SpendingShare> byProject; // the largest first
    QList<SpendingShare> byModel;
};

// Of the last so many days, today included. 0: all time.
Result<SpendingSummary> summariseSpending(Store &store, int days);

// "12 requests · 4.1k tokens"
QString describeUse(const Spending &spending);

} // namespace sadna
