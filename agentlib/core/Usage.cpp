#include "agentlib/core/Usage.h"

#include "agentlib/core/Tr.h"

#include <cmath>
#include <limits>

namespace sadna {
namespace {

constexpr double picoPerUsd = 1e12;

int shownDecimals(Money money)
{
    const double amount = std::abs(money.usd());
    return money.picoUsd == 0 || amount >= 0.1 ? 2 : amount >= 0.001 ? 3 : 4;
}

// To the decimals that are shown, so that what is said to be a lower bound is one.
Money roundedDown(Money money)
{
    const auto unit = qint64(std::pow(10, 12 - shownDecimals(money)));
    return money.picoUsd < unit ? money : Money{money.picoUsd / unit * unit};
}

} // namespace

Money Money::fromUsd(double usd)
{
    return {std::llround(usd * picoPerUsd)};
}

std::optional<Money> Money::fromBudget(double usd)
{
    // An amount that rounds to nothing must not come to mean "no cap".
    return usd == 0 || (usd >= 1 / picoPerUsd && usd <= 1e6) ? std::optional(fromUsd(usd)) : std::nullopt;
}

double Money::usd() const
{
    return double(picoUsd) / picoPerUsd;
}

QString Money::toString() const
{
    const double amount = std::abs(usd());
    if (picoUsd > 0 && amount < 0.0001)
        return u"<$0.0001"_s;
    return (picoUsd < 0 ? u"−$"_s : u"$"_s) + QString::number(amount, 'f', shownDecimals(*this));
}

Money &Money::operator+=(Money other)
{
    // A server can report any count; a sum must not wrap around to look cheap.
    if (__builtin_add_overflow(picoUsd, other.picoUsd, &picoUsd))
        picoUsd = std::numeric_limits<qint64>::max();
    return *this;
}

Usage &Usage::operator+=(const Usage &other)
{
    input += other.input;
    output += other.output;
    thinking += other.thinking;
    cacheRead += other.cacheRead;
    cacheWrite5m += other.cacheWrite5m;
    cacheWrite1h += other.cacheWrite1h;
    webSearches += other.webSearches;
    return *this;
}

std::optional<Money> Spending::cost() const
{
    return unpriced > 0 ? std::nullopt : std::optional(known);
}

QString Spending::toString() const
{
    if (unpriced > 0 && known == Money{})
        return Tr::tr("unknown");
    return unpriced > 0 || partial > 0 ? u"≥ "_s + roundedDown(known).toString() : known.toString();
}

Spending &Spending::operator+=(const Charge &charge)
{
    return *this += Spending{.usage = charge.usage,
                             .known = charge.cost.value_or(Money{}),
                             .cacheSaving = charge.cacheSaving,
                             .requests = 1,
                             .unpriced = charge.cost ? 0 : 1,
                             .partial = charge.partial ? 1 : 0};
}

Spending &Spending::operator+=(const Spending &other)
{
    usage += other.usage;
    known += other.known;
    cacheSaving += other.cacheSaving;
    requests += other.requests;
    unpriced += other.unpriced;
    partial += other.partial;
    return *this;
}

} // namespace sadna
