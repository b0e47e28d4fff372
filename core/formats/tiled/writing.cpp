#include "core/formats/tiled/writing.h"

#include "core/engine/layers.h"
#include "core/formats/element.h"
#include "core/formats/tiled/seal.h"
#include "core/formats/tiled/stamp.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <utility>
#include <variant>

namespace warren {
namespace {

constexpr int kFirstGid = 1;

/// A number or a flag, as JSON has it.
struct TiledLiteral {
    std::string text;
};

/// An attribute in TMX, and a key in JSON.
struct TiledField {
    std::string_view name;
    std::variant<int, bool, std::string, TiledLiteral> value;
};

using TiledFields = std::vector<TiledField>;

std::string typeOfProperty(const TiledField& field)
{
    const auto* literal = std::get_if<TiledLiteral>(&field.value);
    if (!literal)
        return std::holds_alternative<int>(field.value) ? "int" : "string";
    const std::string& text = literal->text;
    int whole = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    return text == "true" || text == "false"                          ? "bool"
           : error == std::errc() && end == text.data() + text.size() ? "int"
                                                                      : "float";
}

TiledFields fieldsOf(const Object& object)
{
    TiledFields fields;
    for (const auto& [name, value, is] : object.properties)
        fields.push_back(is == Property::Is::Text ? TiledField{name, value}
                                                  : TiledField{name, TiledLiteral{value}});
    return fields;
}

/// Writes both notations from one series of calls, as they come, since a map can be as large as the memory.
class TiledWriter {
public:
    TiledWriter(const TextSink& file, bool asXml) : file_(file), asXml_(asXml)
    {
        text_ = asXml ? R"(<?xml version="1.0" encoding="UTF-8"?>)" : "";
    }

    bool asXml() const { return asXml_; }

    /// In JSON, it goes in its parent's array of the name `list`.
    void open(std::string_view tag, std::string_view list, const TiledFields& fields)
    {
        if (!open_.empty())
            beginChild(list);
        if (asXml_ || !open_.empty())
            text_.append(1, '\n').append(open_.size(), ' ');
        text_.append(asXml_ ? "<" : "{").append(asXml_ ? tag : "");
        for (const TiledField& field : fields) {
            if (asXml_)
                text_.append(" ").append(field.name).append("=");
            else
                text_.append(&field == fields.data() ? "\"" : ", \"").append(field.name).append("\": ");
            std::visit([this](const auto& value) { addValue(value); }, field.value);
        }
        open_.push_back({tag});
    }

    void close()
    {
        const Open last = open_.back();
        open_.pop_back();
        if (!asXml_)
            text_.append(last.list.empty() ? "" : "]").append(open_.empty() ? "" : "}");
        else if (last.list.empty())
            text_ += "/>";
        else
            text_.append(1, '\n').append(open_.size(), ' ').append("</").append(last.tag) += '>';
        sendIfFull();
    }

    /// JSON has even an array with nothing in it.
    void beginList(std::string_view list)
    {
        Open& parent = open_.back();
        if (asXml_ || parent.list == list)
            return;
        text_.append(parent.list.empty() ? "" : "]").append(", \"").append(list).append("\": [");
        parent = {parent.tag, list};
    }

    void properties(const TiledFields& values)
    {
        if (asXml_)
            open("properties", "properties", {});
        for (const TiledField& field : values) {
            open(
                "property", "properties",
                {{"name", std::string(field.name)}, {"type", typeOfProperty(field)}, {"value", field.value}});
            close();
        }
        if (asXml_)
            close();
    }

    template <class GidAt>
    void tiles(Size size, GidAt gidAt)
    {
        if (asXml_)
            open("data", "data", {{"encoding", "csv"}});
        beginChild("data");
        forEachCell(wholeOf(size), [&](Point cell) {
            text_.append(cell == Point{} ? "" : ",").append(cell.x == 0 ? "\n" : "") +=
                fmt::format_int(gidAt(cell)).c_str();
            sendIfFull();
        });
        if (asXml_)
            close();
    }

    void finish()
    {
        text_ += '\n';
        seal_.add(text_);
        file_(text_ + seal_.ending(asXml_));
    }

private:
    struct Open {
        std::string_view tag;
        std::string_view list; // That of its last child.
        bool listHasItems = false;
    };

    void beginChild(std::string_view list)
    {
        Open& parent = open_.back();
        if (asXml_) {
            text_ += std::exchange(parent.list, list).empty() ? ">" : "";
            return;
        }
        beginList(list);
        text_ += std::exchange(parent.listHasItems, true) ? "," : "";
    }

