#include "core/formats/tiled/own_layers.h"

#include "core/formats/tiled/tileset.h"

#include <xxhash.h>

#include <cmath>

namespace warren {
namespace {

constexpr std::array kFirstLayers{kTerrainLayer, kPlantLayer,    kRoomLayer,
                                  kDoorLayer,    kCreatureLayer, kMarkerLayer};

/// `only` has the objects that count, or is null for all.
Stamp presentStamp(const TiledMap& map, const TiledLayer& layer, const Stamp* only)
{
    Stamp stamp(layer.id);
    addTiles(stamp, patchOf(layer));
    const auto whole = [](float pixels) { return static_cast<int>(std::lround(pixels)); };
    for (std::size_t index = layer.firstShape; index < layer.endShape; ++index) {
        const TiledShape& shape = map.shapes[index];
        if (only && !only->hasObject(shape.id))
            continue;
        stamp.addObject(shape.id, typeOf(map, shape, layer.role),
                        {whole(shape.x), whole(shape.y), whole(shape.width), whole(shape.height)});
        const TiledObject* details = detailsOf(map, index);
        if (!details || layer.role != kObjectLayer)
            continue;
        for (const Property& property : details->properties)
            if (!isForImporters(property.name))
                stamp.addProperty(shape.id, property.name, property.value);
    }
    return stamp;
}

} // namespace

bool isForImporters(std::string_view property)
{
    return std::ranges::count(kAreaProperties, property, &AreaProperty::name) > 0;
}

void findOwnLayers(TiledMap& map)
{
    std::map<std::string, TiledLayer*> owners;
    const auto rankOf = [](const TiledLayer& layer) { return std::pair(!stampOf(layer), layer.id); };
    for (TiledLayer& layer : map.layers)
        if (!layer.mark.empty() && !layer.stamp.empty())
            if (TiledLayer*& owner = owners[layer.mark]; !owner || rankOf(layer) < rankOf(*owner))
                owner = &layer;
    if (owners.empty() && map.isWarrens)
        for (TiledLayer& layer : map.layers)
            if (layer.id >= 1 && layer.id <= std::ssize(kFirstLayers) && layer.hasObjects == (layer.id > 2))
                owners.emplace(kFirstLayers[layer.id - 1], &layer);
    for (const auto& [role, layer] : owners)
        layer->role = role;
    map.isWarrens |= !owners.empty();
}

const TiledLayer* ownLayer(const TiledMap& map, std::string_view role)
{
    const auto found = std::ranges::find(map.layers, role, &TiledLayer::role);
    return found == map.layers.end() ? nullptr : &*found;
}

const TiledLayer* cellsLayerOf(const TiledMap& map)
{
    const TiledLayer* cells = ownLayer(map, kCellsLayer);
    return cells ? cells : ownLayer(map, kTerrainLayer);
}

std::string_view speciesOfTile(const TiledMap& map, Gid gid)
{
    const TiledTile* tile = tileOf(map, gid);
    return tile && tile->meaning == kLivingTile ? tile->type : std::string_view();
}

std::string_view typeOf(const TiledMap& map, const TiledShape& shape, std::string_view role)
{
    const TiledTile* tile = map.types[shape.type].empty() ? tileOf(map, shape.gid) : nullptr;
    if (!tile)
        return map.types[shape.type];
    return role == kCreatureLayer && tile->meaning == kLivingTile ? tile->type : tile->objectType;
}

const TiledObject* detailsOf(const TiledMap& map, std::size_t shape)
{
    const auto found = std::ranges::lower_bound(map.objects, shape, {}, &TiledObject::shape);
    return found != map.objects.end() && found->shape == shape ? &*found : nullptr;
}

void addTiles(Stamp& stamp, const TilePatch& patch)
{
    forEachCell(patch.area(), [&](Point cell) { stamp.addTile(cell, patch.tiles[cell - patch.corner]); });
}

std::optional<Stamp> stampOf(const TiledLayer& layer)
{
    Stamp stamp = Stamp::read(layer.stamp);
    return stamp.layer() != 0 && stamp.layer() == layer.id ? std::optional(std::move(stamp)) : std::nullopt;
}

bool isChanged(const TiledMap& map, const TiledLayer& layer)
{
    const std::optional<Stamp> written = stampOf(layer);
    // What lives is taken to be as it was, and rooms and doors follow from the terrain.
    if (!written)
        return &layer == cellsLayerOf(map) || layer.role == kMarkerLayer || layer.role == kObjectLayer;
    return !presentStamp(map, layer, &*written).hasSumOf(*written);
}

std::uint32_t checksumOf(const TiledMap& map, const TiledLayer& layer)
{
    const std::string text = layer.role + presentStamp(map, layer, nullptr).text();
    return static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()));
}

} // namespace warren
