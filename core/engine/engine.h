// A world with everything that is derived from it to make a tick fast. Nothing here needs saving.
#pragma once

#include "core/engine/flow.h"
#include "core/engine/indexes/atomic_bits.h"
#include "core/engine/indexes/byte_board.h"
#include "core/engine/indexes/occupancy.h"
#include "core/engine/indexes/sight_lines.h"
#include "core/engine/layers.h"
#include "core/engine/program.h"
#include "core/engine/speedups.h"
#include "core/engine/tallies.h"
#include "core/engine/threads/threads.h"
#include "core/language/client.h"
#include "core/language/reading/schema.h"

#include <set>

namespace warren {

/// The state of a creature's `occupancy`, `board` and class. Stale ones hold what they did, for settling to
/// wipe.
enum class Listing : std::uint8_t { Empty, Stale, Current };

constexpr std::uint8_t kAfterAllBands = UINT8_MAX;

/// One species in an engine.
struct Population {
    SpeciesId id = 0;
    const Species* species = nullptr;
    Herd* herd = nullptr;
    bool plant = false; // These five are the species', kept here for the inner loops.
    bool solid = false;
    std::size_t columns = 0;
    Energy maxEnergy = 0;
    StateId firstState = 0;
    bool hasOwnNumbers = false; // A new one needs furnish().
    Tick visitedEvery = 1;      // Its pace, or 1 if that varies or a plant's lifespan does.
    StateSet visibleIn;
    std::vector<int> columnIds; // Columns of one name have the same in every species,
    std::vector<int> cargoIds;  // and for a trait this is that of its cargoColumn().
    ClassMask room;             // Terrain and solid creatures allow one there. An absent species has none.

    Classes classes = 0;     // What one adds to its cell,
    Classes ripeClasses = 0; // and what a plant adds once it is ripe.
    Bitboard board;          // Always for a plant; for a creature, only if a rule scans for it.
    Bitboard pastBoard;      // Only where plants take their turns together.
    Bitboard shown;          // Only if it hides and is looked for: at least the cells where one can be seen.
    /// By slotsIn() its pace, and then by the words of its board: at least those with a plant of that slot.
    AtomicBits dueWords;
    Occupancy occupancy; // Only if a rule looks for the creature.
    Listing listing = Listing::Empty;

    std::vector<Band> nurseries; // By the band at work. They are empty between phases.
    /// By band and slot, in a phase that is cut, of a species that pushes its own kind: the band of its turn.
    std::vector<std::vector<std::uint8_t>> actsIn;
    Program program;

    bool isPlant() const { return plant; }
    bool isPutOff(Handle one) const
    {
        return !actsIn.empty() && actsIn[bandOf(one)][slotOf(one)] == kAfterAllBands;
    }
    Band& band(int index) { return index < kNursery ? (*herd)[index] : nurseries[index - kNursery]; }
};

/// Those whose turn it is: creatures by their handles, or plants by plantId().
using Queue = std::vector<std::uint32_t>;

/// What a band hands from one stage of a job to the next.
struct alignas(64) BandRoom {
    /// Those that are due, and act in the band before it, in itself, and in the one after it.
    std::array<std::span<const std::uint32_t>, 3> dealt;
    std::array<Queue, 3> forDealt;
    Queue putOff; // Those that its turns have made act kAfterAllBands.
    Queue holes;
};

struct Plant {
    SpeciesId species = kNoSpecies;
    StateId state = 0;
    Tick bornAt = 0;
    bool isRipe = false;
    const Value* values = nullptr;
};

/// Room for the columns of any one species.
using Values = std::array<Value, kMaxColumns + 1>;

/// What each thread has to itself.
struct alignas(64) ThreadState {
    Tallies tallies;
    Queue queue;
    Plant targetPlant; // As it was when the rule in hand picked it. Its values are these.
    Values targetValues{};
};

/// The plants as they were when the tick began.
struct PastPlants {
    Grid<SpeciesId> species;
    Grid<Tick> bornAt;
    Grid<Tick> ripeAt;
    Grid<StateId> states;
    PlantValues values;
    AtomicBits plantedWords; // The words of a board that have a plant now, or had one then.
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
    Engines floors; // Its simulation's, with itself. Only the serial parts of a tick may change another.
    Tick now = 0;   // The tick in progress, or between ticks the last one.