    void addValue(int number)
    {
        text_.append(asXml_ ? "\"" : "").append(fmt::format_int(number).c_str()).append(asXml_ ? "\"" : "");
    }
    void addValue(bool truth) { text_ += asXml_ ? (truth ? "\"1\"" : "\"0\"") : (truth ? "true" : "false"); }
    void addValue(const TiledLiteral& literal) { text_ += asXml_ ? xmlString(literal.text) : literal.text; }
    void addValue(const std::string& words) { text_ += asXml_ ? xmlString(words) : jsonString(words); }

    void sendIfFull()
    {
        if (text_.size() < 1 << 16)
            return;
        seal_.add(text_);
        file_(text_);
        text_.clear();
    }

    const TextSink& file_;
    bool asXml_;
    std::string text_;
    Seal seal_;
    std::vector<Open> open_;
};

class MapExport {
public:
    MapExport(TiledWriter& out, const LevelExport& level, const TilesetLayout& tileset)
        : out_(out), level_(level), tileset_(tileset), size_(level.world.size())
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

    void write(const std::string& image)
    {
        const World& world = level_.world;
        auto objects = static_cast<int>(level_.plan.rooms.size() + level_.plan.doors.size() +
                                        markers_.size() + world[kObjects].size());
        forEachCreature(world, [&](SpeciesId, const Creature&) { ++objects; });
        out_.open("map", "",
                  withJsonKeys({{"version", "1.8"},
                                {"tiledversion", "1.8.2"},
                                {"orientation", "orthogonal"},
                                {"renderorder", "right-down"},
                                {"width", size_.width},
                                {"height", size_.height},
                                {"tilewidth", tileset_.side},
                                {"tileheight", tileset_.side},
                                {"infinite", false},
                                {"nextlayerid", int{kExportedLayers.size()} + (hasObjectLayer() ? 2 : 1)},
                                {"nextobjectid", objects + 1}},
                               {{"type", "map"}, {"compressionlevel", -1}}));
        // The seed is text because Tiled's whole numbers have only 32 bits.
        TiledFields properties{{"scenario", level_.design.scenario.name},
                               {"seed", std::to_string(world.seed)},
                               {"tick", world.tick}};
        if (isDungeon(level_.design))
            properties.insert(properties.end(), {{"floor", world.floor + 1}, {"name", script().title}});
        out_.properties(properties);
        writeTileset(image);
        writeLayers();
        out_.close();
    }

private:
    struct MapMarker {
        std::string_view type;
        Marker marker;
        bool isComputed = false;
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

    TiledFields withJsonKeys(TiledFields fields, const TiledFields& more) const
    {
        if (!out_.asXml())
            fields.insert(fields.end(), more.begin(), more.end());
        return fields;
    }

    void writeTileset(const std::string& image)
    {
        const Size pixels = tileset_.pixels();
        out_.open(
            "tileset", "tilesets",
            withJsonKeys({{"firstgid", kFirstGid},
                          {"name", std::string(kTilesetName)},
                          {"tilewidth", tileset_.side},
                          {"tileheight", tileset_.side},
                          {"margin", 0},
                          {"spacing", 0},
                          {"tilecount", kTilesetColumns * tileset_.rows},
                          {"columns", kTilesetColumns}},
                         {{"image", image}, {"imagewidth", pixels.width}, {"imageheight", pixels.height}}));
        if (out_.asXml()) {
            out_.open("image", "image",
                      {{"source", image}, {"width", pixels.width}, {"height", pixels.height}});
            out_.close();
        }
        std::map<int, std::pair<std::string, TiledFields>> tiles;
        for (int id = 0; const std::string_view terrain : kTerrainTiles)
            tiles[id++] = {std::string(terrain), {{kTileProperty, std::string(terrain)}}};
        for (const auto& [species, id] : tileset_.tileOfSpecies)
            tiles[id] = {species, {{kTileProperty, std::string(kLivingTile)}}};
        for (const auto& [name, tile] : tileset_.tileOfTerrain)
            tiles[tile.id] = {
                name,
                {{kTileProperty, name}, {kClassProperty, std::string(level_.design.nameOf({tile.like}))}}};
        for (const auto& [id, tile] : tiles) {
            out_.open("tile", "tiles", {{"id", id}, {"type", tile.first}});
            out_.properties(tile.second);
            out_.close();
        }
        out_.close();
    }

