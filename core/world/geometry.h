// Cells, rectangles and facings on the grid. y grows downwards.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace warren {

constexpr int kMinSide = 3;
constexpr int kMaxSide = 4096;

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

/// What stands for a plant in random numbers, as its id does for a creature.
constexpr std::uint32_t plantId(Point cell)
{
    return cell.y * kMaxSide + cell.x;
}

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    constexpr int area() const { return width * height; }
    constexpr bool contains(Point cell) const
    {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
    }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Rect&) const = default;
    constexpr bool contains(Point cell) const { return Size{width, height}.contains(cell - Point{x, y}); }

    /// The part that lies on a level of this size.
    constexpr Rect within(Size size) const
    {
        const int left = std::clamp(x, 0, size.width);
        const int top = std::clamp(y, 0, size.height);
        return {left, top, std::clamp(x + width, left, size.width) - left,
                std::clamp(y + height, top, size.height) - top};
    }
};

constexpr Rect wholeOf(Size size)
{
    return {0, 0, size.width, size.height};
}

template <class Visit>
void forEachCell(Rect area, Visit visit)
{
    for (int y = area.y; y < area.y + area.height; ++y)
        for (int x = area.x; x < area.x + area.width; ++x)
            visit(Point{x, y});
}

/// Quarter turns clockwise from up.
using Facing = std::uint8_t;
constexpr std::array<Point, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Facing turned(Facing facing, int quarterTurns)
{
    return static_cast<Facing>((facing + quarterTurns) & 3);
}

/// The facing that looks most nearly along a step.
constexpr Facing facingAlong(Point step)
{
    const int downOrLeft = int{step.x < step.y};
    const int downOrRight = int{step.x > -step.y};
    return static_cast<Facing>(2 * downOrLeft + (downOrLeft ^ downOrRight));
}

/// A cell as a creature would give it.
struct Offset {
    int ahead = 0;
    int right = 0;

    bool operator==(const Offset&) const = default;
    int distance() const { return std::max(std::abs(ahead), std::abs(right)); }
};

constexpr Point stepOf(Offset offset, Facing facing, bool mirrored)
{
    const Point forward = kSides[facing];
    const int right = mirrored ? -offset.right : offset.right;
    return {forward.x * offset.ahead - forward.y * right, forward.y * offset.ahead + forward.x * right};
}

} // namespace warren
