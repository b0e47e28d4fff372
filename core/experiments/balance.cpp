#include "core/experiments/balance.h"

#include "core/experiments/batch.h"
#include "core/experiments/survival.h"
#include "core/world/random.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace warren {
namespace {

constexpr int kCandidatesInRound = 8;

using Tuning = std::vector<double>; // One for each free trait.

/// Maps a trait's range onto 0 to 1, by ratios where it can, since doubling a small value matters as much as
/// doubling a large one.
struct TraitScale {
    Interval range;
    bool whole = false;

    double offset() const { return range.low > 0 ? 0 : (range.high - range.low) / 20 - range.low; }
    double logLength() const { return std::log((range.high + offset()) / (range.low + offset())); }
    double placeOf(double value) const
    {
        return std::log((std::clamp(value, range.low, range.high) + offset()) / (range.low + offset())) /
               logLength();
    }
    double valueAt(double place) const
    {
        // Two digits, or as many more as a narrow range needs.
        const double size = std::max(std::abs(range.low), std::abs(range.high));
        const int digits = 2 + static_cast<int>(std::log10(size / (range.high - range.low)) + 0.3);
        const double value =
            toDigits((range.low + offset()) * std::exp(place * logLength()) - offset(), digits);
        // Near zero, two digits would be far finer than the range.
        const double grain = whole ? 1 : std::pow(10, std::floor(std::log10(range.high - range.low)) - 3);
        return std::clamp(toDigits(std::round(value / grain) * grain, 12), range.low, range.high);
    }
};

struct Candidate {
    Tuning values;
    double score = 0; // One for each seed that it came through, and a part for the first that it did not.
};

struct SearchCancelled : std::exception {};

/// Evolves one best candidate. A candidate stops at its first failure, so bad ones cost little.
class BalanceSearch {
public:
    BalanceSearch(const Balance& balance, int threads, const BalanceProgress& progress);

    BalanceResult run();

private:
    std::vector<TraitValue> changesIn(const Tuning& values) const;
    double distanceOf(const Tuning& values) const;
    bool passes(const Candidate& candidate) const { return candidate.score >= seeds_.size(); }
    void runAll(std::int64_t count, const std::string& doing, const BatchWork& work);
    std::vector<Candidate> tryOut(const std::vector<Tuning>& tried, const std::string& doing);
    std::vector<std::uint64_t> failuresOf(const Tuning& values, const std::vector<std::uint64_t>& seeds,
                                          const std::string& doing);
    Tuning variant();
    void searchOneRound();
    void simplify();
    bool confirm();
    void search();

