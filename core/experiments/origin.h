// Where the runs of an experiment start, and the steps that every such run shares.
#pragma once

#include "core/history/recording.h"
#include "core/sim/simulation.h"

#include <functional>
#include <string>
#include <vector>

namespace warren {

constexpr std::int64_t kMaxRuns = 1'000'000;

struct Origin {
    DesignPtr design;
    /// Runs go on from this one's playhead, each with another future. Without it they start at tick 0.
    std::shared_ptr<const Recording> past;
    /// If set, it is told what each run could not place, on any thread.
    std::function<void(const Warning&)> warn;

    Tick tick() const { return past ? past->playhead.tick : 0; }
    /// Passes on the warnings of a run, with its seed.
    void passOn(Simulation& run, std::uint64_t seed) const;
};

Warning withSeed(const Warning& warning, std::uint64_t seed);

/// Lets through the first warning about each place, since many runs would say the same. For any thread.
std::function<void(const Warning&)> oncePerPlace(std::function<void(const Warning&)> warn);

/// What sets one run apart from the others of its origin.
struct RunSettings {
    std::uint64_t seed = 0;
    std::vector<TraitValue> traits;
    std::vector<std::string> without; // Species or tags.

    bool changesDesign() const { return !traits.empty() || !without.empty(); }
};

/// Throws InputError for an unknown trait, or a value that does not suit it.
DesignPtr designOfRun(const Origin& origin, const RunSettings& run);

/// The world that `warren run` starts from, given the same settings.
Simulation startRun(const Origin& origin, const RunSettings& run, int threads);

/// Steps until the tick `last`, or an explosion. Returns false if `afterTick` did, which stops it too.
bool runUntil(Simulation& simulation, Tick last, const std::function<bool()>& afterTick);

/// The plants and animals that the scenario itself brings in. Those that change the terrain count only if
/// they eat.
std::vector<SpeciesId> residentsOf(const Design& design);

/// Throws InputError.
void checkWithinLimits(const std::string& species, const Trait& trait, double value);

/// `SPECIES.TRAIT=VALUE`, as `--set` takes it.
std::string settingText(const TraitValue& value);

/// Without the noise of binary fractions, so that 0.1 + 0.2 is written and read back as 0.3.
double toDigits(double value, int significantDigits);

} // namespace warren
