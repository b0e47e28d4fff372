#include "widgets/map/tints.h"

#include "core/sim/inspection.h"
#include "widgets/map/map_view.h"

#include <cmath>

namespace warren {
namespace {

// Both ramps rise in lightness, so they read the same to colour-blind eyes.
std::vector<QColor> emberRamp()
{
    return {0x6a3fd0, 0xd0428a, 0xf58438, 0xfff3a0};
}

std::vector<QColor> seaRamp()
{
    return {0x2f45a8, 0x1f9bb5, 0x6fdc8c, 0xf7f7a0};
}

std::uint8_t shade(std::int64_t value, std::int64_t most)
{
    return value <= 0 ? 0 : static_cast<std::uint8_t>(1 + 254 * std::min(value, most) / most);
}

TintPtr shared(Tint tint)
{
    return std::make_shared<const Tint>(std::move(tint));
}

/// Adds each cell's neighbours along one axis to it, twice over, which leaves a smooth hill around each.
void spread(Grid<int>& grid, Point step)
{
    for (int pass = 0; pass < 2; ++pass) {
        const Grid<int> before = grid;
        forEachCell(wholeOf(grid.size()), [&](Point at) {
            grid[at] += before.valueOr(at - step, 0) + before.valueOr(at + step, 0);
        });
    }
}

/// Counts in blocks, so that the cost does not grow with the level, and the picture does not change with the
/// view.
void tintRange(const World& world, SpeciesId id, bool inWalls, Scene& scene)
{
    constexpr int kBlocksAcross = 128;
    const Size level = world.size();
    const int shift =
        std::bit_width(static_cast<unsigned>((std::max(level.width, level.height) - 1) / kBlocksAcross));
    const auto blockOf = [&](Point cell) { return Point{cell.x >> shift, cell.y >> shift}; };
    Grid<int> density({(level.width >> shift) + 1, (level.height >> shift) + 1});
    for (const std::vector<Creature>& band : world.herds[id])
        for (const Creature& creature : band)
            density[blockOf(creature.cell)] += creature.has(Creature::Gone) ? 0 : 1;
    if (scene.design->species[id].kind == Kind::Plant)
        forEachCell(wholeOf(world.plants.size()),
                    [&](Point cell) { density[blockOf(cell)] += world.plants[cell] == id ? 1 : 0; });
    spread(density, {1, 0});
    spread(density, {0, 1});

    const int most = std::max(1, std::ranges::max(density.cells()));
    for (int& value : density.cells())
        value = shade(value, most);
    scene.tintEach(
        [&](Point cell) { return inWalls || isOpen(world.terrain[cell]) ? density[blockOf(cell)] : 0; });
    scene.lowLabel = MapView::tr("few");
    scene.highLabel = MapView::tr("most");
}

void tintKills(Simulation& simulation, Scene& scene)
{
    const Grid<std::uint16_t>& kills = simulation.world().kills;
    const int most = kills.empty() ? 0 : std::ranges::max(kills.cells());
    if (most == 0) {
        scene.lowLabel = MapView::tr("none yet");
        return;
    }
    std::vector<std::uint8_t> shades(most + 1);
    for (int count = 1; count <= most; ++count)
        shades[count] =
            static_cast<std::uint8_t>(most == 1 ? 255 : 1 + 254 * std::log(count) / std::log(most));
    scene.tintEach([&](Point cell) { return shades[kills[cell]]; });
    scene.lowLabel = "1";
    scene.highLabel = MapView::tr("%L1 on one cell").arg(most);
}

void tintDigTimes(Simulation& simulation, Scene& scene)
{
    const World& world = simulation.world();
    const float scale = 254.F / static_cast<float>(std::max(world.terrainChangedAt, 1));
    scene.tintEach([&](Point cell) {
        return isOpen(world.terrain[cell])
                   ? 1 + std::min(254,
                                  static_cast<int>(static_cast<float>(world.dugAt.valueOr(cell, 0)) * scale))
                   : 0;
    });
    scene.lowLabel = MapView::tr("tick 0");
    scene.highLabel = MapView::tr("tick %L1").arg(world.terrainChangedAt);
}

/// A tint outlives the run that it was made for by a frame or two.
bool knows(const Scene& scene, SpeciesId id)
{
    return id < scene.design->species.size() && !scene.design->species[id].deleted;
}

} // namespace

TintPtr rangeTint(const Species& species, SpeciesId id)
{
    return shared({MapView::tr("Where %1 lives").arg(species.name.c_str()), emberRamp(),
                   [id, inWalls = (species.passes & kWalls) != 0](Simulation& simulation, Scene& scene) {
                       if (knows(scene, id))
                           tintRange(simulation.world(), id, inWalls, scene);
                   }});
}

TintPtr killsTint()
{
    return shared({MapView::tr("Where kills happen"), emberRamp(), tintKills});
}

TintPtr digTimeTint()
{
    return shared({MapView::tr("When each cell was dug"), seaRamp(), tintDigTimes});
}

TintPtr habitatTint(const Species& species, SpeciesId id)
{
    const QString title =
        species.kind == Kind::Plant ? MapView::tr("Where %1 could grow") : MapView::tr("Where %1 could live");
    return shared({title.arg(species.name.c_str()), {0x7fe0c0}, [id](Simulation& simulation, Scene& scene) {
                       if (knows(scene, id))
                           scene.tintEach(
                               [&](Point cell) { return couldLiveAt(simulation, id, cell) ? 255 : 0; });
                   }});
}

TintPtr sightTint(const Species& species, SpeciesId id, CreatureId creature)
{
    return shared({MapView::tr("What %1 %2 sees").arg(species.name.c_str(), QString::number(creature)),
                   {0xffe9a0},
                   [id, creature](Simulation& simulation, Scene& scene) {
                       const Creature* found = findCreature(simulation.world(), id, creature);
                       const auto cells =
                           found ? cellsInSight(simulation, id, found->cell) : std::vector<Point>();
                       for (const Point cell : cells)
                           if (Spot* spot = scene.spotAt(cell))
                               spot->tint = 255;
                       if (cells.empty())
                           scene.lowLabel = found ? MapView::tr("none of its rules uses sight")
                                                  : MapView::tr("it is not alive");
                   },
                   false});
}

TintPtr promptTint(const QString& title, const QString& prompt)
{
    return shared(
        {title, {Qt::gray}, [prompt](Simulation&, Scene& scene) { scene.lowLabel = prompt; }, false});
}

} // namespace warren
