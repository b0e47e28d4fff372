// Visits the cells of a level from a centre outwards.
#pragma once

#include "core/world/geometry.h"

namespace warren {

/// In rings of growing distance in steps, until `visit(cell)` returns false or the ring passes `farthest`.
template <class Visit>
void forEachCellOutwards(Point centre, Size size, Visit visit, int farthest = 2 * kMaxSide)
{
    const auto goesOn = [&](Point cell) { return !size.contains(cell) || visit(cell); };
    if (!goesOn(centre))
        return;
    for (int ring = 1; ring <= std::min(farthest, size.width + size.height); ++ring)
        for (int along = 0; along < ring; ++along)
            for (Facing side = 0; side < 4; ++side)
                if (!goesOn(centre + stepOf({ring - along, along}, side, false)))
                    return;
}

} // namespace warren
