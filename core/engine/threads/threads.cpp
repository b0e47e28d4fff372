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

bool Threads::isWorthSharing(std::int64_t items) const
{
    // Of two bands, one has to wait for the other.
    return bands_ > 2 && itemsInATick_ >= kItemsWorthThreads && items >= kItemsWorthThreadsAtHand;
}

void Threads::share(int stages, const BandJob& job)
{
    if (!pool_)
        pool_ = std::make_unique<BandPool>(count_, bands_);
    pool_->share(stages, job);
}

} // namespace warren
