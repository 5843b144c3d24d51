#include "agentlib/store/Ledger.h"

#include "agentlib/store/Database.h"

#include <map>

namespace sadna {

Result<> addLedgerEntry(Database &database, const LedgerEntry &entry)
{
    const Charge &charge = entry.charge;
    const Usage &usage = charge.usage;
    return database.run("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {entry.timeMs, entry.conversationKey, entry.seq, entry.project, entry.model, usage.input,
                         usage.output, usage.thinking, usage.cacheRead, usage.cacheWrite5m, usage.cacheWrite1h,
                         charge.cost ? QVariant(charge.cost->picoUsd) : QVariant(), charge.cacheSaving.picoUsd,
                         charge.partial, usage.webSearches});
}

Result<QList<DailySpending>> dailySpending(Store &store, qint64 sinceMs)
{
    std::map<std::tuple<QDate, QString, QString>, Spending> sums;
    QDate day;
    qint64 dayEndMs = std::numeric_limits<qint64>::min();
    SADNA_TRY(store.database().run(
        "SELECT input, output, thinking, cache_read, cache_write_5m, cache_write_1h, cost, cache_saving, partial,"
        " time, project, model, web_searches FROM ledger WHERE time >= ? ORDER BY time",
        {sinceMs}, [&](const QSqlQuery &row) {
            const auto number = [&](int column) { return row.value(column).toLongLong(); };
            if (number(9) > dayEndMs) {
                day = QDateTime::fromMSecsSinceEpoch(number(9)).date();
                dayEndMs = day.endOfDay().toMSecsSinceEpoch();
            }
            sums[{day, row.value(10).toString(), row.value(11).toString()}] +=
                Charge{.usage = {number(0), number(1), number(2), number(3), number(4), number(5), number(12)},
                       .cost = row.isNull(6) ? std::nullopt : std::optional(Money{number(6)}),
                       .cacheSaving = {number(7)},
                       .partial = number(8) != 0};
        }));
    QList<DailySpending> rows;
    for (const auto &[key, spending] : sums)
        rows.append({std::get<0>(key), std::get<1>(key), std::get<2>(key), spending});
    return rows;
}

Result<qint64> entriesSince(Store &store, qint64 sinceMs)
{
    const Result<QVariant> count = store.database().value("SELECT count(*) FROM ledger WHERE time >= ?", {sinceMs});
    SADNA_TRY(count);
    return count->toLongLong();
}

Spending totalOf(const QList<DailySpending> &rows)
{
    Spending total;
    for (const DailySpending &row : rows)
        total += row.spending;
    return total;
}

Result<Money> unreportedSince(Store &store, qint64 sinceMs)
{
    const Result<QVariant> sum = store.database().value(
        "SELECT sum(json_extract(CAST(body AS TEXT), '$.charge.unreported')) FROM ledger JOIN events"
        " USING (conversation, seq) WHERE time >= ? AND (partial OR cost IS NULL)",
        {sinceMs});
    SADNA_TRY(sum);
    return Money{sum->toLongLong()};
}

qint64 startOfLastDays(int days)
{
    return days > 0 ? QDate::currentDate().addDays(1 - days).startOfDay().toMSecsSinceEpoch() : 0;
}

} // namespace sadna
