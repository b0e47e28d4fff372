#include "widgets/document/worker.h"

#include <QLocale>

namespace warren {
namespace {

using namespace std::chrono_literals;

constexpr auto kFrameGap = 16ms;
constexpr auto kFlatOutFrameGap = 40ms;
constexpr auto kLongestFrameGap = 500ms;
/// A run that cannot keep its pace spends this many times as long on ticks as on frames.
constexpr int kTicksToFrames = 25;
constexpr auto kLongestCatchUp = 100ms;

/// Has the simulation look at the run's floor, or at the one to which the selected creature has climbed.
void keepFloorInView(Run& run)
{
    Simulation& simulation = run.history.simulation();
    if (simulation.floorCount() > 1 && run.selection.creature != 0)
        for (const World& world : simulation.floors())
            if (findCreature(world, run.selection.species, run.selection.creature))
                run.floor = world.floor;
    simulation.lookAt(run.floor);
}

ScenePtr sceneFor(Run& run, View view, const Frame& frame)
{
    if (view.follows && frame.selected) {
        view.cells.x = frame.selected->cell.x - view.cells.width / 2;
        view.cells.y = frame.selected->cell.y - view.cells.height / 2;
    }
    Simulation& simulation = run.history.simulation();
    Scene scene = sceneOf(simulation.world(), frame.design, view, run.hidden);
    if (view.tint) {
        scene.tint = view.tint;
        view.tint->fill(simulation, scene);
    }
    return std::make_shared<const Scene>(std::move(scene));
}

} // namespace

Frame figuresOf(History& history)
{
    Simulation& simulation = history.simulation();
    const World& world = simulation.world();
    const std::span<const std::int64_t> onFloor = simulation.countsOn(world.floor);
    return {.design = simulation.design(),
            .seed = world.seed,
            .size = world.size(),
            .floor = world.floor,
            .tick = history.tick(),
            .firstTick = history.firstTick(),
            .lastTick = history.lastTick(),
            .branch = history.branch(),
            .differsFromFreshRun = history.differsFromFreshRun(),
            .memoryUsed = history.memoryUsed(),
            .counts = {simulation.counts().begin(), simulation.counts().end()},
            .living = {simulation.living().begin(), simulation.living().end()},
            .countsOnFloor = {onFloor.begin(), onFloor.end()},
            .openCells = simulation.openCellsOn(world.floor)};
}

QString messageOf(const std::exception& error)
{
    return dynamic_cast<const std::bad_alloc*>(&error) ? Document::tr("There is not enough memory for that.")
                                                       : QString::fromUtf8(error.what());
}

Worker::Worker(Run run, Listener listener)
    : run_(std::move(run)), listener_(std::move(listener)), thread_([this] { loop(); })
{
}

Worker::~Worker()
{
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

int Worker::enqueue(Entry entry)
{
    tasksGiven_ += entry.isCounted ? 1 : 0;
    {
        const std::scoped_lock lock(mutex_);
        queue_.push_back(std::move(entry));
        hasTasks_ = true;
    }
    wake_.notify_one();
    return tasksGiven_;
}

int Worker::submit(Task task)
{
    newestInSeries_.reset();
    return enqueue({std::move(task)});
}

int Worker::submitInSeries(int series, std::function<void(Run&, const Overtaken&)> task)
{
    if (newestInSeries_ && series == series_)
        *newestInSeries_ = true;
    series_ = series;
    newestInSeries_ = std::make_shared<Overtaken>(false);
    return enqueue({[task = std::move(task), overtaken = newestInSeries_](Run& run) {
        if (!*overtaken)
            task(run, *overtaken);
    }});
}

int Worker::adjust(Task task)
{
    return enqueue({std::move(task)});
}

void Worker::consult(Task task)
{
    enqueue({std::move(task), false});
}

void Worker::frameTaken()
{
    {
        const std::scoped_lock lock(mutex_);
        frameWanted_ = true;
    }
    wake_.notify_one();
}

void Worker::loop()
{
    while (!stopping_) {
        if (hasTasks_)
            doTasks();
        const auto now = Clock::now();
        if (frameStale_ && frameWanted_ && now >= frameDue_)
            guarded([&] { publish(now); });
        if (run_.playing && now >= tickDue_)
            guarded([&] { playTick(now); });
        else
            rest();
    }
}

void Worker::rest()
{
    std::unique_lock lock(mutex_);
    if (stopping_ || hasTasks_)
        return;
    auto until = run_.playing ? tickDue_ : Clock::now() + 1h;
    if (frameStale_ && frameWanted_)
        until = std::min(until, frameDue_);
    wake_.wait_until(lock, until);
}

void Worker::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception& error) {
        run_.playing = false;
        listener_.failed(messageOf(error));
    }
}

