#include "widgets/document/scene.h"
#include "core/engine/layers.h"

#include <bit>
#include <cstring>

namespace warren {
namespace {

Rect alignedArea(const View& view, Size level)
{
    const Rect area = view.cells.within(level);
    const int left = area.x / view.stride * view.stride;
    const int top = area.y / view.stride * view.stride;
    return {left, top, area.x + area.width - left, area.y + area.height - top};
}

/// A spot as one number, which unlike its four bytes the compiler can make several of at once.
std::uint32_t plantedSpot(Terrain terrain, SpeciesId plant, bool ripe)
{
    constexpr auto kGround = std::bit_cast<std::uint32_t>(Spot{1, 0, 0});
    constexpr auto kPlant = std::bit_cast<std::uint32_t>(Spot{0, 1, 0});
    constexpr auto kRest = std::bit_cast<std::uint32_t>(Spot{0, 0});
    return (static_cast<std::uint32_t>(terrain) | (ripe ? Spot::Ripe : 0)) * kGround | plant * kPlant | kRest;
}

/// In runs of a fixed length, which become vector instructions.
void copyPlantedRow(Spot* spots, const World& world, Point first, int width)
{
    constexpr int kRun = 16;
    const auto spotAt = [terrain = &world.terrain[first], plants = &world[kPlants][first],
                         ripeAt = &world[kPlantRipeAt][first], now = world.tick](int x) {
        return plantedSpot(terrain[x], plants[x], ripeAt[x] <= now);
    };
    int x = 0;
    for (std::array<std::uint32_t, kRun> run; x + kRun <= width; x += kRun) {
        for (int inRun = 0; inRun < kRun; ++inRun)
            run[inRun] = spotAt(x + inRun);
        std::memcpy(static_cast<void*>(spots + x), run.data(), sizeof run);
    }
    for (; x < width; ++x)
        spots[x] = std::bit_cast<Spot>(spotAt(x));
}

void addGround(Scene& scene, const World& world)
{
    const int width = world.size().width;
    const Terrain* terrain = world.terrain.cells().data();
    if (world[kPlants].empty()) {
        scene.forEachSpot([=](Spot& spot, Point cell) {
            spot = std::bit_cast<Spot>(plantedSpot(terrain[cell.y * width + cell.x], kNoSpecies, false));
        });
    } else if (scene.stride == 1) {
        for (int y = 0; y < scene.cells.height; ++y)
            copyPlantedRow(&scene.spots[{0, y}], world, {scene.cells.x, scene.cells.y + y},
                           scene.cells.width);
    } else {
        const int nextRow = scene.stride * width;
        const auto last = static_cast<int>(world.size().area() - 1);
        scene.forEachSpot([=, plants = world[kPlants].cells(), ripeAt = world[kPlantRipeAt].cells(),
                           now = world.tick](Spot& spot, Point cell) {
            const int index = cell.y * width + cell.x;
            // The processor cannot foresee reads that hop between rows.
            const int below = std::min(index + nextRow, last);
            __builtin_prefetch(&terrain[below]);
            __builtin_prefetch(&plants[below]);
            __builtin_prefetch(&ripeAt[below]);
            spot = std::bit_cast<Spot>(plantedSpot(terrain[index], plants[index], ripeAt[index] <= now));
        });
    }
}

void addKinds(Scene& scene, const Grid<KindId>& kinds)
{
    scene.kinds = Grid<KindId>(scene.spots.size());
    scene.forEachSpot([&kinds, next = scene.kinds.cells().data()](Spot& /*spot*/, Point cell) mutable {
        *next++ = kinds[cell];
    });
}

/// It goes through every cell, since far out most are not the one that their spot shows.
void addStairs(Scene& scene, const Grid<KindId>& kinds)
{
    const Rect area = scene.cells;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::string_view row(reinterpret_cast<const char*>(&kinds[{area.x, y}]), area.width);
        for (const auto& [kind, type] :
             {std::pair<char, std::string_view>{kStairsDown, kDownToken}, {kStairsUp, kUpToken}})
            for (std::size_t x = row.find(kind); x != std::string_view::npos; x = row.find(kind, x + 1))
                scene.stairs.push_back({std::string(type), {}, {area.x + static_cast<int>(x), y}});
    }
}

void addObjects(Scene& scene, const World& world)
{
    for (const Object& object : world[kObjects]) {
        if (object.type == kVaultType)
            scene.vaults.push_back(areaOf(object));
        else if (scene.cells.contains(object.cell))
            scene.tokens.push_back(tokenOf(object));
    }
}

/// A vault's outline stands for its lock, whose hatching would hide what was drawn by hand.
void hideLocksOfVaults(Scene& scene)
{
    for (const Rect vault : scene.vaults)
        forEachCell(vault.within(scene.level), [&](Point cell) {
            if (Spot* spot = scene.spotAt(cell))
                spot->ground &= ~Spot::Locked;
        });
}

/// Calls `visit(spot, creature)` for each of a species that is in the scene.
template <class Visit>
void forEachInScene(Scene& scene, const Herd& herd, Visit visit)
{
    constexpr std::size_t kLookAhead = 64;
    const Rect area = scene.cells;
    const int width = scene.spots.width();
    Spot* spots = scene.spots.cells().data();
    // Multiplying by it divides any place on a level by the stride, exactly and far more quickly.
    const auto spotOf = [inverse = (std::uint64_t{1} << 32) / scene.stride + 1](int cell) {
        return static_cast<int>(cell * inverse >> 32);
    };
    const int lastBand = bandOf(std::min(area.y + area.height, scene.level.height - 1));
    for (int band = bandOf(std::max(area.y - 1, 0)); band <= lastBand && band < std::ssize(herd); ++band) {
        const std::span<const Creature> creatures = herd[band];
        for (std::size_t index = 0; index < creatures.size(); ++index) {
            __builtin_prefetch(&creatures[std::min(index + kLookAhead, creatures.size() - 1)].cell);
            const Creature& creature = creatures[index];
            if (const Point cell = creature.cell; area.contains(cell) && !creature.has(Creature::Gone))
                visit(spots[spotOf(cell.y - area.y) * width + spotOf(cell.x - area.x)], creature);
        }
    }
}

/// By state.
std::array<LookId, 256> looksOf(const Design& design, SpeciesId species)
{
    std::array<LookId, 256> looks{};
    looks.fill(species);
    for (const SpeciesState& state : design.species[species].states)
        looks[state.id] = state.lookId;
    return looks;
}

/// Later species win a shared cell: scenarios list hunters after their prey.
void addCreatures(Scene& scene, const World& world, const SpeciesSet& hidden)
{
    const auto count = static_cast<SpeciesId>(std::min(world.herds.size(), scene.design->species.size()));
    for (SpeciesId species = 0; !scene.detailed && species < count; ++species)
        if (!hidden[species])
            forEachInScene(scene, world.herds[species],
                           [looks = looksOf(*scene.design, species)](Spot& spot, const Creature& creature) {
                               spot.creature = looks[creature.state];
                           });
    for (SpeciesId species = count; scene.detailed && species-- > 0;)
        if (!hidden[species])
            forEachInScene(scene, world.herds[species], [&](Spot& spot, const Creature& creature) {
                if (spot.creature != kNoSpecies)
                    return;
                spot.creature = scene.design->lookOf(species, creature.state);
                scene.creatures.push_back({creature.id, creature.cell, species, creature.facing,
                                           creature.has(Creature::Hidden), spot.creature});
            });
}

} // namespace

