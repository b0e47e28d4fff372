#include "core/sim/engine.h"

#include "core/sim/farm.h"
#include "core/sim/life.h"
#include "core/sim/settle.h"

#include <algorithm>
#include <bit>

namespace warren {
namespace {

/// Gives the world the layers and herds that the design needs.
World fitted(World world, const Design& design)
{
    const Size size = world.size();
    world.herds.resize(design.species.size(), Herd(bandCount(size)));
    world.events.resize(design.scenario.events.size(), kEventWaiting);
    const bool hasPlant = std::ranges::count(design.species, Kind::Plant, &Species::kind) > 0;
    if (hasPlant && world.plants.empty()) {
        world.plants = Grid<SpeciesId>(size, kNoSpecies);
        world.plantBornAt = Grid<Tick>(size);
        world.plantRipeAt = Grid<Tick>(size);
    }
    if (!design.roster.marks.empty() && world.marks.empty())
        world.marks = Grid<Mark>(size);
    if (world.dugAt.empty())
        world.dugAt = Grid<Tick>(size);
    if (world.kills.empty())
        world.kills = Grid<std::uint16_t>(size);
    return world;
}

void indexPlants(Engine& engine)
{
    const World& world = engine.world;
    Tick lastRipening = world.tick;
    for (const Tick ripeAt : world.plantRipeAt.cells())
        lastRipening = std::max(lastRipening, ripeAt);
    for (Population& population : engine.populations) {
        if (!population.isPlant() || !population.species->countsRipe)
            continue;
        const auto ahead =
            static_cast<unsigned>(std::max(lastRipening - world.tick, population.species->regrow.max));
        for (ThreadState& worker : engine.workers)
            worker.tallies.populations[population.id].ripening.resize(std::bit_ceil(ahead + 2));
    }
    forEachCell(wholeOf(world.plants.size()), [&](Point cell) {
        if (world.plants[cell] != kNoSpecies)
            indexPlant(engine, engine.tallies(), cell);
    });
}

void indexCreatures(Engine& engine)
{
    forEachCreature(engine.world, [&](SpeciesId species, const Creature& creature) {
        ++engine.tallies().populations[species].living;
        if (engine.design->species[species].solid)
            engine.ground.setTaken(creature.cell, true);
    });
    for (Population& population : engine.populations) {
        for (const std::vector<Creature>& band : engine.world.herds[population.id])
            population.settled.push_back(band.size());
        population.emigrants.resize(population.settled.size());
        settle(engine, population);
    }
}

} // namespace

Engine::Engine(DesignPtr givenDesign, World givenWorld, int threadsWanted)
    : design(std::move(givenDesign)), world(fitted(std::move(givenWorld), *design)), now(world.tick),
      ground(world), marked(world.size()), populations(design->species.size()),
      threads(threadsWanted, bandCount(world.size())),
      workers(threads.count(), ThreadState{Tallies(*design)}), living(design->species.size()),
      counts(design->species.size())
{
    for (std::size_t id = 0; id < populations.size(); ++id) {
        Population& population = populations[id];
        population.id = static_cast<SpeciesId>(id);
        population.species = &design->species[id];
        population.plant = population.species->kind == Kind::Plant;
        population.solid = population.species->solid;
        if (population.isPlant()) {
            population.cells = Bitboard(world.size());
            population.plantedWords.resize(world.size().height);
        }
    }
    for (Population& population : populations)
        population.program = compile(*this, population.id);
    startFarm(*this);

    tallies().openCells = std::ranges::count_if(world.terrain.cells(), isOpen);
    forEachCell(wholeOf(world.marks.size()), [&](Point cell) {
        if (world.marks[cell].until > now)
            marked.set(cell, true);
    });
    indexPlants(*this);
    indexCreatures(*this);
    addUp();
}

void Engine::addUp()
{
    creatures = 0;
    for (const Population& population : populations) {
        const SpeciesId id = population.id;
        living[id] = counts[id] = 0;
        for (ThreadState& worker : workers) {
            Tallies::Population& tally = worker.tallies.populations[id];
            if (!tally.ripening.empty())
                tally.unripe -= std::exchange(tally.ripeningAt(world.tick), 0);
            living[id] += tally.living;
            counts[id] += tally.living - tally.unripe;
        }
        creatures += population.isPlant() ? 0 : living[id];
    }
    openCells = 0;
    for (ThreadState& worker : workers) {
        openCells += worker.tallies.openCells;
        if (std::exchange(worker.tallies.terrainChanged, false))
            world.terrainChangedAt = world.tick;
    }
}

void Engine::handInCensus()
{
    for (ThreadState& worker : workers)
        worker.tallies.handIn(world.census);
}

} // namespace warren