void Worker::doTasks()
{
    std::vector<Entry> entries;
    {
        const std::scoped_lock lock(mutex_);
        entries.swap(queue_);
        hasTasks_ = false;
    }
    const bool wasPlaying = run_.playing;
    const double oldSpeed = run_.speed;
    for (const Entry& entry : entries) {
        if (stopping_)
            return;
        keepFloorInView(run_);
        guarded([&] { entry.task(run_); });
        if (entry.isCounted) {
            ++tasksDone_;
            frameStale_ = true;
            frameDue_ = {};
        }
    }
    if (run_.playing != wasPlaying || run_.speed != oldSpeed) {
        tickDue_ = countedSince_ = Clock::now();
        ticksCounted_ = 0;
        ticksPerSecond_ = 0;
    }
}

bool Worker::advance()
{
    History& history = run_.history;
    const auto haltIfExploded = [&] {
        const Simulation& simulation = history.simulation();
        if (simulation.exploded())
            halt(Document::tr("The population has exploded: there are more than %L1 creatures. Rewind, or "
                              "change the rules that breed them.")
                     .arg(simulation.creatureLimit()));
        return simulation.exploded();
    };
    if (stopping_ || haltIfExploded())
        return false;
    if (history.tick() >= kMaxTick) {
        halt(Document::tr("A run cannot go past tick %L1.").arg(kMaxTick));
        return false;
    }
    if (history.tick() == history.lastTick() && history.branchesFillBudget()) {
        run_.playing = false;
        frameStale_ = true;
        listener_.budgetFilled();
        return false;
    }
    history.step();
    frameStale_ = true;
    return !haltIfExploded();
}

void Worker::halt(const QString& reason)
{
    run_.playing = false;
    frameStale_ = true;
    listener_.halted(reason);
}

void Worker::playTick(Clock::time_point now)
{
    if (run_.speed != kFlatOut)
        tickDue_ = std::max(tickDue_, now - kLongestCatchUp) +
                   std::chrono::duration_cast<Clock::duration>(1.0s / run_.speed);
    if (!advance())
        return;
    ++ticksCounted_;
    for (const auto& [name, brake] : run_.brakes)
        if (const QString reason = brake(run_.history); !reason.isEmpty())
            halt(reason);
}

void Worker::publish(Clock::time_point now)
{
    frameStale_ = false;
    if (const auto counted = now - countedSince_; counted >= 1s) {
        ticksPerSecond_ = ticksCounted_ / (counted / 1.0s);
        ticksCounted_ = 0;
        countedSince_ = now;
    }

    keepFloorInView(run_);
    Frame frame = figuresOf(run_.history);
    frame.warnings = run_.history.simulation().takeWarnings();
    frame.ticksPerSecond = run_.playing ? ticksPerSecond_ : 0;
    const SpeciesId species = run_.selection.species;
    if (const Creature* found =
            findCreature(run_.history.simulation().world(), species, run_.selection.creature)) {
        frame.selected = {found->id, found->cell, species, found->facing, found->has(Creature::Hidden)};
        frame.selectedTarget = found->target;
    }
    for (const auto& [viewer, view] : run_.views)
        frame.scenes[viewer] = sceneFor(run_, view, frame);

    const bool behind = run_.playing && (run_.speed == kFlatOut || tickDue_ < now - kLongestCatchUp / 2);
    frameDue_ = now + (behind ? std::clamp<Clock::duration>((Clock::now() - now) * kTicksToFrames,
                                                            kFlatOutFrameGap, kLongestFrameGap)
                              : kFrameGap);
    frameWanted_ = false;
    listener_.frameMade(std::make_shared<const Frame>(std::move(frame)), tasksDone_);
}

} // namespace warren
