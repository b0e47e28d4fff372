// The open cells of some floors as one graph, in which taking the stairs is a step.
#pragma once

#include "core/analysis/layout.h"
#include <bit>

namespace warren {

constexpr std::int32_t kUnreached = -1;

/// A cell of a dungeon.
struct Location {
    int floor = 0; // From 0.
    Point cell;

    bool operator==(const Location&) const = default;
};

class Ways {
public:
    /// Each cell has one, from 0 up to count().
    using Vertex = std::int32_t;

    explicit Ways(std::span<const Layout> floors);
    explicit Ways(const Level& level);

    std::size_t count() const { return links_.size(); }
    Vertex vertexOf(int floor, Point cell) const
    {
        return floor * size_.area() + cell.y * size_.width + cell.x;
    }
    Location locationOf(Vertex vertex) const
    {
        return {vertex / size_.area(), {vertex % size_.width, vertex % size_.area() / size_.width}};
    }

    template <class Visit>
    void forEachNeighbour(Vertex vertex, Visit visit) const
    {
        for (unsigned links = links_[vertex]; links != 0; links &= links - 1)
            visit(vertex + offsets_[std::countr_zero(links)]);
    }

    struct Flood {
        std::vector<std::int32_t> steps; // By vertex: from the nearest origin, or kUnreached.
        std::vector<Vertex> reached;     // The nearest first.
    };

    /// `closed` is by vertex, or empty.
    Flood floodFrom(std::span<const Vertex> origins, const std::vector<bool>& closed = {}) const;

private:
    Ways(Size size, std::size_t floors);
    void linkSides(int floor, const Level& level);

    Size size_;
    std::array<Vertex, 6> offsets_;   // To the four sides, down and up.
    std::vector<std::uint8_t> links_; // A bit for each of those.
};

} // namespace warren
