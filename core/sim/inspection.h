// Questions that an onlooker can ask of a simulation. None of them changes it.
#pragma once

#include "core/sim/simulation.h"

#include <optional>
#include <vector>

namespace warren {

/// Whether the terrain and the species' habitat would let it live on this cell.
bool couldLiveAt(const Simulation& simulation, SpeciesId species, Point cell);

/// The cells in line of sight from `from`, as far as any rule of the species looks. Empty if none does.
std::vector<Point> cellsInSight(const Simulation& simulation, SpeciesId species, Point from);

/// Whether a rule's pattern and tests of the surroundings hold on this cell, in some facing.
bool ruleMatchesAt(const Simulation& simulation, SpeciesId species, int rule, Point cell);

/// Why a rule would or would not apply, were the creature to take its turn now.
struct Verdict {
    enum class Outcome { Applies, Disabled, TestFails, PatternFails, NoTarget };

    Outcome outcome = Outcome::Applies; // Chances are not rolled, and actions are not tried.
    int test = 0;                       // For TestFails, an index into the rule's tests.
    Offset patternCell;                 // For PatternFails, the first that differs in the closest variant,
    Point cell = kNowhere;              // and where that is on the level; for Applies, the target.
};

/// A verdict for each of the species' rules. For a plant, pass a Creature with only its cell and birth set.
std::vector<Verdict> whyNot(const Simulation& simulation, SpeciesId species, const Creature& creature);

} // namespace warren
