// What a new creature or plant starts with: its state, its memory, and the traits that it inherits.
#pragma once

#include "core/engine/life.h"
#include "core/language/reading/schema.h"

namespace warren {

struct Turn;

/// A copy of the numbers of whoever a new one comes from.
struct Lineage {
    enum class Way {
        None,
        Birth,  // Its traits, which may mutate.
        Seed,   // Those of the seed that it carries, which may too.
        Cargo,  // Those of what it carries.
        Itself, // All of its numbers and its state: it has moved, or become another.
    };

    Lineage() = default;
    /// Copies nothing unless the `heir` has a use for it.
    Lineage(Way way, const Turn& turn, const Population& heir);

    Way way = Way::None;
    const Population* population = nullptr;
    StateId state = 0;
    Values values; // NOLINT(*-member-init): filled as far as it is read.
};

/// What one that has no parent starts with in a column that is no tick.
Value firstValue(const Column& column, Random& random);
Value withinLimits(const Column& column, Value value);

/// Sets the numbers of a creature that has just been added. Unless it `hasEnergy` from its parent, that too.
void furnish(Engine& engine, CreatureRef who, const Lineage& lineage, bool hasEnergy, Random& random);

/// The same for the plant that is about to be added to a bare cell.
void furnishPlant(Engine& engine, const Population& plant, Point cell, Tick bornAt, const Lineage& lineage,
                  Random& random);

/// A new plant, in the place of any other.
void sow(Engine& engine, Tallies& tallies, const Population& plant, Point cell, const Lineage& lineage,
         Random& random, SpeciesId sower = kNoSpecies);

/// Keeps the traits of what the turn's creature now carries.
void stow(const Turn& turn, const Population& cargo, const Value* values);

} // namespace warren
