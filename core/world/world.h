// Everything that changes as a run goes on, as one copyable value.
#pragma once

#include "core/world/census.h"
#include "core/world/creature.h"
#include "core/world/farm.h"
#include "core/world/level.h"

#include <cstdint>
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

/// The creatures of one species, by band. Their order decides the future; those flagged Gone do not, and need
/// not be saved. Between phases, a creature is in its band's rows.
using Herd = std::vector<std::vector<Creature>>;

constexpr int kMaxMarkKinds = 32;

struct Mark {
    Tick until = 0;          // The first tick at which it is gone.
    std::uint32_t owner = 0; // The low half of the id of whoever laid it.
    std::uint32_t kind = 0;  // An index into the roster's marks.

    bool operator==(const Mark&) const = default;
};

/// The state of a scenario's event, unless it is the tick that a triggered event is waiting for.
constexpr Tick kEventWaiting = -1;
constexpr Tick kEventDone = -2;

struct World {
    std::uint64_t seed = 0;
    Tick tick = 0; // The last one completed.
    CreatureId nextId = 1;

    Level terrain;
    Grid<std::uint8_t> locks; // 1 keeps diggers off; see also kBarred. Empty until a cell is locked.
    Grid<SpeciesId> plants;   // These three are empty unless the design has a plant.
    Grid<Tick> plantBornAt;
    Grid<Tick> plantRipeAt;  // A plant is ripe from the end of this tick.
    Grid<Mark> marks;        // Empty unless the design lays marks.
    std::vector<Herd> herds; // By species. A plant's herd has bands and no creatures.
    std::vector<Tick> events;
    Farm farm;

    // Records for onlookers, which the hash leaves out.
    Census census;
    Tick terrainChangedAt = 0;
    Grid<Tick> dugAt;          // When each cell's terrain last changed.
    Grid<std::uint16_t> kills; // Creatures eaten on each cell, stopping at the type's limit.

    Size size() const { return terrain.size(); }
};

/// Calls `visit(species, creature)` for each living creature.
template <class Visit>
void forEachCreature(const World& world, Visit visit)
{
    for (std::size_t species = 0; species < world.herds.size(); ++species)
        for (const std::vector<Creature>& band : world.herds[species])
            for (const Creature& creature : band)
                if (!creature.has(Creature::Gone))
                    visit(static_cast<SpeciesId>(species), creature);
}

/// Sixteen hexadecimal digits that cover all of the world that decides its future.
std::string hashOf(const World& world);

} // namespace warren
