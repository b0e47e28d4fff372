#include "core/formats/art/painting.h"

#include "core/formats/art/tiling_tables.h"
#include "core/formats/element.h"
#include "core/formats/tiled/own_layers.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/paths.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {
namespace {

ColourMeanings colourMeaningsOf(const TiledMap& map)
{
    if (map.colours.empty())
        return {};
    const Element meanings = parseJson(map.colours, map.path + ", property " + kColoursProperty);
    return {meanings.attributes.begin(), meanings.attributes.end()};
}

std::optional<Surface> surfaceAmong(const TerrainSigns& kinds, std::string_view name)
{
    if (const auto* const found = std::ranges::find(kTerrainNames, name); found != kTerrainNames.end())
        return Surface{static_cast<Terrain>(found - kTerrainNames.begin())};
    const auto kind = std::ranges::find(kinds, name, &TerrainSign::name);
    if (name.empty() || kind == kinds.end())
        return std::nullopt;
    return Surface{kind->like, static_cast<KindId>(kind - kinds.begin())};
}

std::string nameAmong(const TerrainSigns& kinds, Surface surface)
{
    return surface.kind == kPlain ? std::string(kTerrainNames[static_cast<int>(surface.terrain)])
                                  : kinds[surface.kind].name;
}

/// By KindId: those that were in play when the map was exported, and then `more`.
TerrainSigns kindsOfMap(const TiledMap& map, const TerrainSigns& more)
{
    TerrainSigns kinds;
    for (const std::string& name : Roster().terrains)
        kinds.push_back({0, name});
    const auto add = [&](const std::string& name, Terrain like) {
        if (kinds.size() <= kStairsUp + kMaxKinds && !surfaceAmong(kinds, name))
            kinds.push_back({0, name, like});
    };
    for (const TiledTileset& tileset : map.tilesets)
        for (const auto& [id, tile] : tileset.tiles)
            if (const std::optional<Surface> like = surfaceAmong({}, tile.like);
                like && tileset.image.ends_with(".tileset.png"))
                add(tile.meaning, like->terrain);
    for (const TerrainSign& kind : more)
        add(kind.name, kind.like);
    return kinds;
}

/// The tileset that has most of the tiles in the layers of art. Null if none has any.
const TiledTileset* artOfMap(const TiledMap& map, const std::vector<Grid<Gid>>& layers)
{
    std::vector<std::int64_t> uses(map.tilesets.size());
    for (const Grid<Gid>& layer : layers)
        for (const Gid gid : layer.cells())
            if (const TiledTileset* tileset = gid == 0 ? nullptr : &tilesetOf(map, gid);
                tileset && (tileset->art || tileset->missing))
                ++uses[tileset - map.tilesets.data()];
    const auto most = std::ranges::max_element(uses);
    return most == uses.end() || *most == 0 ? nullptr : &map.tilesets[most - uses.begin()];
}

/// Compares the art with what Warren would draw for the hidden cells.
class Repainter {
public:
    Repainter(const TiledMap& map, const Grid<Gid>& cells, const TiledTileset* art)
        : map_(map), art_(art), kinds_(kindsOfMap(map, {})),
          tiler_(art ? art->art : std::make_shared<Tileset>(), colourMeaningsOf(map), kinds_),
          surfaces_(cells.size()), exported_(cells)
    {
        std::map<Gid, Surface> known;
        std::ranges::transform(cells.cells(), surfaces_.cells().begin(), [&](Gid gid) {
            const auto [entry, isNew] = known.try_emplace(gid);
            if (const TiledTile* tile = isNew ? terrainTileOf(gid) : nullptr; isNew)
                entry->second =
                    surfaceAmong(kinds_, tile ? tile->meaning : "").value_or(Surface{Terrain::Rock});
            return entry->second;
        });
    }

