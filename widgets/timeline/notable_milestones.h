// Tells the extinctions that are news from the comings and goings of fires, trails and the like.
#pragma once

#include "core/history/chart.h"
#include "core/language/design.h"

namespace warren {

/// Whether a species is meant to pass. It is not there at the start and does not breed, and it turns into
/// another, lives only briefly, or does nothing but age.
bool isFleeting(const Design& design, SpeciesId species);

/// The chart's milestones by time, without the extinctions of fleeting species. Of a species that has died
/// out again and again only the last time counts, and only until it is back.
std::vector<Milestone> notableMilestones(const Chart& chart, const Design& design);

} // namespace warren
