// The little of oneTBB that Warren uses, on plain threads, for the tsan preset. ThreadSanitizer cannot see
// how Debian's oneTBB synchronises, so it would report every hand-over of work as a race.
#pragma once

#include <thread>
#include <vector>

namespace tbb {

inline thread_local int arenaThreads = 4;
inline thread_local int arenaSlot = 0;

struct global_control {
    enum Parameter { max_allowed_parallelism };
    global_control(Parameter, int) {}
};

struct task_arena {
    explicit task_arena(int count) : threads(count) {}

    template <class Work>
    void execute(Work work) const
    {
        std::jthread([&] {
            arenaThreads = threads;
            work();
        });
    }

    int threads;
};

/// Each task has a thread, and the next slot.
struct task_group {
    template <class Work>
    void run(Work work)
    {
        threads.emplace_back([work, slot = static_cast<int>(threads.size()) + 1] {
            arenaSlot = slot;
            work();
        });
    }

    void wait() { threads.clear(); }

    std::vector<std::jthread> threads;
};

namespace this_task_arena {
inline int max_concurrency()
{
    return arenaThreads;
}
inline int current_thread_index()
{
    return arenaSlot;
}
} // namespace this_task_arena

namespace info {
inline int default_concurrency()
{
    return arenaThreads;
}
} // namespace info

/// Items are dealt out in turn, so neighbours always fall to different threads and nothing orders them.
template <class Body>
void parallel_for(int first, int end, int stride, const Body& body)
{
    std::vector<std::jthread> threads;
    for (int slot = 0; slot < arenaThreads; ++slot) {
        threads.emplace_back([&, slot, count = arenaThreads] {
            arenaSlot = slot;
            for (int item = first + slot * stride; item < end; item += count * stride)
                body(item);
        });
    }
}

} // namespace tbb
