// Everything that changes as a run goes on, as one copyable value.
#pragma once

#include "core/world/census.h"
#include "core/world/creature.h"
#include "core/world/level.h"
#include "core/world/state.h"

#include <functional>
#include <string>
#include <vector>

namespace warren {

constexpr int kBandRows = 64;
constexpr int kMaxReach = kBandRows / 2;

constexpr int bandOf(int y)
{
    return static_cast<int>(static_cast<unsigned>(y) / kBandRows);
}

constexpr int bandCount(Size size)
{
    return bandOf(size.height - 1) + 1;
}

/// The creatures of one species. Between phases, each is in the band of its row.
using Herd = std::vector<Band>;

/// The state of a scenario's event, unless it is the tick that a triggered event is waiting for.
constexpr Tick kEventWaiting = -1;
constexpr Tick kEventDone = -2;

struct World {
    struct Held {
        const Declaration* declaration = nullptr; // Null for a tag that the world has no use for.
        std::any value;
    };

    std::uint64_t seed = 0;
    int floor = 0;          // Its place in a dungeon, from 0.
    std::uint64_t salt = 0; // Sets its random numbers apart from the other floors'.
    Tick tick = 0;          // The last one completed.
    CreatureId nextId = 1;
    Level terrain;
    std::vector<Held> declared;                    // By tag.
    std::vector<Herd> herds;                       // By species. A plant's herd has bands and no creatures.
    std::vector<std::vector<std::string>> columns; // By species: the names of its bands' values.
    std::vector<Tick> events;

    // Records for onlookers, which the hash leaves out.
    Census census;
    Tick terrainChangedAt = 0;

    Size size() const { return terrain.size(); }
    /// All of its random numbers follow from this.
    std::uint64_t randomKey() const { return seed ^ salt; }

    bool has(const Declaration& state) const
    {
        return state.tag < declared.size() && declared[state.tag].declaration == &state;
    }

    /// Empty if the world has no use for it.
    template <class T>
    const T& operator[](const State<T>& state) const
    {
        static const T empty{};
        return has(state) ? *std::any_cast<T>(&declared[state.tag].value) : empty;
    }

    /// Adds it if it is not there yet. It then stays at its address for as long as the world has it.
    template <class T>
    T& make(const State<T>& state)
    {
        if (!has(state))
            add(state);
        return *std::any_cast<T>(&declared[state.tag].value);
    }

    void add(const Declaration& state);
    void put(const Declaration& state, std::any value);
};

/// Calls `visit(species, creature)` for each living creature.
template <class Visit>
void forEachCreature(const World& world, Visit visit)
{
    for (std::size_t species = 0; species < world.herds.size(); ++species)
        for (const Band& band : world.herds[species])
            for (const Creature& creature : band)
                if (!creature.has(Creature::Gone))
                    visit(static_cast<SpeciesId>(species), creature);
}

/// The floors of a run, from the top. Most runs have one.
using Dungeon = std::vector<World>;

/// Borrows some floors, or one.
struct DungeonView : std::vector<std::reference_wrapper<const World>> {
    DungeonView() = default;
    DungeonView(const World& world) : vector{world} {}
    DungeonView(const Dungeon& floors) : vector(floors.begin(), floors.end()) {}

    const World& operator[](std::size_t floor) const { return at(floor); }
    Dungeon copy() const { return {begin(), end()}; }
};

/// Sixteen hexadecimal digits that cover all that decides the future.
std::string hashOf(const DungeonView& floors);

/// About what a copy takes in memory.
std::int64_t bytesOf(const DungeonView& floors);

/// Summed over the floors.
Census censusOf(const DungeonView& floors);

} // namespace warren