    const Balance& balance_;
    int threads_;
    const BalanceProgress& progress_;
    std::vector<TraitScale> scales_;
    Tuning original_;
    std::vector<std::uint64_t> seeds_;
    std::uint64_t highestSeed_;
    Random random_;
    std::set<Tuning> tried_;
    Candidate best_;
    Tuning lastConfirmed_;
    int round_ = 0;
    BalanceResult result_;
};

BalanceSearch::BalanceSearch(const Balance& balance, int threads, const BalanceProgress& progress)
    : balance_(balance), threads_(threads), progress_(progress), seeds_(balance.seeds),
      highestSeed_(std::ranges::max(seeds_)), random_(seeds_.front())
{
    for (const FreeTrait& free : balance.traits) {
        const double value = traitNamed(*balance.origin.design, free.species, free.trait).value;
        const auto [low, high] = free.range;
        const bool whole = value == std::round(value) && low == std::round(low) && high == std::round(high);
        scales_.push_back({free.range, whole && high - low >= 5});
        original_.push_back(value);
    }
    best_.values = original_;
    tried_.insert(original_);
}

std::vector<TraitValue> BalanceSearch::changesIn(const Tuning& values) const
{
    std::vector<TraitValue> changes;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (values[i] != original_[i])
            changes.push_back({balance_.traits[i].species, balance_.traits[i].trait, values[i]});
    return changes;
}

double BalanceSearch::distanceOf(const Tuning& values) const
{
    double distance = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
        distance += std::abs(scales_[i].placeOf(values[i]) - scales_[i].placeOf(original_[i]));
    return distance;
}

void BalanceSearch::runAll(std::int64_t count, const std::string& doing, const BatchWork& work)
{
    const double fraction = 1.0 * round_ / (balance_.rounds + 1);
    if (!runBatch(count, threads_, work, [&](double) { return !progress_ || progress_(fraction, doing); }))
        throw SearchCancelled();
}

std::vector<Candidate> BalanceSearch::tryOut(const std::vector<Tuning>& tried, const std::string& doing)
{
    std::vector<Candidate> candidates(tried.size());
    runAll(std::ssize(tried), doing, [&](std::int64_t index, RunLink& link) -> Delivery {
        const std::vector<TraitValue> changes = changesIn(tried[index]);
        double score = 0;
        std::size_t runs = 0;
        while (runs < seeds_.size() && score == runs && link.report(0))
            score += survivalOf(balance_, {seeds_[runs++], changes}, link.threads(),
                                [&](double) { return link.report(0); });
        return [&, index, score, runs] {
            candidates[index] = {tried[index], score};
            result_.runs += static_cast<std::int64_t>(runs);
            return true;
        };
    });
    return candidates;
}

std::vector<std::uint64_t> BalanceSearch::failuresOf(const Tuning& values,
                                                     const std::vector<std::uint64_t>& seeds,
                                                     const std::string& doing)
{
    const std::vector<TraitValue> changes = changesIn(values);
    std::vector<std::uint64_t> failures;
    runAll(std::ssize(seeds), doing, [&](std::int64_t index, RunLink& link) -> Delivery {
        const double survival = survivalOf(balance_, {seeds[index], changes}, link.threads(),
                                           [&](double fraction) { return link.report(fraction); });
        return [&, index, survival] {
            if (survival < 1)
                failures.push_back(seeds[index]);
            ++result_.runs;
            return true;
        };
    });
    std::ranges::sort(failures);
    return failures;
}

/// Moves one trait of the best candidate, and up to about two more. Most moves leap until it survives a seed.
Tuning BalanceSearch::variant()
{
    const auto unit = [this] { return random_.below(kCertain) / double{kCertain}; };
    const auto count = static_cast<int>(scales_.size());
    const int certain = random_.below(count);
    const bool leap = best_.score < 1 ? random_.below(4) > 0 : random_.below(4) == 0;
    Tuning values = best_.values;
    for (int i = 0; i < count; ++i) {
        if (i != certain && random_.below(count + 2) >= 2)
            continue;
        const double near = scales_[i].placeOf(values[i]) + (unit() - 0.5) * 0.4;
        values[i] = scales_[i].valueAt(leap ? unit() : std::clamp(near, 0.0, 1.0));
    }
    return values;
}

void BalanceSearch::searchOneRound()
{
    std::vector<Tuning> fresh;
    for (int draw = 0; draw < 50 * kCandidatesInRound && fresh.size() < kCandidatesInRound; ++draw)
        if (Tuning values = variant(); tried_.insert(values).second)
            fresh.push_back(std::move(values));
    const std::string doing =
        fmt::format("Round {} of at most {}. The best values so far come through {} of {} seeds.", round_,
                    balance_.rounds, static_cast<int>(best_.score), seeds_.size());
    for (Candidate& candidate : tryOut(fresh, doing))
        if (std::pair(candidate.score, -distanceOf(candidate.values)) >
            std::pair(best_.score, -distanceOf(best_.values)))
            best_ = std::move(candidate);
}

/// Takes back the changes that survival does not need, and halves those that go to the end of a range, where
/// a species tends to survive by hardly living.
void BalanceSearch::simplify()
{
    while (true) {
        std::vector<Tuning> simpler;
        const auto propose = [&](std::size_t trait, double value) {
            Tuning values = best_.values;
            values[trait] = value;
            if (tried_.insert(values).second)
                simpler.push_back(std::move(values));
        };
        for (std::size_t i = 0; i < original_.size(); ++i) {
            propose(i, original_[i]);
            const TraitScale& scale = scales_[i];
            const double place = scale.placeOf(best_.values[i]);
            if (best_.values[i] != original_[i] && (place < 0.1 || place > 0.9))
                propose(i, scale.valueAt((place + scale.placeOf(original_[i])) / 2));
        }
        std::vector<Candidate> candidates =
            tryOut(simpler, "Found values that work. Looking for a smaller change.");
        std::erase_if(candidates, [this](const Candidate& candidate) { return !passes(candidate); });
        if (candidates.empty())
            return;
        best_ =
            std::ranges::min(candidates, {}, [this](const Candidate& one) { return distanceOf(one.values); });
    }
}

/// A seed that refutes the best candidate joins the search, and so never confirms another.
bool BalanceSearch::confirm()
{
    // Values get one chance, or they could pass by being tried until they are lucky.
    if (std::exchange(lastConfirmed_, best_.values) == best_.values)
        return false;
    result_.confirmedOn.resize(balance_.confirmations);
    std::iota(result_.confirmedOn.begin(), result_.confirmedOn.end(), highestSeed_ + 1);
    highestSeed_ = result_.confirmedOn.back();
    const auto failures = failuresOf(best_.values, result_.confirmedOn, "Confirming on other seeds.");
    result_.survivedAfter = balance_.confirmations - static_cast<int>(failures.size());
    if (result_.survivedAfter >= balance_.needed())
        return true;
    seeds_.insert(seeds_.begin(), failures.front());
    best_.score = 1 - 1e-9; // Only one that comes through that seed is better.
    return false;
}

void BalanceSearch::search()
{
    best_ = tryOut({original_}, "Trying the values as they are.").front();
    bool confirmed = passes(best_) && confirm();
    while (!confirmed && round_ < balance_.rounds) {
        ++round_;
        searchOneRound();
        if (passes(best_)) {
            simplify();
            confirmed = confirm();
        }
    }
    // The best of a search that ran out may have failed by one seed's bad luck.
    confirmed = confirmed || confirm();

    result_.survivedBefore = result_.survivedAfter;
    if (best_.values != original_) {
        const auto failures =
            failuresOf(original_, result_.confirmedOn, "Running the old values on the same seeds.");
        result_.survivedBefore = balance_.confirmations - static_cast<int>(failures.size());
    }
    using enum BalanceResult::Ending;
    result_.ending = !confirmed ? NotFound : best_.values == original_ ? AlreadyBalanced : Found;
}

BalanceResult BalanceSearch::run()
{
    try {
        search();
    } catch (const SearchCancelled&) {
        result_ = {.ending = BalanceResult::Ending::Cancelled, .runs = result_.runs};
    }
    result_.changes = changesIn(best_.values);
    return result_;
}

} // namespace

