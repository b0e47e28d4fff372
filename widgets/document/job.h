// Long work on a thread of its own, with progress and cancelling. Only the newest work's result is delivered.
#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <type_traits>

namespace warren {

class Job;

/// The work's line to its job, for any thread.
class JobLink {
public:
    bool cancelled() const { return cancelled_; }
    /// Cheap enough to call for every tick. Returns false once the work should stop.
    bool report(double fraction);
    /// Runs `call` on the job's thread, unless the work is stale by then. For partial results.
    void post(std::function<void()> call);

private:
    friend class Job;

    std::mutex mutex_;
    Job* job_ = nullptr;
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> thousandths_ = -1;
    std::weak_ptr<JobLink> self_;
};

class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels, and does not wait. So work must hold only copies.
    ~Job() override;

    /// Cancels earlier work, runs `work(JobLink&)` in the background, and then `done(result)` here.
    /// If the work throws, failed() is emitted instead.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        using Result = std::decay_t<std::invoke_result_t<Work, JobLink&>>;
        launch(
            [work = std::move(work), done = std::move(done)](JobLink& link) mutable -> std::function<void()> {
                return [done, result = std::make_shared<Result>(work(link))] { done(std::move(*result)); };
            });
    }
    void cancel();
    bool isRunning() const { return link_ != nullptr; }

signals:
    void runningChanged(bool running);
    void progressed(double fraction);
    /// Plain text.
    void failed(const QString& message);

private:
    void launch(std::function<std::function<void()>(JobLink&)> work);
    void disown();

    std::shared_ptr<JobLink> link_;
};

} // namespace warren
