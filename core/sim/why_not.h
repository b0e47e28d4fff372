// Why each rule of a creature or a plant does or does not apply, by the engine's own code for a turn.
#pragma once

#include "core/sim/simulation.h"

namespace warren {

struct Verdict {
    enum class Outcome { Applies, Disabled, TestFails, PatternFails, NoTarget, Impossible };

    Outcome outcome = Outcome::Applies; // Were it tried, and its chance to come up.
    bool isLucky = true;
    bool isFollowed = false;
    int test = 0;       // For TestFails, an index into the rule's tests.
    Offset patternCell; // For PatternFails, the first that differs in the closest variant,
    Point cell =
        kNowhere; // and where that is on the level; otherwise any cell that it cannot lay, or its target.
    Surface surface{Terrain::Bedrock}; // Of that cell, at that moment.
    /// If its first action lays a terrain or a picture: the cells, and whether `cell` is one that is refused.
    std::vector<Point> laid;
    bool isBlocked = false;
};

/// A verdict for each of the species' rules as the world stands, which costs about one turn. For a plant,
/// pass a Creature with only its cell set.
std::vector<Verdict> verdictsNow(const Engine& engine, SpeciesId species, const Creature& creature);

struct Forecast {
    enum class Basis {
        NextTurn,  // A copy of the world has been run up to and through it.
        DiesFirst, // The same, and it never came to its rules. The verdicts are as for Now.
        Now,       // The turn is too far off, or the world too large to copy, so these are verdictsNow().
    };

    Basis basis = Basis::Now;
    Tick tick = 0; // Of that turn or death.
    std::vector<Verdict> verdicts;
};

/// How long a dry run may take: some tens of milliseconds, or about a second.
enum class Patience { Short = 1, Long = 32 };

Forecast whyNot(const Simulation& simulation, SpeciesId species, const Creature& creature,
                Patience patience = Patience::Short);

} // namespace warren
