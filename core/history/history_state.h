// The inside of a History, shared by the files that implement it.
#pragma once

#include "core/history/history.h"
#include "core/history/pacing.h"
#include "core/history/recording.h"

#include <set>

namespace warren {

/// Never changes once it is made, so any thread may hold it.
struct AppliedEdit {
    std::shared_ptr<const LoggedEdit> edit;
    Moment before;
    BranchId from = 0; // The playhead's branch before the edit,
    BranchId onto = 0; // and after it.
};

struct History::State {
    /// A branch as it was before an undo, kept for as long as anyone could ask to redo.
    struct Undone {
        std::weak_ptr<AppliedEdit> receipt;
        Branch branch;
    };

    /// An unpacked world of the current branch, which makes a short step back quick.
    struct NearbyWorld {
        Moment moment;
        Dungeon floors;
    };

    State(Simulation start, HistoryOptions chosen) : options(chosen), simulation(std::move(start)) {}

    Branch& branch() { return branches[current]; }
    bool atEnd() { return playhead == branch().end(); }
    Branch* find(BranchId id);
    /// Throws InputError.
    Branch& require(BranchId id);

    /// The last moment up to this one whose world is kept, and a simulation that starts from such a world.
    Moment lastKept(Branch& target, Moment moment);
    Simulation startFrom(Branch& target, Moment kept);

    void recordTick();
    /// Gives the end its keyframe and its census if the playhead is there, so that the playhead can leave.
    void closeEnd();
    /// The branch has to be one of `branches`. Call closeEnd() first, unless the end is about to be dropped.
    bool moveTo(Branch& target, Moment moment, const Progress& progress = {});
    /// Replays a little more of the ticks before the playhead's keyframe, so that stepping back past that
    /// keyframe will not have to replay them all at once.
    void scoutBack();
    /// Makes a new current branch that ends at the playhead.
    void fork();
    void remove(BranchId id);

    void addKeyframe();
    void addNearby(Moment moment, const DungeonView& floors);
    void keepWorlds(Pacing::Clock::duration work);
    /// The current one first, and the undone ones too.
    std::vector<Branch*> everyBranch();
    std::int64_t memoryUsed();
    /// For when branches or edits have come or gone.
    void recount();
    void fitBudget();

    HistoryOptions options;
    Simulation simulation;
    Moment playhead;
    std::vector<Branch> branches; // By rising id.
    std::size_t current = 0;
    BranchId nextId = 1;
    std::vector<Undone> undone;
    /// The revisions at tick 0 that left the world just as a fresh run of them starts.
    std::set<std::weak_ptr<const LoggedEdit>, std::owner_less<>> freshStarts;

    std::vector<NearbyWorld> nearby;
    Pacing keyframePacing{9, std::chrono::milliseconds(8)};
    Pacing nearbyPacing{40, std::chrono::milliseconds(5)};
    std::int64_t storedBytes = 0; // Keyframes and edits.
    std::vector<std::int64_t> wasLiving;
};

} // namespace warren
