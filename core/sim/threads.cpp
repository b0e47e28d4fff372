#include "core/sim/threads.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace warren {
namespace {

/// Waking a thread costs about as much as this many turns.
constexpr std::int64_t kItemsWorthThreads = 1000;
/// On a level of many bands the threads seldom get to sleep.
constexpr std::int64_t kItemsWorthAwakeThreads = 150;
constexpr int kFewBands = 6;
constexpr int kMostThreads = 64;

} // namespace

struct Threads::Arena : tbb::task_arena {
    using tbb::task_arena::task_arena;
};

Threads::Threads(int wanted, int bands)
    : count_(std::min({wanted > 0 ? wanted : tbb::this_task_arena::max_concurrency(), bands, kMostThreads})),
      bands_(bands)
{
}

Threads::~Threads() = default;

void Threads::forEachBand(std::int64_t items, const BandJob& job)
{
    forBands(0, 1, items, job);
}

void Threads::forEvenThenOddBands(std::int64_t items, const BandJob& job)
{
    forBands(0, 2, items / 2, job);
    forBands(1, 2, items / 2, job);
}

void Threads::forBands(int first, int stride, std::int64_t items, const BandJob& job)
{
    if (count_ == 1 || items < (bands_ > kFewBands ? kItemsWorthAwakeThreads : kItemsWorthThreads) ||
        first + stride >= bands_) {
        for (int band = first; band < bands_; band += stride)
            job(band, 0);
        return;
    }
    // Without this oneTBB gives no more threads than there are cores, and says so on standard error.
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, kMostThreads);
    if (!arena_)
        arena_ = std::make_unique<Arena>(count_);
    arena_->execute([&] {
        tbb::parallel_for(first, bands_, stride,
                          [&](int band) { job(band, tbb::this_task_arena::current_thread_index()); });
    });
}

} // namespace warren
