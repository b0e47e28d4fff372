#include "widgets/experiments/experiment_plots.h"

#include "widgets/charts/line_looks.h"

#include <QObject>
#include <fmt/format.h>

namespace warren {
namespace {

Series bandOf(const QString& name, const QColor& color, const MeanCurve& curve,
              const std::vector<Tick>& ticks)
{
    Series series{name, color};
    for (std::size_t i = 0; i < curve.size(); ++i)
        series.points.push_back({1.0 * ticks[i], curve[i].mean(), 1.0 * curve[i].low, 1.0 * curve[i].high});
    return series;
}

Plot bandsPlot(const QString& title, Range ticks, bool logScale)
{
    return {.kind = Plot::Kind::Bands,
            .title = title,
            .xTitle = QObject::tr("Tick"),
            .yTitle = logScale ? QObject::tr("Mean and range of runs (log scale)")
                               : QObject::tr("Mean and range of runs"),
            .whenEmpty = QObject::tr("No run has finished."),
            .left = 1.0 * ticks.min,
            .right = 1.0 * ticks.max,
            .logScale = logScale};
}

Plot sweepCurvesPlot(const Sweep& sweep, const QString& subject, const std::vector<TraitValue>& fixed,
                     bool logScale)
{
    QString title = QObject::tr("%1 in %2").arg(subject, sweep.origin.design->scenario.name.c_str());
    for (const TraitValue& trait : fixed)
        title += ", " + QString::fromStdString(settingText(trait));
    Plot plot = bandsPlot(title, sweep.span(), logScale);
    if (sweep.samples == 0)
        plot.whenEmpty = QObject::tr("This sweep has too many combinations to keep curves for each.");
    return plot;
}

} // namespace

QString valueLabel(double value)
{
    return QString::fromStdString(fmt::to_string(value));
}

Plot resistancePlot(std::span<const Trial> trials)
{
    Plot plot{
        .kind = Plot::Kind::Bars,
        .title =
            QObject::tr("Resistance to %1, with 95% intervals").arg(trials.front().invasion.invader.c_str()),
        .xTitle = QObject::tr("Scenario"),
        .yTitle = QObject::tr("Invasions that failed, %"),
        .whenEmpty = QObject::tr("No run has been judged."),
        .top = 100};
    for (int i = 0; i < std::ssize(trials); ++i) {
        const InvasionResults& results = trials[i].results;
        plot.categories.append(QString::fromStdString(trials[i].name));
        if (results.judged() == 0)
            continue;
        const auto [low, high] = results.interval();
        plot.series.push_back({plot.categories.back(),
                               seriesColor(i),
                               {{1.0 * i, 100 * results.resistance(), 100 * low, 100 * high}}});
    }
    return plot;
}

Plot invaderPlot(std::span<const Trial> trials)
{
    const Invasion& first = trials.front().invasion;
    Plot plot =
        bandsPlot(QObject::tr("%1 after %2 are released").arg(first.invader.c_str(), plotNumber(first.count)),
                  {first.at, first.until}, true);
    const std::vector<Tick> ticks = first.curveTicks();
    for (int i = 0; i < std::ssize(trials); ++i)
        if (const MeanCurve& mean = trials[i].results.meanCurve(); !mean.empty())
            plot.series.push_back(
                bandOf(QString::fromStdString(trials[i].name), seriesColor(i), mean, ticks));
    if (trials.size() > 1)
        return plot;
    for (const auto& [index, run] : trials.front().results.runs()) {
        if (run.curve.empty())
            continue;
        Series series{.name = QObject::tr("seed %1").arg(run.seed), .color = seriesColor(0), .faint = true};
        for (std::size_t i = 0; i < run.curve.size(); ++i)
            series.points.push_back({1.0 * ticks[i], 1.0 * run.curve[i]});
        plot.series.push_back(std::move(series));
    }
    return plot;
}

Plot survivalPlot(const BalanceResult& result)
{
    Plot plot{.kind = Plot::Kind::Bars,
              .title = QObject::tr("Survival on other seeds, with 95% intervals"),
              .yTitle = QObject::tr("Runs in which all survived, %"),
              .whenEmpty = QObject::tr("Nothing has been confirmed."),
              .top = 100};
    const std::int64_t seeds = std::ssize(result.confirmedOn);
    const auto addBar = [&](const QString& name, int survived) {
        const auto place = static_cast<int>(plot.series.size());
        const auto [low, high] = wilsonInterval(survived, seeds);
        plot.categories.append(QObject::tr("%1: %2 of %3").arg(name).arg(survived).arg(seeds));
        plot.series.push_back(
            {name, seriesColor(1 - place), {{1.0 * place, 100.0 * survived / seeds, 100 * low, 100 * high}}});
    };
    if (seeds > 0)
        addBar(QObject::tr("Old values"), result.survivedBefore);
    if (seeds > 0 && !result.changes.empty())
        addBar(QObject::tr("New values"), result.survivedAfter);
    return plot;
}

Plot meanCurvesPlot(const SweepResults& results, std::int64_t combination)
{
    const Sweep& sweep = results.sweep();
    const Design& design = *sweep.origin.design;
    Plot plot = sweepCurvesPlot(sweep, QObject::tr("Populations"), sweep.traitsOf(combination), true);
    const std::vector<Tick> ticks = sampleTicks(sweep.span(), sweep.samples);
    for (const SpeciesId id : design.listed) {
        const MeanCurve& curve = results.meanCurve(combination, id);
        if (std::ranges::any_of(curve, [](const Spread& spread) { return spread.high > 0; }))
            plot.series.push_back(
                bandOf(design.species[id].name.c_str(), plotColorOf(design.species[id]), curve, ticks));
    }
    dashLookAlikes(plot.series);
    return plot;
}

Plot traitCurvesPlot(const SweepResults& results, std::int64_t combination, std::size_t variation,
                     SpeciesId species)
{
    constexpr std::int64_t kMostCurves = 7;
    const Sweep& sweep = results.sweep();
    std::vector<TraitValue> fixed = sweep.traitsOf(combination);
    fixed.erase(fixed.begin() + static_cast<std::ptrdiff_t>(variation));
    Plot plot = sweepCurvesPlot(sweep, sweep.origin.design->species[species].name.c_str(), fixed, false);
    const std::vector<Tick> ticks = sampleTicks(sweep.span(), sweep.samples);

    const std::int64_t stride = sweep.strideOf(variation);
    const std::int64_t first =
        combination - stride * static_cast<std::int64_t>(sweep.choiceOf(combination, variation));
    const std::int64_t values = std::ssize(sweep.varied[variation].values);
    const std::int64_t curves = std::min(values, kMostCurves);
    for (int i = 0; i < curves; ++i) {
        const std::int64_t other =
            first + stride * (i * (values - 1) / std::max<std::int64_t>(curves - 1, 1));
        if (const MeanCurve& curve = results.meanCurve(other, species); !curve.empty())
            plot.series.push_back(
                bandOf(settingText(sweep.traitsOf(other)[variation]).c_str(), seriesColor(i), curve, ticks));
    }
    return plot;
}

Plot heatMapPlot(const SweepResults& results, const SweepOutcome& outcome, std::size_t across, std::size_t up)
{
    const Sweep& sweep = results.sweep();
    const QString name = QString::fromStdString(outcome.name);
    Plot plot{.kind = Plot::Kind::HeatMap,
              .title =
                  QObject::tr("%1: %2, tick %3")
                      .arg(name, sweep.origin.design->scenario.name.c_str(), plotNumber(sweep.span().max)),
              .xTitle = QString::fromStdString(sweep.varied[across].key()),
              .yTitle = up == across ? "" : QString::fromStdString(sweep.varied[up].key()),
              .valueTitle = outcome.percent ? QObject::tr("Share of runs, %") : QObject::tr("Mean of runs")};
    if (outcome.percent)
        plot.top = 100;
    for (const double value : sweep.varied[across].values)
        plot.categories.append(valueLabel(value));
    for (const std::vector<double>& row : results.means(outcome, across, up)) {
        Series series{up == across ? "" : valueLabel(sweep.varied[up].values[plot.series.size()])};
        for (const double mean : row)
            series.points.push_back({1.0 * series.points.size(), mean});
        plot.series.push_back(std::move(series));
    }
    return plot;
}

} // namespace warren
