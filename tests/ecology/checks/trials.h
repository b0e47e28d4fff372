// Running a scenario on each seed, reading the outcome, and judging the tally.
#pragma once

#include "core/sim/simulation.h"
#include "tests/ecology/checks/checks.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace warren::ecology {

/// The state of a run at its end.
struct Outcome {
    DesignPtr design;
    World world;
    std::vector<std::int64_t> living;

    std::int64_t count(std::string_view nameOrTag) const;
    /// The plant on most cells, in the whole level or in a part of it.
    std::string dominantPlant(std::optional<Rect> area = {}) const;
    std::string commonestGrazer(Rect area) const;
    /// Of SPECIES.TRAIT, in the whole level or in a part of it. Not a number if none lives there.
    double mean(std::string_view trait, std::optional<Rect> area = {}) const;
    /// The grazers and predators that are left.
    std::string animals() const;
    /// A plant, a grazer and a predator all live.
    bool chainAlive() const;
};

using Outcomes = std::vector<Outcome>;

struct RunPlan {
    std::string scenario;
    Settings settings;
    std::optional<Tick> briefTicks; // In place of the scenario's own, when the effort is brief.
    std::function<void(int run, Settings&)> adjust;
};

/// Calls `job` with the index of each seed, on all cores.
void forEachSeed(const Effort& effort, const std::function<void(int run)>& job);

Outcome finish(Simulation& simulation, Tick last);
Outcomes runSeeds(const Effort& effort, const RunPlan& plan);

/// On how many seeds the invader is established in a standard invasion trial.
int invasions(const Effort& effort, const RunPlan& plan, const std::string& invader);

/// On how many seeds something holds.
int tally(const Effort& effort, const std::function<bool(int run)>& holds);

/// The mean over the seeds, to two or three digits.
std::string average(const Effort& effort, const std::function<double(int run)>& figure);

/// The most common answer among the seeds.
std::string usual(const Effort& effort, const std::function<std::string(int run)>& answer);

/// The target is out of kFullSeeds.
Finding atLeast(int target, int seen, const Effort& effort, std::string scenario, std::string what);
Finding atMost(int target, int seen, const Effort& effort, std::string scenario, std::string what);

} // namespace warren::ecology
