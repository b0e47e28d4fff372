#include "core/files/level_tiled_walls.h"

#include "core/files/level_tileset.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace warren {
namespace {

/// What is known of a cell. Where tiles lie on each other the later of these wins, but among the four
/// terrains the upper tile does.
enum class TileSense : std::uint8_t { Empty, Living, Foreign, Bedrock, Rock, Floor, Door, ChosenWall };

TileSense senseOfMeaning(const TiledMap& map, const std::string& meaning)
{
    if (meaning.empty())
        return TileSense::Foreign;
    if (meaning == kLivingTile)
        return TileSense::Living;
    const auto* const terrain = std::ranges::find(kTerrainTiles, meaning);
    if (terrain == kTerrainTiles.end())
        throw InputError({map.path},
                         fmt::format("a tile's '{}' property is '{:.40}'; use {} or {}", kTileProperty,
                                     meaning, fmt::join(kTerrainTiles, ", "), kLivingTile));
    return static_cast<TileSense>(static_cast<int>(TileSense::Bedrock) + (terrain - kTerrainTiles.begin()));
}

std::vector<TileSense> sensesByGid(const TiledMap& map, const WallChoice& walls)
{
    std::vector<TileSense> senses(kMaxGid + 1, TileSense::Foreign);
    for (const TiledTileset& tileset : map.tilesets)
        for (const auto& [id, tile] : tileset.tiles)
            if (id >= 0 && id <= kMaxGid - tileset.firstGid &&
                &tilesetOf(map, tileset.firstGid + id) == &tileset)
                senses[tileset.firstGid + id] = senseOfMeaning(map, tile.meaning);
    for (const Range range : walls.gids)
        std::fill(senses.begin() + range.min, senses.begin() + range.max + 1, TileSense::ChosenWall);
    senses[0] = TileSense::Empty;
    return senses;
}

/// Hidden layers count, since walls are often kept in one, but they lie under all that show.
Grid<TileSense> sensesOfCells(const TiledMap& map, const WallChoice& walls)
{
    const std::vector<TileSense> senses = sensesByGid(map, walls);
    Grid<TileSense> cells({map.area.width, map.area.height});
    for (const bool visible : {false, true}) {
        for (int index = 0; index < std::ssize(map.layers); ++index) {
            if (map.layers[index].visible != visible)
                continue;
            const Grid<Gid> tiles = tilesOf(map, map.layers[index]);
            const bool allWall = walls.layers.contains(index);
            // A species that is painted among the terrain stands on floor. In a layer above, it says nothing.
            const bool onlyLife =
                std::ranges::all_of(tiles.cells(), [&](Gid gid) { return senses[gid] <= TileSense::Living; });
            const auto overlay = [&](TileSense under, Gid gid) {
                if (allWall && gid != 0)
                    return TileSense::ChosenWall;
                const TileSense over = onlyLife ? TileSense::Empty : senses[gid];
                return over >= TileSense::Bedrock && under != TileSense::ChosenWall ? over
                                                                                    : std::max(under, over);
            };
            std::ranges::transform(cells.cells(), tiles.cells(), cells.cells().begin(), overlay);
        }
    }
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

/// The index of everything in the list that has this name. Throws InputError if there is nothing.
template <class Named>
std::vector<int> indicesNamed(const std::vector<Named>& list, const std::string& name, const char* kind,
                              const std::string& path)
{
    std::vector<std::string> names;
    std::vector<int> found;
    for (const Named& item : list) {
        if (item.name == name)
            found.push_back(static_cast<int>(names.size()));
        names.push_back(item.name.substr(0, 80));
    }
    if (found.empty())
        throw InputError({path}, "--walls: " + unknownName(kind, name, names));
    return found;
}

void addWallTiles(WallChoice& walls, const QString& item, const TiledMap& map)
{
    const auto match = QRegularExpression(R"(^(?:(.*):)?(\d{1,7})(?:(?:-|\.\.)(\d{1,7}))?$)").match(item);
    const int first = match.captured(2).toInt();
    const int last = match.hasCaptured(3) ? match.captured(3).toInt() : first;
    if (!match.hasMatch() || last < first)
        throw InputError(fmt::format("--walls: '{}' is not a tile id, a range such as 4-7, TILESET:ID, "
                                     "layer:NAME, empty or none",
                                     item.toStdString()));
    if (!match.hasCaptured(1) && map.tilesets.size() != 1)
        throw InputError({map.path}, fmt::format("--walls: the map has {} tilesets, so write TILESET:{}",
                                                 map.tilesets.size(), item.toStdString()));
    const std::string name =
        match.hasCaptured(1) ? match.captured(1).toStdString() : map.tilesets.front().name;
    for (const std::size_t index : indicesNamed(map.tilesets, name, "tileset", map.path)) {
        const Gid base = map.tilesets[index].firstGid;
        const Gid top = index + 1 < map.tilesets.size() ? map.tilesets[index + 1].firstGid - 1 : kMaxGid;
        if (base + first > top)
            throw InputError({map.path},
                             fmt::format("--walls: the tileset '{}' has no tile {}", name, first));
        walls.gids.push_back({base + first, std::min(base + last, top)});
    }
}

} // namespace

WallChoice parseWalls(std::string_view list, const TiledMap& map)
{
    constexpr QStringView kLayer = u"layer:";
    WallChoice walls;
    for (const QString& part :
         QString::fromUtf8(list.data(), std::ssize(list)).split(u',', Qt::SkipEmptyParts)) {
        const QString item = part.trimmed();
        if (item == u"empty") {
            walls.gids.push_back({0, 0});
        } else if (item.startsWith(kLayer)) {
            for (const int layer :
                 indicesNamed(map.layers, item.sliced(kLayer.size()).toStdString(), "layer", map.path))
                walls.layers.insert(layer);
        } else if (item != u"none") {
            addWallTiles(walls, item, map);
        }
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

Level levelOf(const TiledMap& map, const std::optional<WallChoice>& walls)
{
    const Grid<TileSense> senses = sensesOfCells(map, walls.value_or(WallChoice{}));
    if (!walls && std::ranges::count(senses.cells(), TileSense::Foreign) > 0)
        askForWalls(map);
    const bool emptyIsRock = !walls || std::ranges::count(walls->gids, 0, &Range::min) > 0;
    const std::array terrainBySense{emptyIsRock ? Terrain::Rock : Terrain::Floor,
                                    Terrain::Floor,
                                    Terrain::Floor,
                                    Terrain::Bedrock,
                                    Terrain::Rock,
                                    Terrain::Floor,
                                    Terrain::Door,
                                    Terrain::Rock};
    Level level(senses.size());
    std::ranges::transform(senses.cells(), level.cells().begin(),
                           [&](TileSense sense) { return terrainBySense[static_cast<std::size_t>(sense)]; });
    return level;
}

} // namespace warren
