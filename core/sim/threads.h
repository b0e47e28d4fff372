// Runs the bands of a level on oneTBB, when there is enough work to pay for it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace warren {

class Threads {
public:
    /// `wanted` may be kAllCores.
    Threads(int wanted, int bands);
    ~Threads();

    int count() const { return count_; }
    /// Whether any work has been worth sharing yet.
    bool started() const { return arena_ != nullptr; }

    /// Given a band, and the number of the thread that it is on.
    using BandJob = std::function<void(int band, int thread)>;

    /// For a job that keeps to its band's rows. `items` is about how many things it handles in all.
    void forEachBand(std::int64_t items, const BandJob& job);
    /// Even bands and then odd ones, for a job that reaches up to half a band beyond its own.
    void forEvenThenOddBands(std::int64_t items, const BandJob& job);

private:
    struct Arena;

    void forBands(int first, int stride, std::int64_t items, const BandJob& job);

    int count_;
    int bands_;
    std::unique_ptr<Arena> arena_;
};

} // namespace warren
