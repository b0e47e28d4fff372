#include "widgets/map/tints.h"

#include "core/sim/individuals.h"
#include "core/sim/inspection.h"
#include "core/words/words.h"
#include "widgets/document/floor_names.h"
#include "widgets/map/map_view.h"

#include <QLocale>
#include <bit>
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

/// Counts a species in square blocks of `1 << shift` cells a side. Of a multitude it counts a fair sample.
Grid<int> countInBlocks(const World& world, SpeciesId id, Kind kind, int shift)
{
    constexpr std::size_t kMostOfABand = 2048;
    const Size level = world.size();
    Grid<int> counts({(level.width >> shift) + 1, (level.height >> shift) + 1});
    for (const Band& band : world.herds[id]) {
        const std::size_t step = band.size() / kMostOfABand + 1;
        for (std::size_t index = 0; index < band.size(); index += step)
            if (const Creature& creature = band[index]; !creature.has(Creature::Gone))
                counts[{creature.cell.x >> shift, creature.cell.y >> shift}] += static_cast<int>(step);
    }
    // Odd, so that it falls on the corridors of a regular maze as often as on its walls.
    const int step = shift < 3 ? 1 : (1 << (shift - 2)) + 1;
    for (int y = 0; kind == Kind::Plant && y < level.height; y += step)
        for (int x = 0; x < level.width; x += step)
            counts[{x >> shift, y >> shift}] += world[kPlants][{x, y}] == id ? 1 : 0;
    return counts;
}

/// Works in blocks, so that the cost does not grow with the level, and the picture does not change with the
/// view.
void tintRange(const World& world, SpeciesId id, Scene& scene)
{
    constexpr int kBlocksAcross = 128;
    const Species& species = scene.design->species[id];
    const int side = std::max(world.size().width, world.size().height);
    const int shift = std::bit_width(static_cast<unsigned>((side - 1) / kBlocksAcross));
    Grid<int> density = countInBlocks(world, id, species.kind, shift);
    spread(density, {1, 0});
    spread(density, {0, 1});

    const int most = std::max(1, std::ranges::max(density.cells()));
    for (int& value : density.cells())
        value = shade(value, most);
    std::array<int, Spot::TerrainBits + 1> shown{}; // By class.
    for (const Surface surface : scene.design->surfaces()) {
        const Grounds like = isWall(surface.terrain) ? kWalls : groundOf(surface.terrain);
        if (isOpen(surface.terrain) ||
            (species.passes & (like | scene.design->terrains[surface.kind].grounds)) != 0)
            shown[static_cast<int>(surface.terrain)] = 1;
    }
    std::vector<std::uint8_t> shades(scene.spots.width());
    for (int y = 0, shadedRow = -1; !shades.empty() && y < scene.spots.height(); ++y) {
        const int row = (scene.cells.y + y * scene.stride) >> shift;
        for (int x = 0; row != shadedRow && x < std::ssize(shades); ++x)
            shades[x] = density[{(scene.cells.x + x * scene.stride) >> shift, row}];
        shadedRow = row;
        Spot* spot = &scene.spots[{0, y}];
        for (const std::uint8_t value : shades) {
            spot->tint = value * shown[spot->ground & Spot::TerrainBits];
            ++spot;
        }
    }
    scene.lowLabel = MapView::tr("few");
    scene.highLabel = MapView::tr("most");
}

/// In runs of a fixed length, which become vector instructions.
int mostOf(std::span<const std::uint16_t> counts)
{
    std::array<std::uint16_t, 32> most{};
    for (; counts.size() >= most.size(); counts = counts.subspan(most.size()))
        for (std::size_t lane = 0; lane < most.size(); ++lane)
            most[lane] = std::max(+most[lane], +counts[lane]);
    return std::max<int>(std::ranges::max(most), counts.empty() ? 0 : std::ranges::max(counts));
}

void tintKills(Simulation& simulation, Scene& scene)
{
    const std::span kills = simulation.world()[kKills].cells();
    const int most = mostOf(kills);
    if (most == 0) {
        scene.lowLabel = MapView::tr("none yet");
        return;
    }
    std::vector<std::uint8_t> shades(most + 1);
    for (int count = 1; count <= most; ++count)
        shades[count] =
            static_cast<std::uint8_t>(most == 1 ? 255 : 1 + 254 * std::log(count) / std::log(most));
    scene.tintEach([kills, byCount = shades.data(), width = scene.level.width](Point cell) {
        return byCount[kills[cell.y * width + cell.x]];
    });
    scene.lowLabel = "1";
    scene.highLabel = MapView::tr("%L1 on one cell").arg(most);
}

/// Most of a level is dug early, so the early ticks get more of the ramp.
void tintDigTimes(Simulation& simulation, Scene& scene)
{
    constexpr int kSteps = 4096;
    const World& world = simulation.world();
    std::array<std::uint8_t, kSteps + 1> shades{};
    for (int step = 0; step <= kSteps; ++step)
        shades[step] = static_cast<std::uint8_t>(1 + 254 * std::sqrt(1. * step / kSteps));
    const std::uint64_t scale = (std::uint64_t{kSteps} << 32) / std::max(world.terrainChangedAt, 1) + 1;
    scene.forEachSpot(
        [&shades, scale, dugAt = world[kDugAt].cells(), width = scene.level.width](Spot& spot, Point cell) {
            const Tick tick = dugAt.empty() ? 0 : dugAt[cell.y * width + cell.x];
            spot.tint = shades[std::min<std::uint64_t>(tick * scale >> 32, kSteps)] *
                        static_cast<int>(isOpen(spot.terrain()));
        });
    scene.lowLabel = MapView::tr("tick 0");
    scene.highLabel = MapView::tr("tick %L1").arg(world.terrainChangedAt);
}

