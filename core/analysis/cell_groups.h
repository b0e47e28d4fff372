// Splits a set of cells into the groups that touch each other.
#pragma once

#include "core/world/grid.h"

#include "core/world/level.h"
#include <cstdint>
#include <vector>

namespace warren {

/// 1 for each cell that belongs to the set.
using CellSet = Grid<std::uint8_t>;

template <class T, class Test>
CellSet cellsWhere(const Grid<T>& grid, Test test)
{
    CellSet cells(grid.size());
    std::ranges::transform(grid.cells(), cells.cells().begin(), test);
    return cells;
}

inline CellSet openCellsOf(const Level& level)
{
    return cellsWhere(level, [](Terrain cell) { return isOpen(cell); });
}

/// How many of the four cells beside this one belong to the set.
inline int sidesIn(const CellSet& cells, Point cell)
{
    return cells.valueOr(cell + kSides[0], 0) + cells.valueOr(cell + kSides[1], 0) +
           cells.valueOr(cell + kSides[2], 0) + cells.valueOr(cell + kSides[3], 0);
}

/// The top left corners of the 2x2 blocks that lie wholly in the set.
CellSet blocksIn(const CellSet& cells);

/// The cells of the 2x2 blocks with these top left corners.
CellSet coveredBy(const CellSet& blocks);

/// The cells that are in no such block.
CellSet corridorsIn(const CellSet& cells);

constexpr std::int32_t kNoGroup = -1;

struct CellGroup {
    Point first; // In reading order.
    Rect box;
    int area = 0;
};

struct CellGroups {
    std::vector<CellGroup> list; // In the order of their first cells.
    Grid<std::int32_t> indexAt;  // Into the list, or kNoGroup.

    /// kNoGroup if there is none.
    int largest() const;
};

enum class Touch { Sides, SidesAndCorners };

CellGroups groupsOf(const CellSet& cells, Touch touch = Touch::Sides);

/// Drops the groups whose entry in `keep` is false, and numbers the others again.
void keepGroups(CellGroups& groups, const std::vector<bool>& keep);

} // namespace warren
