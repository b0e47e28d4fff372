// Turns the results of experiments into plots.
#pragma once

#include "core/experiments/balance.h"
#include "core/experiments/invasion.h"
#include "core/experiments/sweep_results.h"
#include "widgets/charts/plot.h"

namespace warren {

/// A bar for each trial, with its 95% interval.
Plot resistancePlot(std::span<const Trial> trials);

/// The invader's mean in each trial, in a band from its lowest run to its highest. A single trial also shows
/// its first runs.
Plot invaderPlot(std::span<const Trial> trials);

/// Every species under one combination.
Plot meanCurvesPlot(const SweepResults& results, std::int64_t combination);

/// One species under the values of one trait, with the other traits as they are in `combination`.
Plot traitCurvesPlot(const SweepResults& results, std::int64_t combination, std::size_t variation,
                     SpeciesId species);

Plot heatMapPlot(const SweepResults& results, const SweepOutcome& outcome, std::size_t across,
                 std::size_t up);

/// On how many of the confirming seeds all survived, under the old values and the new.
Plot survivalPlot(const BalanceResult& result);

/// In full, as it is typed.
QString valueLabel(double value);

} // namespace warren
