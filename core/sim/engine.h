// A world with everything that is derived from it to make a tick fast. Nothing here needs saving.
#pragma once

#include "core/rules/design.h"
#include "core/sim/ground.h"
#include "core/sim/occupancy.h"
#include "core/sim/program.h"
#include "core/sim/tallies.h"
#include "core/sim/threads.h"
#include "core/sim/turn.h"

namespace warren {

struct FarmWork;

/// The state of a creature's `occupancy` and `cells`. Stale ones hold what they did, for settling to wipe.
enum class Listing : std::uint8_t { Empty, Stale, Current };

/// One species in an engine.
struct Population {
    SpeciesId id = 0;
    const Species* species = nullptr;
    bool plant = false; // These two are the species', kept here for the inner loops.
    bool solid = false;
    Program program;

    Bitboard cells; // Always for a plant; for a creature, only if a rule scans for it.
    std::vector<std::uint64_t> plantedWords; // By row: a bit for each word of `cells` that has a plant.

    Occupancy occupancy; // Only if a rule looks for the creature.
    Listing listing = Listing::Empty;
    std::vector<std::size_t> settled;             // By band: the slots from here on are new.
    std::vector<std::vector<Creature>> emigrants; // By band, while it settles.

    bool isPlant() const { return plant; }
};

/// What each thread has to itself.
struct alignas(64) ThreadState {
    Tallies tallies;
    std::vector<std::uint32_t> queue;
    std::array<Turn, kLanes> turns;
};

/// Programs point into it, so it never moves.
struct Engine {
    Engine(DesignPtr design, World world, int threads);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    DesignPtr design;
    World world;
    Tick now = 0; // The tick in progress, or between ticks the last one.

    Ground ground;
    Bitboard marked;                     // Every cell that has a mark, and some that had one.
    std::vector<Population> populations; // By species.
    std::shared_ptr<FarmWork> farm;      // Null in a world that has none.

    Threads threads;
    Warnings warnings;                // That nobody has taken yet.
    std::vector<ThreadState> workers; // By thread.

    // As of the last addUp().
    std::vector<std::int64_t> living;
    std::vector<std::int64_t> counts;
    std::int64_t creatures = 0;
    std::int64_t openCells = 0;

    std::vector<int> eventsJustFired;

    Creature& creatureAt(SpeciesId species, Handle handle)
    {
        return world.herds[species][bandOf(handle)][slotOf(handle)];
    }
    const Creature& creatureAt(SpeciesId species, Handle handle) const
    {
        return world.herds[species][bandOf(handle)][slotOf(handle)];
    }

    /// For work outside a phase.
    Tallies& tallies() { return workers.front().tallies; }

    std::int64_t creatureLimit() const { return std::max(1'000'000, world.size().area()); }

    void addUp();
    void handInCensus();
};

} // namespace warren