    // The world's layers, which are null without plants.
    Grid<SpeciesId>* plants = nullptr;
    Grid<Tick>* plantBornAt = nullptr;
    Grid<Tick>* plantRipeAt = nullptr;
    Grid<std::uint16_t>* plantPhases = nullptr; // Null too if none can move.
    Grid<StateId>* plantStates = nullptr;       // These two likewise, if none has any.
    PlantValues* plantValues = nullptr;
    PastPlants pastPlants; // Only where plants take their turns together.

    std::vector<SharedNumber>* sharedNumbers = nullptr;
    std::vector<Flow> fields;

    Cells cells;
    SightLines sight;                     // As far as any rule sees.
    std::vector<RuleFilter*> remembering; // The programs' that have to be told of a change of the ground.
    Classes plantClasses = kPlanted | kBare | kUnripe; // All that a cell's plant decides.
    Bitboard marked;                                   // The cells of kMarked.
    Grid<Tick> crept;                                  // When a plant last moved to each cell, if any can.
    ByteBoard plantSlots;                // Where in its pace each plant takes its turn, if that is over 1.
    std::vector<Population> populations; // By species.
    std::vector<Cell> objectCells;       // With the markers'. Sorted.
    std::vector<Point> stairs;
    Extras extras; // What clients derive.

    Threads threads;
    std::vector<ThreadState> workers; // By thread.
    std::vector<BandRoom> bandRooms;
    std::vector<std::pair<std::uint64_t, SpeciesId>> order; // Of the tick in progress.
    Warnings warnings;                                      // That nobody has taken yet.
    std::set<Place> fellShort; // Changes, so that one that repeats is warned of once.

    // As of the last addUp().
    std::vector<std::int64_t> living;
    std::vector<std::int64_t> counts;
    std::int64_t creatures = 0;
    std::int64_t openCells = 0;

    Creature& creatureAt(CreatureRef who) { return bandOf(who)[slotOf(who.handle)]; }
    const Creature& creatureAt(CreatureRef who) const { return bandOf(who)[slotOf(who.handle)]; }

    /// One for each of its species' columns.
    Value* valuesOf(CreatureRef who) const
    {
        return bandOf(who).values.data() + slotOf(who.handle) * populations[who.species].columns;
    }

    /// The same for the plant on a cell, or null if no plant has any.
    Value* valuesAt(Point cell) const
    {
        return plantValues ? const_cast<Value*>(plantValuesAt(*plantValues, world.size(), cell)) : nullptr;
    }

    /// The cell's classes are likelier to be in the cache than its lists, and rule out most species.
    Handle firstOn(const Population& population, Cell cell) const
    {
        return (~cells[cell] & population.classes) == 0 ? population.occupancy.first(cell) : Handle::None;
    }

    SpeciesId plantAt(Point cell) const { return plants ? plants->valueOr(cell, kNoSpecies) : kNoSpecies; }

    const FloorScript& script() const { return design->scenario.floor(world.floor); }
    bool hasObjectAt(Cell cell) const { return std::ranges::binary_search(objectCells, cell); }
    /// After any change to the world's objects.
    void indexObjects();
    /// Of a change that has fallen short. One that is written in a file is warned of once.
    void warn(const Place& place, std::string cause, bool namesItsFloor = true);

    /// From now on its `occupancy` is kept. For compiling, and a client's start.
    void keepListed(SpeciesId creature);

    /// For work outside a phase.
    Tallies& tallies() { return workers.front().tallies; }
    std::int64_t creatureLimit() const { return std::max(1'000'000, world.size().area()); }
    void addUp();
    /// Between ticks, after any change to the plants.
    void rememberPlants();
    void handInCensus();

private:
    Band& bandOf(CreatureRef who) const
    {
        return const_cast<Population&>(populations[who.species]).band(warren::bandOf(who.handle));
    }
};

} // namespace warren
