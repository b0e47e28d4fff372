// Which part of a level a map shows, and how large. Pixels are the widget's, and cell (0, 0) spans 0 to 1.
#pragma once

#include "core/world/geometry.h"

#include <QPointF>
#include <QRectF>

namespace warren {

constexpr double kMaxZoom = 96;

struct Camera {
    QPointF centre;  // In cells.
    double zoom = 8; // Pixels a cell.
    QSizeF viewport;

    QPointF pixelAt(QPointF place) const;
    QPointF placeAt(QPointF pixel) const;
    Point cellAt(QPointF pixel) const;
    QRectF pixelsOf(Rect cells) const;
    QRectF pixelsOf(Point cell) const { return pixelsOf(Rect{cell.x, cell.y, 1, 1}); }
    /// Every cell that the viewport touches, on the level or not.
    Rect cellsInView() const;

    /// Whatever is at `pixel` stays there.
    Camera zoomedAbout(QPointF pixel, double newZoom) const;
    Camera fitting(Size level) const;
    /// Moved just enough for some of the level to be in view.
    Camera keptOn(Size level) const;

    bool operator==(const Camera&) const = default;
};

/// The zoom `steps` notches of a wheel away. Notches fall on whole device pixels, where sprites are crispest.
double steppedZoom(double zoom, int steps, double pixelRatio);

} // namespace warren
