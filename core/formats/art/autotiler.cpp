#include "core/formats/art/autotiler.h"

#include "core/engine/layers.h"
#include "core/formats/art/tiling_tables.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/text.h"
#include "core/world/random.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace warren {
namespace {

/// The cells around a cell's top left corner, among its surroundings.
constexpr std::array kCornerCells{0, 1, 3, 4};
constexpr int kMiddle = 4;

TerrainSigns kindsById(const Design& design)
{
    TerrainSigns kinds;
    kinds.reserve(design.terrains.size());
    for (const TerrainKind& kind : design.terrains)
        kinds.push_back({0, kind.deleted ? "" : kind.name, kind.like});
    return kinds;
}

std::uint64_t keyOfCell(Point cell, std::uint64_t seed, int layer)
{
    return keyed(keyed(seed, layer), (static_cast<std::uint64_t>(cell.y) << 32) + cell.x);
}

const TerrainArt* artFor(const TilingTables& tables, Surface surface)
{
    const TerrainSlot slot = tables.terrains[slotOf(surface)].drawnAs;
    return slot == kNoSlot ? nullptr : &tables.terrains[slot];
}

Joints jointsIn(const TilingTables& tables, const Surroundings& around)
{
    const TerrainSlot own = tables.terrains[slotOf(around[kMiddle])].joinsAs;
    return jointsOf([&](int cell) { return tables.terrains[slotOf(around[cell])].joinsAs == own; });
}

ChosenTile pickFrom(const PatternTable& table, int pattern, Surface surface, std::uint64_t key)
{
    ChosenTile tile = table[pattern].pick(key);
    tile.fits = table.entries[pattern].fits;
    tile.surface = surface;
    return tile;
}

ChosenTile solidOf(const TilingTables& tables, Surface surface, std::uint64_t key)
{
    const TerrainArt* art = artFor(tables, surface);
    ChosenTile tile = art ? art->solid.pick(key) : ChosenTile{ChosenTile::kWarrens};
    tile.surface = surface;
    return tile;
}

ChosenTile cellTile(const TilingTables& tables, const Surroundings& around, std::uint64_t key)
{
    const TerrainArt* art = artFor(tables, around[kMiddle]);
    if (art && art->cornerLayer >= 0)
        return {};
    return art && !art->joined.entries.empty()
               ? pickFrom(art->joined, jointsIn(tables, around), around[kMiddle], key)
               : solidOf(tables, around[kMiddle], key);
}

/// Whether it is drawn as what lies beneath all else.
bool isGround(const TilingTables& tables, Surface surface)
{
    const TerrainArt& own = tables.terrains[slotOf(surface)];
    return slotOf(surface) == tables.beneath || own.drawnAs == tables.beneath;
}

/// The tiles of a set may be transparent towards their edges, and any other anywhere.
ChosenTile groundTile(const TilingTables& tables, const Surroundings& around, std::uint64_t key)
{
    if (isGround(tables, around[kMiddle]))
        return tables.cornerLayers.empty() ? ChosenTile() : cellTile(tables, around, key);
    const TerrainArt* art = artFor(tables, around[kMiddle]);
    if (!art || (art->cornerLayer >= 0 && !tables.cornerLayers[art->cornerLayer].hasBareCorners))
        return {};
    if ((art->cornerLayer >= 0 || !art->joined.entries.empty()) && jointsIn(tables, around) == kAllJoints)
        return {};
    return solidOf(tables, tables.terrains[tables.beneath].surface, key);
}

std::array<int, 4> cornerNumbers(const CornerLayer& layer, const Surroundings& around)
{
    std::array<int, 4> numbers{};
    std::ranges::transform(kCornerCells, numbers.begin(),
                           [&](int cell) { return layer.numbers[slotOf(around[cell])]; });
    return numbers;
}

/// A layer draws only around the terrains that belong to it. Returns one of them.
const TerrainArt* drawnOnCorner(const TilingTables& tables, int index, const std::array<int, 4>& numbers)
{
    for (const int number : numbers)
        if (const TerrainSlot slot = tables.cornerLayers[index].terrains[number];
            slot != kNoSlot && tables.terrains[slot].cornerLayer == index)
            return &tables.terrains[slot];
    return nullptr;
}

std::string coloursInQuotes(const std::vector<std::string>& colours)
{
    constexpr std::size_t kListed = 20;
    return fmt::format("'{:.60}'{}",
                       fmt::join(std::span(colours).first(std::min(colours.size(), kListed)), "', '"),
                       colours.size() > kListed ? " and more" : "");
}

std::string howToNameColours(const std::vector<std::string>& colours)
{
    return fmt::format(
        "In Tiled, name each after a terrain, such as rock, floor, door or water; or write in the "
        "scenario, for example, tileset_colors: {{\"{:.60}\": rock}}",
        colours.front());
}

void checkMeanings(const ColourMeanings& colours, const Design& design)
{
    std::vector<std::string> names{std::string(kNoTerrain)};
    for (const TerrainSign& known : withUsualSigns(signsOf(design)))
        names.push_back(known.name);
    for (const auto& [colour, meaning] : colours)
        if (std::ranges::count(names, plainName(meaning), plainName) == 0)
            throw InputError({design.sources.files.front().path},
                             "'tileset_colors': " + unknownName("terrain", meaning, names));
}

} // namespace

