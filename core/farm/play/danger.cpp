#include "core/farm/play/danger.h"

#include "core/engine/senses.h"
#include "core/farm/plan.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace warren {
namespace {

constexpr int kLunge = 2; // A step and a bite.

bool aimsAt(const Rule& rule, SpeciesId prey)
{
    return rule.target && rule.target->things.includes(prey);
}

bool kills(const Clause& action)
{
    return (action.word->writes & Access::Prey) != 0;
}

bool eatsKeepers(const Design& design, const Species& species)
{
    const SpeciesId keeper = farmPlanOf(design) ? farmPlanOf(design)->keeper : kNoSpecies;
    if (keeper == kNoSpecies || species.absent)
        return false;
    return std::ranges::any_of(species.rules, [&](const Rule& rule) {
        return !rule.disabled && std::ranges::any_of(rule.actions, [&](const Clause& action) {
            return kills(action) && (action.things.includes(keeper) || aimsAt(rule, keeper));
        });
    });
}

struct Sight {
    int radius = 0;
    bool strikes = false; // It kills what it sees without walking there, so no gap stops it.
};

Sight sightOfKeepers(const Design& design, const Species& species)
{
    Sight sight;
    for (const Rule& rule : species.rules)
        if (!rule.disabled && rule.target && (rule.target->word->reads & Access::Sight) != 0 &&
            aimsAt(rule, farmPlanOf(design)->keeper))
            sight = {std::max(sight.radius, radiusOf(*rule.target, design)),
                     sight.strikes || std::ranges::any_of(rule.actions, kills)};
    return sight;
}

bool canLunge(const Cells& ground, Grounds passes, Point from, Point cell)
{
    const auto isBeside = [&](Point place) {
        return std::abs(place.x - cell.x) + std::abs(place.y - cell.y) <= 1;
    };
    return isBeside(from) || std::ranges::any_of(kSides, [&](Point side) {
               return (ground[from + side] & passes) != 0 && isBeside(from + side);
           });
}

/// The cells of a square that a creature could walk to or bite into without leaving the square.
Grid<std::uint8_t> rangeIn(const Cells& ground, Grounds passes, Point from, Rect square)
{
    const Point corner{square.x, square.y};
    Grid<std::uint8_t> reached({square.width, square.height});
    reached[from - corner] = 1;
    for (std::vector<Point> open{from}; !open.empty();) {
        const Point here = open.back();
        open.pop_back();
        for (const Point side : kSides)
            if (const Point cell = here + side; square.contains(cell) &&
                                                std::exchange(reached[cell - corner], 1) == 0 &&
                                                (ground[cell] & passes) != 0)
                open.push_back(cell);
    }
    return reached;
}

void forEachCellThreatened(const Engine& engine, const Species& species, Sight sight, Point from, Rect area,
                           const std::function<void(Point)>& visit)
{
    const int reach = std::max(sight.radius, kLunge);
    const Rect square =
        Rect{from.x - reach, from.y - reach, 2 * reach + 1, 2 * reach + 1}.within(engine.world.size());
    Grid<std::uint8_t> range;
    const auto canRunDown = [&](Point cell) {
        if (std::max(std::abs(cell.x - from.x), std::abs(cell.y - from.y)) > sight.radius ||
            !engine.sight.isClear(engine.cells, engine.cells.cellOf(from), cell - from))
            return false;
        if (range.empty())
            range = rangeIn(engine.cells, species.passes, from, square);
        return sight.strikes || range[cell - Point{square.x, square.y}] != 0;
    };
    const Rect shared{square.x - area.x, square.y - area.y, square.width, square.height};
    forEachCell(shared.within({area.width, area.height}), [&](Point inArea) {
        const Point cell = inArea + Point{area.x, area.y};
        if ((engine.cells[cell] & kOpenGround) != 0 &&
            (canRunDown(cell) || canLunge(engine.cells, species.passes, from, cell)))
            visit(cell);
    });
}

} // namespace

void forEachDangerousCell(const Engine& engine, Rect area,
                          const std::function<void(Point cell, SpeciesId threat)>& visit)
{
    const Design& design = *engine.design;
    area = area.within(engine.world.size());
    for (const SpeciesId id : design.listed) {
        const Species& species = design.species[id];
        if (engine.living[id] == 0 || !eatsKeepers(design, species))
            continue;
        const Sight sight = sightOfKeepers(design, species);
        const std::function<void(Point)> report = [&](Point cell) { visit(cell, id); };
        for (const Band& band : engine.world.herds[id])
            for (const Creature& creature : band)
                if (!creature.has(Creature::Gone))
                    forEachCellThreatened(engine, species, sight, creature.cell, area, report);
    }
}

SpeciesId threatAt(const Engine& engine, Point cell)
{
    SpeciesId threat = kNoSpecies;
    forEachDangerousCell(engine, {cell.x, cell.y, 1, 1}, [&](Point, SpeciesId species) { threat = species; });
    return threat;
}

bool hasThreats(const Design& design)
{
    return std::ranges::any_of(design.species,
                               [&](const Species& species) { return eatsKeepers(design, species); });
}

} // namespace warren
