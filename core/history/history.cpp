// The playhead: stepping, seeking, and reading the past.
#include "core/history/history_state.h"
#include "core/history/keyframe.h"
#include "core/io/input_error.h"

#include <fmt/format.h>

namespace warren {
namespace {

/// Takes a simulation one edit or one tick along a branch.
void advance(Simulation& simulation, Moment& moment, const Branch& branch)
{
    if (moment.edits < std::ssize(branch.edits) && branch.edits[moment.edits]->tick == moment.tick) {
        applyEdit(simulation, branch.edits[moment.edits++]->edit);
    } else {
        simulation.step();
        ++moment.tick;
    }
}

Simulation restored(const Branch& branch, Moment keyframe, int threads, int inView = 0)
{
    Simulation simulation(branch.designAt(keyframe), unpacked(branch, keyframe), threads);
    simulation.lookAt(inView);
    return simulation;
}

/// The moment itself, or the keyframe before it if the ticks between cannot be replayed.
Moment reachable(const Branch& branch, Moment moment)
{
    const Moment keyframe = branch.keyframeFor(moment).first;
    return keyframe.tick < moment.tick && keyframe.tick < branch.foreignUntil ? keyframe : moment;
}

} // namespace

Moment History::State::lastKept(Branch& target, Moment moment)
{
    Moment last = target.keyframeFor(moment).first;
    for (const NearbyWorld& kept : nearby)
        if (&target == &branch() && kept.moment <= moment)
            last = std::max(last, kept.moment);
    return last;
}

Simulation History::State::startFrom(Branch& target, Moment kept)
{
    const auto copy = std::ranges::find(nearby, kept, &NearbyWorld::moment);
    if (&target != &branch() || copy == nearby.end())
        return restored(target, kept, options.threads);
    return {target.designAt(kept), copy->floors, options.threads};
}

void History::State::recordTick()
{
    if (playhead.tick >= kMaxTick)
        throw InputError(fmt::format("a run cannot go past tick {}", kMaxTick));
    wasLiving.assign(simulation.living().begin(), simulation.living().end());
    const auto start = Pacing::Clock::now();
    simulation.step();
    ++playhead.tick;
    const auto work = Pacing::Clock::now() - start;
    extend(branch().record, simulation, wasLiving);
    keepWorlds(work);
}

void History::State::closeEnd()
{
    if (!atEnd())
        return;
    branch().record.lastCensus = storedCensus(simulation);
    if (!branch().keyframes.contains(playhead))
        addKeyframe();
}

bool History::State::moveTo(Branch& target, Moment moment, const Progress& progress)
{
    moment = reachable(target, moment);
    const bool sameBranch = &target == &branch();
    const Moment start = lastKept(target, moment);
    if (!sameBranch || playhead < start || playhead > moment) {
        const int inView = simulation.floorInView();
        simulation = startFrom(target, start);
        simulation.lookAt(inView);
        playhead = start;
        keyframePacing.restart();
        nearbyPacing.restart();
    }
    if (!sameBranch) {
        current = &target - branches.data();
        nearby.clear();
    }

    while (playhead < moment) {
        const bool betweenTicks = playhead == target.endOf(playhead.tick);
        if (progress && betweenTicks && !progress(playhead.tick))
            return false;
        const auto began = Pacing::Clock::now();
        advance(simulation, playhead, target);
        keepWorlds(Pacing::Clock::now() - began);
    }
    return true;
}

void History::State::scoutBack()
{
    // In a larger world, starting a second simulation would cost each step more than the one step saves.
    constexpr std::int64_t kLargestWorld = 4 << 20;
    constexpr auto kEffort = std::chrono::milliseconds(4);
    const Tick keyframe = branch().keyframeFor(playhead).first.tick;
    if (keyframe <= std::max(branch().record.first, branch().foreignUntil) ||
        bytesOf(simulation.floors()) > std::min(kLargestWorld, options.budget / 128))
        return;
    const Moment goal = branch().endOf(keyframe - 1);
    Moment moment = lastKept(branch(), goal);
    if (moment == goal)
        return;
    Simulation scout = startFrom(branch(), moment);
    for (const auto until = Pacing::Clock::now() + kEffort; moment < goal && Pacing::Clock::now() < until;)
        advance(scout, moment, branch());
    addNearby(moment, scout.floors());
}

History::History(DesignPtr design, HistoryOptions options)
    : state_(std::make_unique<State>(Simulation(design, options.threads), options))
{
    Simulation& start = state_->simulation;
    state_->branches.push_back(
        {.size = start.world().size(), .firstDesign = std::move(design), .record = startRecord(start)});
    state_->addKeyframe();
}

History::History(Recording recording, HistoryOptions options)
    : state_(std::make_unique<State>(
          Simulation(recording.branches[recording.current].designAt(recording.playhead),
                     std::move(recording.floors), options.threads),
          options))
{
    state_->branches = std::move(recording.branches);
    state_->current = recording.current;
    state_->playhead = recording.playhead;
    state_->nextId = state_->branches.back().id + 1;
    state_->recount();
}

History::History(History&&) noexcept = default;
History& History::operator=(History&&) noexcept = default;
History::~History() = default;

Simulation& History::simulation()
{
    return state_->simulation;
}

Tick History::tick() const
{
    return state_->playhead.tick;
}

Tick History::firstTick() const
{
    return state_->branch().record.first;
}

Tick History::lastTick() const
{
    return state_->branch().record.last;
}

Tick History::firstExactTick() const
{
    return std::max(firstTick(), state_->branch().foreignUntil);
}

const DesignPtr& History::lastDesign() const
{
    return state_->branch().designAt(state_->branch().end());
}

void History::step()
{
    State& state = *state_;
    if (state.branch().sealed || tick() < state.branch().foreignUntil)
        state.fork();
    if (tick() < lastTick()) {
        state.moveTo(state.branch(), state.branch().endOf(tick() + 1));
        return;
    }
    if (!state.atEnd())
        state.moveTo(state.branch(), state.branch().end());
    state.recordTick();
}

bool History::seek(Tick tick, const Progress& progress)
{
    const Moment moment = state_->branch().endOf(std::clamp(tick, firstTick(), lastTick()));
    if (moment == state_->playhead)
        return true;
    state_->closeEnd();
    const bool stepsBack = moment.tick == state_->playhead.tick - 1;
    if (!state_->moveTo(state_->branch(), moment, progress))
        return false;
    if (stepsBack)
        state_->scoutBack();
    return true;
}

Chart History::chart(Tick first, Tick last, int buckets, int floor) const
{
    return chartOf(branch(), first, last, buckets, floor);
}

Chart History::chartOf(BranchId branch, Tick first, Tick last, int buckets, int floor) const
{
    if (state_->atEnd())
        state_->branch().record.lastCensus = storedCensus(state_->simulation);
    const Branch& shown = state_->require(branch);
    Chart chart = chartFrom(shown.record, first, last, buckets, floor);
    std::vector<Milestone> edits;
    for (const auto& edit : shown.edits)
        if (Range{chart.first, chart.last}.contains(edit->tick) &&
            !std::holds_alternative<ClientMove>(edit->edit))
            edits.push_back({Milestone::Kind::Edit, edit->tick, kNoSpecies, edit->label});
    const std::vector<Milestone> recorded = std::exchange(chart.milestones, {});
    std::ranges::merge(recorded, edits, std::back_inserter(chart.milestones), {}, &Milestone::tick,
                       &Milestone::tick);
    return chart;
}

const Branch& History::currentBranch() const
{
    if (state_->atEnd())
        state_->branch().record.lastCensus = storedCensus(state_->simulation);
    return state_->branch();
}

const Branch& History::peekBranch() const
{
    return state_->branch();
}

void History::replay(Tick first, Tick last, const std::function<bool(Simulation&)>& visit) const
{
    const Branch& branch = state_->branch();
    const int threads = state_->options.threads;
    first = std::max(first, firstTick());
    last = std::min(last, lastTick());

    Tick visited = -1;
    for (const auto& [moment, keyframe] : branch.keyframes) {
        if (moment.tick >= branch.foreignUntil || moment.tick > last)
            break;
        if (moment.tick < first || std::exchange(visited, moment.tick) == moment.tick)
            continue;
        if (Simulation stored = restored(branch, moment, threads, state_->simulation.floorInView());
            !visit(stored))
            return;
    }

    first = std::max(first, branch.foreignUntil);
    if (first > last)
        return;
    Moment moment = branch.keyframeFor(branch.endOf(first)).first;
    Simulation simulation = restored(branch, moment, threads, state_->simulation.floorInView());
    for (Tick tick = first; tick <= last; ++tick) {
        for (const Moment next = branch.endOf(tick); moment < next;)
            advance(simulation, moment, branch);
        if (!visit(simulation))
            return;
    }
}

void History::visitCounts(Tick last,
                          const std::function<bool(Tick, std::span<const std::int64_t>)>& visit) const
{
    const Record& record = state_->branch().record;
    if (record.tallyTicks > 1) {
        replay(record.first, last, [&](Simulation& past) { return visit(past.tick(), past.counts()); });
        return;
    }
    std::vector<std::int64_t> counts(record.species());
    for (Tick tick = record.first; tick <= std::min(last, record.last); ++tick) {
        for (std::size_t species = 0; species < counts.size(); ++species)
            counts[species] = tick == record.last
                                  ? record.lastCounts[record.seriesOf(species)]
                                  : record.tallies[record.seriesOf(species)][tick - record.first].sum;
        if (!visit(tick, counts))
            return;
    }
}

Recording History::recording()
{
    if (state_->atEnd())
        state_->branch().record.lastCensus = storedCensus(state_->simulation);
    return {state_->branches, state_->current, state_->playhead, state_->simulation.floors().copy()};
}

} // namespace warren
