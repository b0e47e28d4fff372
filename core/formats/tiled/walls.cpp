#include "core/formats/tiled/walls.h"

#include "core/formats/tiled/shapes.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/text.h"

#include <charconv>
#include <fmt/format.h>

namespace warren {
namespace {

/// What is known of a cell. Where tiles lie on each other the later of these wins, but among terrains the
/// upper tile does.
enum class Knowledge : std::uint8_t { Empty, Living, Foreign, Terrain, ChosenWall };

struct TileSense {
    Knowledge is = Knowledge::Empty;
    Surface surface;
};

constexpr TileSense kChosenWall{Knowledge::ChosenWall, {Terrain::Rock}};

/// Gives the kinds that tiles name their ids in a level.
class TileMeanings {
public:
    TileMeanings(const TiledMap& map, const TerrainSigns& own, DrawnLevel& drawn)
        : place_{map.path}, known_(withUsualSigns(own)), drawn_(drawn)
    {
    }

    TileSense senseOf(const TiledTile& tile)
    {
        if (tile.meaning.empty())
            return {Knowledge::Foreign};
        if (tile.meaning == kLivingTile && tile.like.empty())
            return {Knowledge::Living};
        const Terrain like = classOf(tile);
        const auto [entry, isNew] = surfaces_.try_emplace({tile.meaning, like});
        if (isNew)
            entry->second = drawn_.enrol(tile.meaning, like, place_);
        return {Knowledge::Terrain, entry->second};
    }

private:
    Terrain classOf(const TiledTile& tile) const
    {
        if (!tile.like.empty())
            return classNamed(tile.like, place_);
        const auto found = std::ranges::find(known_, tile.meaning, &TerrainSign::name);
        if (found == known_.end())
            throw InputError(
                place_, fmt::format("a tile's '{}' property is '{:.40}'; use {} or {}, or give a kind of "
                                    "terrain its class in the property '{}'",
                                    kTileProperty, tile.meaning, fmt::join(kTerrainNames, ", "), kLivingTile,
                                    kClassProperty));
        return found->like;
    }

