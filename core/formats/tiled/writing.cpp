#include "core/formats/tiled/writing.h"

#include "core/engine/layers.h"
#include "core/formats/art/joints.h"
#include "core/formats/element.h"
#include "core/formats/tiled/stamp.h"
#include "core/formats/tiled/tile_data.h"
#include "core/formats/tiled/tileset_writing.h"
#include "core/language/level_contents.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <utility>

namespace warren {
namespace {

TiledFields fieldsOf(const Object& object)
{
    TiledFields fields;
    for (const auto& [name, value, is] : object.properties)
        fields.push_back(is == Property::Is::Text ? TiledField{name, value}
                                                  : TiledField{name, TiledLiteral{value}});
    return fields;
}

std::string jsonOfColours(const ColourMeanings& colours)
{
    std::vector<std::string> members;
    members.reserve(colours.size());
    for (const auto& [colour, meaning] : colours)
        members.push_back(jsonString(colour) + ": " + jsonString(meaning));
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

/// With those that the user has deleted, so that they stay so.
std::vector<std::string> markerNamesOf(const FloorScript& script)
{
    std::set<std::string> names;
    for (const Marker& marker : script.markers)
        names.insert(marker.name);
    if (script.contents)
        names.insert(script.contents->deletedMarkers.begin(), script.contents->deletedMarkers.end());
    return {names.begin(), names.end()};
}

class MapExport {
public:
    MapExport(TiledWriter& out, const LevelExport& level, const TilesetLayout& tileset, const Autotiler* art)
        : out_(out), level_(level), tileset_(tileset), art_(art), size_(level.world.size())
    {
        for (const Species& species : level.design.species)
            gids_.push_back(kFirstGid + tileset.tileOfSpecies.at(species.name));
        for (std::size_t terrain = 0; terrain < kTerrainTiles.size(); ++terrain)
            classGids_[terrain] = kFirstGid + static_cast<int>(terrain);
        for (const Surface surface : furtherSurfacesOf(level.design))
            if (const auto tile = tileset.tileOfTerrain.find(level.design.nameOf(surface));
                tile != tileset.tileOfTerrain.end())
                (surface.kind == kPlain ? classGids_.back() : kindGids_[surface.kind]) =
                    kFirstGid + tile->second.id;
        listMarkers();
    }

    void write(const TilesetFiles& files)
    {
        const World& world = level_.world;
        auto objects = static_cast<int>(level_.plan.rooms.size() + level_.plan.doors.size() +
                                        markers_.size() + world[kObjects].size());
        forEachCreature(world, [&](SpeciesId, const Creature&) { ++objects; });
        out_.open(
            "map", "",
            out_.withJsonKeys({{"version", "1.8"},
                               {"tiledversion", "1.8.2"},
                               {"orientation", "orthogonal"},
                               {"renderorder", "right-down"},
                               {"width", size_.width},
                               {"height", size_.height},
                               {"tilewidth", tileset_.tile.width},
                               {"tileheight", tileset_.tile.height},
                               {"infinite", false},
                               {"nextlayerid", int{kExportedLayers.size()} + (hasObjectLayer() ? 2 : 1) +
                                                   (art_ ? art_->layerCount() : 0)},
                               {"nextobjectid", objects + 1}},
                              {{"type", "map"}, {"compressionlevel", -1}}));
        // The seed is text because Tiled's whole numbers have only 32 bits.
        TiledFields properties{{"scenario", level_.design.scenario.name},
                               {"seed", std::to_string(world.seed)},
                               {"tick", world.tick}};
        if (isDungeon(level_.design))
            properties.insert(properties.end(), {{"floor", world.floor + 1}, {"name", script().title}});
        if (const TilesetChoice* choice = tilesetChoiceOf(level_.design))
            properties.push_back({kColoursProperty, jsonOfColours(choice->colours)});
        if (const std::vector<std::string> names = markerNamesOf(script()); !names.empty())
            properties.push_back({kMarkersProperty, jsonStrings(names)});
        out_.properties(properties);
        writeTilesets(out_, level_.design, tileset_, art_, files);
        writeLayers();
        out_.close();
    }

private:
    struct MapMarker {
        std::string_view type;
        Marker marker;
        bool isComputed = false;
    };

    struct LayerHead {
        std::string_view name;
        bool isHidden = false;
        TiledFields fields;
    };

    const FloorScript& script() const { return level_.design.scenario.floor(level_.world.floor); }
    bool hasObjectLayer() const { return isDungeon(level_.design) || !level_.world[kObjects].empty(); }

    void listMarkers()
    {
        std::vector<Marker> others = script().markers;
        for (const auto& end : {std::pair(kStartType, level_.route.start), {kExitType, level_.route.exit}}) {
            const auto isEnd = [&](const Marker& marker) {
                return marker.name == end.first && marker.cell == end.second;
            };
            if (end.second)
                markers_.push_back(
                    {end.first, {std::string(end.first), *end.second}, std::erase_if(others, isEnd) == 0});
        }
        for (const Marker& marker : others)
            markers_.push_back({kMarkerType, marker});
    }

    std::uint32_t ownGidOf(Surface surface) const
    {
        return surface.kind == kPlain ? classGids_[static_cast<int>(surface.terrain)]
                                      : kindGids_[surface.kind];
    }

    std::uint32_t gidOf(ChosenTile tile) const
    {
        if (tile.id < 0)
            return tile.id == ChosenTile::kWarrens ? ownGidOf(tile.surface) : 0;
        return (firstGidOfArt(tileset_) + tile.id) | std::uint32_t{tile.flips} << kFlipsShift;
    }

    std::uint32_t gidOfLiving(SpeciesId species, std::uint64_t key) const
    {
        const std::uint32_t own = art_ ? gidOf(art_->tileNamed(level_.design.species[species].name, key)) : 0;
        return own != 0 ? own : gids_[species];
    }

    std::uint32_t ownGidAt(Point cell) const
    {
        const Surface surface = surfaceAt(level_.world, cell);
        if (art_ || tileset_.firstJoint == 0 || surface != Surface{Terrain::Rock})
            return ownGidOf(surface);
        const Surroundings around = surroundingsOf(level_.world, cell);
        const Joints joints = jointsOf([&](int other) { return isWall(around[other].terrain); });
        const auto index = std::ranges::lower_bound(kPartJoints, joints) - kPartJoints.begin();
        return joints == kAllJoints ? ownGidOf(surface) : kFirstGid + tileset_.firstJoint + index;
    }

    /// Art cannot tell all terrains apart, and may have no collision shapes. A hidden layer has both.
    void writeArtLayers()
    {
        tileLayer({kCellsLayer, true}, [&](Point cell) { return ownGidAt(cell); });
        const auto half = [](int side) { return TiledLiteral{fmt::to_string(-(side / 2))}; };
        for (int layer = 0; layer < art_->layerCount(); ++layer) {
            const std::string corners = cornerLayerName(layer);
            tileLayer(art_->isOnCorners(layer) ? LayerHead{corners,
                                                           false,
                                                           {{"offsetx", half(tileset_.tile.width)},
                                                            {"offsety", half(tileset_.tile.height)}}}
                                               : LayerHead{layer == 0 ? kGroundLayer : kExportedLayers[0]},
                      [&](Point cell) {
                          return gidOf(art_->tileIn(size_, layer, surroundingsOf(level_.world, cell), cell,
                                                    level_.world.seed));
                      });
        }
    }

    void writeLayers()
    {
        const World& world = level_.world;
        if (art_)
            writeArtLayers();
        else
            tileLayer({"terrain"}, [&](Point cell) { return ownGidAt(cell); });
        tileLayer({"plants"}, [&](Point cell) {
            const SpeciesId plant = world[kPlants].valueOr(cell, kNoSpecies);
            return plant == kNoSpecies ? 0 : gidOfLiving(plant, plantId(cell));
        });
        objectLayer("rooms", [&] {
            for (int number = 0; const Room& room : level_.plan.rooms)
                object(room.box, "room", fmt::format("room {}", number++),
                       {{"area", room.area}, {"doors", static_cast<int>(room.doors.size())}});
        });
        objectLayer("doors", [&] {
            for (const Door& door : level_.plan.doors)
                object({door.cell.x, door.cell.y, 1, 1}, "door", "",
                       {{"rooms", fmt::to_string(fmt::join(door.rooms, ","))}});
        });
        objectLayer("creatures", [&] {
            // Tiled places an object that shows a tile by its bottom left corner.
            forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
                object({creature.cell.x, creature.cell.y + 1, 1, 1}, level_.design.species[species].name, "",
                       {}, gidOfLiving(species, creature.id));
            });
        });
        objectLayer("markers", [&] {
            for (const auto& [type, marker, isComputed] : markers_)
                object({marker.cell.x, marker.cell.y, 1, 1}, std::string(type), marker.name,
                       isComputed ? TiledFields{{kComputedProperty, TiledLiteral{"true"}}} : TiledFields{});
        });
        if (hasObjectLayer())
            objectLayer(kObjectLayer, [&] {
                for (const Object& one : world[kObjects]) {
                    const std::uint32_t gid = art_ && one.type != kVaultType
                                                  ? gidOf(art_->tileNamed(one.type, plantId(one.cell)))
                                                  : 0;
                    Rect cells = areaOf(one);
                    cells.y += gid == 0 ? 0 : 1;
                    object(cells, one.type, std::string(one["name"]), fieldsOf(one), gid);
                    for (const Property& property : one.properties)
                        stamp_.addProperty(objects_, property.name, property.value);
                }
            });
    }

