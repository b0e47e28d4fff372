#include "core/dungeon/partition.h"

#include "core/dungeon/furnishing.h"
#include "core/engine/life.h"
#include <deque>

namespace warren {

void lockBetweenParts(Engine& engine, Grid<std::int32_t> parts)
{
    const World& world = engine.world;
    const auto isOpenAt = [&](Point cell) { return isOpen(terrainAt(world.terrain, cell)); };
    const auto canOpen = [&](Point cell) {
        return isOpenAt(cell) ||
               (terrainAt(world.terrain, cell) != Terrain::Bedrock && !isLocked(world, cell));
    };
    std::deque<PackedPoint> queue;
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        if (parts[cell] != kNoGroup)
            queue.emplace_back(cell);
    });
    while (!queue.empty()) {
        const Point from = queue.front();
        queue.pop_front();
        for (const Point side : kSides) {
            if (const Point to = from + side; canOpen(to) && parts[to] == kNoGroup) {
                parts[to] = parts[from];
                // A sealed pocket goes whole to one part, since no lock could divide it.
                queue.insert(isOpenAt(to) ? queue.begin() : queue.end(), to);
            }
        }
    }
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        const auto needsLock = [&](Point side) {
            const int other = parts.valueOr(cell + side, kNoGroup);
            return other != kNoGroup && other != parts[cell] &&
                   (other < parts[cell] || isOpenAt(cell + side));
        };
        if (parts[cell] != kNoGroup && !isOpenAt(cell) && std::ranges::any_of(kSides, needsLock))
            setLock(engine, cell, Lock::AgainstDiggers);
    });
}

} // namespace warren
