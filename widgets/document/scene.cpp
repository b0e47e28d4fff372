#include "widgets/document/scene.h"

namespace warren {
namespace {

Rect alignedArea(const View& view, Size level)
{
    const Rect area = view.cells.within(level);
    const int left = area.x / view.stride * view.stride;
    const int top = area.y / view.stride * view.stride;
    return {left, top, area.x + area.width - left, area.y + area.height - top};
}

std::uint8_t ripeness(Tick ripeAt, Tick now)
{
    return ripeAt <= now ? Spot::Ripe : 0;
}

/// Row by row and without branches.
void copyGround(Scene& scene, const World& world)
{
    const int width = scene.cells.width;
    const Tick now = world.tick;
    for (int y = 0; y < scene.cells.height; ++y) {
        const Point first = scene.cellOf({0, y});
        Spot* __restrict spots = &scene.spots[{0, y}];
        const Terrain* terrain = &world.terrain[first];
        if (world.plants.empty()) {
            for (int x = 0; x < width; ++x)
                spots[x] = {static_cast<std::uint8_t>(terrain[x])};
        } else {
            const SpeciesId* plants = &world.plants[first];
            const Tick* ripeAt = &world.plantRipeAt[first];
            for (int x = 0; x < width; ++x)
                spots[x] = {
                    static_cast<std::uint8_t>(static_cast<int>(terrain[x]) | ripeness(ripeAt[x], now)),
                    plants[x]};
        }
    }
}

void sampleGround(Scene& scene, const World& world)
{
    forEachCell(wholeOf(scene.spots.size()), [&](Point place) {
        const Point cell = scene.cellOf(place);
        Spot& spot = scene.spots[place];
        spot.ground = static_cast<std::uint8_t>(world.terrain[cell]);
        if (!world.plants.empty()) {
            spot.plant = world.plants[cell];
            spot.ground |= ripeness(world.plantRipeAt[cell], world.tick);
        }
    });
}

void addLocks(Scene& scene, const World& world)
{
    forEachCell(wholeOf(scene.spots.size()), [&](Point place) {
        scene.spots[place].ground |= world.locks[scene.cellOf(place)] != 0 ? Spot::Locked : 0;
    });
}

/// Later species win a shared cell: scenarios list hunters after their prey.
void addCreatures(Scene& scene, const World& world, const SpeciesSet& hidden)
{
    const int firstBand = bandOf(std::max(scene.cells.y - 1, 0));
    const int lastBand = bandOf(std::min(scene.cells.y + scene.cells.height, scene.level.height - 1));
    for (auto index = world.herds.size(); index-- > 0;) {
        const auto species = static_cast<SpeciesId>(index);
        const Herd& herd = world.herds[index];
        for (int band = firstBand; !hidden[index] && band <= lastBand && band < std::ssize(herd); ++band) {
            for (const Creature& creature : herd[band]) {
                Spot* spot = scene.spotAt(creature.cell);
                if (!spot || creature.has(Creature::Gone) || spot->creature != kNoSpecies)
                    continue;
                spot->creature = species;
                if (scene.detailed)
                    scene.creatures.push_back({creature.id, creature.cell, species, creature.facing,
                                               creature.has(Creature::Hidden)});
            }
        }
    }
}

} // namespace

const Spot* Scene::spotAt(Point cell) const
{
    if (!cells.contains(cell))
        return nullptr;
    const Point inside = cell - Point{cells.x, cells.y};
    return &spots[stride == 1 ? inside : Point{inside.x / stride, inside.y / stride}];
}

Spot* Scene::spotAt(Point cell)
{
    return const_cast<Spot*>(std::as_const(*this).spotAt(cell));
}

Scene sceneOf(const World& world, DesignPtr design, const View& view, const SpeciesSet& hidden)
{
    const Rect area = alignedArea(view, world.size());
    const int stride = view.stride;
    Scene scene{.design = std::move(design),
                .tick = world.tick,
                .level = world.size(),
                .cells = area,
                .stride = stride,
                .spots =
                    Grid<Spot>({(area.width + stride - 1) / stride, (area.height + stride - 1) / stride}),
                .detailed = view.detailed && stride == 1};
    if (scene.spots.empty())
        return scene;

    if (stride == 1)
        copyGround(scene, world);
    else
        sampleGround(scene, world);
    if (!world.locks.empty())
        addLocks(scene, world);
    if (hidden.any())
        for (Spot& spot : scene.spots.cells())
            spot.plant = hidden[spot.plant] ? kNoSpecies : spot.plant;
    addCreatures(scene, world, hidden);
    return scene;
}

const Creature* findCreature(const World& world, SpeciesId species, CreatureId id)
{
    if (species >= world.herds.size() || id == 0)
        return nullptr;
    for (const std::vector<Creature>& band : world.herds[species])
        for (const Creature& creature : band)
            if (creature.id == id && !creature.has(Creature::Gone))
                return &creature;
    return nullptr;
}

} // namespace warren
