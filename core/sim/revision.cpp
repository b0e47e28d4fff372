#include "core/sim/revision.h"

#include "core/sim/bitboard.h"
#include "core/sim/outwards.h"

#include <algorithm>

namespace warren {
namespace {

constexpr int kFarthestNudge = 16;

bool livesAs(Kind kind, const Species& species)
{
    return !species.absent && species.kind == kind;
}

void countRemoval(World& world, SpeciesId species)
{
    ++world.census[{Figure::Deaths, species, static_cast<std::uint8_t>(Cause::Removed)}];
}

bool stepAside(Creature& creature, const Species& species, const Level& level, Bitboard& taken)
{
    bool placed = false;
    forEachCellOutwards(
        creature.cell, level.size(),
        [&](Point cell) {
            placed = !taken[cell] &&
                     (cell == Point(creature.cell) || (groundOf(level[cell]) & species.passes) != 0);
            if (placed) {
                creature.cell = cell;
                taken.set(cell, true);
            }
            return !placed;
        },
        kFarthestNudge);
    return placed;
}

void carryCreatures(World& world, const Design& design)
{
    Bitboard taken(world.size());
    for (std::size_t id = 0; id < world.herds.size(); ++id) {
        const Species& species = design.species[id];
        for (std::vector<Creature>& band : world.herds[id]) {
            for (Creature& creature : band) {
                if (creature.has(Creature::Gone))
                    continue;
                creature.recentRules = 0;
                if (livesAs(Kind::Creature, species) &&
                    (!species.solid || stepAside(creature, species, world.terrain, taken)))
                    continue;
                creature.set(Creature::Gone, true);
                countRemoval(world, static_cast<SpeciesId>(id));
            }
        }
    }
}

void carryPlants(World& world, const Design& design)
{
    forEachCell(wholeOf(world.plants.size()), [&](Point cell) {
        const SpeciesId plant = world.plants[cell];
        if (plant == kNoSpecies)
            return;
        const Species& species = design.species[plant];
        Tick& ripeAt = world.plantRipeAt[cell];
        ripeAt = std::min(ripeAt, world.tick + species.regrow.max);
        if (livesAs(Kind::Plant, species) && (species.passes & groundOf(world.terrain[cell])) != 0)
            return;
        world.plants[cell] = kNoSpecies;
        world.plantBornAt[cell] = ripeAt = 0;
        countRemoval(world, plant);
    });
}

/// An event is the same one if it has the same name, or else the same place in the list.
std::vector<Tick> carriedEvents(const std::vector<Tick>& states, const std::vector<Event>& from,
                                const std::vector<Event>& to)
{
    std::vector<std::optional<Tick>> unclaimed(states.begin(), states.end());
    std::vector<std::optional<Tick>> carried(to.size());
    for (std::size_t next = 0; next < to.size(); ++next)
        for (std::size_t old = 0; old < from.size() && !carried[next]; ++old)
            if (from[old].name == to[next].name)
                std::swap(carried[next], unclaimed[old]);
    unclaimed.resize(to.size());
    std::vector<Tick> result(to.size());
    for (std::size_t next = 0; next < to.size(); ++next)
        result[next] = carried[next].value_or(unclaimed[next].value_or(kEventWaiting));
    return result;
}

} // namespace

void carryOver(World& world, const Design& from, const Design& to)
{
    carryCreatures(world, to);
    carryPlants(world, to);
    if (world.farm.founded)
        world.farm.touchedAt = world.tick;
    world.events = carriedEvents(world.events, from.scenario.events, to.scenario.events);
    std::erase_if(world.census, [](const auto& entry) {
        return entry.first.figure == Figure::RuleFired || entry.first.figure == Figure::RuleWasted;
    });
}

} // namespace warren
