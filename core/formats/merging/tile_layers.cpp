// Merges layers of tiles.
#include "core/formats/merging/layers.h"
#include "core/formats/merging/tree.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

constexpr int kChunkSide = 16;

TilePatch renumbered(TilePatch patch, const Renumbering& gids)
{
    if (gids.changesAny())
        std::ranges::transform(patch.tiles.cells(), patch.tiles.cells().begin(), std::cref(gids));
    return patch;
}

/// The least whole number of chunks that holds an area.
Rect chunksAround(Rect area)
{
    const Point corner{area.x & -kChunkSide, area.y & -kChunkSide};
    return {corner.x, corner.y, (area.x + area.width - corner.x + kChunkSide - 1) & -kChunkSide,
            (area.y + area.height - corner.y + kChunkSide - 1) & -kChunkSide};
}

/// In the layer's own encoding. Throws InputError if it has tiles that a finite map has no room for.
Element dataFor(const Element& layer, const TilePatch& patch, const Merge& merge)
{
    Element data{"data", layer.child("data").attributes};
    const auto packed = [&](Rect part) {
        return packedTiles(patch, part, data["encoding"], data["compression"]);
    };
    if (!merge.isInfinite) {
        const Rect kept = merge.fresh.area;
        forEachCell(patch.area(), [&](Point cell) {
            if (!kept.contains(cell) && patch.at(cell) != 0)
                throw InputError(
                    {merge.old.path},
                    fmt::format(
                        "the level is {}x{}, which would cut off your tile at {},{} in the layer '{:.80}'. "
                        "Export under another name, or resize the map in Tiled",
                        kept.width, kept.height, cell.x, cell.y, layer["name"]));
        });
        data.text = packed(kept);
        return data;
    }
    const Rect all = chunksAround(patch.area());
    forEachCell({0, 0, all.width / kChunkSide, all.height / kChunkSide}, [&](Point place) {
        const Rect part{all.x + place.x * kChunkSide, all.y + place.y * kChunkSide, kChunkSide, kChunkSide};
        bool hasTiles = false;
        forEachCell(part, [&](Point cell) { hasTiles |= patch.at(cell) != 0; });
        if (!hasTiles)
            return;
        Element& chunk = data.children.emplace_back(Element{.name = "chunk", .text = packed(part)});
        for (const auto& [name, number] :
             {std::pair("x", part.x), {"y", part.y}, {"width", part.width}, {"height", part.height}})
            setNumber(chunk, name, number);
    });
    return data;
}

void setTiles(Element& layer, const TilePatch& patch, const Merge& merge)
{
    Element data = dataFor(layer, patch, merge);
    childOf(layer, "data") = std::move(data);
    const Rect area = layer.find("startx") ? chunksAround(patch.area()) : merge.fresh.area;
    if (layer.find("startx")) {
        setNumber(layer, "startx", area.x);
        setNumber(layer, "starty", area.y);
    }
    setNumber(layer, "width", area.width);
    setNumber(layer, "height", area.height);
}

/// A tile of a missing tileset may be Warren's choice too.
bool hasMeaning(const TiledMap& map, Gid gid)
{
    const TiledTile* tile = tileOf(map, gid);
    return (tile && tile->isUnderstood) || isInMissingTileset(map, gid);
}

/// A tile of the user's art stays for as long as it fits, since it may have been picked by hand.
void keepVariants(TilePatch& fresh, const TilePatch& old, const Merge& merge)
{
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> known;
    forEachCell(fresh.area(), [&](Point cell) {
        std::uint32_t& chosen = fresh.tiles[cell - fresh.corner];
        const std::uint32_t other = old.at(cell);
        if (other == chosen)
            return;
        const auto [answer, isNew] = known.try_emplace({other, chosen});
        if (isNew)
            answer->second = merge.isVariant(other, chosen);
        chosen = answer->second ? other : chosen;
    });
}

