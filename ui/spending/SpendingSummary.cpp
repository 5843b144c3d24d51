#include "ui/spending/SpendingSummary.h"

#include "ui/theme/Formatting.h"

#include <QLocale>
#include <QMap>

namespace sadna {
namespace {

constexpr int mostDailyBars = 92;

QList<SpendingShare> sharesOverTime(const QList<DailySpending> &rows, QDate first, QDate last, bool byMonth)
{
    const auto startOf = [byMonth](QDate day) { return byMonth ? day.addDays(1 - day.day()) : day; };
    const QLocale locale;
    QMap<QDate, SpendingShare> shares;
    for (QDate start = startOf(first); start <= last; start = byMonth ? start.addMonths(1) : start.addDays(1))
        shares.insert(start, {locale.toString(start, byMonth ? u"MMM yyyy" : u"d MMM"),
                              locale.toString(start, byMonth ? u"MMMM yyyy" : u"ddd d MMM yyyy")});
    for (const DailySpending &row : rows)
        shares[startOf(row.day)].spending += row.spending;
    return shares.values();
}

QList<SpendingShare> largestFirst(const QMap<QString, SpendingShare> &byKey)
{
    QList<SpendingShare> shares = byKey.values();
    std::ranges::stable_sort(shares, std::greater(), [](const SpendingShare &share) { return share.spending.known; });
    return shares;
}

QList<SpendingShare> sharesByProject(const QList<DailySpending> &rows)
{
    QMap<QString, Spending> byFolder;
    for (const DailySpending &row : rows)
        byFolder[row.project] += row.spending;
    // A worktree has the key of its project, which starts with that one's name.
    QMap<QString, SpendingShare> shares;
    for (const auto &[folder, spending] : byFolder.asKeyValueRange()) {
        const QString key = projectKey(folder);
        SpendingShare &share = shares[key];
        share.label = key.section(u'-', 0, -2);
        if (share.detail.isEmpty() || folder.size() < share.detail.size())
            share.detail = folder;
        share.spending += spending;
    }
    return largestFirst(shares);
}

QList<SpendingShare> sharesByModel(const QList<DailySpending> &rows)
{
    QMap<QString, SpendingShare> shares;
    for (const DailySpending &row : rows) {
        SpendingShare &share = shares[row.model];
        share.label = share.detail = row.model;
        share.spending += row.spending;
    }
    return largestFirst(shares);
}

} // namespace

Result<SpendingSummary> summariseSpending(Store &store, int days)
{
    const Result<QList<DailySpending>> rows = dailySpending(store, startOfLastDays(days));
    SADNA_TRY(rows);
    QDate last = QDate::currentDate();
    QDate first = last.addDays(1 - qMax(days, 7));
    if (!rows->isEmpty()) {
        first = qMin(first, rows->first().day);
        last = qMax(last, rows->last().day); // the clock may have been set back
    }
    const bool byMonth = first.daysTo(last) >= mostDailyBars;
    return SpendingSummary{totalOf(*rows), byMonth, sharesOverTime(*rows, first, last, byMonth), sharesByProject(*rows),
                           sharesByModel(*rows)};
}

QString describeUse(const Spending &spending)
{
    return Tr::tr("%Ln request(s) · %1 tokens", nullptr, spending.requests)
        .arg(formatTokens(spending.usage.prompt() + spending.usage.output));
}

} // namespace sadna
