#include "widgets/charts/plot_scale.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace warren {
namespace {

PlotScale linearScale(double from, double to, int room)
{
    const double least = (to - from) / std::max(room, 2);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least > 5 * decade ? 10 : least > 2 * decade ? 5 : least > decade ? 2 : 1);
    PlotScale scale{from, to};
    for (auto i = std::llround(std::ceil(from / step)); i * step <= to + step * 1e-6; ++i)
        scale.marks.push_back({i * step, plotNumber(i * step)});
    // One label alone gives no scale.
    return scale.marks.size() < 2 && room < 5 ? linearScale(from, to, room + 1) : scale;
}

/// It starts at the power of ten below the lowest value, or at zero if that is under ten.
PlotScale logScale(const Plot& plot, double top, int room)
{
    double lowest = top;
    for (const Series& series : plot.series)
        for (const PlotPoint& point : series.points)
            lowest = std::min(lowest, point.low);
    const double bottom = lowest < 10 ? 0 : std::pow(10, std::floor(std::log10(lowest)));
    const double from = heightOf(plot, bottom);
    PlotScale scale{from, heightOf(plot, std::max({top, 2 * bottom, 10.0})), {{from, plotNumber(bottom)}}};

    const double gap = (scale.to - from) / std::max(room, 2);
    const bool roomy = gap < 0.2; // Enough for 2 and 5 between the powers of ten.
    for (int power = 0; heightOf(plot, std::pow(10, power)) <= scale.to; ++power)
        for (const int digit : {1, 2, 5}) {
            const double value = digit * std::pow(10, power);
            const double height = heightOf(plot, value);
            if ((digit == 1 || roomy) && height <= scale.to && height - scale.marks.back().position >= gap)
                scale.marks.push_back({height, plotNumber(value)});
        }
    if (scale.marks.size() < 2) // The values lie within one power of ten.
        if (const AxisMark mark = linearScale(bottom, std::max(top, 2 * bottom), 2).marks.back();
            mark.position > bottom)
            scale.marks.push_back({heightOf(plot, mark.position), mark.label});
    return scale;
}

/// For one of the two series of a path.
PlotScale pathScale(const Plot& plot, std::size_t series, int room)
{
    double highest = 1;
    for (const PlotPoint& point :
         series < plot.series.size() ? std::span(plot.series[series].points) : std::span<PlotPoint>())
        highest = std::max(highest, point.y);
    return linearScale(0, highest * 1.05, room);
}

PlotScale namedScale(const QStringList& names, int room)
{
    PlotScale scale{-0.5, std::max<double>(names.size(), 1) - 0.5};
    const qsizetype stride = (names.size() - 1) / std::max(room, 1) + 1;
    for (qsizetype i = 0; i < names.size(); i += stride)
        scale.marks.push_back({static_cast<double>(i), names[i]});
    return scale;
}

} // namespace

double heightOf(const Plot& plot, double value)
{
    return plot.logScale ? std::log10(1 + std::max(value, 0.0)) : value;
}

double pixelRowOf(const PlotScale& scale, double position, const QRect& axes)
{
    return axes.bottom() -
           std::clamp((position - scale.from) / (scale.to - scale.from), 0.0, 1.0) * axes.height();
}

PlotScale horizontalScale(const Plot& plot, int room)
{
    if (plot.kind == Plot::Kind::Path)
        return pathScale(plot, 0, room);
    return plot.hasCategories() ? namedScale(plot.categories, room)
                                : linearScale(plot.left, std::max(plot.right, plot.left + 1), room);
}

PlotScale verticalScale(const Plot& plot, int room)
{
    if (plot.kind == Plot::Kind::HeatMap) {
        QStringList rows;
        for (const Series& series : plot.series)
            rows.append(series.name);
        return namedScale(rows, room);
    }
    if (plot.kind == Plot::Kind::Path)
        return pathScale(plot, 1, room * 2 / 3);
    if (const double margin = (plot.top.value_or(1) - plot.bottom) / 16; plot.kind == Plot::Kind::Density)
        return linearScale(plot.bottom - margin, plot.top.value_or(1) + margin, room * 2 / 3);
    const double top = plot.top.value_or(std::max(highestValue(plot), 1.0) * (plot.logScale ? 1.3 : 1.05));
    return plot.logScale ? logScale(plot, top, room)
                         : linearScale(0, plot.kind == Plot::Kind::Bars ? top * 1.03 : top, room * 2 / 3);
}

PlotScale valueScale(const Plot& plot, int room)
{
    const double highest = highestValue(plot);
    double lowest = 0;
    for (const Series& series : plot.series)
        for (const PlotPoint& point : series.points)
            lowest = std::fmin(lowest, point.y);
    return linearScale(lowest, plot.top.value_or(highest > 0 ? highest : 1), room);
}

} // namespace warren
