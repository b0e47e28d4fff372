#include "core/sim/threads.h"

#include "core/sim/crew.h"

#include <algorithm>

namespace warren {
namespace {

/// With less, calling the threads and moving data between their cores costs more than they save.
constexpr std::int64_t kItemsWorthThreads = 10'000;
constexpr std::int64_t kItemsWorthThreadsAtHand = 30;

} // namespace

Threads::Threads(int wanted, int bands)
    : count_(std::min({wanted > 0 ? wanted : Crew::cores(), bands, Crew::kMostThreads})), bands_(bands)
{
}

Threads::~Threads() = default;

void Threads::forEachBand(std::int64_t items, const BandJob& job)
{
    forBands(1, items, job);
}

void Threads::forEvenThenOddBands(std::int64_t items, const BandJob& job)
{
    forBands(2, items, job);
}

void Threads::forBands(int waves, std::int64_t items, const BandJob& job)
{
    // Of two bands, the odd one has to wait for the even one.
    if (count_ > 1 && bands_ > 2 && itemsInATick_ >= kItemsWorthThreads &&
        items >= kItemsWorthThreadsAtHand) {
        if (!crew_)
            crew_ = std::make_unique<Crew>(count_, bands_);
        return crew_->share(waves, job);
    }
    for (int wave = 0; wave < waves; ++wave)
        for (int band = wave; band < bands_; band += waves)
            job(band, 0);
}

} // namespace warren
