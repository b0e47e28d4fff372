#include "core/formats/tiled/tileset_writing.h"

#include "core/formats/art/joints.h"

#include <fmt/ranges.h>

namespace warren {
namespace {

constexpr int kRockTile = static_cast<int>(Terrain::Rock);
constexpr int kFloorTile = static_cast<int>(Terrain::Floor);

struct OwnTile {
    std::string type;
    TiledFields properties;
    bool collides = false;
    bool isNeverBrushed = false;
};

/// Where the user's walls have shapes, the hidden tiles beneath must not add whole squares to them.
std::map<int, OwnTile> ownTilesOf(const Design& design, const TilesetLayout& layout, const Autotiler* art)
{
    const auto terrainTile = [&](const std::string& name, Terrain like) {
        const std::optional<Surface> surface = design.surfaceNamed(name);
        return OwnTile{name,
                       {{kTileProperty, name}, {"collides", TiledLiteral{isWall(like) ? "true" : "false"}}},
                       isWall(like) && !(art && surface && art->collides(*surface))};
    };
    std::map<int, OwnTile> tiles;
    for (int id = 0; id < std::ssize(kTerrainTiles); ++id)
        tiles[id] = terrainTile(std::string(kTerrainTiles[id]), static_cast<Terrain>(id));
    for (const auto& [species, id] : layout.tileOfSpecies)
        tiles[id] = {species, {{kTileProperty, std::string(kLivingTile)}}};
    for (const auto& [name, tile] : layout.tileOfTerrain) {
        tiles[tile.id] = terrainTile(name, tile.like);
        tiles[tile.id].properties.push_back({kClassProperty, std::string(design.nameOf({tile.like}))});
    }
    for (int index = 0; layout.firstJoint != 0 && index < std::ssize(kPartJoints); ++index) {
        tiles[layout.firstJoint + index] = tiles[kRockTile];
        // A lone rock has the colours of plain floor.
        tiles[layout.firstJoint + index].isNeverBrushed = kPartJoints[index] == 0;
    }
    return tiles;
}

void writeWholeSquare(TiledWriter& out, Size tile)
{
    out.open(
        "objectgroup", "",
        out.withJsonKeys(
            {{"draworder", "index"}},
            {{"type", "objectgroup"}, {"name", ""}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}}));
    out.open("object", "objects",
             out.withJsonKeys({{"id", 1}, {"x", 0}, {"y", 0}, {"width", tile.width}, {"height", tile.height}},
                              {{"name", ""}, {"type", ""}, {"rotation", 0}, {"visible", true}}));
    out.close();
    out.close();
}

void writeTerrainSet(TiledWriter& out, int firstJoint)
{
    const auto addColour = [&](const char* name, const char* colour, int tile) {
        out.open("wangcolor", "colors",
                 {{"name", name}, {"color", colour}, {"tile", tile}, {"probability", 1}});
        out.close();
    };
    const auto addTile = [&](int id, Joints rock) {
        TileColours colours{};
        for (int place = 0; place < 8; ++place)
            colours[place] = (rock >> place & 1) != 0 ? 1 : 2;
        const std::string list = fmt::to_string(fmt::join(colours, ","));
        out.open("wangtile", "wangtiles",
                 {{"tileid", id}, {"wangid", TiledLiteral{out.asXml() ? list : '[' + list + ']'}}});
        out.close();
    };
    if (out.asXml())
        out.open("wangsets", "wangsets", {});
    out.open("wangset", "wangsets", {{"name", "walls"}, {"type", "mixed"}, {"tile", kRockTile}});
    addColour("rock", "#d55e00", kRockTile);
    addColour("floor", "#56b4e9", kFloorTile);
    addTile(kRockTile, kAllJoints);
    addTile(kFloorTile, 0);
    for (int id = firstJoint; const Joints joints : kPartJoints)
        addTile(id++, joints);
    out.close();
    if (out.asXml())
        out.close();
}

} // namespace

void writeTilesets(TiledWriter& out, const Design& design, const TilesetLayout& layout, const Autotiler* art,
                   const TilesetFiles& files)
{
    const Size pixels = layout.pixels();
    out.open("tileset", "tilesets",
             out.withJsonKeys(
                 {{"firstgid", kFirstGid},
                  {"name", std::string(kTilesetName)},
                  {"tilewidth", layout.tile.width},
                  {"tileheight", layout.tile.height},
                  {"margin", 0},
                  {"spacing", 0},
                  {"tilecount", kTilesetColumns * layout.rows},
                  {"columns", kTilesetColumns}},
                 {{"image", files.picture}, {"imagewidth", pixels.width}, {"imageheight", pixels.height}}));
    if (out.asXml()) {
        out.open("image", "image",
                 {{"source", files.picture}, {"width", pixels.width}, {"height", pixels.height}});
        out.close();
    }
    for (const auto& [id, tile] : ownTilesOf(design, layout, art)) {
        TiledFields fields{{"id", id}, {"type", tile.type}};
        if (tile.isNeverBrushed)
            fields.push_back({"probability", 0});
        out.open("tile", "tiles", fields);
        out.properties(tile.properties);
        if (tile.collides)
            writeWholeSquare(out, layout.tile);
        out.close();
    }
    if (layout.firstJoint != 0)
        writeTerrainSet(out, layout.firstJoint);
    out.close();
    if (art && !out.asXml()) {
        out.addJson("tilesets", files.art);
    } else if (art) {
        out.open("tileset", "tilesets", {{"firstgid", firstGidOfArt(layout)}, {"source", files.art}});
        out.close();
    }
}

} // namespace warren
