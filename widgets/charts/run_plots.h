// Turns the history of a run into plots.
#pragma once

#include "core/history/chart.h"
#include "core/language/design.h"
#include "widgets/charts/plot.h"

namespace warren {

/// The ticks at the two ends of these plots.
Range axisTicksOf(const Chart& chart);

/// Leaves out absent and hidden species. `seed` is the world's, which need not be the scenario's.
Plot populationPlot(const Chart& chart, const Design& design, std::uint64_t seed, bool logScale = true,
                    const SpeciesSet& hidden = {});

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
