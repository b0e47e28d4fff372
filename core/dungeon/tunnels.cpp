#include "core/dungeon/tunnels.h"

#include "core/dungeon/furnishing.h"
#include "core/engine/life.h"

namespace warren {

static_assert(kNoGroup == kUnreached);

bool canTunnelThrough(const World& world, Point cell)
{
    const Terrain terrain = terrainAt(world.terrain, cell);
    return (terrain == Terrain::Rock || isOpen(terrain)) && !isLocked(world, cell);
}

bool isWalledOff(const World& world, Point cell)
{
    return isLocked(world, cell) &&
           std::ranges::none_of(kSides, [&](Point side) { return canTunnelThrough(world, cell + side); });
}

Tunnels::Tunnels(Engine& engine, Grid<std::int32_t> owners, Random random)
    : engine_(engine), owners_(std::move(owners)), lengths_(owners_.size()), random_(random)
{
    std::vector<PackedPoint> queue;
    forEachCell(wholeOf(owners_.size()), [&](Point cell) {
        if (owners_[cell] != kNoGroup &&
            std::ranges::any_of(kSides, [&](Point side) { return ownerOf(cell + side) == kNoGroup; }))
            queue.emplace_back(cell);
    });
    random_.shuffle(std::span(queue));
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point from = queue[next];
        for (const Point side : kSides) {
            if (const Point to = from + side; ownerOf(to) == kNoGroup && canTunnelThrough(engine.world, to)) {
                owners_[to] = owners_[from];
                lengths_[to] = lengths_[from] + 1;
                queue.emplace_back(to);
            }
        }
    }
}

void Tunnels::digTo(Point cell)
{
    std::array sides = kSides;
    random_.shuffle(std::span<Point>(sides));
    for (; lengths_[cell] > 0; cell = cell + sides.front()) {
        if (!isOpen(engine_.world.terrain[cell]))
            setTerrain(engine_, engine_.tallies(), cell, {Terrain::Floor});
        std::iter_swap(sides.begin(), std::ranges::find_if(sides, [&](Point side) {
                           return ownerOf(cell + side) == owners_[cell] &&
                                  lengths_[cell + side] < lengths_[cell];
                       }));
    }
}

} // namespace warren
