#include "core/experiments/survival.h"

#include <algorithm>

namespace warren {

double survivalOf(const Balance& balance, const RunSettings& run, int threads,
                  const std::function<bool(double fraction)>& goOn)
{
    std::optional<Simulation> simulation;
    try {
        simulation = startRun(balance.origin, run, threads);
    } catch (const InputError&) {
        return 0;
    }
    const Tick first = simulation->tick();
    const auto elapsed = [&] { return 1.0 * (simulation->tick() - first) / (balance.ticks + 1.0); };
    SpeciesSet arrived;
    const auto noneLost = [&] {
        return std::ranges::none_of(balance.keep, [&](SpeciesId id) {
            const bool alive = simulation->living()[id] > 0;
            arrived[id] = arrived[id] || alive;
            return arrived[id] && !alive;
        });
    };
    const bool ended = noneLost() && runUntil(*simulation, first + balance.ticks,
                                              [&] { return noneLost() && goOn(elapsed()); });
    balance.origin.passOn(*simulation, run.seed);
    if (!ended || simulation->exploded())
        return elapsed();
    // One that never came has no time of death to score, so it counts as lost half way.
    return 0.5 + 0.5 * arrived.count() / balance.keep.size();
}

} // namespace warren
