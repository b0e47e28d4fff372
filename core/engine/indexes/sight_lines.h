// What can be seen from where. Only floor and gaps let sight through.
#pragma once

#include "core/engine/indexes/cells.h"

namespace warren {

/// The cells that each line of sight needs clear, as offsets. A line is clear if the cells strictly between
/// its ends are, and it never slips between two others that meet at a corner. Sight is mutual: where a line
/// runs midway between two cells, either end may take the ones that are farther from it.
class SightLines {
public:
    /// From now on it has the lines to each cell within this radius.
    void extendTo(const CellIndex& cells, int radius);

    bool isClear(const CellView& cells, Cell from, Point apart) const
    {
        const Line line = lines_[(apart.y + radius_) * (2 * radius_ + 1) + apart.x + radius_];
        const Stretch* const first = &stretches_[line.first];
        return areClear(&cells[from], {first, line.length}) ||
               (line.hasHalves && areClear(&cells[from], {first + line.length, line.length}));
    }

private:
    /// One of the two has to be clear.
    using Gap = std::pair<Cell, Cell>;

    /// Most lines have one stretch, so its gaps are checked without a branch that could not be predicted.
    struct alignas(64) Stretch {
        std::array<Gap, 8> gaps;
    };

    struct Line {
        std::uint32_t first = 0; // Its stretches, and if it has halves as many from its other end.
        std::uint8_t length = 0;
        bool hasHalves = false;
    };

    static bool areClear(const Classes* from, std::span<const Stretch> stretches)
    {
        Classes common = kClear;
        for (const Stretch& stretch : stretches)
#pragma GCC unroll 8
            for (const auto& [one, other] : stretch.gaps)
                common &= from[one] | from[other];
        return common != 0;
    }

    void addStretches(const CellIndex& cells, Point from, Point to);

    int radius_ = -1;
    std::vector<Line> lines_; // By the rows and columns of the square.
    std::vector<Stretch> stretches_;
};

} // namespace warren
