// A sweep's results as CSV, whole or in shards. Lines are given without their ends.
#pragma once

#include "core/experiments/sweep_progress.h"

namespace warren {

/// `seed`, each varied key, `hash`, `tick`, `exploded`, each species, and each measure.
std::string tableHeading(const Sweep& sweep);
std::string tableRow(const Sweep& sweep, const RunResult& result);

/// These write a finished sweep, return how many of its runs exploded, and throw SaveError. A shard is the
/// table with one more column, whose heading says what it is a shard of, and whose cells are checksums.
std::int64_t saveTable(SweepProgress& progress, const std::string& path);
std::int64_t saveShard(SweepProgress& progress, const std::string& path);

/// Writes what saveTable() would have, and returns how many runs that is. Throws InputError, and writes
/// nothing, if a shard is missing, repeated, damaged or of another sweep.
std::int64_t mergeShards(const std::vector<std::string>& shardPaths, const std::string& path);

} // namespace warren
