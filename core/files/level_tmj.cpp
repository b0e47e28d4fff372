// Reads Tiled's JSON: maps (.tmj) and tilesets (.tsj).
#include "core/files/level_json.h"
#include "core/files/level_tiled_syntax.h"
#include "core/files/level_tileset.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

#include <utility>

namespace warren {
namespace {

std::string tmjText(const QJsonObject& object, QStringView key)
{
    return object[key].toString().toStdString();
}

int tmjNumber(const QJsonObject& object, QStringView key, const std::string& path, int absent = 0)
{
    const QJsonValue value = object[key];
    if (!value.isUndefined() && value.toInt(0) != value.toInt(1))
        throw InputError({path}, fmt::format("'{}' is not a whole number that Tiled writes",
                                             key.toString().toStdString()));
    return value.toInt(absent);
}

TiledTileset tmjTileset(const QJsonObject& object, const std::string& path)
{
    const auto number = [&](QStringView key) { return tmjNumber(object, key, path); };
    TiledTileset tileset{.firstGid = number(u"firstgid"),
                         .source = tmjText(object, u"source"),
                         .name = tmjText(object, u"name"),
                         .image = tmjText(object, u"image"),
                         .clearColour = tmjText(object, u"transparentcolor"),
                         .tileSize = {number(u"tilewidth"), number(u"tileheight")},
                         .margin = number(u"margin"),
                         .spacing = number(u"spacing")};
    for (const auto& value : object[u"tiles"].toArray()) {
        const QJsonObject described = value.toObject();
        TiledTile& tile = tileset.tiles[tmjNumber(described, u"id", path)];
        tile.image = tmjText(described, u"image");
        for (const auto& property : described[u"properties"].toArray())
            if (tmjText(property.toObject(), u"name") == kTileProperty)
                tile.meaning = tmjText(property.toObject(), u"value");
    }
    return tileset;
}

std::string tmjTiles(const QJsonValue& data, JsonFile& file, const std::string& path)
{
    if (data.isString())
        return data.toString().toStdString();
    const int index = data.toArray().size() == 1 ? data[0].toInt(-1) : -1;
    if (index < 0 || index >= std::ssize(file.dataArrays))
        throw InputError({path}, "a layer's 'data' has to be a list of tiles' numbers, or base64 text");
    return std::string(std::exchange(file.dataArrays[index], {}));
}

TiledChunk tmjChunk(const QJsonObject& object, JsonFile& file, const TiledMap& map)
{
    const auto number = [&](QStringView key, int absent) { return tmjNumber(object, key, map.path, absent); };
    return {{number(u"x", 0), number(u"y", 0), number(u"width", map.area.width),
             number(u"height", map.area.height)},
            tmjTiles(object[u"data"], file, map.path),
            {map.path}};
}

/// The JSON parser limits how deep groups nest.
void addTmjLayers(TiledMap& map, JsonFile& file, const QJsonObject& group, bool groupVisible)
{
    for (const auto& value : group[u"layers"].toArray()) {
        const QJsonObject object = value.toObject();
        const bool visible = groupVisible && object[u"visible"].toBool(true);
        addTmjLayers(map, file, object, visible);
        if (tmjText(object, u"type") != "tilelayer")
            continue;
        TiledLayer layer{tmjText(object, u"name"), visible, object[u"encoding"].toString("csv").toStdString(),
                         tmjText(object, u"compression")};
        if (map.area.width > 0)
            layer.chunks.push_back(tmjChunk(object, file, map));
        for (const auto& chunk : object[u"chunks"].toArray())
            layer.chunks.push_back(tmjChunk(chunk.toObject(), file, map));
        map.layers.push_back(std::move(layer));
        checkTiledCounts(map);
    }
}

} // namespace

TiledMap parseTmj(std::string_view bytes, const std::string& path, bool isTileset)
{
    JsonFile file = parseJsonFile(bytes, path);
    const QJsonObject& root = file.root;
    if (isTileset)
        return {.path = path, .tilesets = {tmjTileset(root, path)}};
    TiledMap map{path,
                 checkedMapArea(root[u"orientation"].toString(), root[u"infinite"].toBool(),
                                tmjNumber(root, u"width", path), tmjNumber(root, u"height", path), {path})};
    for (const auto& tileset : root[u"tilesets"].toArray()) {
        map.tilesets.push_back(tmjTileset(tileset.toObject(), path));
        checkTiledCounts(map);
    }
    addTmjLayers(map, file, root, true);
    return map;
}

} // namespace warren
