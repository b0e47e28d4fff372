// The little of oneTBB that Warren uses, on plain threads, for the tsan preset. ThreadSanitizer cannot see
// how Debian's oneTBB synchronises, so it would report every hand-over of work as a race.
#pragma once

#include <thread>
#include <vector>

namespace tbb {

constexpr int kCores = 4;

struct global_control {
    enum Parameter { max_allowed_parallelism };
    global_control(Parameter, int) {}
};

struct task_arena {
    explicit task_arena(int) {}

    template <class Work>
    void execute(Work work) const
    {
        work();
    }
};

/// Each task has a thread.
struct task_group {
    template <class Work>
    void run(Work work)
    {
        threads.emplace_back(work);
    }

    void wait() { threads.clear(); }

    std::vector<std::jthread> threads;
};

namespace this_task_arena {
inline int max_concurrency()
{
    return kCores;
}
} // namespace this_task_arena

namespace info {
inline int default_concurrency()
{
    return kCores;
}
} // namespace info

} // namespace tbb