/// Takes out the tiles that say nothing to Warren and that it does not use itself. Empty if there are none.
TilePatch liftUsersTiles(TilePatch& old, const TilePatch& fresh, const Merge& merge)
{
    std::vector<bool> isUsed(kMaxGid + 1);
    for (const std::uint32_t gid : fresh.tiles.cells())
        isUsed[gid & kMaxGid] = true;
    TilePatch lifted{old.corner};
    forEachCell(wholeOf(old.tiles.size()), [&](Point cell) {
        const std::uint32_t gid = old.tiles[cell] & kWithoutFlips;
        if (gid == 0 || isUsed[merge.gids.old(gid) & kMaxGid] || hasMeaning(merge.old, static_cast<Gid>(gid)))
            return;
        if (lifted.tiles.empty())
            lifted.tiles = Grid<std::uint32_t>(old.tiles.size());
        lifted.tiles[cell] = std::exchange(old.tiles[cell], 0);
    });
    return renumbered(std::move(lifted), merge.gids.old);
}

/// An offset of whole cells has become part of the level, or else would misplace it.
void takeOutShift(Element& layer, const LayerPair& pair, const Merge& merge)
{
    const auto fit = [&](const char* name, double old, double fresh, int side) {
        if (std::abs(old - fresh) * 2 >= side)
            setNumber(layer, name, numberOf(layer, name) + fresh - old);
    };
    fit("offsetx", pair.old.offset.x * merge.scale().x, pair.fresh.offset.x, merge.fresh.tileSize.width);
    fit("offsety", pair.old.offset.y * merge.scale().y, pair.fresh.offset.y, merge.fresh.tileSize.height);
}

} // namespace

bool Merge::isVariant(std::uint32_t other, std::uint32_t chosen) const
{
    if (!art)
        return false;
    const auto first = static_cast<int>(gids.fresh(fresh.tilesets.back().firstGid));
    const auto inArt = [&](std::uint32_t gid) {
        return ChosenTile{static_cast<int>(gid & kWithoutFlips) - first,
                          static_cast<std::uint8_t>(gid >> kFlipsShift)};
    };
    return art->tileset().placeOf(inArt(other).id) && art->tileset().placeOf(inArt(chosen).id) &&
           art->isVariant(inArt(other), inArt(chosen));
}

void fitUsersTiles(Element& layer, const TiledLayer& old, const Merge& merge)
{
    if (merge.gids.old.changesAny() || (!merge.isInfinite && merge.old.area != merge.fresh.area))
        setTiles(layer, renumbered(patchOf(old), merge.gids.old), merge);
}

Leftovers mergeTiles(Element& layer, const LayerPair& pair, const Merge& merge)
{
    TilePatch fresh = renumbered(patchOf(pair.fresh), merge.gids.fresh);
    fresh.corner = fresh.corner + Point{merge.old.area.x, merge.old.area.y};
    if (merge.art && pair.role != kCellsLayer)
        keepVariants(fresh, renumbered(patchOf(pair.old), merge.gids.old), merge);
    Leftovers leftovers;
    if (pair.isChanged || !stampOf(pair.old)) {
        TilePatch old = patchOf(pair.old);
        const TilePatch lifted = liftUsersTiles(old, fresh, merge);
        old = renumbered(std::move(old), merge.gids.old);
        bool differs = false;
        forEachCell(old.area(),
                    [&](Point cell) { differs |= lifted.at(cell) == 0 && old.at(cell) != fresh.at(cell); });
        if (differs && pair.hasUnseenWork())
            leftovers.hidden.push_back(dataFor(layer, old, merge));
        if (!lifted.tiles.empty())
            leftovers.shown.push_back(dataFor(layer, lifted, merge));
    }
    setTiles(layer, fresh, merge);
    takeOutShift(layer, pair, merge);
    Stamp stamp(idOf(layer));
    addTiles(stamp, fresh);
    setProperty(layer, kStampProperty, stamp.text());
    return leftovers;
}

} // namespace warren
