#include "core/sim/crew.h"

#include <tbb/global_control.h>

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

Crew::Crew(int threads, int bands) : threads_(threads), bands_(bands), arena_(threads)
{
    // Without this oneTBB gives no more threads than there are cores, and says so on standard error.
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, kMostThreads);
}

Crew::~Crew()
{
    arena_.execute([this] { helpers_.wait(); });
}

void Crew::share(int waves, const BandJob& job)
{
    job_ = &job;
    const Round round = (round_ / kWaveValues + 1) * kWaveValues + waves;
    round_ = round;
    callHelpers();
    walk(0, round);
    for (int band = 0; band < bands_; ++band)
        waitUntil([&] { return progress_[band].done == round; });
    std::exception_ptr failure;
    for (int thread = 0; thread < threads_; ++thread)
        if (failures_[thread])
            failure = std::exchange(failures_[thread], nullptr);
    if (failure)
        std::rethrow_exception(failure);
}

void Crew::callHelpers()
{
    for (int thread = 1; thread < threads_; ++thread)
        if (!called_[thread] && !called_[thread].exchange(true))
            arena_.execute([&] { helpers_.run([this, thread] { help(thread); }); });
}

void Crew::help(int thread)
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
void Crew::walk(int thread, Round round)
{
    const int waves = static_cast<int>(round % kWaveValues);
    const int first = bands_ * thread / threads_;
    const int end = bands_ * (thread + 1) / threads_;
    for (const bool everywhere : {false, true}) {
        for (int wave = 0; wave < waves; ++wave) {
            for (int step = 0; step < (everywhere ? bands_ : end - first); ++step) {
                const int band = (thread % 2 == 0 ? first + step : end - 1 - step + bands_) % bands_;
                if (band % waves != wave || progress_[band].begun >= round)
                    continue;
                // Every even band has been begun by now, so this waits only for jobs that are running.
                if (wave == 1 && everywhere)
                    waitUntil([&] { return isReady(band, round); });
                if (wave == 0 || isReady(band, round))
                    tryBand(band, thread, round);
            }
        }
    }
}

bool Crew::isReady(int oddBand, Round round) const
{
    return progress_[oddBand - 1].done >= round &&
           (oddBand + 1 == bands_ || progress_[oddBand + 1].done >= round);
}

void Crew::tryBand(int band, int thread, Round round)
{
    Progress& progress = progress_[band];
    if (Round before = progress.begun;
        before >= round || !progress.begun.compare_exchange_strong(before, round))
        return;
    try {
        (*job_)(band, thread);
    } catch (...) {
        failures_[thread] = std::current_exception();
    }
    progress.done.store(round, std::memory_order_release);
}

} // namespace warren
