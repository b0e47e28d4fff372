// Tells the extinctions that are news from the comings and goings of fires, trails and the like.
#pragma once

#include "core/history/chart.h"
#include "core/history/extinction/rule_facts.h"

namespace warren {

/// The chart's milestones by time, without the extinctions of fleeting species. Of a species that has died
/// out again and again only the last time counts, and only until it is back.
std::vector<Milestone> notableMilestones(const Chart& chart, const Design& design);

} // namespace warren
