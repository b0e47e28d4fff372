// The words around a chart: its title, its legend, and what it says when it is empty.
#pragma once

#include "widgets/charts/plot.h"
#include "widgets/charts/plot_style.h"

#include <QPen>
#include <QRect>

class QPainter;

namespace warren {

constexpr int kSampleWidth = 18;

/// Where a series' name has been drawn.
struct SeriesLabel {
    QString name;
    QRect box;
};

/// A series' colour as it is drawn on the style's paper.
QColor inkOf(const Series& series, const PlotStyle& style);
/// With its dashes, which are as long at every width.
QPen penOf(const Series& series, const PlotStyle& style, double width);
/// A stretch of its line or a patch of its layer, from the middle of its left side.
void paintSample(QPainter& painter, QPoint left, const Plot& plot, const Series& series,
                 const PlotStyle& style);

/// These paint at the top of `area`, and return what is left of it.
QRect paintTitle(QPainter& painter, QRect area, const QString& title, const PlotStyle& style);
/// What the axes' titles leave unsaid, if anything.
QRect paintCaption(QPainter& painter, QRect area, const Plot& plot, const PlotStyle& style);
/// For where the series cannot be named at their ends. Takes at most a third of the area, counts the names
/// that did not fit, and adds the others to `labels`.
QRect paintLegend(QPainter& painter, QRect area, const Plot& plot, const PlotStyle& style,
                  std::vector<SeriesLabel>& labels);

void paintNotice(QPainter& painter, const QRect& area, const QString& notice, const PlotStyle& style);

} // namespace warren