    /// In the order of kExportedLayers.
    void writeLayers()
    {
        const World& world = level_.world;
        tileLayer([&](Point cell) {
            const auto [terrain, kind] = surfaceAt(world, cell);
            return kind == kPlain ? classGids_[static_cast<int>(terrain)] : kindGids_[kind];
        });
        tileLayer([&](Point cell) {
            const SpeciesId plant = world[kPlants].valueOr(cell, kNoSpecies);
            return plant == kNoSpecies ? 0 : gids_[plant];
        });
        objectLayer([&] {
            for (int number = 0; const Room& room : level_.plan.rooms)
                object(room.box, "room", fmt::format("room {}", number++),
                       {{"area", room.area}, {"doors", static_cast<int>(room.doors.size())}});
        });
        objectLayer([&] {
            for (const Door& door : level_.plan.doors)
                object({door.cell.x, door.cell.y, 1, 1}, "door", "",
                       {{"rooms", fmt::to_string(fmt::join(door.rooms, ","))}});
        });
        objectLayer([&] {
            // Tiled places an object that shows a tile by its bottom left corner.
            forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
                object({creature.cell.x, creature.cell.y + 1, 1, 1}, level_.design.species[species].name, "",
                       {}, gids_[species]);
            });
        });
        objectLayer([&] {
            for (const auto& [type, marker, isComputed] : markers_)
                object({marker.cell.x, marker.cell.y, 1, 1}, std::string(type), marker.name,
                       isComputed ? TiledFields{{kComputedProperty, TiledLiteral{"true"}}} : TiledFields{});
        });
        if (hasObjectLayer())
            objectLayer([&] {
                for (const Object& one : world[kObjects]) {
                    object(areaOf(one), one.type, std::string(one["name"]), fieldsOf(one));
                    for (const Property& property : one.properties)
                        stamp_.addProperty(objects_, property.name, property.value);
                }
            });
    }

    TiledFields nextLayer(const std::string& type)
    {
        const std::string name(layers_ < std::ssize(kExportedLayers) ? kExportedLayers.at(layers_)
                                                                     : kObjectLayer);
        stamp_ = Stamp(++layers_);
        role_ = name;
        return withJsonKeys({{"id", layers_}, {"name", name}, {"x", 0}, {"y", 0}, {"opacity", 1}},
                            {{"type", type}, {"visible", true}});
    }

    template <class GidAt>
    void tileLayer(GidAt gidAt)
    {
        TiledFields fields = nextLayer("tilelayer");
        fields.insert(fields.end(), {{"width", size_.width}, {"height", size_.height}});
        out_.open("layer", "layers", withJsonKeys(fields, {{"encoding", "csv"}}));
        forEachCell(wholeOf(size_), [&](Point cell) { stamp_.addTile(cell, gidAt(cell)); });
        markLayer();
        out_.tiles(size_, gidAt);
        out_.close();
    }

    void markLayer() { out_.properties({{kLayerProperty, role_}, {kStampProperty, stamp_.text()}}); }

    template <class Write>
    void objectLayer(Write writeObjects)
    {
        out_.open("objectgroup", "layers",
                  withJsonKeys(nextLayer("objectgroup"), {{"draworder", "topdown"}}));
        out_.beginList("objects");
        writeObjects();
        markLayer();
        out_.close();
    }

    void object(Rect cells, const std::string& type, const std::string& name, const TiledFields& properties,
                int gid = 0)
    {
        const int side = tileset_.side;
        TiledFields fields = withJsonKeys({{"id", ++objects_},
                                           {"name", name},
                                           {"type", type},
                                           {"x", cells.x * side},
                                           {"y", cells.y * side},
                                           {"width", cells.width * side},
                                           {"height", cells.height * side},
                                           {"rotation", 0}},
                                          {{"visible", true}});
        stamp_.addObject(objects_, type,
                         {cells.x * side, cells.y * side, cells.width * side, cells.height * side});
        if (gid != 0)
            fields.push_back({"gid", gid});
        out_.open("object", "objects", fields);
        if (!properties.empty())
            out_.properties(properties);
        out_.close();
    }

    TiledWriter& out_;
    const LevelExport& level_;
    const TilesetLayout& tileset_;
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
                   const std::string& image)
{
    TiledWriter out(file, asXml);
    MapExport(out, level, tileset).write(image);
    out.finish();
}

} // namespace warren
