#include "core/formats/tiled/contents.h"

#include "core/formats/element.h"
#include "core/formats/tiled/own_layers.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/paths.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace warren {
namespace {

/// The one that holds its centre, or a vault's top left corner.
Point cellOfShape(const TiledMap& map, const TiledLayer& layer, const TiledShape& shape)
{
    const auto cellAt = [](double pixel, int side, int origin) {
        return static_cast<int>(std::clamp(std::floor(pixel / side) - origin, -1.0, 1.0 * kMaxSide));
    };
    const Pixel inward =
        map.types[shape.type] == kVaultType
            ? Pixel{map.tileSize.width / 2.0, map.tileSize.height / 2.0}
            : rotated({shape.width / 2, shape.height / (shape.standsOnOrigin ? -2 : 2.0)}, shape.rotation);
    return {cellAt(layer.offset.x + shape.x + inward.x, map.tileSize.width, map.area.x),
            cellAt(layer.offset.y + shape.y + inward.y, map.tileSize.height, map.area.y)};
}

/// Calls `visit(object, its name in Tiled)` for each that has a type.
template <class Visit>
void forEachTyped(const TiledMap& map, const TiledLayer& layer, Visit visit)
{
    for (std::size_t index = layer.firstShape; index < layer.endShape; ++index) {
        const TiledShape& shape = map.shapes[index];
        const std::string type(typeOf(map, shape, layer.role));
        if (type.empty())
            continue;
        const TiledObject* details = detailsOf(map, index);
        Object object{type, cellOfShape(map, layer, shape),
                      details ? details->properties : std::vector<Property>()};
        std::erase_if(object.properties, [](const Property& one) { return isForImporters(one.name); });
        for (Property& property : object.properties) {
            if (object.type == kVaultType && property.name == "width" && shape.width > 0)
                property.value = std::to_string(std::lround(shape.width / map.tileSize.width));
            if (object.type == kVaultType && property.name == "height" && shape.height > 0)
                property.value = std::to_string(std::lround(shape.height / map.tileSize.height));
        }
        visit(std::move(object), details ? details->name : std::string());
    }
}

bool isEndType(std::string_view type)
{
    return type == kStartType || type == kExitType;
}

void addLife(LevelContents& contents, const TiledMap& map, const TiledLayer& layer)
{
    for (std::size_t index = layer.firstShape; index < layer.endShape; ++index) {
        const TiledShape& shape = map.shapes[index];
        if (const std::string species(typeOf(map, shape, layer.role)); !species.empty())
            contents.life[species].emplace_back(cellOfShape(map, layer, shape));
    }
    if (layer.chunks.empty())
        return;
    const Grid<Gid> tiles = tilesOf(map, layer);
    std::map<Gid, std::vector<PackedPoint>*> lists;
    forEachCell(wholeOf(tiles.size()), [&](Point cell) {
        const auto [list, isNew] = lists.try_emplace(tiles[cell]);
        if (const std::string_view species = isNew ? speciesOfTile(map, tiles[cell]) : ""; !species.empty())
            list->second = &contents.life[std::string(species)];
        if (list->second)
            list->second->emplace_back(cell);
    });
}

void addObjectsOf(LevelContents& contents, const TiledMap& map, const TiledLayer& layer)
{
    forEachTyped(map, layer, [&](Object object, const std::string& name) {
        const bool isNamedInTiled =
            !name.empty() && std::ranges::count(object.properties, "name", &Property::name) == 0;
        if (object.type == kMarkerType && isNamedInTiled)
            return contents.markers.push_back({name, object.cell});
        if (isNamedInTiled)
            object.properties.push_back({"name", name});
        contents.objects.push_back(std::move(object));
    });
}

/// An end that Warren computed is only a repetition if there are stairs or an object for it. Otherwise it
/// stays where the user has seen it, in a map that has been worked on.
void addMarkersOf(LevelFile& file, const TiledMap& map, const TiledLayer& layer)
{
    LevelContents& contents = file.contents;
    const bool isMoved = layer.role == kMarkerLayer && stampOf(layer) && isChanged(map, layer);
    forEachTyped(map, layer, [&](const Object& object, const std::string& name) {
        if (object.type == kMarkerType && !name.empty())
            contents.markers.push_back({name, object.cell});
        if (!isEndType(object.type))
            return;
        const Marker end{object.type, object.cell};
        if (object[kComputedProperty] != "true") {
            if (std::ranges::count(contents.objects, end.name, &Object::type) == 0)
                moveEnd(contents, end);
            return;
        }
        const KindId stairs = end.name == kStartType ? kStairsUp : kStairsDown;
        const bool isOpenStill = file.level.size().contains(end.cell) && isOpen(file.level[end.cell]);
        const bool isPlaced = std::ranges::count(contents.objects, end.name, &Object::type) > 0;
        const bool hasStairs = std::ranges::count(file.kinds.cells.cells(), stairs) > 0;
        if (map.asWarrenWroteIt || std::ranges::count(contents.markers, end.name, &Marker::name) > 0 ||
            (hasStairs ? !isMoved || file.kinds.cells.valueOr(end.cell, kPlain) == stairs
                       : !isMoved && (!isOpenStill || isPlaced)))
            return;
        moveEnd(contents, end);
        if (hasStairs)
            file.warnings.push_back(
                {{map.path},
                 fmt::format(
                     "the {} at {},{} is off the stairs, which stand for it in a dungeon. To move stairs, "
                     "paint their tiles on both floors",
                     end.name, end.cell.x, end.cell.y)});
    });
}

/// What has been painted with a missing tileset has not been read.
bool isReadWhole(const TiledMap& map, const TiledLayer& layer)
{
    const auto isMissing = [&](Gid gid) { return isInMissingTileset(map, gid); };
    return layer.chunks.empty() || std::ranges::none_of(map.tilesets, &TiledTileset::missing) ||
           std::ranges::none_of(tilesOf(map, layer).cells(), isMissing);
}

void addDeletedMarkers(LevelContents& contents, const TiledMap& map)
{
    if (map.markers.empty())
        return;
    std::set<std::string> present;
    for (const Marker& marker : contents.markers)
        present.insert(marker.name);
    const Element list =
        parseJson(R"({"names": )" + map.markers + '}', map.path + ", property " + kMarkersProperty);
    for (const Element& name : list.child("names").children)
        if (!present.contains(name.text))
            contents.deletedMarkers.push_back(name.text);
}

} // namespace

