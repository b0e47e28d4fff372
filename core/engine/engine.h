// A world with everything that is derived from it to make a tick fast. Nothing here needs saving.
#pragma once

#include "core/engine/indexes/occupancy.h"
#include "core/engine/layers.h"
#include "core/engine/program.h"
#include "core/engine/speedups.h"
#include "core/engine/tallies.h"
#include "core/engine/threads/threads.h"

namespace warren {

/// The state of a creature's `occupancy`, `board` and class. Stale ones hold what they did, for settling to
/// wipe.
enum class Listing : std::uint8_t { Empty, Stale, Current };

/// What a plant's phase needs to know of one row of the level.
struct PlantRow {
    std::uint64_t plantedWords = 0; // A bit for each word of its board that has a plant.
    int shift = 0;                  // Sets the order of its visits apart from the other rows'.
};

/// One species in an engine.
struct Population {
    SpeciesId id = 0;
    const Species* species = nullptr;
    Herd* herd = nullptr;
    bool plant = false; // These four are the species', kept here for the inner loops.
    bool solid = false;
    std::size_t columns = 0;
    ClassMask room; // Terrain and solid creatures allow one there.

    Classes classes = 0;     // What one adds to its cell,
    Classes ripeClasses = 0; // and what a plant adds once it is ripe.
    Bitboard board;          // Always for a plant; for a creature, only if a rule scans for it.
    std::vector<PlantRow> rows;
    Occupancy occupancy; // Only if a rule looks for the creature.
    Listing listing = Listing::Empty;

    std::vector<std::size_t> settled; // By band: the slots from here on are new.
    std::vector<Band> emigrants;      // By band, while it settles.
    Program program;

    bool isPlant() const { return plant; }
};

/// What each thread has to itself.
struct alignas(64) ThreadState {
    Tallies tallies;
    std::vector<std::uint32_t> queue;
};

/// The plants that are to ripen in half a band, which only one thread at a time can reach.
struct RipeningWheel {
    static constexpr int kRows = kMaxReach;
    static constexpr std::size_t kTicks = 256;

    struct Entry {
        PackedPoint cell; // Its plant may have gone since.
        Tick ripeAt = 0;
    };

    std::array<std::vector<Entry>, kTicks> byTick;
};

/// Is told of each turn before its rules, with null, and after each rule that applies.
using Observer = std::function<void(const Turn&, const CompiledRule*)>;

/// Programs point into it, so it never moves.
struct Engine {
    Engine(DesignPtr design, World world, int threads, Speedups speedups, Observer observer = {});
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    DesignPtr design;
    Speedups speedups;
    Observer observer; // Or null.
    World world;
    Tick now = 0; // The tick in progress, or between ticks the last one.

    // The world's layers, which are null without plants.
    Grid<SpeciesId>* plants = nullptr;
    Grid<Tick>* plantBornAt = nullptr;
    Grid<Tick>* plantRipeAt = nullptr;

    Cells cells;
    Classes plantClasses = kPlanted | kBare | kUnripe; // All that a cell's plant decides.
    Bitboard marked;                                   // The cells of kMarked.
    std::vector<RipeningWheel> ripening;
    std::vector<Population> populations; // By species.
    Extras extras;                       // What clients derive.

    Threads threads;
    std::vector<ThreadState> workers; // By thread.
    Warnings warnings;                // That nobody has taken yet.

    // As of the last addUp().
    std::vector<std::int64_t> living;
    std::vector<std::int64_t> counts;
    std::int64_t creatures = 0;
    std::int64_t openCells = 0;
    std::vector<int> eventsJustFired;

    Creature& creatureAt(CreatureRef who) { return bandOf(who)[slotOf(who.handle)]; }
    const Creature& creatureAt(CreatureRef who) const { return bandOf(who)[slotOf(who.handle)]; }

    Value& valueOf(CreatureRef who, std::size_t column) const
    {
        return bandOf(who).values[slotOf(who.handle) * populations[who.species].columns + column];
    }

    SpeciesId plantAt(Point cell) const { return plants ? plants->valueOr(cell, kNoSpecies) : kNoSpecies; }

    /// From now on its `occupancy` is kept. For compiling, and a client's start.
    void keepListed(SpeciesId creature);

    /// For work outside a phase.
    Tallies& tallies() { return workers.front().tallies; }
    std::int64_t creatureLimit() const { return std::max(1'000'000, world.size().area()); }
    void addUp();
    void handInCensus();

private:
    Band& bandOf(CreatureRef who) const
    {
        return (*populations[who.species].herd)[warren::bandOf(who.handle)];
    }
};

} // namespace warren
