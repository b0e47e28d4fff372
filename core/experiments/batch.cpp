#include "core/experiments/batch.h"

#include <tbb/info.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace warren {

bool RunLink::report(double fraction)
{
    fraction_.store(fraction, std::memory_order_relaxed);
    return !cancelled_.load(std::memory_order_relaxed);
}

/// Its threads are its own. In oneTBB's pool, runs of minutes would starve the window's simulation.
class RunBatch {
public:
    RunBatch(std::int64_t count, int cores) : count_(count), links_(std::min<std::int64_t>(count, cores))
    {
        for (RunLink& link : links_)
            link.threads_ = cores / static_cast<int>(links_.size());
    }

    bool run(const BatchWork& work, const BatchProgress& progress);

private:
    void serve(RunLink& link, const BatchWork& work);
    void watch(const BatchProgress& progress);
    void cancel();
    void cancelOnError(const std::function<void()>& part);

    std::int64_t count_;
    std::vector<RunLink> links_;
    std::mutex mutex_; // Guards what follows.
    std::condition_variable threadEnded_;
    std::size_t threadsEnded_ = 0;
    std::int64_t started_ = 0;
    std::int64_t delivered_ = 0;
    bool cancelled_ = false;
    std::exception_ptr error_;
};

void RunBatch::cancel()
{
    cancelled_ = true;
    for (RunLink& link : links_)
        link.cancelled_ = true;
}

void RunBatch::cancelOnError(const std::function<void()>& part)
{
    try {
        part();
    } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!error_)
            error_ = std::current_exception();
        cancel();
    }
}

void RunBatch::serve(RunLink& link, const BatchWork& work)
{
    std::unique_lock lock(mutex_);
    while (started_ < count_ && !cancelled_) {
        const std::int64_t index = started_++;
        lock.unlock();
        const Delivery deliver = work(index, link);
        lock.lock();
        link.fraction_ = 0;
        if (!deliver)
            continue;
        ++delivered_;
        if (!deliver())
            count_ = started_;
    }
}

void RunBatch::watch(const BatchProgress& progress)
{
    std::unique_lock lock(mutex_);
    for (bool over = false; !over;) {
        double done = delivered_;
        for (const RunLink& link : links_)
            done += link.fraction_;
        over = threadsEnded_ == links_.size();
        if (progress && !progress(done) && !over)
            cancel();
        threadEnded_.wait_for(lock, std::chrono::milliseconds(50),
                              [this] { return threadsEnded_ == links_.size(); });
    }
}

bool RunBatch::run(const BatchWork& work, const BatchProgress& progress)
{
    std::vector<std::jthread> threads;
    cancelOnError([&] {
        for (RunLink& link : links_)
            threads.emplace_back([this, &link, &work] {
                cancelOnError([&] { serve(link, work); });
                const std::lock_guard lock(mutex_);
                ++threadsEnded_;
                threadEnded_.notify_one();
            });
        watch(progress);
    });
    threads.clear();
    if (error_)
        std::rethrow_exception(error_);
    return !cancelled_;
}

bool runBatch(std::int64_t count, int threads, const BatchWork& work, const BatchProgress& progress)
{
    return RunBatch(count, threads == kAllCores ? tbb::info::default_concurrency() : threads)
        .run(work, progress);
}

} // namespace warren
