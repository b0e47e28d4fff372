#include "core/engine/layers.h"

#include "core/language/design.h"

namespace warren {

bool plantsAreSound(const World& world, const Design& design)
{
    if (!world.has(kPlantBornAt) || !world.has(kPlantRipeAt))
        return false;
    const std::span plants = world[kPlants].cells();
    const std::span bornAt = world[kPlantBornAt].cells();
    const std::span ripeAt = world[kPlantRipeAt].cells();
    for (std::size_t cell = 0; cell < plants.size(); ++cell) {
        const SpeciesId plant = plants[cell];
        if (plant == kNoSpecies)
            continue;
        if (plant >= design.species.size() || design.species[plant].kind != Kind::Plant ||
            !Range{-kMaxDuration, world.tick}.contains(bornAt[cell]) ||
            !Range{0, world.tick + design.species[plant].regrow.max}.contains(ripeAt[cell]))
            return false;
    }
    return true;
}

void carryPlantsOver(World& world, const Design& design)
{
    Grid<SpeciesId>& plants = world.make(kPlants);
    Grid<Tick>& bornAt = world.make(kPlantBornAt);
    Grid<Tick>& ripeAt = world.make(kPlantRipeAt);
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        if (plants[cell] == kNoSpecies)
            return;
        const Species& species = design.species[plants[cell]];
        ripeAt[cell] = std::min(ripeAt[cell], world.tick + species.regrow.max);
        if (!species.absent && species.kind == Kind::Plant &&
            (species.passes & groundsAt(world, design, cell)) != 0)
            return;
        ++world.census[{Figure::Deaths, plants[cell], static_cast<std::uint8_t>(Cause::Removed)}];
        plants[cell] = kNoSpecies;
        bornAt[cell] = ripeAt[cell] = 0;
    });
}

Grounds groundsAt(const World& world, const Design& design, Point cell)
{
    const Surface surface = surfaceAt(world, cell);
    return groundOf(surface.terrain) | design.terrains[surface.kind].grounds;
}

bool kindsAreSound(const World& world, const Design& design)
{
    return std::ranges::equal(
        world[kKinds].cells(), world.terrain.cells(), [&](KindId kind, Terrain terrain) {
            return kind == kPlain || (kind < design.terrains.size() && design.terrains[kind].like == terrain);
        });
}

void carryKindsOver(World& world, const Design& design)
{
    forEachCell(wholeOf(world[kKinds].size()), [&, &kinds = world[kKinds]](Point cell) {
        if (const TerrainKind& kind = design.terrains[kinds[cell]]; !kind.deleted)
            world.terrain[cell] = kind.like;
        else if (kinds[cell] != kPlain)
            world.make(kKinds)[cell] = kPlain;
    });
}

bool objectsAreSound(const World& world, const Design& /*design*/)
{
    return world[kObjects].size() <= kMaxObjects &&
           std::ranges::all_of(world[kObjects], [&](const Object& object) {
               return world.size().contains(object.cell) && isSound(object);
           });
}

bool marksAreSound(const World& world, const Design& design)
{
    return std::ranges::all_of(world[kMarks].cells(), [&](const Mark& mark) {
        return mark.kind < kMaxMarkKinds &&
               (mark.until <= world.tick || mark.kind < design.roster.marks.size());
    });
}

} // namespace warren
