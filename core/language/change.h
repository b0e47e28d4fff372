// What a scenario or a user can do to a world from outside.
#pragma once

#include "core/io/input_error.h"
#include "core/language/clause.h"

#include <memory>
#include <optional>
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
    bool ignoresHabitat = false;  // As in a vault, which says where each one stands.
    bool repeats = false;         // So its density may well draw no cell.
    Place place;                  // Where it is written, if it is.
    Varying varyingCount;
    Varying varyingDensity;
    int floor = 0;
};

/// Snapshots store these numbers.
enum class Brush : std::uint8_t { Bedrock, Rock, Floor, Door, Lock, Unlock, Gap };

constexpr Brush brushOf(Terrain terrain)
{
    return terrain == Terrain::Gap ? Brush::Gap : static_cast<Brush>(terrain);
}

/// Nothing for Lock and Unlock.
constexpr std::optional<Terrain> terrainOf(Brush brush)
{
    return brush == Brush::Gap    ? Terrain::Gap
           : brush <= Brush::Door ? std::optional(static_cast<Terrain>(brush))
                                  : std::nullopt;
}

struct Paint {
    Brush brush = Brush::Floor;
    std::vector<Rect> areas;
    KindId kind = kPlain; // Any other is painted with the class that the design gives it.
    Chance density = kCertain;
    Grounds over = kAnyGround;
    int floor = 0;
};

struct Removal {
    SpeciesSet species;
    std::vector<Rect> areas;
    std::shared_ptr<const Things>
        only; // If not null, they also have to be as ripe, and in the state, as this says.
    int floor = 0;
};

/// Sets the scenario's memory or a field, or adds to it.
struct Assignment {
    std::string name;
    bool adds = false;
    Number amount = 0;
    std::vector<Rect> areas; // Of a field.
    Varying varyingAmount;
    int floor = 0;
};

/// Puts copies of an object on the level.
struct ObjectPlacement {
    Object object; // Its cell is not used.
    std::int32_t count = 1;
    std::optional<Point> at;
    std::vector<Rect> areas; // None for the whole level.
    std::string in;          // One of kPlacings, a vault's name, or empty.
    std::int32_t apart = 0;
    std::string farthestFrom;
    std::optional<Point> insteadOf; // It takes the one of its type from there, and without one does nothing.
    Place place;
    int floor = 0;
};

constexpr std::array<std::string_view, 3> kPlacings{"room", "corridor", "dead_end"};

/// Takes objects off the level.
struct ObjectRemoval {
    std::string type;
    std::vector<Rect> areas;
    int floor = 0;
};

struct VaultPlacement {
    std::vector<std::string> names; // It picks among them.
    std::int32_t count = 1;
    std::optional<Point> at; // Of its top left corner,
    bool isCentred = false;  // or of its middle.
    bool asDrawn = false;
    Place place;
    int floor = 0;
};

struct Connection {
    Place place;
    int floor = 0;
};

/// Joins a floor to the next.
struct Stairs {
    std::int32_t count = 1;
    std::optional<Point> at;
    Place place;
    int floor = 0;
};

struct Gates {
    std::vector<std::string> names;
    Place place;
    int floor = 0;
};

constexpr int kMaxFloors = 32;
constexpr int kMaxVaultCount = 1000;
constexpr int kMaxStairsCount = 100;
constexpr std::size_t kMaxGates = 32;

/// Something done to the world from outside, by a scenario or by hand. Its `floor` counts from 1, and is 0 if
/// it names none. Snapshots store an alternative's index, so a new one goes last.
using Change = std::variant<Release, Paint, Removal, Assignment, ObjectPlacement, ObjectRemoval,
                            VaultPlacement, Connection, Stairs, Gates>;

inline int& floorOf(Change& change)
{
    return std::visit([](auto& one) -> int& { return one.floor; }, change);
}

inline int floorOf(const Change& change)
{
    return floorOf(const_cast<Change&>(change));
}

/// Whether it acts once on the whole dungeon, and not on each floor.
inline bool spansFloors(const Change& change)
{
    return floorOf(change) == 0 &&
           (std::holds_alternative<Stairs>(change) || std::holds_alternative<Gates>(change));
}

} // namespace warren
