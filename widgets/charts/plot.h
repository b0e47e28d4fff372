// A chart as a value: what to draw, apart from how and where. A view shows it and an export saves it.
#pragma once

#include <QColor>
#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace warren {

struct Species;

struct PlotPoint {
    double x = 0;
    double y = 0;
    double low = y; // The range around `y`: a band, an error bar, or the extremes of a stretch of ticks.
    double high = y;
};

constexpr int kDashPatterns = 6;

struct Series {
    QString name;
    QColor color;                  // If it is not valid, that of the text.
    std::vector<PlotPoint> points; // By rising x.
    bool faint = false;            // Drawn behind the rest, for comparison.
    bool unstacked = false;        // In a stacked plot, a line over the others.
    int dashes = 0;                // Which of the patterns its line has. 0 is solid.
    QString twin;                  // Of a faint one, the name of the series that it is compared with.
};

struct Plot {
    enum class Kind {
        Lines,   // A line that widens into a band from low to high, so no spike or zero is lost.
        Bands,   // A line through y, over a band from low to high.
        Stacked, // The series share their x values. Each y holds from the x before it (or `left`) to its own.
        Bars,    // x indexes `categories`; low and high are error bars.
        HeatMap, // Each series is a row, and x indexes `categories`. A y that is NaN leaves a gap.
        Density, // The series are even strips from `bottom` to `top`, shaded by y. An unstacked one is a
                 // line.
        Path,    // The y of the first series across, against that of the second upwards. They share their x.
    };

    Kind kind = Kind::Lines;
    QString title;
    QString xTitle;
    QString yTitle;
    QString valueTitle; // What a heat map's colours mean.
    QString note;       // A line above the axes.
    QString whenEmpty;  // Shown while there are no series.
    QStringList categories;
    std::vector<Series> series;

    double left = 0; // The horizontal axis, unless it has categories.
    double right = 1;
    double bottom = 0;
    std::optional<double> top; // Otherwise the axis, or a heat map's scale, fits the values.
    bool logScale = false;     // Has a place for zero.

    bool hasCategories() const { return kind == Kind::Bars || kind == Kind::HeatMap; }
    bool hasLines() const { return kind == Kind::Lines || kind == Kind::Bands; }
    bool stacks(const Series& one) const { return kind == Kind::Stacked && !one.unstacked; }
    /// Single runs behind their mean, and strips, are too many for a readout.
    bool names(const Series& one) const
    {
        return kind == Kind::Density ? one.unstacked : kind != Kind::Bands || !one.faint;
    }
};

/// The point that stands for `x`, or null where the series does not reach.
const PlotPoint* pointAt(const Plot& plot, const Series& series, double x);

/// The highest value that the plot draws, with stacks added up. 0 if it has none.
double highestValue(const Plot& plot);

/// The `index`th of a set of colours that differ also to colour-blind eyes, for series that are not species.
QColor seriesColor(int index);

/// The one colour that a species has everywhere.
QColor plotColorOf(const Species& species);

/// The same hue, made lighter or darker if it would be lost against the background.
QColor legibleOn(const QColor& background, QColor color);

/// A value for people to read, in their locale.
QString plotNumber(double value);

} // namespace warren
