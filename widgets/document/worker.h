// The thread that owns a document's history. It carries out tasks, plays the run, and makes frames.
#pragma once

#include "widgets/document/document.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace warren {

/// All that the worker's thread may touch.
struct Run {
    History history;
    bool playing = false;
    double speed = kFlatOut;
    std::map<QString, Brake> brakes;
    std::map<Viewer, View> views;
    int floor = 0;
    Selection selection;
    SpeciesSet hidden;
};

/// A frame without scenes.
Frame figuresOf(History& history);

/// What an exception says to the user.
QString messageOf(const std::exception& error);

class Worker {
public:
    /// Each is called on the worker's thread.
    struct Listener {
        std::function<void(FramePtr, int tasks)> frameMade;
        std::function<void(QString)> halted;
        std::function<void()> budgetFilled;
        std::function<void(QString)> failed;
    };
    using Task = std::function<void(Run&)>;
    using Overtaken = std::atomic<bool>;

    Worker(Run run, Listener listener);
    /// Waits for no more than the tick or the task in hand.
    ~Worker();

    /// Changes the history, or whether it plays. Returns the task's number, which frames count up to.
    int submit(Task task);
    /// A task that is told when the next one is of the same series, which makes the rest of it pointless.
    int submitInSeries(int series, std::function<void(Run&, const Overtaken&)> task);
    /// Changes only what frames show.
    int adjust(Task task);
    /// Changes nothing.
    void consult(Task task);
    int tasksGiven() const { return tasksGiven_; }

    /// One frame is on its way at a time, so a busy window is never flooded.
    void frameTaken();

    /// For tasks. Takes one tick, unless the run cannot go on; false if it has halted.
    bool advance();
    bool isStopping() const { return stopping_; }

private:
    using Clock = std::chrono::steady_clock;
    struct Entry {
        Task task;
        bool isCounted = true;
    };

    int enqueue(Entry entry);
    void loop();
    void doTasks();
    void playTick(Clock::time_point now);
    void publish(Clock::time_point now);
    void halt(const QString& reason);
    void guarded(const std::function<void()>& work);
    void rest();

    // The window's thread.
    int tasksGiven_ = 0;
    int series_ = 0;
    std::shared_ptr<Overtaken> newestInSeries_;

    // Both threads.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Entry> queue_;
    std::atomic<bool> hasTasks_ = false;
    std::atomic<bool> frameWanted_ = true;
    std::atomic<bool> stopping_ = false;

    // The worker's thread.
    Run run_;
    Listener listener_;
    int tasksDone_ = 0;
    bool frameStale_ = true;
    Clock::time_point tickDue_;
    Clock::time_point frameDue_;
    Clock::time_point countedSince_;
    int ticksCounted_ = 0;
    double ticksPerSecond_ = 0;

    std::thread thread_;
};

} // namespace warren
