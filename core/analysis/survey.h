// The figures of a level or of a whole dungeon, small enough to keep for thousands of seeds.
#pragma once

#include "core/analysis/level_analysis.h"
#include "core/analysis/playthrough.h"

#include <functional>

namespace warren {

/// The cells of each kind of terrain that has any, by its name.
using KindCounts = std::map<std::string, int>;

/// All that a survey reads. Both lists are by floor.
struct Site {
    std::vector<Layout> layouts;
    std::vector<KindCounts> kinds;

    bool operator==(const Site& other) const;
};

/// `kinds` may be empty, and `names` are by KindId.
KindCounts kindCountsOf(const Grid<KindId>& kinds, std::span<const std::string> names);
Site siteOf(const DungeonView& floors, const Design& design);

struct Survey {
    /// What one floor holds, or all of them.
    struct Part {
        Playthrough play;
        KindCounts kinds;
        int gapCells = 0;
    };
    /// It is played alone, from its stairs up to its stairs down, with the keys of the floors above.
    struct Floor : Part {
        LevelMetrics metrics;
    };

    Part whole;
    std::vector<Floor> floors;
    std::vector<std::string> warnings; // About what cannot be reached.

    int floorCount() const { return static_cast<int>(floors.size()); }
    /// Whether it is one floor of the four plain terrains, with no object but a start and an exit.
    bool isPlain() const;
};

/// `keep` is handed each floor's whole analysis, which the survey drops.
Survey surveyOf(const Site& site, const std::function<void(int floor, LevelAnalysis)>& keep = {});
Survey surveyOf(const DungeonView& floors, const Design& design);

/// Such as "12 rooms, 3 big loops, 140 steps", or for a dungeon "3 floors, 31 rooms, 702 steps".
std::string summaryOf(const Survey& survey);

/// In sentences: whether it can be finished, and each gate that has a way round.
std::vector<std::string> verdictOf(const Survey& survey);

} // namespace warren
