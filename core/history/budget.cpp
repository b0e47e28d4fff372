// Which worlds a history keeps, and how it stays inside its memory budget.
#include "core/history/history_state.h"
#include "core/history/keyframe.h"
#include "core/history/thinning.h"

#include <malloc.h>

namespace warren {
namespace {

constexpr std::size_t kMostNearby = 16;
/// Forking and saving copy a record, so it stays small under any budget.
constexpr std::int64_t kMostRecordBytes = 32 << 20;
constexpr std::int64_t kWorthTrimming = 1 << 19;
constexpr Tick kTicksBetweenFits = 256;

} // namespace

void History::State::addKeyframe()
{
    keyframePacing.run([&] {
        const Keyframe keyframe = packed(simulation.floors());
        branch().keyframes.emplace(playhead, keyframe);
        storedBytes += bytesOf(keyframe);
    });
    fitBudget();
}

void History::State::addNearby(Moment moment, const DungeonView& floors)
{
    const auto room = std::min<std::size_t>(kMostNearby, options.budget / 8 / bytesOf(floors));
    // Those after the playhead go first, then the earliest. Copying over one reuses its memory.
    NearbyWorld copy;
    while (!nearby.empty() && nearby.size() >= room) {
        const auto [earliest, latest] = std::ranges::minmax_element(nearby, {}, &NearbyWorld::moment);
        const auto spare = latest->moment > playhead ? latest : earliest;
        copy = std::move(*spare);
        nearby.erase(spare);
    }
    if (room == 0)
        return;
    copy.moment = moment;
    copy.floors.assign(floors.begin(), floors.end());
    nearby.push_back(std::move(copy));
}

void History::State::keepWorlds(Pacing::Clock::duration work)
{
    keyframePacing.add(work);
    nearbyPacing.add(work);
    // A replay adds keyframes only where they have been thinned out, not wherever the clock differs a little.
    const bool recording = atEnd();
    if (branch().keyframes.contains(playhead))
        keyframePacing.restart();
    else if (keyframePacing.due(recording ? 1 : 2))
        addKeyframe();
    if (recording && playhead.tick % kTicksBetweenFits == 0)
        fitBudget();

    if (nearbyPacing.due())
        nearbyPacing.run([&] { addNearby(playhead, simulation.floors()); });
}

std::vector<Branch*> History::State::everyBranch()
{
    std::vector<Branch*> all{&branch()};
    for (Branch& other : branches)
        if (&other != all.front())
            all.push_back(&other);
    for (Undone& entry : undone)
        all.push_back(&entry.branch);
    return all;
}

std::int64_t History::State::memoryUsed()
{
    std::int64_t bytes = storedBytes;
    for (const NearbyWorld& kept : nearby)
        bytes += bytesOf(kept.floors);
    for (const Branch* one : everyBranch())
        bytes += one->record.bytes();
    return bytes;
}

void History::State::recount()
{
    std::erase_if(undone, [](const Undone& entry) { return entry.receipt.expired(); });
    const std::vector<Branch*> all = everyBranch();
    storedBytes = keyframeBytes(all) + editBytes(all);
    fitBudget();
}

void History::State::fitBudget()
{
    const std::vector<Branch*> all = everyBranch();
    const std::int64_t share = options.budget / 16;
    std::int64_t used = storedBytes;
    for (Branch* one : all) {
        fit(one->record,
            std::min(kMostRecordBytes, one == all.front() ? share : 2 * share / std::ssize(all)));
        used += one->record.bytes();
    }
    // An eighth is for the nearby worlds, and a little for the record to grow until the next time.
    const std::int64_t room = options.budget - options.budget / 8 - share / 2;
    if (used <= room)
        return;
    // Thinning looks at every keyframe, so it frees enough to last a while.
    const std::int64_t freed = thinKeyframes(all, used - room + share / 2);
    storedBytes -= freed;
    // Later keyframes seldom fit the holes, which would add half again to the process's memory.
    if (freed > kWorthTrimming)
        malloc_trim(0);
}

std::int64_t History::memoryUsed() const
{
    return state_->memoryUsed();
}

bool History::branchesFillBudget() const
{
    return state_->branches.size() > 1 && memoryUsed() > state_->options.budget;
}

} // namespace warren
