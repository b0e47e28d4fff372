// One test, target or action of a rule, with its names and traits resolved.
#pragma once

#include "core/io/input_error.h"
#include "core/language/things.h"
#include "core/world/geometry.h"

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace warren {

struct Word;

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
    std::int32_t kind = 0; // Of mark, or of word where several share their functions.
    bool flag = false;
    bool rotate = false;
    bool mirror = false;
    Pattern pattern;
    std::vector<Clause> clauses;
    std::string name;               // Such as a timer's.
    std::optional<Warning> warning; // Of something in it that has no effect.
};

} // namespace warren