Interval defaultRange(const Trait& trait)
{
    const auto [low, high] = std::minmax({trait.value / 4, trait.value == 0 ? 1 : trait.value * 4});
    return {trait.min.value_or(low), trait.max.value_or(high)};
}

void checkBalance(const Balance& balance)
{
    const Design& design = *balance.origin.design;
    if (balance.traits.empty())
        throw InputError("choose at least one trait that may move");
    if (balance.keep.empty())
        throw InputError("choose at least one species that has to survive");
    if (balance.ticks < 1 || balance.ticks > kMaxTick - balance.origin.tick())
        throw InputError(fmt::format("a run needs at least one tick, and cannot go past tick {}", kMaxTick));
    const double runs =
        (balance.rounds + 1.0) * (kCandidatesInRound * balance.seeds.size() + balance.confirmations);
    if (balance.seeds.empty() || runs > kMaxRuns)
        throw InputError(
            fmt::format("a search needs a seed, and may take at most {} runs; this one could take {:.0f}",
                        kMaxRuns, runs));
    for (const SpeciesId id : balance.keep)
        if (design.species[id].absent)
            throw InputError(
                fmt::format("'{}' has been left out, so it cannot survive", design.species[id].name));

    std::set<std::string> keys;
    for (const FreeTrait& free : balance.traits) {
        const Trait& trait = traitNamed(design, free.species, free.trait);
        const auto [low, high] = free.range;
        const std::string key = traitKey(free.species, free.trait);
        if (!keys.insert(key).second)
            throw InputError(key + " is given twice");
        if (low >= high)
            throw InputError(fmt::format("the range {}..{} leaves {} no room to move", low, high, key));
        checkWithinLimits(free.species, trait, low);
        checkWithinLimits(free.species, trait, high);
    }
}

BalanceResult findBalance(const Balance& balance, int threads, const BalanceProgress& progress)
{
    return BalanceSearch(balance, threads, progress).run();
}

std::string summaryOf(const Balance& balance, const BalanceResult& result)
{
    using enum BalanceResult::Ending;
    if (result.ending == Cancelled)
        return fmt::format("Stopped after {} runs. Nothing has been confirmed on other seeds.", result.runs);
    const std::string tally =
        fmt::format("all survive on {} of {} other seeds ({} to {})", result.survivedAfter,
                    balance.confirmations, result.confirmedOn.front(), result.confirmedOn.back());
    if (result.ending == AlreadyBalanced)
        return fmt::format("Nothing needs to change: {}.", tally);
    if (result.ending == Found)
        return fmt::format("Found in {} runs. With these values {}; with the old ones, on {}.", result.runs,
                           tally, result.survivedBefore);
    return fmt::format(
        "No balance found in {} runs. With the best values {}. Let other traits move, or allow more "
        "rounds.",
        result.runs, tally);
}

} // namespace warren
