// Runs the bands of a level on oneTBB, when there is enough work to pay for it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>

namespace warren {

class BandPool;

/// Given a stage, a band, and the number of the thread that it is on.
using BandJob = std::function<void(int stage, int band, int thread)>;

/// Calls `visit(stage, index)` for `count` bands in a row, each stage as soon as the one before is over on
/// the band and beside it, while those are in the cache.
template <class Visit>
void forEachStage(int stages, int count, Visit visit)
{
    for (int front = 0; front < count + stages - 1; ++front)
        for (int stage = std::max(0, front - count + 1); stage <= std::min(stages - 1, front); ++stage)
            visit(stage, front - stage);
}

class Threads {
public:
    /// `wanted` may be kAllCores.
    Threads(int wanted, int bands);
    ~Threads();

    int count() const { return count_; }
    /// Whether any work has been worth sharing yet.
    bool started() const { return pool_ != nullptr; }

    /// About how many things all of the coming tick's jobs handle. Until this is enough, none is shared.
    void expect(std::int64_t items) { itemsInATick_ = items; }

    /// Whether a job of about this many things would be shared, given the threads.
    bool isWorthSharing(std::int64_t items) const;

    /// Runs each stage of a job on each band, once the stage before is over there and on the bands beside it.
    template <class Job>
    void run(int stages, std::int64_t items, const Job& job)
    {
        if (count_ > 1 && isWorthSharing(items))
            share(stages, std::cref(job));
        else
            forEachStage(stages, bands_, [&](int stage, int band) { job(stage, band, 0); });
    }

    /// The same for floors in place of bands, with one stage. None waits for another, so less work pays.
    template <class Job>
    void runApart(std::int64_t items, const Job& job)
    {
        constexpr std::int64_t kItemsWorthThreads = 100;
        if (count_ > 1 && items >= kItemsWorthThreads)
            share(1, [&](int /*stage*/, int floor, int /*thread*/) { job(floor); });
        else
            for (int floor = 0; floor < bands_; ++floor)
                job(floor);
    }

private:
    void share(int stages, const BandJob& job);

    int count_;
    int bands_;
    std::int64_t itemsInATick_ = 0;
    std::unique_ptr<BandPool> pool_;
};

} // namespace warren
