// The words around a chart: its title, its legend, and what it says when it is empty.
#pragma once

#include "widgets/charts/plot.h"
#include "widgets/charts/plot_style.h"

#include <QRect>

class QPainter;

namespace warren {

/// A series' colour as it is drawn on the style's paper.
QColor inkOf(const Series& series, const PlotStyle& style);

/// These paint at the top of `area`, and return what is left of it.
QRect paintTitle(QPainter& painter, QRect area, const QString& title, const PlotStyle& style);
/// Takes at most a third of the area, and counts the names that did not fit.
QRect paintLegend(QPainter& painter, QRect area, const Plot& plot, const PlotStyle& style);

void paintNotice(QPainter& painter, const QRect& area, const QString& notice, const PlotStyle& style);

} // namespace warren
