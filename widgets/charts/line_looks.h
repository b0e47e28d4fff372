// Keeps lines apart for every eye: how different two colours look, and dashes where that is too little.
#pragma once

#include "widgets/charts/plot.h"

namespace warren {

struct Design;

/// Colours that are nearer than this look alike as thin lines.
constexpr double kDistinctColors = 0.05;
/// About the least difference that can be seen side by side.
constexpr double kNoticeableColors = 0.02;

/// In OKLab. It is the least under normal vision, protanopia and deuteranopia, of the colours as the map has
/// them and as they are drawn on a light and on a dark chart.
double colorDistance(const QColor& one, const QColor& other);

/// Gives each series the plainest dashes that no earlier one of a like colour has. Past the last pattern,
/// it shares that of the ones which are least like it.
void dashLookAlikes(std::vector<Series>& series);

/// A species' own colour, or if that cannot be told from another's, the default colour that is least like
/// any.
QColor distinctColorFor(const Design& design, const Species& species);

} // namespace warren
