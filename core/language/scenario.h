// A scenario as its file gives it, fitted to the size that it will run at.
#pragma once

#include "core/io/input_error.h"
#include "core/language/clause.h"
#include "core/world/level.h"
#include "core/world/units.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace warren {

/// Puts creatures or plants on the level: `count` of them, or one on each suitable cell with chance
/// `density`.
struct Release {
    SpeciesId species = 0;
    std::int32_t count = 0;
    Chance density = 0;
    std::optional<Point> at; // All start here, or as near as they can.
    std::optional<Rect> area;
    Chance ripe = kCertain;
    Range age;
    std::optional<Facing> facing; // Without it, each faces any way.
    StateId state = 0;            // 0 for the first.
    bool replacesPlants = false;  // A plant takes the place of others.
    bool repeats = false;         // So its density may well draw no cell.
    Place place;                  // Where it is written, if it is.
    Varying varyingCount;
    Varying varyingDensity;
};

/// The first four are the terrains, in their order.
enum class Brush : std::uint8_t { Bedrock, Rock, Floor, Door, Lock, Unlock };

struct Paint {
    Brush brush = Brush::Floor;
    std::vector<Rect> areas;
};

struct Removal {
    SpeciesSet species;
    std::vector<Rect> areas;
    std::shared_ptr<const Things>
        only; // If not null, they also have to be as ripe, and in the state, as this says.
};

/// Sets the scenario's memory or a field, or adds to it.
struct Assignment {
    std::string name;
    bool adds = false;
    Number amount = 0;
    std::vector<Rect> areas; // Of a field.
    Varying varyingAmount;
};

/// Something done to the world from outside, by a scenario or by hand.
using Change = std::variant<Release, Paint, Removal, Assignment>;

/// Happens `delay` ticks after the end of the first tick at which both conditions hold, and may then repeat.
struct Event {
    std::string name;
    Tick at = 0;
    std::int32_t openCells = 0;
    Tick delay = 0;
    Tick every = 0;
    std::vector<Change> changes;
    Place place;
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

struct Scenario {
    std::string name;
    std::string about;
    std::string overlay; // One of overlaysOf(), or empty.
    Size size;
    std::uint64_t seed = 1;
    Tick ticks = 0;
    Turns turns = Turns::Shuffled;
    Start start = Start::Rock;
    std::shared_ptr<const Level> level; // For Start::Level.
    std::vector<Change> setUp;
    std::vector<Event> events;
    std::vector<Marker> markers;
    bool drawingIsMoved = false; // Its size is not its file's, and what it paints has kept its shape.
};

} // namespace warren
