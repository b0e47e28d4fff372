#include "core/farm/play/danger.h"

#include "core/engine/senses.h"
#include "core/farm/plan.h"

#include <algorithm>

namespace warren {
namespace {

constexpr int kLunge = 2; // A step and a bite.

bool aimsAt(const Rule& rule, SpeciesId prey)
{
    return rule.target && rule.target->things.includes(prey);
}

bool eatsKeepers(const Design& design, const Species& species)
{
    const SpeciesId keeper = farmPlanOf(design) ? farmPlanOf(design)->keeper : kNoSpecies;
    if (keeper == kNoSpecies || species.absent)
        return false;
    return std::ranges::any_of(species.rules, [&](const Rule& rule) {
        return !rule.disabled && std::ranges::any_of(rule.actions, [&](const Clause& action) {
            return (action.word->writes & Access::Prey) != 0 &&
                   (action.things.includes(keeper) || aimsAt(rule, keeper));
        });
    });
}

int sightOfKeepers(const Design& design, const Species& species)
{
    int sight = 0;
    for (const Rule& rule : species.rules)
        if (!rule.disabled && rule.target && (rule.target->word->reads & Access::Sight) != 0 &&
            aimsAt(rule, farmPlanOf(design)->keeper))
            sight = std::max(sight, radiusOf(*rule.target, design));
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
        const int sight = sightOfKeepers(design, species);
        const int reach = std::max(sight, kLunge);
        for (const Band& band : engine.world.herds[id]) {
            for (const Creature& creature : band) {
                if (creature.has(Creature::Gone))
                    continue;
                const Point from = creature.cell;
                const Rect square{from.x - reach - area.x, from.y - reach - area.y, 2 * reach + 1,
                                  2 * reach + 1};
                forEachCell(square.within({area.width, area.height}), [&](Point inArea) {
                    const Point cell = inArea + Point{area.x, area.y};
                    const bool near = std::max(std::abs(cell.x - from.x), std::abs(cell.y - from.y)) <= sight;
                    if ((engine.cells[cell] & kOpenGround) != 0 &&
                        ((near &&
                          engine.sight.isClear(engine.cells, engine.cells.cellOf(from), cell - from)) ||
                         canLunge(engine.cells, species.passes, from, cell)))
                        visit(cell, id);
                });
            }
        }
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
