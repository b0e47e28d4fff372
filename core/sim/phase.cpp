#include "core/sim/phase.h"

#include "core/sim/batch.h"
#include "core/sim/settle.h"

#include <algorithm>

namespace warren {

void makeRoomForNewcomers(Batch& batch, std::size_t turns)
{
    constexpr std::size_t kMostMadeInATurn = 5; // Four creatures, and what it becomes.
    for (const SpeciesId species : batch.population.program.makes)
        makeRoom(batch.engine, batch.engine.populations[species], batch.band, turns * kMostMadeInATurn);
}

std::int64_t workOf(const Engine& engine, const Population& population)
{
    const Species& species = *population.species;
    const Program& program = population.program;
    const std::int64_t living = engine.living[population.id];
    const bool onlyGrows =
        population.isPlant() && program.rules.empty() && program.habitat.empty() && species.lifespan == 0;
    constexpr int kLoneTurn = 4;
    if (living == 0 || onlyGrows)
        return 0;
    return 1 + living / species.pace * (program.batches ? 1 : kLoneTurn);
}

void takeTurns(Engine& engine, Population& population)
{
    const Species& species = *population.species;
    const Program& program = population.program;
    const std::int64_t work = workOf(engine, population);
    if (work == 0)
        return;

    if (program.unnoticed)
        unlist(engine, population);
    const auto act = population.isPlant() ? plantsAct : creaturesAct;
    const std::uint64_t key = keyed(keyed(keyed(0, engine.world.seed), engine.now), population.id);
    engine.threads.forEvenThenOddBands(work, [&](int band, int thread) {
        ThreadState& worker = engine.workers[thread];
        Batch batch{engine, population, species, worker.tallies, worker.turns, band};
        act(batch, worker.queue, key);
    });

    if (!population.isPlant())
        settle(engine, population);
    for (const SpeciesId made : program.makes)
        if (hasNewcomers(engine, engine.populations[made]))
            settle(engine, engine.populations[made]);
    for (const SpeciesId pushed : species.swapsWith.fauna)
        if (std::ranges::any_of(engine.workers,
                                [&](const ThreadState& one) { return one.tallies.strayed[pushed]; }))
            settle(engine, engine.populations[pushed]);
}

} // namespace warren
