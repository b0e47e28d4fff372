#include "widgets/map/camera.h"

#include <cmath>

namespace warren {
namespace {

constexpr std::array kNotches{1 / 32., 1 / 24., 1 / 16., 1 / 12., 1 / 8., 1 / 6., 1 / 4., 1 / 3., 1 / 2.,
                              2 / 3.,  1.,      1.5,     2.,      3.,     4.,     6.,     8.,     12.,
                              16.,     24.,     32.,     48.,     64.,    96.,    128.,   192.};

QPointF middleOf(QSizeF size)
{
    return {size.width() / 2, size.height() / 2};
}

} // namespace

QPointF Camera::pixelAt(QPointF place) const
{
    return (place - centre) * zoom + middleOf(viewport);
}

QPointF Camera::placeAt(QPointF pixel) const
{
    return (pixel - middleOf(viewport)) / zoom + centre;
}

Point Camera::cellAt(QPointF pixel) const
{
    const QPointF place = placeAt(pixel);
    return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
}

QRectF Camera::pixelsOf(Rect cells) const
{
    return {pixelAt(QPointF(cells.x, cells.y)), QSizeF(cells.width, cells.height) * zoom};
}

Rect Camera::cellsInView() const
{
    const Point first = cellAt({0, 0});
    const Point last = cellAt({viewport.width(), viewport.height()});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

Camera Camera::zoomedAbout(QPointF pixel, double newZoom) const
{
    return {placeAt(pixel) - (pixel - middleOf(viewport)) / newZoom, newZoom, viewport};
}

Camera Camera::fitting(Size level) const
{
    const double fit = std::min(viewport.width() / level.width, viewport.height() / level.height);
    // A whole number of pixels is crisper, and worth a little room.
    const double crisp = std::floor(fit) >= 0.93 * fit ? std::floor(fit) : fit;
    return {middleOf(QSizeF(level.width, level.height)), std::clamp(crisp, kNotches.front(), kMaxZoom),
            viewport};
}

Camera Camera::keptOn(Size level) const
{
    // Zooming about a cell never takes it out of view, so this never moves the cell under the cursor.
    const QPointF slack = middleOf(viewport) / zoom - QPointF(1, 1) * std::min(0.5, 16 / zoom);
    const auto kept = [](double at, double side, double room) {
        return std::clamp(at, -std::max(room, 0.), side + std::max(room, 0.));
    };
    return {{kept(centre.x(), level.width, slack.x()), kept(centre.y(), level.height, slack.y())},
            zoom,
            viewport};
}

double steppedZoom(double zoom, int steps, double pixelRatio)
{
    double device = zoom * pixelRatio;
    for (; steps > 0; --steps) {
        const auto* next = std::ranges::upper_bound(kNotches, device * 1.08);
        device = next != kNotches.end() ? *next : device;
    }
    for (; steps < 0; ++steps) {
        const auto* next = std::ranges::lower_bound(kNotches, device / 1.08);
        device = next != kNotches.begin() ? *(next - 1) : device;
    }
    return std::min(device / pixelRatio, kMaxZoom);
}

} // namespace warren
