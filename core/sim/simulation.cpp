#include "core/sim/simulation.h"

#include "core/dungeon/climbing.h"
#include "core/dungeon/stairs.h"
#include "core/engine/life.h"
#include "core/engine/phase.h"
#include "core/language/client.h"
#include "core/sim/changes.h"
#include "core/sim/events.h"
#include "core/sim/revision.h"

#include <fmt/format.h>

#include <climits>
#include <numeric>

namespace warren {
namespace {

Level startingLevel(const FloorScript& floor, Size size)
{
    if (floor.start == Start::Level)
        return *floor.level;
    if (floor.start == Start::Open)
        return Level(size, Terrain::Floor);
    Level level(size, Terrain::Bedrock);
    forEachCell({1, 1, size.width - 2, size.height - 2}, [&](Point cell) { level[cell] = Terrain::Rock; });
    return level;
}

Dungeon startingFloors(const Scenario& scenario)
{
    Dungeon floors;
    for (int index = 0; index < scenario.floorCount(); ++index) {
        const FloorScript& script = scenario.floor(index);
        floors.push_back({.seed = scenario.seed,
                          .floor = index,
                          .salt = script.salt,
                          .nextId = 1 + index * kIdsOfAFloor,
                          .terrain = startingLevel(script, scenario.size)});
        if (script.kinds)
            floors.back().make(kKinds) = *script.kinds;
    }
    return floors;
}

/// Floors share the threads first, and their bands any that are left.
std::vector<std::unique_ptr<Engine>> enginesFor(const DesignPtr& design, Dungeon floors, int threads,
                                                Speedups speedups)
{
    const auto count = static_cast<int>(floors.size());
    const int each = count == 1 ? threads : std::max(1, Threads(threads, INT_MAX).count() / count);
    std::vector<std::unique_ptr<Engine>> engines;
    for (World& world : floors)
        engines.push_back(std::make_unique<Engine>(design, std::move(world), each, speedups));
    return engines;
}

void runClients(Engines floors, void (*Client::*phase)(Engines))
{
    for (const Client& client : clients())
        if (client.*phase)
            (client.*phase)(floors);
}

void join(Engines floors)
{
    for (const std::unique_ptr<Engine>& engine : floors)
        engine->floors = floors;
    runClients(floors, &Client::join);
}

void stepFloor(Engine& engine)
{
    takeTurns(engine);
    engine.world.tick = engine.now;
    agePlants(engine);
    for (Flow& field : engine.fields)
        field.advance(engine);
    engine.addUp();
}

std::int64_t sumOver(Engines floors, std::int64_t Engine::* figure)
{
    return std::transform_reduce(floors.begin(), floors.end(), std::int64_t{0}, std::plus(),
                                 std::mem_fn(figure));
}

} // namespace

Simulation::Simulation(const DesignPtr& design, int threads, Speedups speedups)
    : Simulation(design, startingFloors(design->scenario), threads, speedups)
{
    engines_.front()->warnings = design->warnings;
    setUp(engines_);
    fired_ = fireEvents(engines_);
    takeStock();
}

Simulation::Simulation(const DesignPtr& design, Dungeon floors, int threads, Speedups speedups)
    : Simulation(enginesFor(design, std::move(floors), threads, speedups), threads)
{
}

Simulation::Simulation(std::vector<std::unique_ptr<Engine>> engines, int threads)
    : engines_(std::move(engines)), threads_(std::make_unique<Threads>(threads, floorCount()))
{
    join(engines_);
    takeStock();
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step()
{
    if (tick() >= kMaxTick)
        throw InputError(fmt::format("a run cannot go past tick {}", kMaxTick));
    for (const std::unique_ptr<Engine>& engine : engines_)
        ++engine->now;
    runClients(engines_, &Client::beforeTurns);
    threads_->runApart(std::reduce(living_.begin(), living_.end()),
                       [&](int floor) { stepFloor(*engines_[floor]); });
    runClients(engines_, &Client::afterTurns);
    sinkShafts(engines_);
    climb(engines_);
    fired_ = fireEvents(engines_);
    takeStock();
}

void Simulation::takeStock()
{
    counts_ = engines_.front()->counts;
    living_ = engines_.front()->living;
    for (const std::unique_ptr<Engine>& engine : engines().subspan(1)) {
        std::ranges::transform(counts_, engine->counts, counts_.begin(), std::plus());
        std::ranges::transform(living_, engine->living, living_.begin(), std::plus());
    }
    for (const std::unique_ptr<Engine>& engine : engines_)
        engine->rememberPlants();
}

void Simulation::apply(const Change& change)
{
    applyChange(engines_, change);
    takeStock();
}

void Simulation::apply(const ClientMove& move)
{
    clients()[move.client].applyMove(engines_, move.stored);
    takeStock();
}

void Simulation::remove(int floor, CreatureRef who)
{
    Engine& engine = *engines_[floor];
    killCreature(engine, engine.tallies(), who, engine.cells.cellOf(engine.creatureAt(who).cell),
                 Cause::Removed);
    engine.addUp();
    takeStock();
}

void Simulation::rebuild(const DesignPtr& design)
{
    fired_.clear();
    for (std::unique_ptr<Engine>& engine : engines_) {
        Warnings warnings = std::move(engine->warnings);
        engine = std::make_unique<Engine>(design, std::move(engine->world), engine->threads.count(),
                                          engine->speedups);
        engine->warnings = std::move(warnings);
    }
    join(engines_);
    takeStock();
}

void Simulation::adopt(const DesignPtr& design)
{
    if (design->scenario.floorCount() != floorCount())
        throw InputError("a run cannot gain or lose floors as it goes; restart it");
    for (const std::unique_ptr<Engine>& engine : engines_) {
        engine->handInCensus();
        carryOver(engine->world, *engine->design, *design);
    }
    std::ranges::copy(design->warnings, std::back_inserter(engines_.front()->warnings));
    rebuild(design);
}

void Simulation::reseed(std::uint64_t seed)
{
    for (const std::unique_ptr<Engine>& engine : engines_) {
        engine->handInCensus();
        engine->world.seed = seed;
    }
    rebuild(DesignPtr(design()));
}

DungeonView Simulation::floors()
{
    DungeonView floors;
    for (const std::unique_ptr<Engine>& engine : engines_) {
        engine->handInCensus();
        floors.emplace_back(engine->world);
    }
    return floors;
}

const World& Simulation::world()
{
    engines_[inView_]->handInCensus();
    return engine().world;
}

const DesignPtr& Simulation::design() const
{
    return engine().design;
}

Tick Simulation::tick() const
{
    return engine().world.tick;
}

std::span<const std::int64_t> Simulation::countsOn(int floor) const
{
    return engines_[floor]->counts;
}

std::int64_t Simulation::creatures() const
{
    return sumOver(engines_, &Engine::creatures);
}

std::int64_t Simulation::openCells() const
{
    return sumOver(engines_, &Engine::openCells);
}

std::int64_t Simulation::openCellsOn(int floor) const
{
    return engines_[floor]->openCells;
}

Tick Simulation::terrainChangedAt() const
{
    Tick last = 0;
    for (const std::unique_ptr<Engine>& engine : engines_)
        last = std::max(last, engine->world.terrainChangedAt);
    return last;
}

Warnings Simulation::takeWarnings()
{
    Warnings warnings;
    for (const std::unique_ptr<Engine>& engine : engines_)
        std::ranges::copy(std::exchange(engine->warnings, {}), std::back_inserter(warnings));
    return warnings;
}

std::int64_t Simulation::creatureLimit() const
{
    return engine().creatureLimit();
}

bool Simulation::exploded() const
{
    return std::ranges::any_of(
        engines_, [](const auto& engine) { return engine->creatures > engine->creatureLimit(); });
}

} // namespace warren
