// A scenario as its file gives it, fitted to the size that it will run at.
#pragma once

#include "core/io/input_error.h"
#include "core/language/change.h"
#include "core/world/level.h"
#include "core/world/units.h"

#include <memory>
#include <string>
#include <vector>

namespace warren {

struct LevelContents;

/// Happens `delay` ticks after the end of the first tick at which all its conditions hold, and may then
/// repeat.
struct Event {
    std::string name;
    Tick at = 0;
    std::int32_t openCells = 0;
    Tick stalled = 0;
    Tick delay = 0;
    Tick every = 0;
    std::vector<Change> changes;
    Place place;
    /// It waits for all floors, and happens on all at once. The first floor has it. Of a dungeon's events,
    /// only one that just waits for open cells can happen floor by floor.
    bool isJoint = false;
    std::vector<bool> inLevel; // For each change: the level has brought its result, so it is passed over.
};

/// A named cell for exports. `start` and `exit` win over the computed ones.
struct Marker {
    std::string name;
    Point cell;
};

/// Rock is solid inside a border of bedrock; Open is floor with no border.
enum class Start { Rock, Open, Level };

/// The order of the species in a tick.
enum class Turns { Shuffled, Listed, Together };

/// How one level starts, and what happens to it.
struct FloorScript {
    std::string title;
    Start start = Start::Rock;
    std::shared_ptr<const Level> level;            // For Start::Level,
    std::shared_ptr<const Grid<KindId>> kinds;     // with this if it has any.
    std::shared_ptr<const LevelContents> contents; // Likewise.
    std::vector<Change> setUp;
    std::vector<bool> setUpInLevel; // As an event's.
    std::vector<Event> events;
    std::vector<Marker> markers;
    std::uint64_t salt = 0; // For its world.
};

/// Its script is what its own file and parts say.
struct Scenario : FloorScript {
    std::string name;
    std::string about;
    std::string overlay; // One of overlaysOf(), or empty.
    Size size;
    std::uint64_t seed = 1;
    Tick ticks = 0;
    Turns turns = Turns::Shuffled;
    bool drawingIsMoved = false; // Its size is not its file's, and what it paints has kept its shape.
    /// Empty unless it is a dungeon. They have its events and markers after their own, and its `setUp`
    /// follows theirs.
    std::vector<FloorScript> floors;

    int floorCount() const { return std::max(1, static_cast<int>(floors.size())); }
    /// By a world's `floor`.
    const FloorScript& floor(int index) const { return floors.empty() ? *this : floors[index]; }
};

} // namespace warren
