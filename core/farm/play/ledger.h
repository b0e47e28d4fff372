// What a farm has harvested and spent, from the census.
#pragma once

#include "core/farm/state.h"
#include "core/history/chart.h"
#include "core/language/design.h"

#include <string_view>

namespace warren {

std::string_view headingOf(Account account);

/// From tick 0, over all crops.
std::int64_t ledgerTotal(const Census& census, Account account);
std::int64_t ledgerEntry(const Census& census, Account account, SpeciesId crop);

/// The species that can be harvested, or that the census says were, in their order.
std::vector<SpeciesId> cropsOf(const Design& design, const Census& census);

struct YieldSample {
    Tick tick = 0;
    double harvested = 0; // Both are for kYieldTicks ticks, at the rate of those before `tick`.
    double spent = 0;
};

std::vector<YieldSample> yieldsOf(const Chart& chart);

} // namespace warren
