#include "core/formats/tiled/shapes.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace warren {
namespace {

/// In cells of the level.
std::vector<Pixel> outlineOf(const TiledMap& map, const TiledLayer& layer, const TiledShape& shape)
{
    using enum TiledShape::Kind;
    constexpr int kEllipseCorners = 64;
    const double top = shape.standsOnOrigin ? -shape.height : 0;
    std::vector<Pixel> corners;
    if (shape.kind == Box)
        corners = {{0, top}, {shape.width, top}, {shape.width, top + shape.height}, {0, top + shape.height}};
    else if (shape.kind == Polygon || shape.kind == Line)
        corners = map.corners[shape.corners];
    for (int corner = 0; shape.kind == Ellipse && corner < kEllipseCorners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / kEllipseCorners;
        corners.push_back(
            {shape.width * (1 + std::cos(angle)) / 2, shape.height * (1 + std::sin(angle)) / 2});
    }
    for (Pixel& corner : corners) {
        const Pixel turned = rotated(corner, shape.rotation);
        corner = {(layer.offset.x + shape.x + turned.x) / map.tileSize.width - map.area.x,
                  (layer.offset.y + shape.y + turned.y) / map.tileSize.height - map.area.y};
    }
    return corners;
}

/// The first cell whose centre is not before this place, from 0 to `cells`.
int firstCentreFrom(double place, int cells)
{
    return static_cast<int>(std::clamp<double>(std::ceil(place - 0.5), 0, cells));
}

template <class Visit, class Spend>
void fillOutline(const std::vector<Pixel>& corners, Size size, Visit visit, Spend spend)
{
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Pixel::y);
    std::vector<double> crossings;
    for (int y = firstCentreFrom(top.y, size.height); y < firstCentreFrom(bottom.y, size.height); ++y) {
        spend(std::ssize(corners));
        crossings.clear();
        for (Pixel from = corners.back(); const Pixel to : corners) {
            if ((from.y <= y + 0.5) != (to.y <= y + 0.5))
                crossings.push_back(from.x + (y + 0.5 - from.y) / (to.y - from.y) * (to.x - from.x));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t at = 0; at + 1 < crossings.size(); at += 2)
            for (int x = firstCentreFrom(crossings[at], size.width);
                 x < firstCentreFrom(crossings[at + 1], size.width); ++x)
                visit(Point{x, y});
    }
}

template <class Visit, class Spend>
void traceLine(const std::vector<Pixel>& corners, Size size, Visit visit, Spend spend)
{
    constexpr int kSamplesPerCell = 8;
    for (Pixel from = corners.front(); const Pixel to : corners) {
        const auto steps =
            static_cast<std::int64_t>(std::hypot(to.x - from.x, to.y - from.y) * kSamplesPerCell) + 1;
        spend(steps);
        for (std::int64_t step = 0; step <= steps; ++step) {
            const Pixel at{std::lerp(from.x, to.x, 1.0 * step / steps),
                           std::lerp(from.y, to.y, 1.0 * step / steps)};
            if (at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height)
                visit(Point{static_cast<int>(at.x), static_cast<int>(at.y)});
        }
        from = to;
    }
}

} // namespace

std::int64_t forEachCoveredCell(const TiledMap& map, const TiledLayer& layer, std::int64_t& effort,
                                const std::function<void(Point)>& visit)
{
    const auto spend = [&](std::int64_t amount) {
        effort -= amount;
        if (effort < 0)
            throw InputError({map.path},
                             fmt::format("the objects of the layer '{:.80}' cover the map too many "
                                         "times over",
                                         layer.name));
    };
    std::int64_t idle = 0;
    for (std::size_t index = layer.firstShape; index < layer.endShape; ++index) {
        const std::vector<Pixel> corners = outlineOf(map, layer, map.shapes[index]);
        bool covers = false;
        const auto cover = [&](Point cell) {
            covers = true;
            spend(1);
            visit(cell);
        };
        const Size size{map.area.width, map.area.height};
        if (!corners.empty() && map.shapes[index].kind == TiledShape::Kind::Line)
            traceLine(corners, size, cover, spend);
        else if (!corners.empty())
            fillOutline(corners, size, cover, spend);
        idle += covers ? 0 : 1;
    }
    return idle;
}

} // namespace warren
