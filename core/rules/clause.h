// One test, target or action of a rule, with its names and traits resolved.
#pragma once

#include "core/io/input_error.h"
#include "core/rules/things.h"
#include "core/world/geometry.h"

#include <limits>
#include <optional>
#include <vector>

namespace warren {

/// The words of the rule language. Each has a row in words.cpp and a function in core/sim.
enum class Op : std::uint8_t {
    // Tests
    Chance,
    Is,
    Count,
    Pattern,
    Age,
    Energy,
    Timer,
    Carries,
    Hidden,
    Not,
    Any,
    Gauge, // The tests of a farm; see farm_plan.h.
    // Targets
    Here,
    At,
    Neighbour,
    RandomNeighbour,
    RandomWithin,
    Walk,
    Seen,
    // Actions
    Move,
    Turn,
    Approach,
    Flee,
    Hide,
    Dig,
    Fill,
    Door,
    Eat,
    Breed,
    Put,
    Become,
    Mark,
    PickUp,
    TakeSeed,
    PutDown,
    Reset,
    Gain,
    Wait,
    Die,
    Chore, // The actions of a farm.
};

constexpr int kMaxPatternSide = 7;

struct PatternCell {
    Offset offset;
    Things things;
};

/// The cells that matter; `?` and `@` are left out.
using Pattern = std::vector<PatternCell>;

/// `turn`'s choices. The first three are quarter turns clockwise.
enum class Turning { Right = 1, Back, Left, Side, Any, Target };

/// Which fields a word uses is in its row of the key table.
struct Clause {
    Op op = Op::Wait;
    Place place;
    std::optional<Offset> at;
    Things things;
    SpeciesId species = kNoSpecies;
    std::int32_t amount = 0; // A chance, energy, ticks, a choice, or the index of a timer or a cause.
    std::int32_t within = 0;
    Range range{0, std::numeric_limits<std::int32_t>::max()};
    std::int32_t mark = 0;
    bool flag = false;
    bool rotate = false;
    bool mirror = false;
    Pattern pattern;
    std::vector<Clause> clauses;
    std::string zone;
};

} // namespace warren
