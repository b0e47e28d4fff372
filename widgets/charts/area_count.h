// A species counted in a part of a floor, and its record over a run. Counting only looks at the world.
#pragma once

#include "core/history/history.h"

#include <QString>

#include <mutex>
#include <optional>

namespace warren {

struct AreaCount {
    SpeciesId species =
        kNoSpecies; // With none, it is of the open cells of the whole floor, or of all floors.
    int floor = 0;
    Rect area;
    std::string zone; // If it has one, the area is that zone as it lies at each tick.

    bool operator==(const AreaCount&) const = default;
};

/// As the species list counts them: of some plants, only the ripe.
std::int64_t countIn(const Simulation& simulation, const AreaCount& count);

/// Such as "vole in 20×14 at 3,5". The design has to know the species.
QString nameOf(const AreaCount& count, const Design& design);

/// One count over the current branch. Ticks that are played are counted as they pass, and the others have to
/// be replayed. Any thread may use it.
class CountRecord {
public:
    /// Ticks that are missing. A revision lasts until the past that it describes changes.
    struct Gap {
        Range ticks;
        int revision = 0;
    };

    explicit CountRecord(AreaCount count, std::size_t mostBuckets = 32768)
        : count_(std::move(count)), mostBuckets_(mostBuckets)
    {
    }

    const AreaCount& count() const { return count_; }

    /// Forgets what is not true of the current branch, and counts at the playhead.
    void follow(History& history);
    std::optional<Gap> firstGap() const;
    /// Counts a tick of a replay. False if the replay is of a past that has changed since.
    bool fill(const Simulation& past, int revision);
    /// About that many or fewer, from the start up to the first gap.
    std::vector<Bucket> buckets(int wanted) const;

private:
    std::size_t indexOf(Tick tick) const { return tick / stride_ - run_.min / stride_; }
    /// The last tick that a bucket has to hold.
    Tick endOf(const Bucket& bucket) const;
    void forgetFrom(Tick tick);
    void coverRun();
    void note(const Simulation& simulation);

    const AreaCount count_;
    const std::size_t mostBuckets_;
    mutable std::mutex mutex_;
    std::vector<LoggedEditPtr> edits_; // Of the branch that it follows. Equal edits give equal worlds.
    Range run_{-1, -1};
    Tick stride_ = 1; // A power of two.
    std::vector<Bucket>
        buckets_; // One for each stride. Each is filled from its first tick, and may be empty.
    int revision_ = 0;
};

} // namespace warren