/// Far out on a large level, one answer serves for all the ground of its kind in a few spots each way.
void tintHabitat(const Simulation& simulation, SpeciesId id, Scene& scene)
{
    constexpr std::size_t kMostAsked = 300'000;
    const auto shadeAt = [&](Point cell) -> std::uint8_t {
        return couldLiveAt(simulation, id, cell) ? 255 : 0;
    };
    if (scene.spots.cells().size() <= kMostAsked)
        return scene.tintEach(shadeAt);

    struct Answer {
        std::int16_t blockRow = -1;
        std::uint8_t shade = 0;
    };
    const int shift = std::bit_width(static_cast<unsigned>(4 * scene.stride - 1));
    const std::size_t sorts = kTerrainNames.size() + scene.design->terrains.size();
    std::vector<Answer> row(((scene.level.width >> shift) + 1) * sorts);
    scene.forEachSpot([shadeAt, shift, sorts, answers = row.data(), first = scene.spots.cells().data(),
                       kinds = scene.kinds.cells()](Spot& spot, Point cell) {
        const KindId kind = kinds.empty() ? kPlain : kinds[&spot - first];
        Answer& answer = answers[(cell.x >> shift) * sorts + (kind == kPlain ? spot.ground & Spot::TerrainBits
                                                                             : kTerrainNames.size() + kind)];
        if (answer.blockRow != cell.y >> shift)
            answer = {static_cast<std::int16_t>(cell.y >> shift), shadeAt(cell)};
        spot.tint = answer.shade;
    });
}

QString labelOf(double number)
{
    return QLocale().toString(number, 'g', std::abs(number) < 1000 ? 3 : 10);
}

/// By square roots, so that a faint trail shows beside its source. The scale is that of the cells in view.
void tintField(const Grid<std::int32_t>& amounts, Scene& scene)
{
    std::int32_t least = INT32_MAX;
    std::int32_t most = 0;
    scene.forEachSpot([&](Spot& spot, Point cell) {
        least = std::min(least, amounts[cell] > 0 || isOpen(spot.terrain()) ? amounts[cell] : least);
        most = std::max(most, amounts[cell]);
    });
    least = least < most ? least : 0;
    scene.lowLabel = most == 0 ? MapView::tr("none") : labelOf(amountOf(least));
    if (most == 0)
        return;
    constexpr int kSteps = 4096;
    std::array<std::uint8_t, kSteps + 2> shades{};
    for (int step = 0; step <= kSteps; ++step)
        shades[step + 1] = static_cast<std::uint8_t>(1 + 254 * std::sqrt(1. * step / kSteps));
    scene.tintEach([&shades, least, cells = amounts.cells(), width = amounts.width(),
                    scale = (std::int64_t{kSteps} << 32) / (most - least)](Point cell) {
        const std::int32_t above = std::max(cells[cell.y * width + cell.x] - least, 0);
        return shades[(above * scale >> 32) + int{above > 0}];
    });
    scene.highLabel = labelOf(amountOf(most));
}

/// A trait has the scale of its limits, and a memory that of those who live.
void tintOwnNumber(const World& world, const OwnNumber& number, Scene& scene)
{
    const Statistics range =
        number.heredity ? Statistics{1, 0, 0, realFrom(number.heredity->min), realFrom(number.heredity->max)}
                        : statisticsOf(world, *scene.design, number);
    const double scale = range.max > range.min ? 254 / (range.max - range.min) : 0;
    forEachIndividual(world, *scene.design, number.species, [&](const Individual& one) {
        if (Spot* spot = scene.spotAt(one.cell))
            spot->tint =
                static_cast<std::uint8_t>(1.5 + (realFrom(one.values[number.column]) - range.min) * scale);
    });
    scene.lowLabel = labelOf(range.min);
    scene.highLabel = labelOf(range.max);
}

void tintNumber(Simulation& simulation, const std::string& name, Scene& scene)
{
    const World& world = simulation.world();
    for (const FieldLayer& field : world[kFields])
        if (field.name == name)
            tintField(field.amounts, scene);
    for (const OwnNumber& number : ownNumbersOf(*scene.design)) {
        if (number.key == name && simulation.living()[number.species] == 0)
            scene.tint = nullptr; // It would only darken the level.
        else if (number.key == name)
            tintOwnNumber(world, number, scene);
    }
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
                   [id](Simulation& simulation, Scene& scene) {
                       if (knows(scene, id))
                           tintRange(simulation.world(), id, scene);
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
                           tintHabitat(simulation, id, scene);
                   }});
}

TintPtr sightTint(const Design& design, SpeciesId id, CreatureId creature)
{
    return shared({MapView::tr("What %1 %2 sees")
                       .arg(design.species[id].name.c_str(), creatureNumber(creature, design)),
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

TintPtr numberTint(const Design& design, const std::string& name)
{
    const auto field = std::ranges::find(design.fields, name, &Field::name);
    const bool isField = field != design.fields.end();
    std::vector<QColor> ramp{0x3b82f6, 0x5fd68a, 0xffe14d};
    if (isField) {
        const QColor color(field->color);
        ramp = {color, color};
        ramp.front().setAlpha(0);
    }
    return shared({QString::fromStdString(name), ramp,
                   [name](Simulation& simulation, Scene& scene) { tintNumber(simulation, name, scene); },
                   !isField, !isField});
}

TintPtr usualTint(const Design& design)
{
    return design.scenario.overlay.empty() ? nullptr : numberTint(design, design.scenario.overlay);
}

TintPtr promptTint(const QString& title, const QString& prompt)
{
    return shared(
        {title, {Qt::gray}, [prompt](Simulation&, Scene& scene) { scene.lowLabel = prompt; }, false});
}

} // namespace warren
