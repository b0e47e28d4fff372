#include "core/files/level_tiled_export.h"

#include "core/files/level_json.h"
#include "core/files/level_tileset.h"

#include <QXmlStreamWriter>
#include <fmt/format.h>

namespace warren {
namespace {

constexpr int kFirstGid = 1;

/// What both formats say about one element. TMX has them as attributes, and TMJ as keys.
struct TiledField {
    TiledField(const char* name, int number) : name(name), text(std::to_string(number)), isNumber(true) {}
    TiledField(const char* name, std::string_view text) : name(name), text(text) {}

    const char* name;
    std::string text;
    bool isNumber = false;
};
using TiledFields = std::vector<TiledField>;

struct TiledElement {
    TiledFields fields;
    TiledFields properties;
};

struct ExportedLayer {
    TiledFields fields;
    std::string tiles; // As CSV. Empty for a layer of objects.
    std::vector<TiledElement> objects;
};

struct ExportedMap {
    TiledElement map;
    TiledFields tileset;
    Size imageSize;
    std::vector<TiledElement> tiles;
    std::vector<ExportedLayer> layers;
};

template <class TileAt>
std::string tilesCsv(Size size, TileAt gidAt)
{
    std::string csv;
    forEachCell(wholeOf(size), [&](Point cell) {
        const fmt::format_int gid(gidAt(cell));
        if (cell.x == 0)
            csv += '\n';
        csv.append(gid.data(), gid.size()) += ',';
    });
    csv.back() = '\n';
    return csv;
}

TiledElement objectOver(Rect cells, std::string_view type, std::string_view name, TiledFields properties = {})
{
    return {{{"name", name},
             {"type", type},
             {"x", cells.x * kTileSide},
             {"y", cells.y * kTileSide},
             {"width", cells.width * kTileSide},
             {"height", cells.height * kTileSide},
             {"rotation", 0}},
            std::move(properties)};
}

std::vector<TiledElement> roomObjects(const FloorPlan& plan)
{
    std::vector<TiledElement> objects;
    objects.reserve(plan.rooms.size());
    for (const Room& room : plan.rooms)
        objects.push_back(objectOver(room.box, "room", fmt::format("room {}", objects.size()),
                                     {{"area", room.area}, {"doors", static_cast<int>(room.doors.size())}}));
    return objects;
}

std::vector<TiledElement> doorObjects(const FloorPlan& plan)
{
    std::vector<TiledElement> objects;
    objects.reserve(plan.doors.size());
    for (const Door& door : plan.doors)
        objects.push_back(objectOver({door.cell.x, door.cell.y, 1, 1}, "door", "",
                                     {{"rooms", fmt::to_string(fmt::join(door.rooms, ","))}}));
    return objects;
}

std::vector<TiledElement> creatureObjects(const World& world, const Design& design)
{
    std::vector<TiledElement> objects;
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        // Tiled places an object that shows a tile by its bottom left corner.
        objects.push_back(
            objectOver({creature.cell.x, creature.cell.y + 1, 1, 1}, design.species[species].name, ""));
        objects.back().fields.push_back({"gid", kFirstGid + tileOfSpecies(species)});
    });
    return objects;
}

std::vector<TiledElement> markerObjects(const Route& route, std::span<const Marker> markers)
{
    std::vector<TiledElement> objects;
    const auto add = [&](std::optional<Point> cell, std::string_view type, std::string_view name) {
        if (cell)
            objects.push_back(objectOver({cell->x, cell->y, 1, 1}, type, name));
    };
    add(route.start, kStartMarker, kStartMarker);
    add(route.exit, kExitMarker, kExitMarker);
    for (const auto& [name, cell] : markers)
        if (!(name == kStartMarker && cell == route.start) && !(name == kExitMarker && cell == route.exit))
            add(cell, "marker", name);
    return objects;
}

std::vector<TiledElement> tileElements(const Design& design)
{
    std::vector<TiledElement> tiles;
    const auto add = [&](std::string_view type, std::string_view meaning) {
        tiles.push_back(
            {{{"id", static_cast<int>(tiles.size())}, {"type", type}}, {{kTileProperty, meaning}}});
    };
    for (const std::string_view terrain : kTerrainTiles)
        add(terrain, terrain);
    for (const Species& species : design.species)
        add(species.name, kLivingTile);
    return tiles;
}

