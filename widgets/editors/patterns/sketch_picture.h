// Draws a sketch, and the signs and acts that it is made of.
#pragma once

#include "widgets/editors/patterns/sketch.h"

#include <QRectF>

class QPainter;
class QPalette;

namespace warren {

/// `color` is that of the terrain that it stands for, if it has one.
void paintSign(QPainter& painter, const QRectF& cell, char sign, std::uint32_t color = 0);
/// An arrow for a move points along `step`.
void paintAct(QPainter& painter, const QRectF& cell, const Word* word, Point step = {0, -1});

/// `own` is the creature's cell, and the others lie around it at the same size.
void paintSketch(QPainter& painter, const QRectF& own, const Sketch& sketch, Variant variant,
                 const QPalette& palette);

/// The outline of each counted area. Its label is kept inside `bounds`.
void paintCounts(QPainter& painter, const QRectF& own, const Sketch& sketch, const QRectF& bounds,
                 const QPalette& palette);

} // namespace warren
