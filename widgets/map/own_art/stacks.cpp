#include "widgets/map/own_art/stacks.h"

namespace warren {
namespace {

constexpr std::uint16_t kUnseen = 0xffff;

Size largestTileOf(const Tileset& tileset)
{
    Size largest = tileset.tileSize;
    for (const auto& [id, tile] : tileset.tiles)
        if (tile.place)
            largest = {std::max(largest.width, tile.place->area.width),
                       std::max(largest.height, tile.place->area.height)};
    const int side = std::max(largest.width, largest.height);
    return tileset.rotates ? Size{side, side} : largest;
}

/// Along one axis, the steps to the cells whose tiles touch this one, if each begins `start` pixels into its
/// own.
Range stepsToTouching(int start, int length, int cell)
{
    const auto floorOver = [cell](int pixels) { return (pixels >= 0 ? pixels : pixels - cell + 1) / cell; };
    return {std::clamp(-floorOver(start + length - 1), -kFarthestOverhang, 0),
            std::clamp(-floorOver(start), 0, kFarthestOverhang)};
}

} // namespace

int reachOf(const Tileset& tileset)
{
    const bool overhangs = tileset.offset != Point{} || largestTileOf(tileset) != tileset.tileSize;
    return overhangs ? kFarthestOverhang + 1 : 1;
}

Stacks::Stacks(const OwnArt& art, const Design& design)
    : tiler_(art.tilerFor(design)), largest_(largestTileOf(*art.tileset)), reach_(reachOf(*art.tileset))
{
}

template <class TileAt>
StackId Stacks::stackAt(Point cell, Size level, TileAt tileAt)
{
    const Size side = tiler_.tileset().tileSize;
    scratch_.clear();
    for (int layer = 0; layer < tiler_.layerCount(); ++layer) {
        const int extra = tiler_.isOnCorners(layer) ? 1 : 0;
        const Point foot =
            tiler_.tileset().offset + Point{-extra * side.width / 2, side.height - extra * side.height / 2};
        const Range across = stepsToTouching(foot.x, largest_.width, side.width);
        const Range down = stepsToTouching(foot.y - largest_.height, largest_.height, side.height);
        const auto add = [&](Point step) {
            const ChosenTile tile = level.contains(cell + step) ? tileAt(layer, cell + step) : ChosenTile{};
            if (tile.id == ChosenTile::kWarrens && step == Point{} && extra == 0)
                scratch_.push_back({.id = tile.id,
                                    .terrain = static_cast<int>(tile.surface.terrain),
                                    .kind = tile.surface.kind,
                                    .y = side.height});
            else if (tile.id >= 0)
                scratch_.push_back({.id = tile.id,
                                    .flips = tile.flips,
                                    .x = foot.x + step.x * side.width,
                                    .y = foot.y + step.y * side.height});
        };
        forEachCell({across.min, down.min, across.max - across.min + 1, down.max - down.min + 1}, add);
    }
    const auto [entry, isNew] = ids_.try_emplace(scratch_, static_cast<StackId>(stacks_.size()));
    if (isNew)
        stacks_.push_back(&entry->first);
    return entry->second;
}

StackId Stacks::sampleOf(Surface surface)
{
    Surroundings around;
    around.fill(surface);
    return stackAt({reach_, reach_}, {2 * reach_ + 1, 2 * reach_ + 1},
                   [&](int layer, Point /*cell*/) { return tiler_.tileAt(layer, around, {}, 0); });
}

void Stacks::moveTo(Rect area)
{
    Grid<std::uint16_t> surfaces({area.width, area.height}, kUnseen);
    Grid<StackId> cells(surfaces.size(), kUnknown);
    const Point shift{area.x - area_.x, area.y - area_.y};
    const Rect kept = Rect{-shift.x, -shift.y, area_.width, area_.height}.within(surfaces.size());
    for (Point at{kept.x, kept.y}; kept.width > 0 && at.y < kept.y + kept.height; ++at.y) {
        std::copy_n(&surfaces_[at + shift], kept.width, &surfaces[at]);
        std::copy_n(&cells_[at + shift], kept.width, &cells[at]);
    }
    area_ = area;
    surfaces_ = std::move(surfaces);
    cells_ = std::move(cells);
}

void Stacks::forgetAround(Point inside)
{
    const Rect near =
        Rect{inside.x - reach_, inside.y - reach_, 2 * reach_ + 1, 2 * reach_ + 1}.within(cells_.size());
    for (int y = near.y; y < near.y + near.height; ++y)
        std::fill_n(&cells_[{near.x, y}], near.width, kUnknown);
}

void Stacks::show(const Scene& scene)
{
    if (scene.level != level_ || scene.seed != seed_)
        area_ = {};
    level_ = scene.level;
    seed_ = scene.seed;
    if (scene.cells != area_)
        moveTo(scene.cells);

    const int width = area_.width;
    const std::vector<KindId> plain(width, kPlain);
    for (int y = 0; y < area_.height; ++y) {
        const Spot* spots = &scene.spots[{0, y}];
        const KindId* kinds = scene.kinds.empty() ? plain.data() : &scene.kinds[{0, y}];
        std::uint16_t* known = &surfaces_[{0, y}];
        for (int x = 0; x < width; ++x) {
            const auto surface =
                static_cast<std::uint16_t>(kinds[x] << 8 | (spots[x].ground & Spot::TerrainBits));
            if (known[x] != surface) {
                known[x] = surface;
                forgetAround({x, y});
            }
        }
    }
}

std::span<const StackId> Stacks::row(Point first, int count)
{
    const Point corner{area_.x, area_.y};
    const auto surfaceAt = [this](Point inside) {
        return Surface{static_cast<Terrain>(surfaces_[inside] & 0xff),
                       static_cast<KindId>(surfaces_[inside] >> 8)};
    };
    Point surrounded = kNowhere;
    Surroundings around;
    const auto tileAt = [&](int layer, Point cell) {
        if (std::exchange(surrounded, cell) != cell)
            around = surroundingsOf(surfaces_.size(), cell - corner, surfaceAt);
        const ChosenTile tile = tiler_.tileIn(level_, layer, around, cell, seed_);
        hasMisfit_ = hasMisfit_ || !tile.fits;
        return tile;
    };
    const std::span<StackId> stacks(&cells_[first - corner], count);
    for (int index = 0; index < count; ++index)
        if (stacks[index] == kUnknown)
            stacks[index] = stackAt(first + Point{index, 0}, level_, tileAt);
    return stacks;
}

} // namespace warren
