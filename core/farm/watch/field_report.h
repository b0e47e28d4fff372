// How one zone of a farm is doing, and the numbers in its orders that the player can tune.
#pragma once

#include "core/design/draft.h"
#include "core/farm/play/obstacles.h"

namespace warren {

/// The smallest of those that hold the cell, or null.
const Zone* zoneAt(const std::vector<Zone>& zones, Point cell);

struct FieldCrop {
    SpeciesId species = kNoSpecies;
    Recent::Sum picked;
    std::int64_t lost = 0;
};

/// The figures are for the last kYieldTicks ticks.
struct FieldReport {
    DesignPtr design;
    std::string name;
    int floor = 0;
    int openCells = 0;
    std::vector<FieldCrop> crops; // Those that have been picked or lost.
    std::int64_t handsLost = 0;
    std::vector<std::pair<SpeciesId, std::int64_t>> standing; // All that lives there now, the most first.
    std::vector<OrderStatus> orders;                          // All that name it, turned on or not.
};

/// Nothing if no floor has such a zone.
std::optional<FieldReport> reportOnField(const Simulation& simulation, const std::string& zone);

struct Threshold {
    Address address; // Nothing need be written there yet.
    std::string label;
    int value = 0;
    int most = 0; // As far as it is worth going.
};

/// Those of an order that are plain numbers, for a field of this many cells.
std::vector<Threshold> thresholdsOf(const Draft& draft, const Rule& order, int cells);

} // namespace warren
