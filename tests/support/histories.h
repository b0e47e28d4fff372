// A small busy run for tests of history and snapshots, and ways to compare runs.
#pragma once

#include "core/history/history.h"

#include <QString>

namespace warren::test {

constexpr HistoryOptions kTinyBudget{.budget = 48 << 10, .threads = 1};

/// Diggers, plants, marks, meals, an event at tick 40 and an extinction, on a level of 24x20.
DesignPtr busyDesign();

/// The same design with one trait of the `rat` changed.
DesignPtr withRatBreeding(const Design& design, double chance);

Change floorAt(Point cell);

void play(History& history, Tick ticks);

/// The hash, and a digest of the census and of what else the hash leaves out.
QString stateOf(Simulation& simulation);
QString stateOf(History& history);

/// The current branch, a bucket for each tick as far as the record allows.
Chart wholeChart(const History& history);

} // namespace warren::test