    /// `layers` are the ground, those on corners and the terrain, and a deleted one is empty. `gidFor` gives
    /// a tile that says a terrain.
    void repaint(Grid<Gid>& cells, const std::vector<Grid<Gid>>& layers,
                 const std::function<Gid(const std::string&, Terrain)>& gidFor) const
    {
        const auto gidOf = [&](Surface surface) {
            return gidFor(nameAmong(kinds_, surface), surface.terrain);
        };
        const int top = tiler_.layerCount() - 1;
        forEachCell(wholeOf(cells.size()), [&](Point cell) {
            const Surroundings around = surroundingsAt(cell);
            const Gid shown = layers.back().valueOr(cell, 0);
            if (shown != 0)
                return paintWith(cells[cell], shown, around);
            for (int layer = std::min<int>(top, static_cast<int>(layers.size()) - 1) - 1; layer > 0; --layer)
                if (const std::optional<Surface> painted = paintedOnCorners(layers[layer], layer, cell))
                    return void(cells[cell] = gidOf(*painted));
            const Gid ground = layers.front().valueOr(cell, 0);
            // Erasing a tile digs to the floor beneath, and erasing the floor leaves rock.
            if (!layers.back().empty() && exported_[cell] != 0 &&
                tiler_.tileAt(top, around, cell, 0).id != ChosenTile::kNone)
                cells[cell] =
                    gidOf({surfaces_[cell].terrain == Terrain::Floor ? Terrain::Rock : Terrain::Floor});
            else if (ground != 0 && !layers.back().empty() &&
                     (exported_[cell] == 0 || !tiler_.isOnCorners(surfaces_[cell])))
                paintWith(cells[cell], ground, around);
        });
    }

private:
    Surroundings surroundingsAt(Point cell) const
    {
        return surroundingsOf(surfaces_.size(), cell, [&](Point at) { return surfaces_[at]; });
    }

    const TiledTile* terrainTileOf(Gid gid) const
    {
        const TiledTile* tile = tileOf(map_, gid);
        return tile && !tile->meaning.empty() && (tile->meaning != kLivingTile || !tile->like.empty())
                   ? tile
                   : nullptr;
    }

    int idInArt(Gid gid) const
    {
        return gid != 0 && &tilesetOf(map_, gid) == art_ ? gid - art_->firstGid : kMaxTilesInSet;
    }

    void paintWith(Gid& cell, Gid tile, const Surroundings& around) const
    {
        if (const int id = idInArt(tile);
            (!tiler_.surfaceOf(id) || tiler_.paintedWith(id, around)) && terrainTileOf(tile))
            cell = tile;
    }

    /// Four tiles meet on a cell, and it changes if at least half of them say so.
    std::optional<Surface> paintedOnCorners(const Grid<Gid>& tiles, int layer, Point cell) const
    {
        std::optional<Surface> painted;
        int balance = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Point at = cell + Point{1 - corner % 2, 1 - corner / 2};
            if (!tiles.contains(at))
                continue;
            if (tiles[at] == 0 && exported_[at] == 0) {
                balance -= exported_[cell] == 0 ? 2 : 0;
                continue;
            }
            const std::optional<Surface> said = tiler_.paintedWith(
                layer, tiles[at] == 0 ? ChosenTile::kNone : idInArt(tiles[at]), surroundingsAt(at))[corner];
            balance += said ? 1 : -1;
            painted = said ? said : painted;
        }
        return balance >= 0 ? painted : std::nullopt;
    }

    const TiledMap& map_;
    const TiledTileset* art_;
    TerrainSigns kinds_;
    Autotiler tiler_;
    Grid<Surface> surfaces_;
    Grid<Gid> exported_; // 0 where the map has been enlarged since.
};

/// One that an export draws from the cells, or the user's copy of one.
bool isDrawnFromCells(const TiledLayer& layer)
{
    return layer.mark == kTerrainLayer || (isArtLayer(layer.mark) && layer.role != kCellsLayer);
}

bool isPaintedOver(const TiledMap& map)
{
    return std::ranges::any_of(map.layers, [&](const TiledLayer& layer) {
        return isDrawnFromCells(layer) && !layer.chunks.empty() && (!stampOf(layer) || isChanged(map, layer));
    });
}

/// A layer and its copies count as one, as they show.
std::vector<Grid<Gid>> artTilesOf(const TiledMap& map)
{
    const auto tilesIn = [&](std::string_view mark) {
        Grid<Gid> shown;
        for (const TiledLayer& layer : map.layers) {
            if (layer.mark != mark || (layer.role.empty() && layer.chunks.empty()))
                continue;
            Grid<Gid> tiles = tilesOf(map, layer);
            std::ranges::transform(shown.cells(), tiles.cells(), tiles.cells().begin(),
                                   [](Gid under, Gid over) { return over != 0 ? over : under; });
            shown = std::move(tiles);
        }
        return shown;
    };
    std::vector<Grid<Gid>> layers{tilesIn(kGroundLayer)};
    for (int number = 1; ownLayer(map, cornerLayerName(number)); ++number)
        layers.push_back(tilesIn(cornerLayerName(number)));
    layers.push_back(tilesIn(kTerrainLayer));
    return layers;
}

} // namespace

bool isArtLayer(std::string_view role)
{
    return role == kCellsLayer || role == kGroundLayer || isCornerLayer(role);
}

bool isCornerLayer(std::string_view role)
{
    return role.starts_with(cornerLayerName(1));
}

