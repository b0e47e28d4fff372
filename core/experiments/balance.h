// Searches for values of some traits under which some species survive, and confirms them on other seeds.
#pragma once

#include "core/experiments/origin.h"
#include "core/experiments/trait_values.h"

namespace warren {

struct FreeTrait {
    std::string species;
    std::string trait;
    Interval range;
};

/// The limits in its file. Where it has none, a quarter of its value and four times its value.
Interval defaultRange(const Trait& trait);

struct Balance {
    Origin origin;
    std::vector<FreeTrait> traits;
    std::vector<SpeciesId> keep;
    std::vector<std::uint64_t> seeds; // For the search. Confirming takes the ones after the highest.
    int confirmations = 10;
    Tick ticks = 0; // After the origin's.
    int rounds = 30;

    /// Nine in ten of the confirming runs, rounded up.
    int needed() const { return confirmations - confirmations / 10; }
};

struct BalanceResult {
    enum class Ending { AlreadyBalanced, Found, NotFound, Cancelled };

    Ending ending = Ending::NotFound;
    std::vector<TraitValue> changes; // Unless they were found, the best that were tried.
    std::int64_t runs = 0;

    /// Seeds that the search had not seen, and on how many of them all survived. Empty if it was cancelled.
    std::vector<std::uint64_t> confirmedOn;
    int survivedBefore = 0;
    int survivedAfter = 0;
};

/// Takes the share of the rounds that is done, and a sentence. Returning false cancels.
using BalanceProgress = std::function<bool(double fraction, const std::string& doing)>;

/// Throws InputError.
void checkBalance(const Balance& balance);

/// The result is the same at any number of threads.
BalanceResult findBalance(const Balance& balance, int threads, const BalanceProgress& progress = {});

/// What the result means, in a sentence or two.
std::string summaryOf(const Balance& balance, const BalanceResult& result);

} // namespace warren
