#include "widgets/document/job.h"

#include "widgets/document/worker.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace warren {
namespace {

/// Qt itself waits for the pool only after it has torn down the fonts and images that work may be using.
void awaitJobsAtExit()
{
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}

} // namespace

bool JobLink::report(double fraction)
{
    const int thousandths = static_cast<int>(fraction * 1000);
    if (thousandths_.exchange(thousandths) != thousandths)
        post([this, fraction] { emit job_->progressed(fraction); });
    return !cancelled_;
}

void JobLink::post(std::function<void()> call)
{
    const std::scoped_lock lock(mutex_);
    if (!job_)
        return;
    QMetaObject::invokeMethod(
        job_,
        [self = self_.lock(), call = std::move(call)] {
            if (self->job_)
                call();
        },
        Qt::QueuedConnection);
}

Job::~Job()
{
    disown();
}

void Job::disown()
{
    if (const auto link = std::exchange(link_, {})) {
        const std::scoped_lock lock(link->mutex_);
        link->job_ = nullptr;
        link->cancelled_ = true;
    }
}

void Job::cancel()
{
    if (!isRunning())
        return;
    disown();
    emit runningChanged(false);
}

void Job::launch(std::function<std::function<void()>(JobLink&)> work)
{
    const bool wasRunning = isRunning();
    disown();
    link_ = std::make_shared<JobLink>();
    link_->job_ = this;
    link_->self_ = link_;

    static std::once_flag once;
    std::call_once(once, awaitJobsAtExit);
    // The pool grows, so that a save never queues behind a sweep.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), pool.activeThreadCount() + 2));
    pool.start([this, link = link_, work = std::move(work)] {
        std::function<void()> finish;
        try {
            finish = work(*link);
        } catch (const std::exception& error) {
            finish = [this, message = messageOf(error)] { emit failed(message); };
        }
        link->post([this, finish = std::move(finish)] {
            disown();
            const QPointer<Job> alive = this;
            finish();
            if (alive && !isRunning())
                emit runningChanged(false);
        });
    });
    if (!wasRunning)
        emit runningChanged(true);
}

} // namespace warren
