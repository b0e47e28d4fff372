// A run that can be rewound: keyframes within a memory budget, a log of edits, and the branches they start.
#pragma once

#include "core/history/chart.h"
#include "core/history/edit.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace warren {

using BranchId = int;

struct BranchInfo {
    BranchId id = 0;
    std::string name; // Empty until the user gives one.
    Tick forkedAt = 0;
    Tick lastTick = 0;
    std::string cause;               // The label of the edit that started it.
    std::vector<BranchInfo> retries; // The other unnamed branches that fold into this entry, newest first.
};

struct HistoryOptions {
    std::int64_t budget = std::int64_t{512} << 20; // Bytes.
    int threads = kAllCores;
};

/// Told the tick reached as long work goes on. Returning false stops the work there.
using Progress = std::function<bool(Tick)>;

/// What undo and redo need to know of one edit. Any thread may hold or drop it.
using Receipt = std::shared_ptr<struct AppliedEdit>;

struct Branch;
struct Recording;

/// One thread at a time may use a history. A snapshot's keyframes are checked as they are used, so whatever
/// moves the playhead may throw an InputError; the playhead then stays where it was.
class History {
public:
    explicit History(DesignPtr design, HistoryOptions options = {});
    explicit History(Recording recording, HistoryOptions options = {});
    History(History&&) noexcept;
    History& operator=(History&&) noexcept;
    ~History();

    /// The run at the playhead. Only the history may step or change it. The floor in view stays as it moves.
    Simulation& simulation();

    Tick tick() const;
    /// The span of the current branch that can be reached.
    Tick firstTick() const;
    Tick lastTick() const;
    /// Later than firstTick() if the past ran under another version's behaviour. Before this tick, seeking
    /// stops at the last stored keyframe, and stepping starts a branch.
    Tick firstExactTick() const;
    /// The revision that the current branch ends on, which knows every species in its chart.
    const DesignPtr& lastDesign() const;

    /// Replays the next tick of this branch, or records a new one at its end.
    void step();
    /// Moves the playhead within the current branch. Returns false if `progress` stopped it on the way.
    bool seek(Tick tick, const Progress& progress = {});

    /// Applies and logs an edit at the playhead. In the past it starts a branch, and the old future stays.
    /// Throws an InputError, and changes nothing, if the edit does not fit the design.
    /// A change that names no floor is made on the one in view, unless it spans floors.
    /// A design from a file that holds some edits of this run is applied with those as `inFile`.
    Receipt apply(Edit edit, const std::string& label, std::span<const LoggedEditPtr> inFile = {});
    /// Returns to the branch and tick before the edit, and takes the edit out of the run. A branch that it
    /// started goes too, unless it has been named. Undo the newest edit first.
    void undo(const Receipt& receipt);
    /// Puts back the last edit undone, with the ticks that had run after it, and goes to the edit's tick.
    void redo(const Receipt& receipt);

    /// Whether edits or older behaviour led here, so that a restart of this design may give another world.
    bool differsFromFreshRun() const;
    /// The edits of this branch up to the playhead, oldest first.
    std::span<const LoggedEditPtr> edits() const;
    /// How many of those the design has taken in since, by being saved and loaded again.
    std::size_t absorbedEdits() const;
    /// Whether the design, or the world by hand, is changed later on this branch.
    bool hasLaterEdits() const;
    /// What was painted, placed and removed by hand on this branch up to the playhead, oldest first, less
    /// what the design has taken in.
    std::vector<Change> handMadeChanges() const;

    BranchId branch() const;
    /// The original, the named ones, and one entry for all unnamed retries: the current one, or the newest.
    std::vector<BranchInfo> branches() const;
    /// Keeps the playhead's tick, as far as the branch has run. An unknown id is an InputError, here and
    /// below.
    void switchTo(BranchId branch);
    void nameBranch(BranchId branch, const std::string& name);
    /// The last one cannot be deleted. Deleting the current one switches to another.
    void deleteBranch(BranchId branch);
    /// An independent history that holds only this branch, to run beside the current one. It starts at the
    /// branch's end and has a quarter of the budget.
    History follow(BranchId branch);

    std::int64_t memoryUsed() const;
    /// Whether what cannot be thinned out of several branches is past the budget, so that one has to go.
    bool branchesFillBudget() const;

    /// The current branch from `first` to `last`, in about `buckets` buckets a species or fewer. It can be
    /// that of one floor, from 0, but for its milestones.
    Chart chart(Tick first, Tick last, int buckets, int floor = kAllFloors) const;
    Chart chartOf(BranchId branch, Tick first, Tick last, int buckets, int floor = kAllFloors) const;
    /// With its record up to date. It is good until the history is next used.
    const Branch& currentBranch() const;
    /// Cheap enough for every tick, since the record's last census is left as it is.
    const Branch& peekBranch() const;

    /// Visits every tick from `first` to `last` of the current branch, in a simulation of its own, until
    /// `visit` returns false. The playhead stays where it is.
    void replay(Tick first, Tick last, const std::function<bool(Simulation&)>& visit) const;
    /// Likewise for the exact counts of each tick up to `last`. It replays only if the chart has coarsened.
    void visitCounts(Tick last, const std::function<bool(Tick, std::span<const std::int64_t>)>& visit) const;

    /// A copy that another thread can save. It compresses nothing, so it costs about a copy of the world.
    Recording recording();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace warren
