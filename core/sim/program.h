// A species' rules, compiled for one engine: patterns as masks, things as bitboards, words as functions.
#pragma once

#include "core/rules/species.h"
#include "core/sim/gates.h"

#include <array>
#include <vector>

namespace warren {

struct Asker;
struct Batch;
struct Engine;
struct Step;
struct Subject;
struct Turn;

struct Matcher : Things {
    bool groundOnly = true;
    bool seesPlants = false;
    bool seesTraces = false; // Creatures or marks.
    /// For looking over an area: these hold every matching cell, and no other if `exact`.
    std::vector<const Bitboard*> boards;
    bool exact = true;
};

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
    Gate gate{}; // By the open cells of the ring.
    std::vector<Cell> cells;
    std::size_t beyondGround = 0; // How many of the first cells ask for more than `rows` can tell.
};

/// A bit for each of the turns that are being taken together.
using Lanes = std::uint64_t;
constexpr int kLanes = 64;
constexpr Lanes kEveryLane = ~Lanes{0};

/// Idle is a success that changed nothing, such as digging floor.
enum class Result : std::uint8_t { Impossible = 0, Done = 1, Idle = 3 };

constexpr Result doneIf(bool possible)
{
    return static_cast<Result>(possible);
}

using TestFunction = bool (*)(const Asker&, const Step&, const Subject&);
/// Finds a target or does an action.
using TurnFunction = Result (*)(Batch&, const Step&, Turn&);

struct StepFunctions {
    TurnFunction alone = nullptr;
    /// The same in these lanes, in their order. Returns those where it could.
    Lanes (*together)(Batch&, const Step&, Lanes) = nullptr;
};

enum class Aim : std::uint8_t { Offset, Target, FreeNeighbour };

/// A compiled Clause.
struct Step {
    Op op = Op::Wait;
    Aim aim = Aim::Offset;
    bool flag = false;
    bool oriented = false; // A test whose answer may differ between a rule's variants.
    Variants variants = 1;
    SpeciesId species = kNoSpecies;
    std::int32_t amount = 0;
    std::int32_t within = 0;
    std::int32_t mark = 0;
    Range range;
    int index = 0;          // Among its rule's tests as they were written; -1 for the rule's pattern.
    std::uint64_t salt = 0; // Sets its random numbers apart from the other steps'.
    TestFunction passes = nullptr;
    StepFunctions run;
    Steps steps;
    Matcher things;
    std::vector<Step> tests; // Those inside `not` or `any`, or a target's `where`.
    Stencil stencil;
};

constexpr std::uint64_t kAlwaysLucky = UINT64_MAX;

struct CompiledRule {
    std::uint8_t index = 0;
    std::uint8_t activity = 0;
    Variants variants = 1;
    bool continues = false;
    bool fatal = false;                       // Its last action is `die`.
    bool aims = false;                        // It leaves a target in the turn.
    bool isTested = false;                    // It has tests or variants.
    bool strolls = false;                     // Its first action finds the target itself.
    std::uint64_t unluckyFrom = kAlwaysLucky; // Its chance, as the first draw that fails.
    Tick takes = 0;
    std::uint64_t salt = 0;
    std::vector<Step> tests; // With the pattern, cheapest first.
    std::optional<Step> target;
    std::vector<Step> actions;
};

struct Program {
    std::vector<CompiledRule> rules; // Without the disabled.
    Gates gates;
    std::vector<Step> habitat;
    std::vector<SpeciesId> makes; // The creatures that a turn can add.
    bool transforms = false;
    bool waits = false;
    /// It is not solid and never looks for its own kind, so nothing needs to follow it during its phase.
    bool unnoticed = false;
    /// Whether doing each step for many creatures before the next step gives what whole turns in order would.
    bool batches = false;
};

/// Also sets up the lists and bitboards that the rules will look at.
Program compile(Engine& engine, SpeciesId species);

} // namespace warren
