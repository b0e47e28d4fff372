// A farm's zones as cells, and what stands in them.
#pragma once

#include "core/farm/work.h"

namespace warren {

/// After a floor's zones have changed. The errands then have to be located again.
void mapZones(Engine& engine);

/// On any floor, and in any case unless one has exactly that name. The empty name is the engine's whole
/// floor.
const ZoneCells* zoneNamed(const Engine& engine, std::string_view name);

inline bool isIn(const ZoneCells* zone, const Engine& engine, Point cell)
{
    return zone && zone->floor == engine.world.floor && zone->cells[cell];
}

/// Calls `visit(first, bits)` for each stretch of a zone's rows, with the cells of the zone that a board has.
template <class Visit>
void forEachStretch(const ZoneCells& zone, const Bitboard& board, Visit visit)
{
    const Rect bounds = zone.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y)
        for (int x = bounds.x; x < bounds.x + bounds.width; x += kWordBits)
            visit(Point{x, y}, board.from(Point{x, y}) & zone.cells.from(Point{x, y}));
}

/// These two take an engine of any floor.
std::int64_t countStanding(const Engine& engine, const Things& things, const ZoneCells& zone);
/// What each of those would give.
std::vector<std::int32_t> harvestsStanding(const Engine& engine, const Things& things, const ZoneCells& zone);

/// A floor's zones, once an area has been painted or erased there.
std::vector<Zone> zonesAfter(const World& world, const KeeperMove& move);

} // namespace warren