Surroundings surroundingsOf(const World& world, Point cell)
{
    const Grid<KindId>& kinds = world[kKinds];
    return surroundingsOf(world.size(), cell, [&](Point at) {
        return Surface{world.terrain[at], kinds.empty() ? kPlain : kinds[at]};
    });
}

Autotiler::Autotiler(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours,
                     const Design& design)
    : Autotiler(std::move(tileset), colours, kindsById(design))
{
}

Autotiler::Autotiler(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours,
                     const TerrainSigns& kinds)
    : tables_(std::make_shared<TilingTables>(tilingTablesOf(std::move(tileset), colours, kinds)))
{
}

const Tileset& Autotiler::tileset() const
{
    return *tables_->tileset;
}

int Autotiler::layerCount() const
{
    return static_cast<int>(tables_->cornerLayers.size()) + 2;
}

ChosenTile Autotiler::tileAt(int layer, const Surroundings& around, Point cell, std::uint64_t seed) const
{
    const TilingTables& tables = *tables_;
    const std::uint64_t key = keyOfCell(cell, seed, isOnCorners(layer) ? layer : 0);
    if (layer == 0)
        return groundTile(tables, around, key);
    if (!isOnCorners(layer))
        return !tables.cornerLayers.empty() && isGround(tables, around[kMiddle])
                   ? ChosenTile()
                   : cellTile(tables, around, key);
    const CornerLayer& corners = tables.cornerLayers[layer - 1];
    const std::array<int, 4> numbers = cornerNumbers(corners, around);
    const TerrainArt* art = drawnOnCorner(tables, layer - 1, numbers);
    return art ? pickFrom(corners.tiles, corners.patternOf(numbers), art->surface, key) : ChosenTile();
}

ChosenTile Autotiler::tileIn(Size level, int layer, const Surroundings& around, Point cell,
                             std::uint64_t seed) const
{
    const bool isLast = cell.x + 1 == level.width || cell.y + 1 == level.height;
    return layer == 0 && isLast && isOnCorners(around[kMiddle])
               ? solidOf(*tables_, around[kMiddle], keyOfCell(cell, seed, 0))
               : tileAt(layer, around, cell, seed);
}

ChosenTile Autotiler::tileNamed(std::string_view name, std::uint64_t key) const
{
    const auto found = tables_->named.find(plainName(name));
    return found == tables_->named.end() ? ChosenTile() : found->second.pick(keyed(key, 0));
}

bool Autotiler::isOnCorners(Surface surface) const
{
    const TerrainArt* art = artFor(*tables_, surface);
    return art && art->cornerLayer >= 0;
}

bool Autotiler::collides(Surface surface) const
{
    const TerrainArt* art = artFor(*tables_, surface);
    return art && art->collides;
}

const std::vector<std::string>& Autotiler::unknownColours() const
{
    return tables_->unknownColours;
}

bool Autotiler::isEmpty() const
{
    return tables_->shown.empty() && tables_->named.empty();
}

std::optional<Surface> Autotiler::paintedWith(int id, const Surroundings& around) const
{
    const TerrainArt* art = artFor(*tables_, around[kMiddle]);
    const auto shown = tables_->shown.find(id);
    if (art && shown != tables_->shown.end() &&
        (shown->second.contains(slotOf(art->surface)) ||
         (!art->joined.entries.empty() && art->joined[jointsIn(*tables_, around)].has(id))))
        return std::nullopt;
    return surfaceOf(id);
}

