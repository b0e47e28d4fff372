// Many independent runs on all cores, with progress and cancelling.
#pragma once

#include "core/sim/simulation.h"

#include <atomic>
#include <cstdint>
#include <functional>

namespace warren {

/// Told how many runs are done, parts of those under way included, about twenty times a second and at the
/// end. Returning false cancels.
using BatchProgress = std::function<bool(double runsDone)>;

/// A run's line to its batch.
class RunLink {
public:
    /// Takes how much of this run is done, from 0 to 1, and is cheap enough for every tick. Returns false
    /// once the batch is cancelled.
    bool report(double fraction);
    /// For the run's simulation: more than one only if there are fewer runs than cores.
    int threads() const { return threads_; }

private:
    friend class RunBatch;

    alignas(64) std::atomic<double> fraction_ = 0; // A cache line each, since every tick writes it.
    std::atomic<bool> cancelled_ = false;
    int threads_ = 1;
};

/// Takes in one run's result. After false, no more runs start, and those under way still finish.
using Delivery = std::function<bool()>;

/// Does one run, on any thread. It returns no delivery if it gave up because of a cancel.
using BatchWork = std::function<Delivery(std::int64_t index, RunLink& link)>;

/// Starts runs 0 to `count` - 1 in that order, and delivers each as it finishes. Deliveries and `progress`
/// never overlap, so they need no lock. Returns false if it was cancelled. The first exception cancels the
/// rest, and is thrown from here.
bool runBatch(std::int64_t count, int threads, const BatchWork& work, const BatchProgress& progress = {});

} // namespace warren
