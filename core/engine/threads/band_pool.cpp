#include "core/engine/threads/band_pool.h"

#include <chrono>
#include <thread>
#include <utility>

namespace warren {
namespace {

constexpr int kWaveValues = 4;
constexpr std::chrono::microseconds kHelpersPatience(100);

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

void BandPool::share(Waves waves, const BandJob& job)
{
    job_ = &job;
    const Round round = (round_ / kWaveValues + 1) * kWaveValues + static_cast<int>(waves);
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
    const auto waves = static_cast<Waves>(round % kWaveValues);
    const int first = bands * thread / threads_;
    const int end = bands * (thread + 1) / threads_;
    for (const bool everywhere : {false, true}) {
        for (int wave = 0; wave < (waves == Waves::One ? 1 : 2); ++wave) {
            for (int step = 0; step < (everywhere ? bands : end - first); ++step) {
                const int band = (thread % 2 == 0 ? first + step : end - 1 - step + bands) % bands;
                if (waveOf(band, waves) != wave || progress_[band].begun >= round)
                    continue;
                // Every band of the first wave has been begun by now, so this waits only for jobs that are running.
                if (wave == 1 && everywhere)
                    waitUntil([&] { return isReady(band, round); });
                if (wave == 0 || isReady(band, round))
                    tryBand(band, thread, round);
            }
        }
    }
}

bool BandPool::isReady(int band, Round round) const
{
    return (band == 0 || progress_[band - 1].done >= round) &&
           (band + 1 == std::ssize(progress_) || progress_[band + 1].done >= round);
}

void BandPool::tryBand(int band, int thread, Round round)
{
    Progress& progress = progress_[band];
    if (Round before = progress.begun;
        before >= round || !progress.begun.compare_exchange_strong(before, round))
        return;
    try {
        (*job_)(band, thread);
    } catch (...) {
        progress.failure = std::current_exception();
    }
    progress.done = round;
}

} // namespace warren
