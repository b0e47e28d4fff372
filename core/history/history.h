// A run that can be rewound: keyframes within a memory budget, a log of edits, and the branches they start.
#pragma once

#include "core/history/chart.h"
#include "core/sim/simulation.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace warren {

struct Reseed {
    std::uint64_t seed = 0;
};

/// Applied to the world at the end of its tick. A DesignPtr is a later revision of the design.
using Edit = std::variant<Change, DesignPtr, Reseed>;

using BranchId = int;

struct BranchInfo {
    BranchId id = 0;
    std::string name; // Empty until the user gives one.
    Tick forkedAt = 0;
    Tick lastTick = 0;
};

struct HistoryOptions {
    std::int64_t budget = std::int64_t{512} << 20; // Bytes.
    int threads = kAllCores;
};

/// Told the tick reached as long work goes on. Returning false stops the work there.
using Progress = std::function<bool(Tick)>;

/// One thread at a time may use a history.
class History {
public:
    explicit History(DesignPtr design, HistoryOptions options = {});
    History(History&&) noexcept;
    History& operator=(History&&) noexcept;
    ~History();

    /// The run at the playhead. Only the history may step or change it.
    Simulation& simulation();

    Tick tick() const;
    /// The span of the current branch that can be reached.
    Tick firstTick() const;
    Tick lastTick() const;

    /// Replays the next tick of this branch, or records a new one at its end.
    void step();
    /// Moves the playhead within the current branch. Returns false if `progress` stopped it on the way.
    bool seek(Tick tick, const Progress& progress = {});

    /// Applies and logs an edit at the playhead. In the past it starts a branch, and the old future stays.
    void apply(const Edit& edit, const std::string& label);

    BranchId branch() const;
    std::vector<BranchInfo> branches() const;

    /// The current branch from `first` to `last`, in about `buckets` buckets a species or fewer.
    Chart chart(Tick first, Tick last, int buckets) const;

    /// Visits every tick from `first` to `last` of the current branch, in a simulation of its own, until
    /// `visit` returns false. The playhead stays where it is.
    void replay(Tick first, Tick last, const std::function<bool(Simulation&)>& visit) const;
};

} // namespace warren