    TiledFields nextLayer(const std::string& type, const LayerHead& head)
    {
        stamp_ = Stamp(++layers_);
        role_ = head.name;
        TiledFields fields{{"id", layers_}, {"name", role_}, {"x", 0}, {"y", 0}, {"opacity", 1}};
        fields.insert(fields.end(), head.fields.begin(), head.fields.end());
        if (!head.isHidden)
            return out_.withJsonKeys(fields, {{"type", type}, {"visible", true}});
        fields.insert(fields.end(), {{"visible", false}, {"locked", true}});
        return out_.withJsonKeys(fields, {{"type", type}});
    }

    template <class GidAt>
    void tileLayer(const LayerHead& head, GidAt gidAt)
    {
        TiledFields fields = nextLayer("tilelayer", head);
        fields.insert(fields.end(), {{"width", size_.width}, {"height", size_.height}});
        out_.open("layer", "layers", out_.withJsonKeys(fields, {{"encoding", "csv"}}));
        Grid<std::uint32_t> gids(size_);
        forEachCell(wholeOf(size_), [&](Point cell) { stamp_.addTile(cell, gids[cell] = gidAt(cell)); });
        markLayer();
        out_.tiles(size_, [&](Point cell) { return gids[cell]; });
        out_.close();
    }

    void markLayer() { out_.properties({{kLayerProperty, role_}, {kStampProperty, stamp_.text()}}); }

