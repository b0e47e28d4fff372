// Runs the bands of a level on oneTBB, when there is enough work to pay for it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace warren {

class Crew;

/// Given a band, and the number of the thread that it is on.
using BandJob = std::function<void(int band, int thread)>;

class Threads {
public:
    /// `wanted` may be kAllCores.
    Threads(int wanted, int bands);
    ~Threads();

    int count() const { return count_; }
    /// Whether any work has been worth sharing yet.
    bool started() const { return crew_ != nullptr; }

    /// Calls `work`, with the other threads standing by for its jobs if they handle about so many `items` in
    /// all. At other times jobs run on the caller's thread.
    void standBy(std::int64_t items, const std::function<void()>& work);

    /// For a job that keeps to its band's rows. `items` is about how many things it handles.
    void forEachBand(std::int64_t items, const BandJob& job);
    /// For a job that reaches up to half a band beyond its own. An odd band comes after the even ones beside
    /// it.
    void forEvenThenOddBands(std::int64_t items, const BandJob& job);

private:
    void forBands(int waves, std::int64_t items, const BandJob& job);

    int count_;
    int bands_;
    std::unique_ptr<Crew> crew_;
};

} // namespace warren
