// The places where one blocked cell cuts a region in two.
#pragma once

#include "core/analysis/cell_groups.h"

#include <vector>

namespace warren {

/// Less than the smallest room is a nook, and the way into it is no choke point.
constexpr int kMinCutOff = 9;

/// A passage with no way round it, from one fork to the next.
struct ChokePoint {
    Point cell;     // Where it divides its region most evenly.
    int cutOff = 0; // The open cells that blocking it parts from the largest piece.
};

struct Chokes {
    std::vector<ChokePoint> points; // Those that cut off most come first.
    CellSet cells;                  // Every cell that cuts off at least kMinCutOff.
};

/// `regions` are the groups of `open`.
Chokes chokesOf(const CellSet& open, const CellGroups& regions);

} // namespace warren
