// Checks a world that came from a file before the engine indexes anything with it.
#include "core/engine/indexes/bitboard.h"
#include "core/language/reading/schema.h"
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

void checkDeclaredState(const World& world, const Design& design)
{
    for (const auto& [state, value] : world.declared)
        if (state)
            require(state->fits(value, world.size()), state->name);
    for (const auto& [state, value] : world.declared)
        if (state && state->isSound)
            require(state->isSound(world, design), state->name);
}

void checkColumns(const World& world, const Design& design)
{
    require(world.columns.size() == world.herds.size(), "columns");
    for (std::size_t id = 0; id < world.herds.size(); ++id) {
        const std::size_t count = world.columns[id].size();
        require(count <= kMaxColumns + 1, "columns");
        const std::vector<Column>& declared = design.species[id].columns;
        for (const Band& band : world.herds[id]) {
            require(band.values.size() == band.size() * count, "columns");
            for (std::size_t index = 0; index < band.values.size(); ++index) {
                const std::size_t column = design.species[id].column(world.columns[id][index % count]);
                require(band.values[index] == kNoTrait
                            ? column == declared.size() || declared[column].start == kNoTrait
                            : std::abs(band.values[index]) <= kMaxNumber,
                        "numbers");
                require(column == declared.size() || !declared[column].isTick ||
                            (band.values[index] >= -kMaxDuration && band.values[index] <= world.tick),
                        "timers");
            }
        }
    }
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
        require(design.species[species].kind == Kind::Creature && world.size().contains(creature.cell) &&
                    creature.facing < kSides.size() && isKnown(creature.carried) &&
                    isKnown(creature.quarry) && Range{-kMaxEnergy, kMaxEnergy}.contains(creature.energy) &&
                    past.contains(creature.bornAt),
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
    case Figure::Ledger: return UINT8_MAX;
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
    constexpr Range kSideRange{1, kMaxSide};
    require(kSideRange.contains(world.size().width) && kSideRange.contains(world.size().height), "sides");
    require(std::ranges::max(world.terrain.cells()) <= Terrain::Gap, "terrain");
    require(Range{0, design.scenario.floorCount() - 1}.contains(world.floor), "floors");
    checkDeclaredState(world, design);
    checkCreatures(world, design);
    checkColumns(world, design);
    require(world.events.size() == design.scenario.floor(world.floor).events.size(), "events");
    for (const auto& [key, total] : world.census)
        require(total != 0 && isPossibleTotal(key, total, design), "totals");
}

} // namespace warren
