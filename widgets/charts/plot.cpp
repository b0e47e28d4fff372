#include "widgets/charts/plot.h"

#include "core/language/species.h"
#include "widgets/charts/plot_style.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace warren {
namespace {

double luminance(const QColor& color)
{
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

/// As the web's accessibility guidelines define it: 1 for equal colours, 21 for black and white.
double contrast(const QColor& one, const QColor& other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

const PlotPoint* pointAt(const Plot& plot, const Series& series, double x)
{
    const std::vector<PlotPoint>& points = series.points;
    if (points.empty())
        return nullptr;
    auto found = std::ranges::lower_bound(points, x, {}, &PlotPoint::x);
    if (plot.kind == Plot::Kind::Stacked)
        return found == points.end() ? nullptr : &*found;
    if (found == points.end() || (found != points.begin() && x - (found - 1)->x < found->x - x))
        --found;

    const double spacing = (points.back().x - points.front().x) / std::max<double>(1, points.size() - 1);
    const bool reaches = plot.hasCategories()
                             ? std::abs(found->x - x) <= 0.5
                             : x >= points.front().x - spacing && x <= points.back().x + spacing;
    return reaches && !std::isnan(found->y) ? &*found : nullptr;
}

double highestValue(const Plot& plot)
{
    double highest = 0;
    std::vector<double> stack;
    for (const Series& series : plot.series) {
        const bool stacked = plot.stacks(series);
        stack.resize(std::max(stack.size(), series.points.size()));
        for (std::size_t i = 0; i < series.points.size(); ++i)
            highest = std::fmax(highest, stacked ? stack[i] += series.points[i].y : series.points[i].high);
    }
    return highest;
}

QColor seriesColor(int index)
{
    // Okabe and Ito's set, then darker rounds of it.
    constexpr std::array<QRgb, 7> kColors{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                          0x56b4e9, 0xd55e00, 0xc9bd2a};
    const auto count = static_cast<int>(kColors.size());
    return QColor(kColors[index % count]).darker(100 + 45 * (index / count % 3));
}

QColor plotColorOf(const Species& species)
{
    return QColor::fromRgb(species.look.color);
}

QColor legibleOn(const QColor& background, QColor color)
{
    // Mixing in black or white keeps a nearly white colour grey, where a change of lightness would tint it.
    const bool onLight = background.lightnessF() > 0.5F;
    const double enough = onLight ? 2.3 : 4;
    const QColor original = color;
    for (int step = 1; step <= 20 && contrast(background, color) < enough; ++step)
        color = blend(original, onLight ? Qt::black : Qt::white, step / 20.0);
    return color;
}

QString plotNumber(double value)
{
    const bool whole = std::abs(value) >= 100 || value == std::round(value);
    return whole ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 3);
}

} // namespace warren
