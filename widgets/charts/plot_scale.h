// Where values lie along an axis, and which of them get a label.
#pragma once

#include "widgets/charts/plot.h"

#include <QRect>

#include <vector>

namespace warren {

struct AxisMark {
    double position = 0;
    QString label;
};

struct PlotScale {
    double from = 0; // The positions at the two ends.
    double to = 1;
    std::vector<AxisMark> marks;
};

/// A log scale is of one more than the value, which gives zero a place.
double heightOf(const Plot& plot, double value);

/// Of a position on a vertical scale, within the axes.
double pixelRowOf(const PlotScale& scale, double position, const QRect& axes);

/// `room` is how many labels fit along the axis.
PlotScale horizontalScale(const Plot& plot, int room);
PlotScale verticalScale(const Plot& plot, int room);
/// Of a heat map's colours.
PlotScale valueScale(const Plot& plot, int room);

} // namespace warren