ExportedMap exportedMap(const LevelExport& level)
{
    const auto& [world, design, plan, route] = level;
    const Size size = world.size();
    ExportedMap map;
    int nextObject = 1;
    const auto addLayer = [&](const char* name, std::string tiles, std::vector<TiledElement> objects) {
        TiledFields fields{{"id", static_cast<int>(map.layers.size()) + 1},
                           {"name", name},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1}};
        if (!tiles.empty())
            fields.insert(fields.end(), {{"width", size.width}, {"height", size.height}});
        for (TiledElement& object : objects)
            object.fields.insert(object.fields.begin(), {"id", nextObject++});
        map.layers.push_back({std::move(fields), std::move(tiles), std::move(objects)});
    };
    const auto terrainGid = [&](Point cell) {
        return kFirstGid + static_cast<int>(level.world.terrain[cell]);
    };
    const auto plantGid = [&](Point cell) {
        const SpeciesId plant = level.world.plants.valueOr(cell, kNoSpecies);
        return plant == kNoSpecies ? 0 : kFirstGid + tileOfSpecies(plant);
    };
    addLayer("terrain", tilesCsv(size, terrainGid), {});
    addLayer("plants", tilesCsv(size, plantGid), {});
    addLayer("rooms", {}, roomObjects(plan));
    addLayer("doors", {}, doorObjects(plan));
    addLayer("creatures", {}, creatureObjects(world, design));
    addLayer("markers", {}, markerObjects(route, design.scenario.markers));

    // The seed is text because Tiled's whole numbers have only 32 bits.
    map.map = {
        {{"version", "1.8"},
         {"orientation", "orthogonal"},
         {"renderorder", "right-down"},
         {"width", size.width},
         {"height", size.height},
         {"tilewidth", kTileSide},
         {"tileheight", kTileSide},
         {"nextlayerid", static_cast<int>(map.layers.size()) + 1},
         {"nextobjectid", nextObject}},
        {{"scenario", design.scenario.name}, {"seed", std::to_string(world.seed)}, {"tick", world.tick}}};
    const Size sheet = tilesetSize(design);
    map.tileset = {{"firstgid", kFirstGid},     {"name", "warren"},      {"tilewidth", kTileSide},
                   {"tileheight", kTileSide},   {"margin", 0},           {"spacing", 0},
                   {"tilecount", sheet.area()}, {"columns", sheet.width}};
    map.imageSize = {sheet.width * kTileSide, sheet.height * kTileSide};
    map.tiles = tileElements(design);
    return map;
}

TiledFields fieldsOfProperty(const TiledField& property)
{
    TiledFields fields{{"name", property.name}, {"type", property.isNumber ? "int" : "string"}, property};
    fields.back().name = "value";
    return fields;
}

/// Leaves the element open.
void startXml(QXmlStreamWriter& xml, const char* name, const TiledFields& fields,
              const TiledFields& properties = {})
{
    xml.writeStartElement(name);
    for (const TiledField& field : fields) {
        QString text = QString::fromStdString(field.text);
        // XML has no way to write these.
        text.removeIf([](QChar next) {
            return (next < u' ' && next != u'\n' && next != u'\t') || next >= QChar(0xFFFE);
        });
        xml.writeAttribute(field.name, text);
    }
    if (properties.empty())
        return;
    xml.writeStartElement("properties");
    for (const TiledField& property : properties) {
        startXml(xml, "property", fieldsOfProperty(property));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeXml(QXmlStreamWriter& xml, const char* name, std::span<const TiledElement> elements)
{
    for (const TiledElement& element : elements) {
        startXml(xml, name, element.fields, element.properties);
        xml.writeEndElement();
    }
}

/// `more` is further keys, each after a comma.
std::string objectJson(const TiledFields& fields, const TiledFields& properties = {},
                       std::string_view more = {})
{
    std::vector<std::string> items;
    for (const TiledField& field : fields)
        items.push_back(
            fmt::format(R"("{}": {})", field.name, field.isNumber ? field.text : jsonString(field.text)));
    std::vector<std::string> listed;
    for (const TiledField& property : properties)
        listed.push_back(objectJson(fieldsOfProperty(property)));
    if (!listed.empty())
        items.push_back(fmt::format(R"("properties": [{}])", fmt::join(listed, ", ")));
    return fmt::format("{{{}{}}}", fmt::join(items, ", "), more);
}

std::string elementsJson(std::span<const TiledElement> elements, std::string_view more = {})
{
    std::vector<std::string> items;
    for (const TiledElement& element : elements)
        items.push_back(objectJson(element.fields, element.properties, more));
    return jsonLines(items, 4);
}

} // namespace

std::string tmxOf(const LevelExport& level, const std::string& image)
{
    const ExportedMap map = exportedMap(level);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startXml(xml, "map", map.map.fields, map.map.properties);
    startXml(xml, "tileset", map.tileset);
    startXml(xml, "image",
             {{"source", image}, {"width", map.imageSize.width}, {"height", map.imageSize.height}});
    xml.writeEndElement();
    writeXml(xml, "tile", map.tiles);
    xml.writeEndElement();
    for (const ExportedLayer& layer : map.layers) {
        startXml(xml, layer.tiles.empty() ? "objectgroup" : "layer", layer.fields);
        writeXml(xml, "object", layer.objects);
        if (!layer.tiles.empty()) {
            startXml(xml, "data", {{"encoding", "csv"}});
            xml.writeCharacters(QString::fromStdString(layer.tiles));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string tmjOf(const LevelExport& level, const std::string& image)
{
    const ExportedMap map = exportedMap(level);
    constexpr std::string_view kVisible = R"(, "visible": true)";
    std::vector<std::string> layers;
    for (const ExportedLayer& layer : map.layers) {
        const std::string content = layer.tiles.empty()
                                        ? R"("type": "objectgroup", "draworder": "topdown", "objects": )" +
                                              elementsJson(layer.objects, kVisible)
                                        : R"("type": "tilelayer", "data": [)" + layer.tiles + "]";
        layers.push_back(objectJson(layer.fields, {}, fmt::format("{}, {}", kVisible, content)));
    }
    const std::string tileset = objectJson(
        map.tileset, {},
        fmt::format(R"(, "image": {}, "imagewidth": {}, "imageheight": {}, "tiles": {})", jsonString(image),
                    map.imageSize.width, map.imageSize.height, elementsJson(map.tiles)));
    return objectJson(
               map.map.fields, map.map.properties,
               fmt::format(
                   ", \"type\": \"map\", \"infinite\": false,\n  \"tilesets\": {},\n  \"layers\": {}\n",
                   jsonLines({tileset}, 2), jsonLines(layers, 2))) +
           '\n';
}

} // namespace warren
