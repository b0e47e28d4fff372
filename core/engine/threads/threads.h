// Runs the bands of a level on oneTBB, when there is enough work to pay for it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace warren {

class BandPool;

/// Given a band, and the number of the thread that it is on.
using BandJob = std::function<void(int band, int thread)>;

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

    /// For a job that keeps to its band's rows. `items` is about how many things it handles.
    template <class Job>
    void forEachBand(std::int64_t items, const Job& job)
    {
        forBands(1, items, job);
    }
    /// For a job that reaches up to half a band beyond its own. An odd band comes after the even ones beside
    /// it.
    template <class Job>
    void forEvenThenOddBands(std::int64_t items, const Job& job)
    {
        forBands(2, items, job);
    }

private:
    template <class Job>
    void forBands(int waves, std::int64_t items, const Job& job)
    {
        if (count_ > 1 && share(waves, items, std::cref(job)))
            return;
        for (int wave = 0; wave < waves; ++wave)
            for (int band = wave; band < bands_; band += waves)
                job(band, 0);
    }

    /// Returns false, and does nothing, if there is too little work for threads.
    bool share(int waves, std::int64_t items, const BandJob& job);

    int count_;
    int bands_;
    std::int64_t itemsInATick_ = 0;
    std::unique_ptr<BandPool> pool_;
};

} // namespace warren