void nameArtTiles(TiledMap& map, const TerrainSigns& own)
{
    const TerrainSigns kinds = kindsOfMap(map, withUsualSigns(own));
    std::map<std::string, std::string> species;
    for (const TiledTileset& tileset : map.tilesets)
        for (const auto& [id, tile] : tileset.tiles)
            if (tile.meaning == kLivingTile)
                species[plainName(tile.type)] = tile.type;
    for (TiledTileset& tileset : map.tilesets) {
        if (!tileset.art || (tileset.art->sets.empty() && !map.isWarrens))
            continue;
        const Autotiler tiler(tileset.art, colourMeaningsOf(map), kinds);
        for (const TerrainSet& set : tileset.art->sets)
            for (const auto& [id, colours] : set.tiles)
                tileset.tiles[id].isUnderstood = !tiler.isDecoration(id);
        for (auto& [id, tile] : tileset.tiles) {
            if (!tile.like.empty() || tile.meaning == kLivingTile)
                continue;
            if (const std::optional<Surface> surface = tiler.surfaceOf(id)) {
                tile.meaning = nameAmong(kinds, *surface);
                tile.like = nameAmong(kinds, {surface->terrain});
                tile.objectType.clear();
            } else if (!tile.meaning.empty()) {
                const std::string name = std::exchange(tile.meaning, kLivingTile);
                tile.type = species[plainName(name)];
                tile.isUnderstood = !tile.type.empty();
                tile.objectType = tile.type.empty() ? lowerCase(name) : "";
            }
        }
    }
}

std::optional<TilesetChoice> tilesetChoiceOf(const TiledMap& map)
{
    const TiledTileset* const art = ownLayer(map, kCellsLayer) ? artOfMap(map, artTilesOf(map)) : nullptr;
    const std::string path = !art                    ? ""
                             : art->original.empty() ? art->path
                                                     : fileIn(art->folder, art->original);
    return path.empty() ? std::nullopt
                        : std::optional(TilesetChoice{absolutePath(path), colourMeaningsOf(map)});
}

std::optional<std::vector<TiledLayer>> layersWithoutArt(TiledMap& map)
{
    const TiledLayer* hidden = ownLayer(map, kCellsLayer);
    if (!hidden || hidden->chunks.empty())
        return std::nullopt;
    TilePatch cells{{map.area.x, map.area.y}, Grid<std::uint32_t>({map.area.width, map.area.height})};
    Grid<Gid> gids = tilesOf(map, *hidden);
    // Art that is as it was exported says nothing new, even if the tileset has been rearranged since.
    const std::vector<Grid<Gid>> art = isPaintedOver(map) ? artTilesOf(map) : std::vector<Grid<Gid>>();
    TiledTileset said{.firstGid = std::max(kMaxGid - kTerrainSlots,
                                           map.tilesets.empty() ? 0 : map.tilesets.back().firstGid)};
    std::map<std::string, Gid> saidGids;
    if (const TiledTileset* tileset = artOfMap(map, art); tileset && tileset->missing)
        map.warnings.push_back({{map.path},
                                fmt::format("the tileset '{:.200}' is missing, so the terrain is read as it "
                                            "was exported, without what has been painted since",
                                            tileset->source)});
    else if (!art.empty())
        Repainter(map, gids, tileset).repaint(gids, art, [&](const std::string& name, Terrain like) {
            const auto [entry, isNew] = saidGids.try_emplace(name, said.firstGid + std::ssize(saidGids));
            if (isNew)
                said.tiles[entry->second - said.firstGid] = {name, nameAmong({}, {like})};
            return std::min(entry->second, kMaxGid);
        });
    if (!said.tiles.empty())
        map.tilesets.push_back(std::move(said));
    std::ranges::copy(gids.cells(), cells.tiles.cells().begin());

    // The cells take the place of the layer that draws the walls, so that what lies under that stays hidden.
    const TiledLayer* walls = hidden;
    for (const TiledLayer& layer : map.layers)
        if (isCornerLayer(layer.role) || (layer.role == kTerrainLayer && !isCornerLayer(walls->role)))
            walls = &layer;
    std::vector<TiledLayer> layers = map.layers;
    for (TiledLayer& layer : layers)
        if (isDrawnFromCells(layer) || layer.role == kCellsLayer)
            layer.chunks.clear();
    TiledLayer& shown = layers[walls - map.layers.data()];
    shown.chunks = {{map.area, packedTiles(cells, map.area, "csv", ""), hidden->chunks.front().place}};
    shown.encoding = "csv";
    shown.compression.clear();
    shown.offset = {};
    shown.shift = {};
    shown.visible = true;
    return layers;
}

} // namespace warren
