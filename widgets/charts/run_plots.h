// Turns the history of a run into plots.
#pragma once

#include "core/history/chart.h"
#include "core/language/design.h"
#include "widgets/charts/plot.h"

#include <span>

namespace warren {

/// A line among the populations that is not a whole species'.
struct CountedLine {
    QString name;
    QColor color;
    std::vector<Bucket> buckets;
};

/// The ticks at the two ends of these plots.
Range axisTicksOf(const Chart& chart);

/// Leaves out absent and hidden species. `seed` is the world's, which need not be the scenario's.
Plot populationPlot(const Chart& chart, const Design& design, std::uint64_t seed, bool logScale = true,
                    const SpeciesSet& hidden = {}, std::span<const CountedLine> counted = {});

/// Takes out the lines that have only ever been at 0, except those of these names.
void dropUnseen(Plot& plot, QStringList kept);

/// Whether no population has ever changed, or this count has not.
bool isSteady(const Chart& chart);
bool isSteady(const std::vector<Bucket>& buckets);

/// Draws another branch's populations faintly behind a population plot.
void addComparison(Plot& plot, const Plot& other, const QString& branchName);

/// Deaths by cause and by killer, stacked, with births as a line over them.
Plot deathsPlot(const Chart& chart, const Design& design, SpeciesId species);

/// The share of its time that a species gives to each activity.
Plot activityPlot(const Chart& chart, const Design& design, SpeciesId species);

/// How an inherited trait is spread over its species, with its mean as a line.
Plot traitPlot(const Chart& chart, const Design& design, const OwnNumber& trait);

/// One population against another, within some ticks.
Plot phasePlot(const Chart& chart, const Design& design, SpeciesId across, SpeciesId up,
               Range ticks = {0, kMaxTick});

} // namespace warren
