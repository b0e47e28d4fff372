// Checks a world that came from a file before the engine indexes anything with it.
#include "core/sim/bitboard.h"
#include "core/sim/farm.h"
#include "core/sim/simulation.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

void require(bool holds, std::string_view what)
{
    if (!holds)
        throw InputError(fmt::format("the world has impossible {}", what));
}

template <class T>
bool coversOrIsEmpty(const Grid<T>& layer, Size size)
{
    return layer.size() == size || layer.size() == Size{};
}

bool isOfKind(const Design& design, SpeciesId species, Kind kind)
{
    return species < design.species.size() && design.species[species].kind == kind;
}

void checkLayers(const World& world, const Design& design)
{
    const Size size = world.size();
    constexpr Range kSideRange{1, kMaxSide};
    require(kSideRange.contains(size.width) && kSideRange.contains(size.height), "sides");
    require(coversOrIsEmpty(world.locks, size) && coversOrIsEmpty(world.plants, size) &&
                world.plantBornAt.size() == world.plants.size() &&
                world.plantRipeAt.size() == world.plants.size() && coversOrIsEmpty(world.marks, size) &&
                coversOrIsEmpty(world.dugAt, size) && coversOrIsEmpty(world.kills, size),
            "layers");
    require(std::ranges::max(world.terrain.cells()) <= Terrain::Door, "terrain");
    for (const Mark& mark : world.marks.cells())
        require(mark.kind < kMaxMarkKinds &&
                    (mark.until <= world.tick || mark.kind < design.roster.marks.size()),
                "marks");
    const Range past{-kMaxDuration, world.tick};
    forEachCell(wholeOf(world.plants.size()), [&](Point cell) {
        const SpeciesId plant = world.plants[cell];
        require(plant == kNoSpecies
                    ? world.plantRipeAt[cell] <= world.tick
                    : isOfKind(design, plant, Kind::Plant) && past.contains(world.plantBornAt[cell]) &&
                          Range{0, world.tick + design.species[plant].regrow.max}.contains(
                              world.plantRipeAt[cell]),
                "plants");
    });
}

void checkCreatures(const World& world, const Design& design)
{
    require(world.herds.size() == design.species.size(), "herds");
    for (const Herd& herd : world.herds) {
        require(std::ssize(herd) == bandCount(world.size()), "herds");
        for (int band = 0; band < std::ssize(herd); ++band)
            for (const Creature& creature : herd[band])
                require(creature.has(Creature::Gone) || bandOf(creature.cell.y) == band, "herds");
    }
    const Range past{-kMaxDuration, world.tick};
    const auto isKnown = [&](SpeciesId species) {
        return species == kNoSpecies || species < design.species.size();
    };
    Bitboard solids(world.size());
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        require(isOfKind(design, species, Kind::Creature) && world.size().contains(creature.cell) &&
                    creature.facing < kSides.size() && isKnown(creature.carried) &&
                    isKnown(creature.quarry) && Range{-kMaxEnergy, kMaxEnergy}.contains(creature.energy) &&
                    past.contains(creature.bornAt) &&
                    std::ranges::all_of(
                        creature.timers, [&](Tick timer) { return past.contains(timer); }),
                "creatures");
        if (design.species[species].solid) {
            require(!solids[creature.cell], "crowds");
            solids.set(creature.cell, true);
        }
        for (std::uint32_t recent = creature.recentRules; recent != 0; recent >>= 8)
            require((recent & 0xff) <= design.species[species].rules.size(), "creatures");
    });
}

std::size_t detailsOf(CensusKey key, const Design& design)
{
    switch (key.figure) {
    case Figure::Births:
    case Figure::Released: return 1;
    case Figure::Ledger: return kAccounts;
    case Figure::Deaths: return design.roster.causes.size();
    case Figure::Meals:
    case Figure::KilledBy: return design.species.size();
    case Figure::ActivityTicks: return design.roster.activities.size();
    case Figure::RuleFired:
    case Figure::RuleWasted: return design.species[key.species].rules.size();
    }
    return 0;
}

} // namespace

bool isPossibleTotal(CensusKey key, std::int64_t total, const Design& design)
{
    constexpr std::int64_t kMaxTotal = INT64_MAX / 1024; // Sums over every detail still fit.
    return key.species < design.species.size() && key.detail < detailsOf(key, design) && total >= 0 &&
           total <= kMaxTotal;
}

void checkWorld(const World& world, const Design& design)
{
    require(Range{0, kMaxTick}.contains(world.tick), "ticks");
    checkLayers(world, design);
    checkCreatures(world, design);
    require(isSoundFarm(world.farm, world.size(), world.tick, design), "stock, zones or paths");
    require(world.events.size() == design.scenario.events.size(), "events");
    for (const auto& [key, total] : world.census)
        require(total != 0 && isPossibleTotal(key, total, design), "totals");
}

} // namespace warren
