// Tokens and what they cost, in integers.
#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace sadna {

struct Money {
    qint64 picoUsd = 0; // a price of one micro-dollar per million tokens is one of these per token

    static Money fromUsd(double usd);
    static std::optional<Money> fromBudget(double usd); // empty unless it is from 0 to a million
    double usd() const;
    QString toString() const; // "$1.02", or "$0.0042" where cents would hide the amount

    Money &operator+=(Money other);
    auto operator<=>(const Money &) const = default;
};

struct Usage {
    qint64 input = 0; // neither read from the cache nor written to it
    qint64 output = 0;
    qint64 thinking = 0; // part of output
    qint64 cacheRead = 0;
    qint64 cacheWrite5m = 0;
    qint64 cacheWrite1h = 0;
    qint64 webSearches = 0;

    qint64 cacheWrite() const { return cacheWrite5m + cacheWrite1h; }
    qint64 prompt() const { return input + cacheRead + cacheWrite(); }

    Usage &operator+=(const Usage &other);
    bool operator==(const Usage &) const = default;
};

// The ledger entry of one request.
struct Charge {
    Usage usage;
    std::optional<Money> cost; // empty when the price or the usage is unknown
    Money cacheSaving;         // against the same request uncached; negative when it mostly wrote
    bool partial = false;      // the stream ended before its final counts, so the cost is a lower bound
    Money unreported;          // the most that it may have cost beyond that; only dollar caps count it

    bool operator==(const Charge &) const = default;
};

// A sum of ledger entries.
struct Spending {
    Usage usage;
    Money known;
    Money cacheSaving;
    int requests = 0;
    int unpriced = 0; // requests whose cost is unknown
    int partial = 0;

    std::optional<Money> cost() const; // empty when any request is unpriced
    QString toString() const;          // "$0.14", "≥ $0.14" or "unknown"

    Spending &operator+=(const Charge &charge);
    Spending &operator+=(const Spending &other);
    bool operator==(const Spending &) const = default;
};

} // namespace sadna
