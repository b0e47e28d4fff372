// One test, target or action of a rule, with its names and traits resolved.
#pragma once

#include "core/io/input_error.h"
#include "core/language/expression.h"
#include "core/language/terrain.h"
#include "core/language/things.h"
#include "core/world/geometry.h"

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace warren {

struct Clause;
struct Word;

enum class Unit { Real, Whole, Ticks, Energy, Chance };

/// The field of a Clause that takes a word's number or flag. Every other type has only one to go to.
enum class Slot { Amount, Within, Min, Max, Ahead, Right, Flag, Rotate, Mirror };
constexpr std::size_t kNumberSlots = 6;

/// A number that is worked out as the run goes.
struct Operand {
    Expression expression;
    std::vector<Clause> counts; // A `count` test for each count() in it.
    Number least = -kMaxNumber; // It is kept between these,
    Number most = kMaxNumber;
    Number step = 1; // and then given in units of this.

    unsigned reads = 0;  // Of Access.
    bool isBare = false; // It has no unit, so its word works it out itself.
    bool isUnderWhere = false;
};

/// Null for a constant. The constant's own place then has the most that it can be.
using Varying = std::shared_ptr<const Operand>;

constexpr int kMaxPatternSide = 7;

struct PatternCell {
    Offset offset;
    Things things;
};

/// The cells that matter; `?` and `@` are left out.
using Pattern = std::vector<PatternCell>;

/// Its word's keys say which of these it fills.
struct Clause {
    const Word* word = nullptr;
    Place place;
    SpeciesId owner = kNoSpecies; // Whose rule or habitat it is in.
    bool testsTarget = false;     // It stands under `where`.
    bool needsTarget = false;

    std::optional<Offset> at;
    Things things;
    SpeciesId species = kNoSpecies;
    std::int32_t amount = 0; // A chance, energy, ticks, a choice from 1, or the index of a cause.
    std::int32_t within = 0;
    Range range{0, std::numeric_limits<std::int32_t>::max()};
    std::int32_t kind = 0; // Of mark, state or field, or of word where several share their functions.
    bool flag = false;
    bool rotate = false;
    bool mirror = false;
    Pattern pattern;
    std::vector<Stroke> picture; // Or one stroke, for a single terrain.
    std::vector<Clause> clauses;
    std::string name;                           // Such as a timer's.
    std::array<Varying, kNumberSlots> operands; // By Slot. A number that has no unit is always here.
    std::optional<Warning> warning;             // Of something in it that has no effect.
};

} // namespace warren
