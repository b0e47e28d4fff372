#include "core/sim/crew.h"

#include <tbb/global_control.h>
#include <tbb/task_group.h>

#include <thread>
#include <utility>

namespace warren {
namespace {

constexpr int kWaveValues = 4;

} // namespace

Crew::Crew(int threads, int bands) : threads_(threads), arena_(threads), progress_(bands)
{
    // Without this oneTBB gives no more threads than there are cores, and says so on standard error.
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, kMostThreads);
}

void Crew::standBy(const std::function<void()>& work)
{
    std::exception_ptr failure;
    arena_.execute([&] {
        tbb::task_group helpers;
        standingBy_ = true;
        for (int helper = 1; helper < threads_; ++helper)
            helpers.run([this] { help(); });
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
        standingBy_ = false;
        helpers.wait();
    });
    if (failure)
        std::rethrow_exception(failure);
}

void Crew::share(int waves, const BandJob& job)
{
    job_ = &job;
    const Round round = (round_ / kWaveValues + 1) * kWaveValues + waves;
    round_ = round;
    walk(tbb::this_task_arena::current_thread_index(), round);
    std::exception_ptr failure;
    for (Progress& band : progress_) {
        while (band.done != round)
            std::this_thread::yield();
        if (band.failure)
            failure = std::exchange(band.failure, nullptr);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void Crew::help()
{
    const int thread = tbb::this_task_arena::current_thread_index();
    for (Round walked = 0; standingBy_;) {
        if (const Round round = round_; round != walked)
            walk(thread, walked = round);
        else
            std::this_thread::yield();
    }
}

/// A thread takes its own part first, and then whatever is left. Neighbouring parts are walked towards each
/// other, so help comes to the band that its owner would have reached last.
void Crew::walk(int thread, Round round)
{
    const int bands = static_cast<int>(progress_.size());
    const int waves = static_cast<int>(round % kWaveValues);
    const int first = bands * thread / threads_;
    const int end = bands * (thread + 1) / threads_;
    for (const bool everywhere : {false, true}) {
        for (int wave = 0; wave < waves; ++wave) {
            for (int step = 0; step < (everywhere ? bands : end - first); ++step) {
                const int band = (thread % 2 == 0 ? first + step : end - 1 - step + bands) % bands;
                if (band % waves != wave || progress_[band].begun >= round)
                    continue;
                // Every even band has been begun by now, so this waits only for jobs that are running.
                while (wave == 1 && everywhere && !isReady(band, round))
                    std::this_thread::yield();
                if (wave == 0 || isReady(band, round))
                    tryBand(band, thread, round);
            }
        }
    }
}

bool Crew::isReady(int oddBand, Round round) const
{
    return progress_[oddBand - 1].done >= round &&
           (oddBand + 1 == std::ssize(progress_) || progress_[oddBand + 1].done >= round);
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
        progress.failure = std::current_exception();
    }
    progress.done = round;
}

} // namespace warren
