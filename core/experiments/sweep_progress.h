// Runs a sweep, or one shard of it, and keeps each finished run on disk so that it can resume.
#pragma once

#include "core/experiments/sweep.h"
#include "core/io/journal.h"

namespace warren {

/// Shards take the runs in turn, so slow combinations are spread over all of them.
struct Shard {
    std::int64_t number = 1; // From 1.
    std::int64_t count = 1;

    std::int64_t share(std::int64_t runs) const { return (runs - number + count) / count; }
    std::int64_t runAt(std::int64_t place) const { return place * count + number - 1; }
};

/// Holds eight bytes for each run. The results stay in the file.
class SweepProgress {
public:
    /// Takes up what the file holds. Throws InputError if that is another sweep's, and then leaves it alone.
    SweepProgress(Sweep sweep, Shard shard, const std::string& path);

    const Sweep& sweep() const { return sweep_; }
    Shard shard() const { return shard_; }
    std::int64_t total() const { return std::ssize(positions_); }
    std::int64_t finished() const { return finished_; }

    /// Does the runs that are left. `progress` counts the earlier ones too. Returns false if it cancelled.
    bool run(int threads, const BatchProgress& progress = {},
             const std::function<void(RunResult)>& delivered = {});
    /// In the order of the runs.
    void forEachFinished(const std::function<void(RunResult)>& visit);
    /// Deletes the file, once the results are safe elsewhere.
    void discard() { journal_.remove(); }

private:
    static constexpr Journal::Position kUnfinished = -1;

    Sweep sweep_;
    Shard shard_;
    Journal journal_;
    std::vector<Journal::Position> positions_; // By place in the shard.
    std::int64_t finished_ = 0;
};

} // namespace warren
