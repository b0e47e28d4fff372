// Draws a Plot with QCustomPlot, in the same way for the screen and for a file.
#pragma once

#include "widgets/charts/plot_captions.h"

class QPaintDevice;

namespace warren {

/// Where things have been drawn.
struct PlotLayout {
    QRect axes; // The rectangle inside them.
    std::vector<SeriesLabel> labels;
};

/// `size` is in device-independent pixels.
PlotLayout paintPlot(QPaintDevice& device, QSize size, const Plot& plot, const PlotStyle& style);

} // namespace warren
