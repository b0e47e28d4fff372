// Spaces a chore by the time spent simulating, so that it takes a fixed share whatever the world is like.
#pragma once

#include <algorithm>
#include <chrono>

namespace warren {

/// The clock decides only where worlds are kept, never what is in them.
class Pacing {
public:
    using Clock = std::chrono::steady_clock;

    /// The chore is due after `ratio` times its own cost in work, and never sooner than `least`.
    Pacing(int ratio, Clock::duration least) : ratio_(ratio), least_(least) {}

    void add(Clock::duration work) { work_ += work; }
    void restart() { work_ = {}; }
    bool due(int slack = 1) const { return work_ >= slack * std::max(least_, ratio_ * cost_); }

    template <class Chore>
    void run(Chore chore)
    {
        const Clock::time_point start = Clock::now();
        chore();
        // The estimate rises slowly, or one interruption of the thread would leave a long gap.
        const Clock::duration took = Clock::now() - start;
        cost_ = cost_ == Clock::duration{} ? took : std::min(took, cost_ + cost_ / 4);
        restart();
    }

private:
    int ratio_;
    Clock::duration least_;
    Clock::duration cost_{};
    Clock::duration work_{};
};

} // namespace warren
