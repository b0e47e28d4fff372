// Shares a level's bands among oneTBB's threads. A tick is dozens of short jobs, for each of which a
// parallel_for would cost microseconds and move bands between the cores' caches. So threads stay for as long
// as jobs keep coming, and each keeps to its own part of the level. Nobody waits for one that is late.
#pragma once

#include "core/engine/threads/threads.h"

#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <array>
#include <atomic>
#include <exception>
#include <tbb/global_control.h>
#include <vector>

namespace warren {

class BandPool {
public:
    static constexpr int kMostThreads = 64;

    static int cores() { return tbb::this_task_arena::max_concurrency(); }

    BandPool(int threads, int bands);
    ~BandPool();

    /// The caller is thread 0.
    void share(int stages, const BandJob& job);

private:
    /// Counts the calls of share(), and has their `stages` in its low bits so that both are read at once.
    using Round = std::uint64_t;

    struct alignas(64) Progress {
        std::atomic<Round> begun = 0; // These two are the last ticket with which the band got so far.
        std::atomic<Round> done = 0;
        std::exception_ptr failure;
    };

    void callHelpers();
    void help(int thread);
    void walk(int thread, Round round);
    bool isReady(int stage, int band, Round round) const;
    void tryBand(int stage, int band, int thread, Round round);

    alignas(64) std::atomic<Round> round_ = 0;
    /// Read only by a thread that has begun a band, so the round cannot be over.
    const BandJob* job_ = nullptr;
    std::vector<Progress> progress_; // By band.
    int threads_;
    tbb::global_control limit_; // Without it oneTBB gives no more threads than there are cores.
    tbb::task_arena arena_;
    tbb::task_group helpers_;
    std::array<std::atomic<bool>, kMostThreads> called_{}; // By thread.
};

} // namespace warren
