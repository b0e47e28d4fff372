#include "core/sim/simulation.h"

#include "core/engine/engine.h"
#include "core/engine/life.h"
#include "core/engine/phase.h"
#include "core/language/client.h"
#include "core/sim/changes.h"
#include "core/sim/revision.h"

#include <fmt/format.h>
#include <utility>

namespace warren {
namespace {

Level startingLevel(const Scenario& scenario)
{
    if (scenario.start == Start::Level)
        return *scenario.level;
    if (scenario.start == Start::Open)
        return Level(scenario.size, Terrain::Floor);
    Level level(scenario.size, Terrain::Bedrock);
    forEachCell({1, 1, scenario.size.width - 2, scenario.size.height - 2},
                [&](Point cell) { level[cell] = Terrain::Rock; });
    return level;
}

void runClients(Engine& engine, void (*Client::*phase)(Engine&))
{
    for (const Client& client : clients())
        if (client.*phase)
            (client.*phase)(engine);
}

void rebuild(std::unique_ptr<Engine>& engine, DesignPtr design)
{
    Warnings warnings = std::move(engine->warnings);
    engine = std::make_unique<Engine>(std::move(design), std::move(engine->world), engine->threads.count(),
                                      engine->speedups);
    engine->warnings = std::move(warnings);
}

} // namespace

Simulation::Simulation(const DesignPtr& design, int threads, Speedups speedups)
    : Simulation(design, {.seed = design->scenario.seed, .terrain = startingLevel(design->scenario)}, threads,
                 speedups)
{
    engine_->warnings = design->warnings;
    setUp(*engine_);
    fireEvents(*engine_);
    engine_->rememberPlants();
}

Simulation::Simulation(DesignPtr design, World world, int threads, Speedups speedups)
    : engine_(std::make_unique<Engine>(std::move(design), std::move(world), threads, speedups))
{
}

Simulation::Simulation(std::unique_ptr<Engine> engine) : engine_(std::move(engine)) {}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step()
{
    Engine& engine = *engine_;
    if (engine.world.tick >= kMaxTick)
        throw InputError(fmt::format("a run cannot go past tick {}", kMaxTick));
    engine.now = engine.world.tick + 1;
    runClients(engine, &Client::beforeTurns);
    takeTurns(engine);
    engine.world.tick = engine.now;
    agePlants(engine);
    for (Flow& field : engine.fields)
        field.advance(engine);
    engine.addUp();
    runClients(engine, &Client::afterTurns);
    fireEvents(engine);
    engine.rememberPlants();
}

void Simulation::apply(const Change& change)
{
    applyChange(*engine_, change);
    engine_->rememberPlants();
}

void Simulation::apply(const ClientMove& move)
{
    clients()[move.client].applyMove(*engine_, move.stored);
    engine_->rememberPlants();
}

void Simulation::adopt(DesignPtr design)
{
    engine_->handInCensus();
    carryOver(engine_->world, *engine_->design, *design);
    std::ranges::copy(design->warnings, std::back_inserter(engine_->warnings));
    rebuild(engine_, std::move(design));
}

void Simulation::reseed(std::uint64_t seed)
{
    engine_->handInCensus();
    engine_->world.seed = seed;
    rebuild(engine_, engine_->design);
}

const World& Simulation::world()
{
    engine_->handInCensus();
    return engine_->world;
}

const DesignPtr& Simulation::design() const
{
    return engine_->design;
}

Tick Simulation::tick() const
{
    return engine_->world.tick;
}

std::span<const std::int64_t> Simulation::counts() const
{
    return engine_->counts;
}

std::span<const std::int64_t> Simulation::living() const
{
    return engine_->living;
}

std::int64_t Simulation::creatures() const
{
    return engine_->creatures;
}

std::int64_t Simulation::openCells() const
{
    return engine_->openCells;
}

Tick Simulation::terrainChangedAt() const
{
    return engine_->world.terrainChangedAt;
}

std::span<const int> Simulation::eventsJustFired() const
{
    return engine_->eventsJustFired;
}

Warnings Simulation::takeWarnings()
{
    return std::exchange(engine_->warnings, {});
}

std::int64_t Simulation::creatureLimit() const
{
    return engine_->creatureLimit();
}

} // namespace warren
