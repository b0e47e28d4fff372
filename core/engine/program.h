// A species' rules, compiled for one engine: offsets as numbers, things as class bits, words as functions.
#pragma once

#include "core/engine/formula.h"
#include "core/engine/indexes/rule_filter.h"

#include <deque>
#include <memory>
#include <set>

namespace warren {

struct Matcher {
    ClassMask mask;
    Classes doubtful = 0; // On a cell of one of these the mask may be wrong, and the world has to be asked.
    Classes plants = 0;   // A cell with a matching plant is of one of these.
    bool groundOnly = true;

    /// For looking over an area: these hold every matching cell, and no other if `exact`.
    bool exact = true;
    std::vector<const Bitboard*> boards;

    Things things;
    bool readsPast = false; // It sees the plants as they were when the tick began.

    /// A matching cell is of one of these.
    Classes possible() const { return mask.any | mask.room | doubtful; }
};

constexpr std::uint64_t kAlwaysLucky = UINT64_MAX;

/// What has to hold for a rule to apply, in a form that is checked without a call.
struct Guard {
    static constexpr Classes kAnything = ~Classes{0};

    Range energy{INT32_MIN, INT32_MAX};
    Classes here = kAnything;   // Its own cell is of one of these,
    Classes beside = kAnything; // and one of the four sides of one of these.
    Classes notHere = 0;        // A memo: the rule's tests of the ground have failed on that cell.
    std::uint64_t luckyUpTo = kAlwaysLucky; // The rule's chance, as the last draw that passes.

    bool operator==(const Guard&) const = default;
};

constexpr int kNoColumn = -1;

struct CompiledRule;

/// A compiled Clause, or one of the interpreter's own steps.
struct Step {
    StepFunction run = nullptr;
    const Step* otherwise = nullptr; // Where a turn goes on if this fails. If not, it is the next in memory.
    const CompiledRule* rule = nullptr;

    decltype(TargetFunctions::pick) pick = nullptr;
    decltype(TestFunctions::holds) holds = nullptr;
    decltype(TestFunctions::holdsIn) holdsIn = nullptr;
    decltype(ActionFunctions::can) can = nullptr;
    decltype(ActionFunctions::perform) perform = nullptr;

    std::uint64_t salt = 0; // Sets its random numbers apart from the other steps'.
    Guard guard;
    Offsets offsets{};
    Aim::Kind aim = Aim::Kind::Offset;
    bool oriented = false; // A test whose answer may differ between a rule's variants.
    bool flag = false;     // These five are the clause's.
    SpeciesId species = kNoSpecies;
    std::int32_t amount = 0;
    std::int32_t within = 0;
    Range range;
    int column = kNoColumn;         // Where its word's column is among the species',
    std::vector<int> targetsColumn; // and for a test under `where`, among each species'.
    Matcher matcher;
    std::vector<Step> tests;                       // Those inside it, or a target's `where`.
    std::array<FormulaPtr, kNumberSlots> formulas; // By Slot.
    /// If its numbers vary, its word runs on one of these copies, by thread, once they have been filled in.
    std::shared_ptr<std::vector<Step>> instances;

    const Clause* clause = nullptr;
    int index = 0; // Among its rule's tests as they were written; -1 for the rule's pattern.

    // A word's `prepare` may fill these in, and the guard.
    std::optional<Grounds> sidesOf; // It asks which sides of a cell are of these,
    int sidesMemo = kNoSidesMemo;   // and the compiler gives it this.
    bool guardIsExact = false;      // A test that need not be tried where its guard holds.
    std::vector<Demand> demands;    // Of a test.
    std::shared_ptr<const void> own;

    const Formula* formula(Slot slot) const { return formulas[static_cast<std::size_t>(slot)].get(); }

    template <class T>
    const T& ownAs() const
    {
        return *static_cast<const T*>(own.get());
    }
};

struct CompiledRule {
    bool continues = false;
    bool digs = false;
    bool aims = false;        // It leaves a target in the turn.
    bool readsTarget = false; // An expression in its actions does.
    std::uint8_t index = 0;
    std::uint8_t activity = 0;
    Variants variants = 1;
    Tick takes = 0; // 0 leaves it to an earlier rule of the turn, or to the pace.

    bool facingMatters = false; // To its tests of the ground.
    Classes passedHere = 0;     // A memo: its tests of the ground have held on that cell.
    Guard guard;
    std::uint64_t salt = 0;

    FormulaPtr varyingChance;
    FormulaPtr varyingTakes;

    std::optional<Step> target;
    std::vector<Step> actions;

    /// With the pattern. Those that the guard covers come first, then those of the memo, then the cheapest.
    std::vector<Step> tests;
    std::uint32_t guardedUpTo = 0;
    std::uint32_t memoUpTo = 0;
};

struct Program {
    std::vector<CompiledRule> rules; // Without the disabled.
    std::vector<Step> steps;         // A turn starts at the first.
    std::vector<const Step*> starts; // Of each rule, and then the step that ends a turn.
    CompiledRule idle;               // Stands for the rule of a turn in which none applies.
    RuleFilter filter;
    std::array<FormulaPtr, kVitals> vitals;                // By Vital.
    std::map<std::string_view, FormulaPtr> clientFormulas; // Of the species' clientOperands.
    std::vector<FormulaPtr> paces;                         // By the index of a state.
    std::vector<FormulaPtr> startingValues;                // By column, of memories whose start varies.
    bool varies = false;                                   // Its pace, lifespan, upkeep or most energy does.
    bool lifespanDrifts = false;                           // It can change between turns.
    int nextTurnColumn = kNoColumn;
    std::vector<Step> habitat;
    std::vector<Step> pastHabitat; // For the turns of plants that take them together.
    Classes suitedHere = 0;        // A memo: its habitat holds on that cell.
    std::vector<SpeciesId> makes;  // The creatures that a turn can add, ascending.
    std::set<SpeciesId> takes;     // The creatures that its actions look for on a cell,
    bool takesPlants = false;      // and whether they look for plants.
    /// It is not solid and never looks for its own kind, so its lists are dropped during its phase.
    bool goesUnlisted = false;
    std::deque<Clause> patterns; // Those of its rules, as tests.

    const Formula* vital(Vital which) const { return vitals[static_cast<std::size_t>(which)].get(); }
};

} // namespace warren