    template <class Write>
    void objectLayer(std::string_view name, Write writeObjects)
    {
        out_.open("objectgroup", "layers",
                  out_.withJsonKeys(nextLayer("objectgroup", {name}), {{"draworder", "topdown"}}));
        out_.beginList("objects");
        writeObjects();
        markLayer();
        out_.close();
    }

    void object(Rect cells, const std::string& type, const std::string& name, TiledFields properties,
                std::uint32_t gid = 0)
    {
        const auto [across, down] = tileset_.tile;
        const Rect pixels{cells.x * across, cells.y * down, cells.width * across, cells.height * down};
        TiledFields fields = out_.withJsonKeys({{"id", ++objects_},
                                                {"name", name},
                                                {"type", type},
                                                {"x", pixels.x},
                                                {"y", pixels.y},
                                                {"width", pixels.width},
                                                {"height", pixels.height},
                                                {"rotation", 0}},
                                               {{"visible", true}});
        stamp_.addObject(objects_, type, pixels);
        if (gid != 0)
            fields.push_back({"gid", static_cast<int>(gid)});
        for (const AreaProperty& area : kAreaProperties)
            if (gid == 0 && std::ranges::count(properties, area.name, &TiledField::name) == 0)
                properties.push_back(area.value == "true" ? TiledField{area.name, TiledLiteral{"true"}}
                                                          : TiledField{area.name, std::string(area.value)});
        out_.open("object", "objects", fields);
        if (!properties.empty())
            out_.properties(properties);
        out_.close();
    }

    TiledWriter& out_;
    const LevelExport& level_;
    const TilesetLayout& tileset_;
    const Autotiler* art_; // Null without the user's tileset.
    Size size_;
    std::vector<int> gids_; // By species.
    std::array<int, kTerrainNames.size()> classGids_{};
    std::array<int, kStairsUp + kMaxKinds + 1> kindGids_{};
    std::vector<MapMarker> markers_;
    std::string role_; // These two are of the layer that is being written.
    Stamp stamp_{0};
    int layers_ = 0;
    int objects_ = 0;
};

} // namespace

void writeTiledMap(const TextSink& file, bool asXml, const LevelExport& level, const TilesetLayout& tileset,
                   const Autotiler* art, const TilesetFiles& files)
{
    TiledWriter out(file, asXml);
    MapExport(out, level, tileset, art).write(files);
    out.finish();
}

} // namespace warren
