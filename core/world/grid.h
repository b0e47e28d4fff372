// One value for each cell of a level, row by row.
#pragma once

#include "core/world/geometry.h"

#include <span>
#include <vector>

namespace warren {

template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = {}) : size_(size), cells_(size.area(), value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool empty() const { return cells_.empty(); }
    bool contains(Point cell) const { return size_.contains(cell); }

    T& operator[](Point cell) { return cells_[cell.y * size_.width + cell.x]; }
    const T& operator[](Point cell) const { return cells_[cell.y * size_.width + cell.x]; }

    /// Also right for an empty grid, which is how a world leaves out a layer that it has no use for.
    T valueOr(Point cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }
    std::span<const T> row(int y) const { return cells().subspan(y * size_.width, size_.width); }

    bool operator==(const Grid&) const = default;

private:
    Size size_;
    std::vector<T> cells_;
};

} // namespace warren
