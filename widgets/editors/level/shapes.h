// The sets of cells that the level tools cover, as rectangles.
#pragma once

#include "core/world/world.h"

#include <QRegion>

#include <vector>

namespace warren {

/// A square brush `width` cells wide, drawn from one cell to another. Its cells join at their sides, so a
/// line of floor can be walked.
QRegion lineBetween(Point from, Point to, int width);

/// With these opposite corners. An `outline` of 0 fills it, and any other is the width of its border.
QRegion boxBetween(Point from, Point to, int outline = 0);

/// `to`, moved onto the row or the column of `from`, whichever is nearer.
Point straightened(Point from, Point to);

std::vector<Rect> areasOf(const QRegion& cells, Size level);

/// The cells that join `start` at their sides and have its kind of terrain and its lock.
std::vector<Rect> floodFrom(const World& world, Point start);

} // namespace warren