std::array<std::optional<Surface>, 4> Autotiler::paintedWith(int layer, int id,
                                                             const Surroundings& around) const
{
    const CornerLayer& corners = tables_->cornerLayers[layer - 1];
    const std::array<int, 4> numbers = cornerNumbers(corners, around);
    const auto tile = corners.set->tiles.find(id);
    std::array<std::optional<Surface>, 4> painted;
    if (id == ChosenTile::kNone
            ? !drawnOnCorner(*tables_, layer - 1, numbers)
            : tile == corners.set->tiles.end() || corners.tiles[corners.patternOf(numbers)].has(id))
        return painted;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const int number = id == ChosenTile::kNone
                               ? 0
                               : std::max(corners.numberOfColour[tile->second[kCornerPlaces[corner]]], 0);
        if (number != numbers[corner])
            painted[corner] =
                tables_->terrains[number == 0 ? tables_->beneath : corners.terrains[number]].surface;
    }
    return painted;
}

std::optional<Surface> Autotiler::surfaceOf(int id) const
{
    const auto shown = tables_->shown.find(id);
    return shown == tables_->shown.end() ? std::nullopt
                                         : std::optional(tables_->terrains[*shown->second.begin()].surface);
}

bool Autotiler::isDecoration(int id) const
{
    return tables_->decorations.contains(id);
}

bool Autotiler::isVariant(ChosenTile other, ChosenTile chosen) const
{
    const std::optional<Surface> surface = surfaceOf(chosen.id);
    if (surface != surfaceOf(other.id) || isDecoration(other.id))
        return false;
    const auto coloursIn = [](const TerrainSet& set, ChosenTile tile) {
        const auto found = set.tiles.find(tile.id);
        return found == set.tiles.end() ? std::nullopt : std::optional(flipped(found->second, tile.flips));
    };
    bool isInSet = false;
    bool isPlain = true;
    for (const TerrainSet& set : tileset().sets) {
        const std::optional<TileColours> its = coloursIn(set, other);
        const std::optional<TileColours> wanted = coloursIn(set, chosen);
        if (its && wanted)
            return its == wanted;
        isInSet |= its || wanted;
        isPlain &= !its;
    }
    if (!surface)
        return std::ranges::any_of(tables_->named, [&](const auto& named) {
            return named.second.has(chosen.id) && tileset().tiles.contains(other.id) &&
                   plainName(tileset().tiles.at(other.id).meaning) == named.first;
        });
    // A plain tile of a terrain that joins up is the one for a lone cell.
    const TerrainArt* art = artFor(*tables_, *surface);
    return !isInSet || (art && art->joined.entries.empty() && (isPlain || art->cornerLayer < 0));
}

std::optional<Autotiler> autotilerFor(const Design& design)
{
    const TilesetChoice* choice = tilesetChoiceOf(design);
    if (!choice)
        return std::nullopt;
    checkMeanings(choice->colours, design);
    Autotiler tiler(std::make_shared<Tileset>(openTileset(choice->path)), choice->colours, design);
    const std::vector<std::string>& unknown = tiler.unknownColours();
    if (tiler.isEmpty())
        throw InputError(
            {choice->path},
            unknown.empty()
                ? fmt::format(
                      "no tile stands for a terrain in play. In Tiled, give tiles the property '{}' with a "
                      "value such as rock or floor, or add a terrain set whose colours have such names",
                      kTileProperty)
                : fmt::format("Warren cannot tell what the colours {} stand for. {}",
                              coloursInQuotes(unknown), howToNameColours(unknown)));
    return tiler;
}

Warnings colourWarningsOf(const Autotiler& tiler)
{
    const std::vector<std::string>& unknown = tiler.unknownColours();
    if (unknown.empty())
        return {};
    return {{{tiler.tileset().path},
             fmt::format("no terrain is drawn in the colours {}. {}", coloursInQuotes(unknown),
                         howToNameColours(unknown))}};
}

Warnings misfitsIn(const World& world, const Design& design, const Autotiler& tiler)
{
    std::map<std::string_view, std::pair<std::int64_t, Point>> misfits;
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        const Surroundings around = surroundingsOf(world, cell);
        for (int layer = 0; layer < tiler.layerCount(); ++layer)
            if (const ChosenTile tile = tiler.tileAt(layer, around, cell, 0); !tile.fits)
                ++misfits.try_emplace(design.nameOf(tile.surface), 0, cell).first->second.first;
    });
    Warnings warnings;
    warnings.reserve(misfits.size());
    for (const auto& [name, found] : misfits)
        warnings.push_back(
            {{tiler.tileset().path},
             fmt::format("no tile fits {} in {}, first at {},{}{}, so the nearest is used", name,
                         counted(found.first, "place"), found.second.x, found.second.y,
                         design.scenario.floors.empty() ? ""
                                                        : fmt::format(" on floor {}", world.floor + 1))});
    return warnings;
}

} // namespace warren
