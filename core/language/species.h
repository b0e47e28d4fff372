// A species as its file gives it, checked, with rule groups spliced in and traits replaced by their values.
#pragma once

#include "core/language/clause.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace warren {

/// An index into a design's looks. That of a species is its id.
using LookId = SpeciesId;

/// How a trait that belongs to the individual comes by its value.
struct Heredity {
    Number min = 0;
    Number max = 0;
    Number varies = 0;
    Chance chance = 0; // Of a mutation,
    Number by = 0;     // and the most that one changes.

    bool operator==(const Heredity&) const = default;
};

struct Trait {
    std::string name;
    std::string about;
    double value = 0;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<Heredity> heredity;
};

/// A number that each of a species keeps, or that the scenario does.
struct Memory {
    std::string name;
    Number start = 0;
    Varying varyingStart;
};

inline std::string memoryColumn(std::string_view name)
{
    return "memory " + std::string(name);
}

inline std::string traitColumn(std::string_view name)
{
    return "trait " + std::string(name);
}

/// That of what it carries.
inline std::string cargoColumn(std::string_view trait)
{
    return "cargo " + std::string(trait);
}

/// With what it takes from its species filled in.
struct SpeciesState {
    std::string name;
    StateId id = 0;
    Look look;
    std::vector<std::string> tags;
    bool visible = true;
    Tick pace = 1;
    Varying varyingPace;
    LookId lookId = 0;
};

/// The numbers of a species that may vary.
enum class Vital { Pace, Lifespan, Upkeep, MaxEnergy, StartMin, StartMax, RegrowMin, RegrowMax, Roots };
constexpr std::size_t kVitals = 9;

constexpr int kMaxRules = 200;

struct Rule {
    std::string name;
    std::string group; // The rule group that it came from, if any.
    Place place;
    std::uint8_t activity = 0; // An index into the roster's activities.
    bool disabled = false;
    Chance chance = kCertain;
    std::vector<Clause> tests;
    int testsOfUses = 0; // So many of them, at the front, are those of the uses that lead to it.
    Pattern pattern;
    bool rotate = false;
    bool mirror = false;
    std::optional<Clause> target;
    std::vector<Clause> targetTests;
    std::vector<Clause> actions;
    Tick takes = 0; // 0 for the species' pace.
    bool continues = false;
    Varying varyingChance;
    Varying varyingTakes;
};

/// A number that each creature of a species has, because one of its words asks for it.
struct Column {
    std::string name;    // Its id across edits and in snapshots.
    bool isTick = false; // It starts as the tick of the creature's appearing, and is never in the future.

    Number start = 0; // Otherwise.
    std::optional<Heredity> heredity;

    bool operator<(const Column& other) const { return name < other.name; }
};

/// In a column of cargo, for what has no such trait.
constexpr Number kNoTrait = INT64_MIN;

/// The column that stands in for a tick that a rule asks of its target, and that the target does not keep.
constexpr std::string_view kAppearance = "appeared";

/// The column of a plant whose pace varies: the tick of its next turn, or 0 before its first.
constexpr std::string_view kNextTurn = "next turn";

struct Species {
    std::string name;
    std::string about;
    Place place;
    Kind kind = Kind::Creature;
    Look look;
    std::vector<std::string> tags;
    std::vector<Trait> traits;
    std::vector<Memory> memory;
    std::vector<SpeciesState> states; // It starts in the first.

    /// Left out with `--without`, or deleted by an edit. It keeps its id and never appears.
    bool absent = false;
    /// Deleted by an edit, so only its name is known and no list shows it.
    bool deleted = false;

    Tick pace = 1;
    Tick lifespan = 0; // 0 for no limit.
    Grounds passes = kOpenGround;
    bool visible = true;
    std::vector<Clause> habitat;

    Range startEnergy;
    Energy upkeep = 0;
    Energy maxEnergy = kMaxEnergy;
    bool solid = false;
    Chance climbs = 0;
    Things swapsWith;
    Things diet;

    Range regrow; // {0, 0} for a plant that is always ripe and dies when eaten.
    Chance roots = kCertain;
    bool countsRipe = false;

    std::array<Varying, kVitals> vitals; // By Vital.

    std::map<std::string_view, std::int32_t> clientNumbers; // By the keys that clients add,
    std::map<std::string_view, Varying> clientOperands;     // and those of them that vary.

    std::vector<Rule> rules;

    // These follow from the words that it uses.
    std::vector<Column> columns; // Sorted.
    bool digs = false;           // It changes the terrain.
    int habitatReach = 0;
    int reach = 0; // Of a whole turn.

    const Varying& vital(Vital which) const { return vitals[static_cast<std::size_t>(which)]; }

    bool hasVaryingPace() const
    {
        return vital(Vital::Pace) || std::ranges::any_of(states, [&](const SpeciesState& one) {
                   return one.varyingPace || one.pace != pace;
               });
    }

    /// Null if it has no such state.
    const SpeciesState* state(StateId id) const
    {
        const auto found = std::ranges::find(states, id, &SpeciesState::id);
        return found == states.end() ? nullptr : &*found;
    }

    /// Its index, or the number of columns if there is none of this name.
    std::size_t column(std::string_view wanted) const
    {
        return std::ranges::find(columns, wanted, &Column::name) - columns.begin();
    }
};

} // namespace warren