    Place place_;
    TerrainSigns known_;
    DrawnLevel& drawn_;
    std::map<std::pair<std::string, Terrain>, Surface> surfaces_;
};

std::vector<TileSense> sensesByGid(const TiledMap& map, const WallChoice& walls, TileMeanings meanings)
{
    std::vector<TileSense> senses(kMaxGid + 1, {Knowledge::Foreign});
    for (const TiledTileset& tileset : map.tilesets)
        for (const auto& [id, tile] : tileset.tiles)
            if (id >= 0 && id <= kMaxGid - tileset.firstGid &&
                &tilesetOf(map, tileset.firstGid + id) == &tileset)
                senses[tileset.firstGid + id] = meanings.senseOf(tile);
    for (const Range range : walls.gids)
        std::fill(senses.begin() + range.min, senses.begin() + range.max + 1, kChosenWall);
    senses[0] = {};
    return senses;
}

/// What a cell is once a tile lies on it. Walls are often kept in a hidden layer, so there they always count,
/// and other tiles only where nothing that shows says more.
TileSense overlaid(TileSense under, TileSense over, bool visible)
{
    if (under.is != over.is || over.is != Knowledge::Terrain)
        return over.is > under.is ? over : under;
    return visible || (isWall(over.surface.terrain) && !isWall(under.surface.terrain)) ? over : under;
}

void addTiles(Grid<TileSense>& cells, const TiledMap& map, const TiledLayer& layer, bool chosen,
              const std::vector<TileSense>& senses, Warnings& warnings)
{
    std::int64_t outside = 0;
    const Grid<Gid> tiles = tilesOf(map, layer, &outside);
    // A species that is painted among the terrain stands on floor. In a layer above, it says nothing.
    if (!chosen &&
        std::ranges::all_of(tiles.cells(), [&](Gid gid) { return senses[gid].is <= Knowledge::Living; }))
        return;
    bool saysSomething = chosen || !map.isWarrens;
    std::int64_t changed = 0;
    std::ranges::transform(
        cells.cells(), tiles.cells(), cells.cells().begin(), [&](TileSense under, Gid gid) {
            const TileSense over =
                overlaid(under, chosen && gid != 0 ? kChosenWall : senses[gid], layer.visible);
            saysSomething |= senses[gid].is >= Knowledge::Terrain;
            changed += under.is == Knowledge::Terrain && over.is == under.is && over.surface != under.surface;
            return over;
        });
    const auto warn = [&](const std::string& cause) {
        warnings.push_back({layer.chunks.front().place, cause});
    };
    const bool isOffCells = layer.offset.x != 1.0 * layer.shift.x * map.tileSize.width ||
                            layer.offset.y != 1.0 * layer.shift.y * map.tileSize.height;
    if (saysSomething && isOffCells)
        warn(fmt::format("the layer '{:.80}' is offset by part of a tile, and is moved to the nearest cell",
                         layer.name));
    if (saysSomething && outside > 0)
        warn(fmt::format("the offset of the layer '{:.80}' puts {} of its tiles off the map", layer.name,
                         outside));
    // An export leaves it as it is, so it would undo what the next run digs too.
    if (changed > 0 && map.isWarrens && layer.role.empty())
        warn(fmt::format("your layer '{:.80}' overrules Warren's terrain in {}", layer.name,
                         counted(changed, "cell")));
}

std::size_t objectsReadFrom(const TiledMap& map, const TiledLayer& layer)
{
    std::size_t read = 0;
    for (std::size_t shape = layer.firstShape; shape < layer.endShape; ++shape)
        read += layer.name == kObjectLayer && map.shapes[shape].type != 0;
    return read;
}

void addObjects(Grid<TileSense>& cells, const TiledMap& map, const WallChoice& walls, Warnings& warnings)
{
    std::int64_t effort = 8LL * kMaxSide * kMaxSide;
    std::vector<std::string> unread;
    for (int index = 0; const TiledLayer& layer : map.layers) {
        if (!walls.layers.contains(index++)) {
            if (layer.endShape - layer.firstShape > objectsReadFrom(map, layer))
                unread.push_back(fmt::format("'{:.40}'", layer.name));
        } else if (const std::int64_t idle = forEachCoveredCell(
                       map, layer, effort, [&](Point cell) { cells[cell] = kChosenWall; })) {
            warnings.push_back(
                {{map.path},
                 fmt::format("{} of the objects in the layer '{:.80}' cover the centre of no cell, "
                             "and make no wall",
                             idle, layer.name)});
        }
    }
    if (!unread.empty() && !map.isWarrens)
        warnings.push_back({{map.path},
                            fmt::format("only terrain is read, so the objects in {} are passed over",
                                        fmt::join(unread, ", "))});
}

Grid<TileSense> sensesOfCells(const TiledMap& map, const WallChoice& walls,
                              const std::vector<TileSense>& senses, Warnings& warnings)
{
    Grid<TileSense> cells({map.area.width, map.area.height});
    for (const bool visible : {true, false})
        for (int index = 0; index < std::ssize(map.layers); ++index)
            if (const TiledLayer& layer = map.layers[index];
                layer.visible == visible && !layer.chunks.empty())
                addTiles(cells, map, layer, walls.layers.contains(index), senses, warnings);
    addObjects(cells, map, walls, warnings);
    return cells;
}

[[noreturn]] void askForWalls(const TiledMap& map)
{
    constexpr std::size_t kListed = 12;
    std::vector<TileUse> uses = tilesInUse(map);
    std::ranges::stable_sort(uses, std::greater(), &TileUse::cells);
    std::vector<std::string> tiles;
    for (const TileUse& use : std::span(uses).first(std::min(uses.size(), kListed)))
        tiles.push_back(fmt::format("{} ({} cells)", tileName(map, use.gid), use.cells));
    std::vector<std::string> layers;
    for (const TiledLayer& layer : std::span(map.layers).first(std::min(map.layers.size(), kListed)))
        layers.push_back(fmt::format("layer:{:.40}", layer.name));
    const auto missing = std::ranges::find(map.tilesets, true, &TiledTileset::missing);
    throw WallsUnknown(
        {map.path},
        fmt::format("{}its tiles do not say which are walls. Give --walls a list of tile ids as Tiled shows "
                    "them, such as 0,4-7, or of layers ({}). The commonest tiles are {}",
                    missing == map.tilesets.end()
                        ? ""
                        : fmt::format("the tileset '{}' is missing, so ", missing->source),
                    fmt::join(layers, ", "), fmt::join(tiles, ", ")));
}

std::vector<std::string> layerNamesOf(const TiledMap& map)
{
    std::set<std::string> names;
    for (const TiledLayer& layer : map.layers) {
        names.insert(layer.name);
        names.insert(layer.groups.begin(), layer.groups.end());
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> tilesetNamesOf(const TiledMap& map)
{
    std::vector<std::string> names(map.tilesets.size());
    std::ranges::transform(map.tilesets, names.begin(), &TiledTileset::name);
    return names;
}

[[noreturn]] void refuseName(const TiledMap& map, const char* kind, std::string_view name,
                             std::vector<std::string> names)
{
    for (std::string& known : names)
        known = known.substr(0, 80);
    throw InputError({map.path}, "--walls: " + unknownName(kind, name, names));
}

/// Takes the first item off a list. A comma that is part of a name does not end it.
std::string_view takeItem(std::string_view& list, const TiledMap& map)
{
    std::size_t named = 0;
    for (const std::string& layer : layerNamesOf(map))
        if (const std::string item = "layer:" + layer;
            list.starts_with(item) &&
            trimmed(list.substr(item.size(), list.find(',', item.size()) - item.size())).empty())
            named = std::max(named, item.size());
    for (const std::string& tileset : tilesetNamesOf(map))
        if (list.starts_with(tileset + ':'))
            named = std::max(named, tileset.size());
    const std::string_view item = list.substr(0, list.find(',', named));
    list = trimmed(list.substr(std::min(item.size() + 1, list.size())));
    return item.substr(0, std::max(trimmed(item).size(), named));
}

void addWallLayers(WallChoice& walls, std::string_view name, const TiledMap& map)
{
    bool found = false;
    for (int index = 0; index < std::ssize(map.layers); ++index) {
        if (map.layers[index].name == name || std::ranges::count(map.layers[index].groups, name) > 0) {
            walls.layers.insert(index);
            found = true;
        }
    }
    if (!found)
        refuseName(map, "layer", name, layerNamesOf(map));
}

/// `ID`, `FIRST-LAST` or `FIRST..LAST`.
std::optional<Range> idsIn(std::string_view text)
{
    const auto take = [&](std::int32_t& id) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
        text.remove_prefix(end - text.data());
        return error == std::errc() && id >= 0 && id < 10'000'000;
    };
    Range ids;
    if (!take(ids.min))
        return std::nullopt;
    if (text.empty())
        return Range{ids.min, ids.min};
    text.remove_prefix(text.starts_with("..") ? 2 : text.starts_with('-') ? 1 : text.size());
    return take(ids.max) && text.empty() && ids.max >= ids.min ? std::optional(ids) : std::nullopt;
}

void addWallTiles(WallChoice& walls, std::string_view item, const TiledMap& map)
{
    const std::size_t colon = item.rfind(':');
    const std::optional<Range> ids = idsIn(item.substr(colon + 1));
    if (!ids)
        throw InputError(fmt::format("--walls: '{}' is not a tile id, a range such as 4-7, TILESET:ID, "
                                     "layer:NAME, empty or none",
                                     item));
    if (colon == std::string_view::npos && map.tilesets.size() != 1)
        throw InputError({map.path}, fmt::format("--walls: the map has {} tilesets, so write TILESET:{}",
                                                 map.tilesets.size(), item));
    const std::string name(colon == std::string_view::npos ? map.tilesets.front().name
                                                           : item.substr(0, colon));
    if (std::ranges::count(map.tilesets, name, &TiledTileset::name) == 0)
        refuseName(map, "tileset", name, tilesetNamesOf(map));
    for (std::size_t index = 0; index < map.tilesets.size(); ++index) {
        if (map.tilesets[index].name != name)
            continue;
        const Gid base = map.tilesets[index].firstGid;
        const Gid top = index + 1 < map.tilesets.size() ? map.tilesets[index + 1].firstGid - 1 : kMaxGid;
        if (base + ids->min > top)
            throw InputError({map.path},
                             fmt::format("--walls: the tileset '{}' has no tile {}", name, ids->min));
        walls.gids.push_back({base + ids->min, std::min(base + ids->max, top)});
    }
}

void warnOfIdleWalls(const TiledMap& map, const WallChoice& walls, Warnings& warnings)
{
    std::vector<std::string> idle;
    const std::vector<TileUse> uses = walls.gids.empty() ? std::vector<TileUse>() : tilesInUse(map);
    for (const Range gids : walls.gids)
        if (std::ranges::none_of(uses, [&](const TileUse& use) { return gids.contains(use.gid); }))
            idle.push_back(tileName(map, gids.min) + (gids.max > gids.min ? " and its range" : ""));
    for (const int index : walls.layers)
        if (const TiledLayer& layer = map.layers[index];
            layer.firstShape == layer.endShape &&
            (layer.chunks.empty() || std::ranges::max(tilesOf(map, layer).cells()) == 0))
            idle.push_back(fmt::format("layer:{:.40}", layer.name));
    if (!idle.empty())
        warnings.push_back({{map.path},
                            fmt::format("no cell has a tile or lies in a layer that --walls names with {}",
                                        fmt::join(idle, ", "))});
}

} // namespace

WallChoice parseWalls(std::string_view list, const TiledMap& map)
{
    constexpr std::string_view kLayer = "layer:";
    WallChoice walls;
    for (list = trimmed(list); !list.empty();) {
        const std::string_view item = takeItem(list, map);
        if (item == "empty")
            walls.gids.push_back({0, 0});
        else if (item.starts_with(kLayer))
            addWallLayers(walls, item.substr(kLayer.size()), map);
        else if (item != "none" && !item.empty())
            addWallTiles(walls, item, map);
    }
    return walls;
}

std::string tileName(const TiledMap& map, Gid gid)
{
    if (gid == 0)
        return "empty";
    const TiledTileset& tileset = tilesetOf(map, gid);
    return (map.tilesets.size() > 1 ? tileset.name + ':' : "") + std::to_string(gid - tileset.firstGid);
}

std::vector<TileUse> tilesInUse(const TiledMap& map)
{
    std::vector<std::int64_t> counts(kMaxGid + 1);
    Grid<std::uint8_t> covered({map.area.width, map.area.height});
    for (const TiledLayer& layer : map.layers) {
        if (layer.chunks.empty())
            continue;
        const Grid<Gid> tiles = tilesOf(map, layer);
        forEachCell(wholeOf(tiles.size()), [&](Point cell) {
            ++counts[tiles[cell]];
            covered[cell] |= tiles[cell] != 0;
        });
    }
    counts[0] = std::ranges::count(covered.cells(), 0);
    std::vector<TileUse> uses;
    for (Gid gid = 0; gid <= kMaxGid; ++gid)
        if (counts[gid] > 0)
            uses.push_back({gid, counts[gid]});
    return uses;
}

DrawnLevel levelOf(const TiledMap& map, const std::optional<WallChoice>& walls, const TerrainSigns& own,
                   Warnings& warnings)
{
    warnings.insert(warnings.end(), map.warnings.begin(), map.warnings.end());
    DrawnLevel drawn{Level({map.area.width, map.area.height})};
    const WallChoice chosen = walls.value_or(WallChoice{});
    const Grid<TileSense> senses =
        sensesOfCells(map, chosen, sensesByGid(map, chosen, {map, own, drawn}), warnings);
    const auto cellsThatAre = [&](Knowledge is) {
        return std::ranges::count(senses.cells(), is, &TileSense::is);
    };
    if (!walls &&
        (cellsThatAre(Knowledge::Foreign) > 0 || cellsThatAre(Knowledge::Empty) == senses.size().area()))
        askForWalls(map);
    warnOfIdleWalls(map, chosen, warnings);
    const bool emptyIsRock = !walls || std::ranges::count(chosen.gids, 0, &Range::min) > 0;
    forEachCell(wholeOf(senses.size()), [&](Point cell) {
        const auto [is, surface] = senses[cell];
        drawn.lay(cell, is == Knowledge::Empty && emptyIsRock ? Surface{Terrain::Rock} : surface);
    });
    return drawn;
}

} // namespace warren
