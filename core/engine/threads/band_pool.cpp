#include "core/engine/threads/band_pool.h"

#include <chrono>
#include <thread>
#include <utility>

namespace warren {
namespace {

constexpr int kStageValues = 8;
constexpr std::chrono::microseconds kHelpersPatience(100);

/// It grows with each stage of each round. That of a round's last stage is the round.
std::uint64_t ticketOf(int stage, std::uint64_t round)
{
    return round - round % kStageValues + stage + 1;
}

/// For another thread's job. Yielding at once could give a busy neighbour a whole time slice.
template <class Done>
void waitUntil(Done done)
{
    constexpr int kLooksBeforeYielding = 100'000;
    for (int looks = 0; !done(); looks = std::min(looks + 1, kLooksBeforeYielding))
        if (looks == kLooksBeforeYielding)
            std::this_thread::yield();
}

} // namespace

BandPool::BandPool(int threads, int bands)
    : progress_(bands), threads_(threads), limit_(tbb::global_control::max_allowed_parallelism, kMostThreads),
      arena_(threads)
{
}

BandPool::~BandPool()
{
    arena_.execute([this] { helpers_.wait(); });
}

void BandPool::share(int stages, const BandJob& job)
{
    job_ = &job;
    const Round round = (round_ / kStageValues + 1) * kStageValues + stages;
    round_ = round;
    callHelpers();
    walk(0, round);
    std::exception_ptr failure;
    for (Progress& band : progress_) {
        waitUntil([&] { return band.done == round; });
        if (band.failure)
            failure = std::exchange(band.failure, nullptr);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void BandPool::callHelpers()
{
    for (int thread = 1; thread < threads_; ++thread)
        if (!called_[thread] && !called_[thread].exchange(true))
            arena_.execute([&] { helpers_.run([this, thread] { help(thread); }); });
}

void BandPool::help(int thread)
{
    using Clock = std::chrono::steady_clock;
    Round walked = 0;
    for (auto busyAt = Clock::now(); Clock::now() - busyAt < kHelpersPatience;) {
        if (const Round round = round_; round != walked) {
            walk(thread, walked = round);
            busyAt = Clock::now();
        }
        std::this_thread::yield();
    }
    called_[thread] = false;
}

/// A thread takes its own part first, and then whatever is left. Neighbouring parts are walked towards each
/// other, so help comes to the band that its owner would have reached last.
void BandPool::walk(int thread, Round round)
{
    const int bands = static_cast<int>(progress_.size());
    const int stages = static_cast<int>(round % kStageValues);
    const int first = bands * thread / threads_;
    const int end = bands * (thread + 1) / threads_;
    const auto bandAt = [&](int step) {
        return (thread % 2 == 0 ? first + step : end - 1 - step + bands) % bands;
    };
    forEachStage(stages, end - first, [&](int stage, int step) {
        if (isReady(stage, bandAt(step), round))
            tryBand(stage, bandAt(step), thread, round);
    });
    for (int stage = 0; stage < stages; ++stage) {
        for (int step = 0; step < bands; ++step) {
            if (progress_[bandAt(step)].begun >= ticketOf(stage, round))
                continue;
            // The stage before has been begun everywhere, so this waits only for jobs that are running.
            waitUntil([&] { return isReady(stage, bandAt(step), round); });
            tryBand(stage, bandAt(step), thread, round);
        }
    }
}

bool BandPool::isReady(int stage, int band, Round round) const
{
    const auto isOver = [&](int other) {
        return other < 0 || other == std::ssize(progress_) ||
               progress_[other].done >= ticketOf(stage - 1, round);
    };
    return stage == 0 || (isOver(band - 1) && isOver(band) && isOver(band + 1));
}

void BandPool::tryBand(int stage, int band, int thread, Round round)
{
    Progress& progress = progress_[band];
    const Round ticket = ticketOf(stage, round);
    if (Round before = progress.begun;
        before >= ticket || !progress.begun.compare_exchange_strong(before, ticket))
        return;
    try {
        (*job_)(stage, band, thread);
    } catch (...) {
        progress.failure = std::current_exception();
    }
    progress.done = ticket;
}

} // namespace warren
