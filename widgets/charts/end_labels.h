// The names of a plot's lines or layers, at their right ends.
#pragma once

#include "widgets/charts/plot_captions.h"

namespace warren {

/// They stand in a column beside the axes, in the order of their lines, and never overlap. If the column is
/// too short, the lowest lines are named in further ones, beside a sample of each.
class EndLabels {
public:
    /// `area` is what the labels share with the axes. There are none if they would take too much of it, or
    /// if the kind of plot has no ends.
    EndLabels(const Plot& plot, const PlotStyle& style, const QRect& area);

    /// What they need to the right of the axes. 0 if there are none.
    int width() const;
    std::vector<SeriesLabel> paint(QPainter& painter, const QRect& axes) const;

private:
    struct End {
        const Series* series = nullptr;
        double value = 0;
    };

    const Plot& plot_;
    const PlotStyle& style_;
    QRect area_;
    int pitch_ = 0; // From one label to the next.
    std::size_t rows_ = 0;
    std::vector<End> ends_; // From the highest.
    std::vector<int> columnWidths_;
};

} // namespace warren
