#include "core/engine/threads/threads.h"

#include "core/engine/threads/band_pool.h"

#include <algorithm>

namespace warren {
namespace {

/// With less, calling the threads and moving data between their cores costs more than they save.
constexpr std::int64_t kItemsWorthThreads = 10'000;
constexpr std::int64_t kItemsWorthThreadsAtHand = 30;

} // namespace

Threads::Threads(int wanted, int bands)
    : count_(std::min({wanted > 0 ? wanted : BandPool::cores(), bands, BandPool::kMostThreads})),
      bands_(bands)
{
}

Threads::~Threads() = default;

bool Threads::share(int waves, std::int64_t items, const BandJob& job)
{
    // Of two bands, the odd one has to wait for the even one.
    if (bands_ <= 2 || itemsInATick_ < kItemsWorthThreads || items < kItemsWorthThreadsAtHand)
        return false;
    if (!pool_)
        pool_ = std::make_unique<BandPool>(count_, bands_);
    pool_->share(waves, job);
    return true;
}

} // namespace warren
