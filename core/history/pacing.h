// Spaces a task by the time spent simulating, so that it takes a fixed share whatever the world is like.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>

namespace warren {

/// Time decides only which worlds are kept, never what is in them.
class Pacing {
public:
    using Clock = std::chrono::steady_clock;

    /// The task is due after `ratio` times its own cost in work, and never sooner than `least`.
    Pacing(int ratio, Clock::duration least) : ratio_(ratio), least_(least) {}

    void add(Clock::duration work) { work_ += work; }

    void restart()
    {
        work_ = {};
        restartedAt_ = threadTime();
    }

    bool due(int slack = 1)
    {
        const Clock::duration wanted = slack * std::max(least_, ratio_ * cost_);
        if (work_ < wanted)
            return false;
        // The clock is cheap enough to read for every tick, but runs on while other programs have the
        // processor. The thread's own time seems to go back if the history has passed to another thread.
        if (const Clock::duration used = threadTime() - restartedAt_; used >= Clock::duration{})
            work_ = std::min(work_, used);
        return work_ >= wanted;
    }

    template <class Task>
    void run(Task task)
    {
        const Clock::duration start = threadTime();
        task();
        restart();
        // The estimate rises slowly, or one slow time would leave a long gap.
        const Clock::duration took = restartedAt_ - start;
        cost_ = cost_ == Clock::duration{} ? took : std::min(took, cost_ + cost_ / 4);
    }

private:
    static Clock::duration threadTime()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    }

    int ratio_;
    Clock::duration least_;
    Clock::duration cost_{};
    Clock::duration work_{};
    Clock::duration restartedAt_{};
};

} // namespace warren
