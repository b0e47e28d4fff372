// The floors of a run, the design that they run under, and the tick that takes them forward.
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

struct CreatureRef;
struct Engine;
class Threads;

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
    /// Goes on from floors that ran under this design. Those from a file have to pass checkWorld first.
    Simulation(const DesignPtr& design, Dungeon floors, int threads = kAllCores, Speedups speedups = {});
    Simulation(const DesignPtr& design, const DungeonView& floors, int threads = kAllCores,
               Speedups speedups = {})
        : Simulation(design, floors.copy(), threads, speedups)
    {
    }
    explicit Simulation(std::vector<std::unique_ptr<Engine>> engines, int threads = 1);
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    void step();

    /// One that names no floor applies to all.
    void apply(const Change& change);
    void apply(const ClientMove& move);
    /// From a floor that counts from 0.
    void remove(int floor, CreatureRef who);
    /// Goes on under a later revision of the design. Species that it makes absent are removed.
    void adopt(const DesignPtr& design);
    void reseed(std::uint64_t seed);

    /// These two bring the census up to date first, so prefer the figures below in a loop over ticks.
    DungeonView floors();
    /// The floor in view.
    const World& world();
    int floorCount() const { return static_cast<int>(engines_.size()); }
    /// From 0. It decides what world() and engine() give, and never what happens.
    int floorInView() const { return inView_; }
    void lookAt(int floor) { inView_ = std::clamp(floor, 0, floorCount() - 1); }
    const DesignPtr& design() const;

    // These cover all floors.

    Tick tick() const;
    /// By species: creatures, or a plant's cells (only the ripe ones, where the species says so).
    std::span<const std::int64_t> counts() const { return counts_; }
    std::span<const std::int64_t> countsOn(int floor) const;
    /// By species: all that live, ripe or not. A species is extinct when this falls to 0.
    std::span<const std::int64_t> living() const { return living_; }
    std::int64_t creatures() const;
    std::int64_t openCells() const;
    std::int64_t openCellsOn(int floor) const;
    Tick terrainChangedAt() const;
    /// The scenario's events that happened in the last tick. Those that repeat are left out.
    std::span<const Event* const> eventsJustFired() const { return fired_; }

    /// What the design passes over, and the changes that have fallen short, since this was last asked.
    Warnings takeWarnings();

    /// For each floor: one million, or one for each cell if that is more. Callers stop a run that has more
    /// creatures.
    std::int64_t creatureLimit() const;
    bool exploded() const;

    /// For the read-only questions of inspection.h.
    const Engine& engine() const { return *engines_[inView_]; }
    std::span<const std::unique_ptr<Engine>> engines() const { return engines_; }

private:
    void rebuild(const DesignPtr& design);
    /// After anything has changed.
    void takeStock();

    std::vector<std::unique_ptr<Engine>> engines_; // By floor.
    std::unique_ptr<Threads> threads_;             // Those that share the floors.
    int inView_ = 0;
    std::vector<std::int64_t> counts_;
    std::vector<std::int64_t> living_;
    std::vector<const Event*> fired_;
};

/// Throws an InputError unless every size, index and position in the world is safe to run under the design.
void checkWorld(const World& world, const Design& design);

/// Whether a census under this design could hold it.
bool isPossibleTotal(CensusKey key, std::int64_t total, const Design& design);

} // namespace warren
