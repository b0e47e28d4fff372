// A world, the design that it runs under, and the tick that takes it forward.
#pragma once

#include "core/engine/speedups.h"
#include "core/language/design.h"
#include "core/world/world.h"

#include <cstdint>
#include <memory>
#include <span>

namespace warren {

/// Goes up whenever the same design and seed would give another world.
constexpr std::uint32_t kBehaviourVersion = 2;

constexpr int kAllCores = 0;

struct Engine;

/// An edit of a client's own kind, such as a move in a game.
struct ClientMove {
    std::string stored;      // As the client encodes it.
    std::uint8_t client = 0; // An index into clients().
};

/// The same design, seed and changes give the same world at any number of threads. One thread at a time may
/// use a simulation.
class Simulation {
public:
    /// Tick 0 of the design's scenario.
    explicit Simulation(const DesignPtr& design, int threads = kAllCores, Speedups speedups = {});
    /// Goes on from a world that ran under this design. One from a file has to pass checkWorld first.
    Simulation(DesignPtr design, World world, int threads = kAllCores, Speedups speedups = {});
    explicit Simulation(std::unique_ptr<Engine> engine);
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    void step();

    void apply(const Change& change);
    void apply(const ClientMove& move);
    /// Goes on under a later revision of the design. Species that it makes absent are removed.
    void adopt(DesignPtr design);
    void reseed(std::uint64_t seed);

    /// Brings the census up to date first, so prefer the figures below in a loop over ticks.
    const World& world();
    const DesignPtr& design() const;

    Tick tick() const;
    /// By species: creatures, or a plant's cells (only the ripe ones, where the species says so).
    std::span<const std::int64_t> counts() const;
    /// By species: all that live, ripe or not. A species is extinct when this falls to 0.
    std::span<const std::int64_t> living() const;
    std::int64_t creatures() const;
    std::int64_t openCells() const;
    Tick terrainChangedAt() const;
    /// The scenario's events that happened in the last tick, as indices. Those that repeat are left out.
    std::span<const int> eventsJustFired() const;

    /// What the design passes over, and the releases that have fallen short, since this was last asked.
    Warnings takeWarnings();

    /// One million, or one for each cell if that is more. Callers stop a run that has more creatures.
    std::int64_t creatureLimit() const;
    bool exploded() const { return creatures() > creatureLimit(); }

    /// For the read-only questions of inspection.h.
    const Engine& engine() const { return *engine_; }

private:
    std::unique_ptr<Engine> engine_;
};

/// Throws an InputError unless every size, index and position in the world is safe to run under the design.
void checkWorld(const World& world, const Design& design);

/// Whether a census under this design could hold it.
bool isPossibleTotal(CensusKey key, std::int64_t total, const Design& design);

} // namespace warren
