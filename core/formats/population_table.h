// Populations as CSV: a `tick` column, then one for each species, and a row for each tick.
#pragma once

#include "core/history/history.h"
#include "core/io/disk.h"

#include <span>
#include <string>
#include <vector>

namespace warren {

/// Streams rows to a file, which replaces the old one on commit. Throws SaveError.
class PopulationTable {
public:
    /// `more` names further columns, after the species.
    PopulationTable(const std::string& path, const Design& design, const std::vector<std::string>& more = {});

    /// `counts` is by species.
    void addRow(Tick tick, std::span<const std::int64_t> counts, std::span<const std::int64_t> more = {});
    /// Exact rows of the current branch up to `last`. Returns false if `progress` stopped it.
    bool addPast(const History& history, Tick last, const Progress& progress = {});
    void commit();

private:
    NewFile file_;
    std::vector<SpeciesId> columns_;
};

/// The whole current branch. Returns false, and writes nothing, if `progress` stopped it.
bool savePopulationTable(History& history, const std::string& path, const Progress& progress = {});

} // namespace warren