std::vector<Marker> usersEndsOf(const TiledMap& map)
{
    std::vector<Marker> ends;
    for (const TiledLayer& layer : map.layers)
        if (layer.mark.empty() && layer.role.empty())
            forEachTyped(map, layer, [&](const Object& object, const std::string&) {
                if (isEndType(object.type))
                    ends.push_back({object.type, object.cell});
            });
    return ends;
}

void addContents(LevelFile& file, const TiledMap& map)
{
    LevelContents& contents = file.contents;
    // A map from elsewhere has no marks, so there the name counts.
    const auto holdsObjects = [&](const TiledLayer& layer) {
        return (map.isWarrens ? layer.role : layer.name) == kObjectLayer;
    };
    for (const TiledLayer& layer : map.layers) {
        if (holdsObjects(layer))
            addObjectsOf(contents, map, layer);
        if (layer.role == kTerrainLayer || layer.role == kPlantLayer || layer.role == kCreatureLayer)
            addLife(contents, map, layer);
        if (!layer.role.empty() && isReadWhole(map, layer))
            contents.layersRead.push_back(checksumOf(map, layer));
    }
    for (const TiledLayer& layer : map.layers)
        if (map.isWarrens ? layer.role == kMarkerLayer : !holdsObjects(layer))
            addMarkersOf(file, map, layer);
    for (const Marker& end : usersEndsOf(map))
        if (std::ranges::count(contents.markers, end.name, &Marker::name) == 0 &&
            std::ranges::count(contents.objects, end.name, &Object::type) == 0)
            contents.markers.push_back(end);
    if (map.isWarrens) {
        contents.scenario = map.scenario;
        contents.map = absolutePath(map.path);
    }
    checkContents(file, map.path);
    addDeletedMarkers(contents, map);
}

} // namespace warren
