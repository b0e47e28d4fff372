// Where the cells of a level of one size lie in a level of another.
#pragma once

#include "core/world/geometry.h"

#include <span>
#include <vector>

namespace warren {

/// In proportion, and rounded.
int rescale(std::int64_t value, std::int64_t from, std::int64_t to);

class Rescaling {
public:
    /// The rows and columns of the drawn areas keep their width, and the gaps between them take up the
    /// change. An area that runs from edge to edge stretches that way, as everything does if there is no
    /// room.
    Rescaling(Size from, Size to, std::span<const Rect> drawn = {});

    bool keepsEveryShape() const { return !across_.cramped && !down_.cramped; }

    Point operator()(Point cell) const { return {across_.cell(cell.x), down_.cell(cell.y)}; }
    Rect operator()(Rect area) const;
    /// The middle of the new level, unless the old one's lay in something that is drawn.
    Point centre() const { return {across_.centre(), down_.centre()}; }

private:
    struct Axis {
        Axis(int from, int to, std::span<const Rect> drawn, int Rect::* start, int Rect::* length);

        int cell(int index) const;
        int centre() const;

        std::vector<int> edges;  // Of each old cell, and the far edge of the last.
        std::vector<char> rigid; // By old cell. Empty if it all stretches.
        bool cramped = false;
    };

    Axis across_;
    Axis down_;
};

} // namespace warren
