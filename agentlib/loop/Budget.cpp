#include "agentlib/loop/Budget.h"

#include "agentlib/store/Ledger.h"

namespace sadna {
namespace {

// With fewer tokens than this a reply would only be cut off.
constexpr qint64 shortestUsefulReply = 256;
// With this many, a request does not wait for others to give back what they did not need.
constexpr qint64 ampleReply = 16'000;

struct Limit {
    Money cap;
    Money spent;
    Money held;
    QString advice; // with %1 for the cap and %2 for what is spent
};

// As if nothing were cached, and all of it written to the cache.
Money highestCost(const ModelInfo &model, Usage usage, qint64 output)
{
    usage.output = output;
    Usage written = usage;
    written.cacheWrite5m = std::exchange(written.input, 0);
    return *qMax(model.charge(usage).cost, model.charge(written).cost);
}

qint64 affordableTokens(const ModelInfo &model, const Usage &most, qint64 picoUsd)
{
    const qint64 base = highestCost(model, most, 0).picoUsd;
    const qint64 perToken = highestCost(model, most, 1).picoUsd - base;
    if (picoUsd < base)
        return 0;
    return perToken > 0 ? qMin(most.output, (picoUsd - base) / perToken) : most.output;
}

Allowance tightest(const QList<Limit> &limits, const ModelInfo &model, const Usage &most)
{
    Allowance allowance{.maxTokens = most.output};
    for (const Limit &limit : limits) {
        if (limit.cap == Money())
            continue;
        const Error shortage{limit.advice.arg(limit.cap.toString(), limit.spent.toString())};
        const qint64 left = limit.cap.picoUsd - limit.spent.picoUsd;
        if (affordableTokens(model, most, left) < qMin(most.output, shortestUsefulReply))
            return {.shortage = shortage};
        const qint64 tokens = affordableTokens(model, most, left - limit.held.picoUsd);
        allowance.mustWait |= limit.held > Money() && tokens < qMin(most.output, ampleReply);
        if (tokens < allowance.maxTokens) {
            allowance.maxTokens = tokens;
            allowance.shortage = shortage;
        }
    }
    return allowance;
}

Money mostSpent(const ConversationState &state)
{
    return Money{state.spending().known.picoUsd + state.unreported().picoUsd};
}

Result<Money> mostSpentToday(Store &store)
{
    const qint64 midnight = startOfLastDays(1);
    const Result<Spending> known = store.spendingSince(midnight);
    SADNA_TRY(known);
    const Result<Money> unreported = unreportedSince(store, midnight);
    SADNA_TRY(unreported);
    return Money{known->known.picoUsd + unreported->picoUsd};
}

} // namespace

Result<Caps> Caps::load(const ProjectSettings &settings)
{
    const Result<Money> day = loadDayBudget();
    SADNA_TRY(day);
    return Caps{settings.runBudget, settings.conversationBudget, *day};
}

Result<bool> Caps::bind(const ModelInfo &model) const
{
    if (std::max({run, conversation, day}) == Money() || model.isFree())
        return false;
    if (model.prices.isEmpty())
        return fail(Tr::tr("A dollar budget cannot be kept with %1, whose price is unknown. Give its price on the "
                           "Providers page or in models.json, or remove the budget.")
                        .arg(model.id),
                    ErrorKind::Usage);
    return true;
}

Budget::Budget(const ConversationState &stateBeforeRun) : m_spentBefore(mostSpent(stateBeforeRun)) {}

Result<Allowance> Budget::allow(const Caps &caps, const ModelInfo &model, const Usage &most, ConversationWriter &writer)
{
    const Money spent = mostSpent(writer.state());
    const Money held = heldInRun();
    QList<Limit> limits = {
        {caps.run, Money{spent.picoUsd - m_spentBefore.picoUsd}, held,
         Tr::tr("This run has spent %2 of its budget of %1, and the rest may not cover the next step. Continue to "
                "start a new run, or raise the budget.")},
        {caps.conversation, spent, held,
         Tr::tr("This conversation has spent %2 of its budget of %1, and the rest may not cover the next step. Raise "
                "the budget in the project's settings, then continue.")}};
    std::optional<WriterLock> dayLock;
    if (caps.day > Money()) {
        Result<WriterLock> lock = DayHold::lockAll();
        if (!lock && lock.error().kind == ErrorKind::Busy)
            return Allowance{.mustWait = true};
        SADNA_TRY(lock);
        dayLock.emplace(std::move(*lock));
        // In this order, a request that ends in between is counted twice rather than not at all.
        const Money heldToday = DayHold::total();
        const Result<Money> today = mostSpentToday(writer.store());
        SADNA_TRY(today);
        limits.append({caps.day, *today, heldToday,
                       Tr::tr("Today's runs have spent %2 of the daily budget of %1, and the rest may not cover the "
                              "next step. Raise the budget or wait for tomorrow, then continue.")});
    }

    Allowance allowance = tightest(limits, model, most);
    if (allowance.mustWait || allowance.maxTokens == 0)
        return allowance;
    allowance.heldInRun = std::make_shared<const Money>(highestCost(model, most, allowance.maxTokens));
    m_holds.append(allowance.heldInRun);
    if (dayLock) {
        Result<std::unique_ptr<DayHold>> hold = DayHold::make(*allowance.heldInRun);
        SADNA_TRY(hold);
        allowance.heldInDay = std::move(*hold);
    }
    return allowance;
}

Money Budget::heldInRun()
{
    m_holds.removeIf([](const auto &hold) { return hold.expired(); });
    Money held;
    for (const auto &hold : std::as_const(m_holds)) {
        if (const std::shared_ptr<const Money> amount = hold.lock())
            held += *amount;
    }
    return held;
}

} // namespace sadna
