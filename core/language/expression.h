// Arithmetic on numbers, traits, memories, fields and counts, as it is read from a text.
#pragma once

#include "core/language/node.h"
#include "core/world/number.h"

namespace warren {

struct Design;
struct Species;

constexpr std::size_t kLongestExpression = 500; // Characters.
constexpr int kDeepestExpression = 16;          // Of brackets.

/// What the names in an expression can stand for.
struct Scope {
    const Design* design = nullptr;
    const Species* species = nullptr; // Null for a number of the scenario's.
    bool open = false;                // A lone rule group may count on traits that its users will have.
    bool mayVary = false;             // What varies is then taken at its largest.
};

/// For looking at rules that have been read without error.
constexpr Scope scopeOfRules(const Design& design, const Species* species)
{
    return {&design, species, true, true};
}

struct Term {
    enum class Op : std::uint8_t {
        Constant,
        Own,
        OfTarget,
        Count,
        Add,
        Subtract,
        Multiply,
        Divide,
        Min,
        Max,
        Abs
    };

    Op op = Op::Constant;
    Number value = 0; // A constant, or the farthest that a count reaches. Its reach is what it works on.
    Node name;        // Of a number, or the thing that is counted, with its own place.
};

struct Expression {
    std::vector<Term> terms; // Each operation follows what it works on.
    Number least = 0;        // Its value lies between these.
    Number most = 0;
    bool isKnown = true; // It needs no trait that an open scope lacks.

    bool varies() const { return terms.front().op != Term::Op::Constant || terms.size() > 1; }
};

/// What cannot vary is worked out. Throws an InputError at the column of the mistake.
Expression expressionOf(const Node& node, std::string_view key, const Scope& scope);

/// For an operation. Abs takes `one` alone.
constexpr Number resultOf(Term::Op op, Number one, Number other)
{
    switch (op) {
    case Term::Op::Add: return sumOf(one, other);
    case Term::Op::Subtract: return sumOf(one, -other);
    case Term::Op::Multiply: return productOf(one, other);
    case Term::Op::Divide: return quotientOf(one, other);
    case Term::Op::Min: return std::min(one, other);
    case Term::Op::Max: return std::max(one, other);
    default: return one < 0 ? -one : one;
    }
}

/// What a name stands for, to one of a species or to the scenario.
struct Variable {
    enum class Kind : std::uint8_t { Unknown, Constant, Column, Shared, Field, Energy, Age, Tick };

    Kind kind = Kind::Unknown;
    int index = 0; // Among the scenario's memory or the design's fields.
    std::string column;
    Number least = -kMaxNumber;
    Number most = kMaxNumber;
};

Variable variableNamed(std::string_view name, const Design& design, const Species* species);

/// The length of the name that a text starts with: letters, digits and _.
std::size_t lengthOfName(std::string_view text);

} // namespace warren
