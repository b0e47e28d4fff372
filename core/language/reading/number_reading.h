// Reads the numbers that may vary, and checks that all their names mean something where they stand.
#pragma once

#include "core/language/mapping.h"
#include "core/language/reading/vocabulary.h"

namespace warren {

/// What an expression can read besides the scenario's numbers, as bits.
struct Reads {
    enum Bit : unsigned { Field = 1, Self = 2, Counts = 4, Target = 8, UnderWhere = 16 };
};

class NumberReader {
public:
    /// `owner` is kNoSpecies for the scenario.
    NumberReader(Vocabulary& vocabulary, SpeciesId owner, bool open = false);

    /// For a Mapping whose numbers are then given to this.
    const Scope& scope() const { return scope_; }

    /// Null if it is a constant or is not written. `allowed` is of Reads.
    Varying varying(const Node& node, const Key& key, unsigned allowed);
    /// The same, and never null for one that is written.
    Varying operand(const Node& node, const Key& key, unsigned allowed);
    /// For the two ends of a Range or Bounds.
    std::array<Varying, 2> ends(const Node& node, const Key& key, unsigned allowed);

private:
    void check(const Term& term, const Key& key, unsigned allowed, Operand& operand);

    Vocabulary& vocabulary_;
    SpeciesId owner_;
    Scope scope_;
};

} // namespace warren
