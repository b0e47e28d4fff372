// Runs the bands of a level on oneTBB, when there is enough work to pay for it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace warren {

class BandPool;

/// Given a band, and the number of the thread that it is on.
using BandJob = std::function<void(int band, int thread)>;

/// In two waves, a band of the second comes after those of the first beside it.
enum class Waves { One = 1, EvenFirst, OddFirst };

constexpr int waveOf(int band, Waves waves)
{
    return waves == Waves::One ? 0 : (band + int{waves == Waves::OddFirst}) % 2;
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

    /// For a job that keeps to its band's rows.
    template <class Job>
    void forEachBand(std::int64_t items, const Job& job)
    {
        forBands(Waves::One, items, job);
    }

    /// In two waves, a job may reach up to half a band beyond its own.
    template <class Job>
    void forBands(Waves waves, std::int64_t items, const Job& job)
    {
        if (count_ > 1 && isWorthSharing(items))
            return share(waves, std::cref(job));
        for (int wave = 0; wave < (waves == Waves::One ? 1 : 2); ++wave)
            for (int band = 0; band < bands_; ++band)
                if (waveOf(band, waves) == wave)
                    job(band, 0);
    }

private:
    void share(Waves waves, const BandJob& job);

    int count_;
    int bands_;
    std::int64_t itemsInATick_ = 0;
    std::unique_ptr<BandPool> pool_;
};

} // namespace warren
