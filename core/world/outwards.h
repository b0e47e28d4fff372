// Visits the cells of a level from a centre outwards.
#pragma once

#include "core/world/geometry.h"
#include "core/world/random.h"

#include <vector>

namespace warren {

/// In rings of growing distance in steps, each in a random order, until `visit(cell)` returns false or the
/// ring passes `farthest`.
template <class Visit>
void forEachCellOutwards(Point centre, Size size, Random random, Visit visit, int farthest = 2 * kMaxSide)
{
    if (size.contains(centre) && !visit(centre))
        return;
    std::vector<Point> cells;
    for (int ring = 1; ring <= std::min(farthest, size.width + size.height); ++ring) {
        cells.clear();
        for (int along = 0; along < ring; ++along)
            for (Facing side = 0; side < 4; ++side)
                if (const Point cell = centre + stepOf({ring - along, along}, side, false);
                    size.contains(cell))
                    cells.push_back(cell);
        random.shuffle(std::span(cells));
        for (const Point cell : cells)
            if (!visit(cell))
                return;
    }
}

} // namespace warren
