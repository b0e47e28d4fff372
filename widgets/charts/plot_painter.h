// Draws a Plot with QCustomPlot, in the same way for the screen and for a file.
#pragma once

#include "widgets/charts/plot.h"
#include "widgets/charts/plot_style.h"

#include <QRect>

class QPaintDevice;

namespace warren {

/// `size` is in device-independent pixels. Returns the rectangle inside the axes.
QRect paintPlot(QPaintDevice& device, QSize size, const Plot& plot, const PlotStyle& style);

} // namespace warren