Token tokenOf(const Object& object)
{
    const bool named = object.type == kGateType || object.type == kKeyType;
    return {object.type, std::string(named ? object["name"] : ""), object.cell};
}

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

Surface Scene::surfaceAt(Point cell) const
{
    const Spot* spot = spotAt(cell);
    if (!spot)
        return {Terrain::Bedrock};
    return {spot->terrain(), kinds.empty() ? kPlain : kinds.cells()[spot - spots.cells().data()]};
}

Grid<Point> Scene::scatteredCells() const
{
    constexpr int kRows = 32;
    Grid<Point> shown({spots.width(), kRows});
    forEachCell(wholeOf(shown.size()), [&](Point spot) {
        const int left = cells.x + spot.x * stride;
        const std::uint32_t mixed = (left * 0x9e3779b1U ^ spot.y * 0x85ebca6bU) * 0xc2b2ae35U;
        shown[spot] = {std::min<int>(left + ((mixed >> 24) * stride >> 8), level.width - 1),
                       static_cast<int>((mixed >> 16 & 255) * stride >> 8)};
    });
    return shown;
}

Scene sceneOf(const World& world, DesignPtr design, const View& view, const SpeciesSet& hidden)
{
    const Rect area = alignedArea(view, world.size());
    const int stride = view.stride;
    constexpr Spot kZeros{0, 0, 0, 0}; // The quickest to fill with. addGround() replaces every one.
    Scene scene{.design = std::move(design),
                .tick = world.tick,
                .seed = world.seed,
                .level = world.size(),
                .cells = area,
                .stride = stride,
                .spots = Grid<Spot>({(area.width + stride - 1) / stride, (area.height + stride - 1) / stride},
                                    kZeros),
                .detailed = view.detailed && stride == 1};
    if (scene.spots.empty())
        return scene;

    addGround(scene, world);
    if (const Grid<KindId>& kinds = world[kKinds]; !kinds.empty()) {
        addKinds(scene, kinds);
        addStairs(scene, kinds);
    }
    addObjects(scene, world);
    if (!world[kLocks].empty())
        scene.forEachSpot([&](Spot& spot, Point cell) {
            spot.ground |= world[kLocks][cell] != Lock::None ? Spot::Locked : 0;
        });
    hideLocksOfVaults(scene);
    if (hidden.any())
        for (Spot& spot : scene.spots.cells())
            spot.plant = hidden[spot.plant] ? kNoSpecies : spot.plant;
    if (const Grid<StateId>& states = world[kPlantStates]; !states.empty())
        scene.forEachSpot([&](Spot& spot, Point cell) {
            spot.plant =
                spot.plant == kNoSpecies ? kNoSpecies : scene.design->lookOf(spot.plant, states[cell]);
        });
    addCreatures(scene, world, hidden);
    return scene;
}

const Creature* findCreature(const World& world, SpeciesId species, CreatureId id)
{
    if (species >= world.herds.size() || id == 0)
        return nullptr;
    for (const Band& band : world.herds[species])
        for (const Creature& creature : band)
            if (creature.id == id && !creature.has(Creature::Gone))
                return &creature;
    return nullptr;
}

} // namespace warren
