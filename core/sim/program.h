// A species' rules, compiled for one engine: patterns as masks, things as bitboards, words as functions.
#pragma once

#include "core/rules/species.h"
#include "core/sim/bitboard.h"

#include <array>
#include <vector>

namespace warren {

struct Batch;
struct Engine;
struct Step;

/// A facing, plus kMirrored if left and right have changed places.
using Orientation = std::uint8_t;
constexpr Orientation kMirrored = 4;
constexpr int kOrientations = 8;

/// A bit for each way that a rule or pattern may be tried: quarter turns, plus kMirrored.
using Variants = std::uint8_t;

constexpr Orientation orientationOf(Orientation base, int variant)
{
    return static_cast<Orientation>(turned(base, variant) | ((base ^ variant) & kMirrored));
}

/// One offset in each orientation.
using Steps = std::array<Point, kOrientations>;

struct Matcher : Things {
    bool groundOnly = true;
    bool seesPlants = false;
    /// For looking over an area: these hold every matching cell, and no other if `exact`.
    std::vector<const Bitboard*> boards;
    bool exact = true;
};

/// For each value of Ground::openAround(), a bit for each orientation in which a pattern could still fit.
using Gate = std::array<std::uint8_t, 256>;

struct Stencil {
    struct Rows {
        Point corner;
        int count = 0;
        std::array<std::uint64_t, kMaxPatternSide> forbidden{}; // A byte of Grounds for each cell.
    };
    struct Cell {
        Offset offset;
        Steps steps;
        Matcher things;
    };

    std::array<Rows, kOrientations> rows;
    Gate gate{};
    std::vector<Cell> cells;
    std::size_t beyondGround = 0; // How many of the first cells ask for more than `rows` can tell.
};

/// A bit for each of the turns that are being taken together.
using Lanes = std::uint64_t;
constexpr int kLanes = 64;

/// Finds a target or does an action in these lanes, in their order. Returns those where it could.
using StepFunction = Lanes (*)(Batch&, const Step&, Lanes);

enum class Aim : std::uint8_t { Offset, Target, FreeNeighbour };

/// A compiled Clause.
struct Step {
    Op op = Op::Wait;
    Aim aim = Aim::Offset;
    bool flag = false;
    bool oriented = false;      // A test whose answer may differ between a rule's variants.
    bool targetHasRoom = false; // A first action whose target is ground that the species can pass.
    Variants variants = 1;
    SpeciesId species = kNoSpecies;
    std::int32_t amount = 0;
    std::int32_t within = 0;
    std::int32_t mark = 0;
    Range range;
    int index = 0;          // Among its rule's tests as they were written; -1 for the rule's pattern.
    std::uint64_t salt = 0; // Sets its random numbers apart from the other steps'.
    StepFunction run = nullptr;
    Steps steps;
    Matcher things;
    std::vector<Step> tests; // Those inside `not` or `any`, or a target's `where`.
    Stencil stencil;
};

struct CompiledRule {
    std::uint8_t index = 0;
    std::uint8_t activity = 0;
    Variants variants = 1;
    bool continues = false;
    bool fatal = false;                     // Its last action is `die`.
    bool aims = false;                      // It leaves a target in the turn.
    bool gated = false;                     // `gate` can rule it out.
    std::array<Variants, 4> orientations{}; // That its variants give, by facing.
    Gate gate{};
    Chance chance = kCertain;
    Tick takes = 0;
    std::uint64_t salt = 0;
    std::vector<Step> tests; // With the pattern, cheapest first.
    std::optional<Step> target;
    std::vector<Step> actions;
};

struct Program {
    std::vector<CompiledRule> rules; // Without the disabled.
    /// By rule and then by Ground::openAround(): the first rule from there on that its gate lets through.
    std::vector<std::array<std::uint8_t, 256>> nextRule;
    std::vector<Step> habitat;
    std::vector<SpeciesId> makes; // The creatures that a turn can add.
    bool gated = false;           // Some rule is.
    bool transforms = false;
    bool waits = false;
    bool watchesItself = false;
    /// Whether doing each step for many creatures before the next step gives what whole turns in order would.
    bool batches = false;
};

/// Also sets up the lists and bitboards that the rules will look at.
Program compile(Engine& engine, SpeciesId species);

} // namespace warren
