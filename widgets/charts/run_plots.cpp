#include "widgets/charts/run_plots.h"

#include "widgets/charts/line_looks.h"

#include <QObject>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

namespace warren {
namespace {

/// What happened between two samples of the census.
struct Stretch {
    const CensusSample* before;
    const CensusSample* after;

    double figure(CensusKey key) const
    {
        return figureOf(after->census, key) - figureOf(before->census, key);
    }
    double total(Figure figure, SpeciesId species) const
    {
        return totalOf(after->census, figure, species) - totalOf(before->census, figure, species);
    }
    double perThousandTicks(double count) const { return 1000 * count / (after->tick - before->tick); }
};

/// Few enough that chance does not drown the trend. They end on multiples of a power of two, so that they
/// keep still as the run grows.
std::vector<Stretch> stretchesOf(const Chart& chart)
{
    constexpr int kMost = 120;
    std::vector<Stretch> stretches;
    if (chart.census.size() < 2)
        return stretches;
    const auto length = static_cast<Tick>(std::bit_ceil<unsigned>((chart.last - chart.first) / kMost + 1));
    const CensusSample* before = &chart.census.front();
    const CensusSample& last = chart.census.back();
    for (const CensusSample& sample : chart.census) {
        const bool ends =
            sample.tick / length > before->tick / length && last.tick - sample.tick >= length / 2;
        if ((ends || &sample == &last) && sample.tick > before->tick)
            stretches.push_back({std::exchange(before, &sample), &sample});
    }
    return stretches;
}

/// A death with a killer is shown under the killer alone. The census does not say which cause each such death
/// had, so they come off the causes that can have a killer, the likeliest first.
double deathsWithNoKiller(const Stretch& stretch, SpeciesId species, std::size_t cause)
{
    const auto deaths = [&](auto which) {
        return stretch.figure({Figure::Deaths, species, static_cast<std::uint8_t>(which)});
    };
    double killed = stretch.total(Figure::KilledBy, species);
    for (const Cause violent : {Cause::Eaten, Cause::Replaced, Cause::Taken, Cause::Unsuited}) {
        if (cause == static_cast<std::size_t>(violent))
            return std::max(deaths(cause) - killed, 0.0);
        killed = std::max(killed - deaths(violent), 0.0);
    }
    return deaths(cause);
}

/// Adds nothing if every value is zero.
void addStretches(Plot& plot, Series series, const std::vector<Stretch>& stretches,
                  const std::function<double(const Stretch&)>& valueOf)
{
    for (const Stretch& stretch : stretches)
        series.points.push_back({static_cast<double>(stretch.after->tick), valueOf(stretch)});
    if (std::ranges::any_of(series.points, [](const PlotPoint& point) { return point.y > 0; }))
        plot.series.push_back(std::move(series));
}

Plot plotOverTicks(const Chart& chart, Plot::Kind kind)
{
    const Range axis = axisTicksOf(chart);
    return {.kind = kind, .xTitle = QObject::tr("Tick"), .left = 1.0 * axis.min, .right = 1.0 * axis.max};
}

QString inWords(const std::string& name)
{
    return QString::fromStdString(name).replace('_', ' ');
}

/// Dull, so that the killers stand out in their own colours.
QColor causeColor(std::size_t cause)
{
    constexpr std::array<QRgb, 7> kColors{0x66748a, 0xa9a69e, 0x8a6666, 0x7d6b55,
                                          0x5c8580, 0x8d7ba0, 0x555555};
    return kColors[cause % kColors.size()];
}

Series seriesOf(const Chart& chart, Series series, const std::vector<Bucket>& buckets)
{
    const Range axis = axisTicksOf(chart);
    for (const Bucket& bucket : buckets) {
        const double middle = std::clamp<double>(bucket.first / 2.0 + bucket.last / 2.0, axis.min, axis.max);
        series.points.push_back({middle, bucket.mean(), 1.0 * bucket.min, 1.0 * bucket.max});
    }
    return series;
}

Series emptySeriesOf(const Species& species)
{
    return {QString::fromStdString(species.name), plotColorOf(species)};
}

} // namespace

Range axisTicksOf(const Chart& chart)
{
    constexpr Tick kShortest = 20; // Any shorter, and the axis would be labelled in fractions of a tick.
    return {chart.first, std::max(chart.last, chart.first + kShortest)};
}

Plot populationPlot(const Chart& chart, const Design& design, std::uint64_t seed, bool logScale,
                    const SpeciesSet& hidden, std::span<const CountedLine> counted)
{
    Plot plot = plotOverTicks(chart, Plot::Kind::Lines);
    plot.title = QObject::tr("Populations in %1, seed %2")
                     .arg(QString::fromStdString(design.scenario.name), QString::number(seed));
    plot.yTitle = logScale ? QObject::tr("Population (log scale)") : QObject::tr("Population");
    plot.whenEmpty = QObject::tr("No species is shown.");
    plot.logScale = logScale;
    // Dashes are dealt among them all, so that hiding one changes no other.
    std::vector<Series> lines;
    lines.reserve(design.listed.size() + counted.size());
    for (const SpeciesId id : design.listed)
        lines.push_back(emptySeriesOf(design.species[id]));
    for (const CountedLine& line : counted)
        lines.push_back({line.name, line.color});
    dashLookAlikes(lines);
    auto next = lines.begin();
    for (const SpeciesId id : design.listed)
        if (const Series& line = *next++;
            !design.species[id].absent && !hidden[id] && id < chart.populations.size())
            plot.series.push_back(seriesOf(chart, line, chart.populations[id]));
    for (const CountedLine& line : counted)
        plot.series.push_back(seriesOf(chart, *next++, line.buckets));
    return plot;
}

void dropUnseen(Plot& plot, QStringList kept)
{
    for (const Series& series : plot.series)
        if (std::ranges::any_of(series.points, [](const PlotPoint& point) { return point.high > 0; }))
            kept << series.name << series.twin;
    if (std::erase_if(plot.series,
                      [&](const Series& one) { return !kept.contains(one.faint ? one.twin : one.name); }) > 0)
        plot.whenEmpty = QObject::tr("None of the species shown has lived yet.");
}

bool isSteady(const Chart& chart)
{
    return std::ranges::all_of(chart.populations,
                               [](const std::vector<Bucket>& buckets) { return isSteady(buckets); });
}

bool isSteady(const std::vector<Bucket>& buckets)
{
    return std::ranges::all_of(buckets, [&](const Bucket& bucket) {
        return bucket.min == buckets.front().max && bucket.max == buckets.front().min;
    });
}

void addComparison(Plot& plot, const Plot& other, const QString& branchName)
{
    plot.left = std::min(plot.left, other.left);
    plot.right = std::max(plot.right, other.right);
    plot.note = QObject::tr("Faint lines: %1").arg(branchName);
    for (Series series : other.series) {
        series.twin = series.name;
        series.name = QString("%1 (%2)").arg(series.name, branchName);
        series.faint = true;
        plot.series.push_back(std::move(series));
    }
}

Plot deathsPlot(const Chart& chart, const Design& design, SpeciesId species)
{
    const QString name = QString::fromStdString(design.species[species].name);
    Plot plot = plotOverTicks(chart, Plot::Kind::Stacked);
    plot.title = QObject::tr("Births and deaths of %1").arg(name);
    plot.yTitle = QObject::tr("Per 1,000 ticks");
    plot.whenEmpty = QObject::tr("No %1 has been born or has died.").arg(name);
    const std::vector<Stretch> stretches = stretchesOf(chart);
    if (stretches.empty())
        return plot;
    const auto addFigure = [&](Series series, Figure figure, std::size_t detail) {
        const CensusKey key{figure, species, static_cast<std::uint8_t>(detail)};
        if (chart.census.back().census.contains(key))
            addStretches(plot, std::move(series), stretches, [&](const Stretch& stretch) {
                return stretch.perThousandTicks(stretch.figure(key));
            });
    };

    addFigure({.name = QObject::tr("births"), .unstacked = true}, Figure::Births, 0);
    for (std::size_t cause = 0; cause < design.roster.causes.size(); ++cause)
        addStretches(plot, {inWords(design.roster.causes[cause]), causeColor(cause)}, stretches,
                     [&](const Stretch& stretch) {
                         return stretch.perThousandTicks(deathsWithNoKiller(stretch, species, cause));
                     });
    for (std::size_t id = 0; id < design.species.size(); ++id) {
        const Species& killer = design.species[id];
        addFigure({QObject::tr("killed by %1").arg(QString::fromStdString(killer.name)), plotColorOf(killer)},
                  Figure::KilledBy, id);
    }
    return plot;
}

Plot activityPlot(const Chart& chart, const Design& design, SpeciesId species)
{
    const QString name = QString::fromStdString(design.species[species].name);
    Plot plot = plotOverTicks(chart, Plot::Kind::Stacked);
    plot.title = QObject::tr("How %1 spends its time").arg(name);
    plot.yTitle = QObject::tr("Share of time, %");
    plot.whenEmpty =
        design.species[species].kind == Kind::Plant
            ? QObject::tr("%1 is a plant. Choose a creature to see how it spends its time.").arg(name)
            : QObject::tr("No %1 has had a turn yet.").arg(name);
    plot.top = 100;
    const std::vector<Stretch> stretches = stretchesOf(chart);
    // The first activity is "other", which goes on top, in grey.
    const std::size_t count = design.roster.activities.size();
    for (std::size_t place = 1; place <= count; ++place) {
        const auto activity = static_cast<std::uint8_t>(place % count);
        const QColor color = activity == 0 ? QColor(0x9a9a9a) : seriesColor(activity - 1);
        addStretches(plot, {inWords(design.roster.activities[activity]), color}, stretches,
                     [&](const Stretch& stretch) {
                         const double ticks = stretch.figure({Figure::ActivityTicks, species, activity});
                         return ticks > 0 ? 100 * ticks / stretch.total(Figure::ActivityTicks, species) : 0;
                     });
    }
    return plot;
}

Plot traitPlot(const Chart& chart, const Design& design, const OwnNumber& trait)
{
    const Species& species = design.species[trait.species];
    const Heredity limits = trait.heredity.value_or(Heredity{});
    Plot plot = plotOverTicks(chart, Plot::Kind::Density);
    plot.yTitle = QString::fromStdString(trait.name);
    plot.title =
        QObject::tr("How %1 is spread over %2").arg(plot.yTitle, QString::fromStdString(species.name));
    plot.whenEmpty = QObject::tr("No %1 has lived yet.").arg(QString::fromStdString(species.name));
    plot.bottom = realFrom(limits.min);
    plot.top = limits.max > limits.min ? realFrom(limits.max) : plot.bottom + 1;
    const double height = (*plot.top - plot.bottom) / Distribution::kBins;
    for (int bin = 0; bin < Distribution::kBins; ++bin)
        plot.series.push_back(
            {QObject::tr("% from %1").arg(plot.bottom + bin * height), plotColorOf(species)});
    Series mean{.name = QObject::tr("mean"), .unstacked = true};
    for (const CensusSample& sample : chart.census) {
        for (Series& strip : plot.series)
            strip.points.push_back({1.0 * sample.tick});
        for (const Distribution& found : sample.distributions) {
            if (found.species != trait.species || found.trait != trait.name)
                continue;
            const double total = std::accumulate(found.counts.begin(), found.counts.end(), 0.0);
            // An edit may have moved the limits since.
            for (int bin = 0; bin < Distribution::kBins; ++bin) {
                const double value =
                    std::lerp(realFrom(found.min), realFrom(found.max), (bin + 0.5) / Distribution::kBins);
                PlotPoint& point = plot.series[static_cast<int>(std::clamp((value - plot.bottom) / height, 0.,
                                                                           Distribution::kBins - 1.))]
                                       .points.back();
                point = {point.x, point.y + 100 * (found.counts[bin] / total)};
            }
            mean.points.push_back({1.0 * sample.tick, realFrom(found.mean)});
        }
    }
    if (mean.points.empty())
        plot.series.clear();
    else
        plot.series.push_back(std::move(mean));
    return plot;
}

Plot phasePlot(const Chart& chart, const Design& design, SpeciesId across, SpeciesId up, Range ticks)
{
    Plot plot = plotOverTicks(chart, Plot::Kind::Path);
    plot.yTitle = QString::fromStdString(design.species[up].name);
    plot.title =
        QObject::tr("%1 against %2").arg(plot.yTitle, QString::fromStdString(design.species[across].name));
    if (std::max(across, up) >= chart.populations.size())
        return plot;
    for (const SpeciesId id : {across, up}) {
        Series& series = plot.series.emplace_back(
            seriesOf(chart, emptySeriesOf(design.species[id]), chart.populations[id]));
        std::erase_if(series.points,
                      [&](const PlotPoint& point) { return point.x < ticks.min || point.x > ticks.max; });
    }
    if (plot.series[0].points.empty())
        plot.series.clear();
    return plot;
}

} // namespace warren
