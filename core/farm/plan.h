// A scenario's `farm` and `goal`, as its file gives them.
#pragma once

#include "core/farm/state.h"
#include "core/language/clause.h"
#include "core/language/word.h"

#include <string>
#include <vector>

namespace warren {

/// What a test of the farm reads. Its clause's `kind` holds it, as that of an action holds its Chore.
enum class Gauge : std::uint8_t { Stock, Yield, Inside, Standing };

/// A farmhand finds work this many steps away by itself, and any farther by a distance map.
constexpr int kNearbySteps = 5;
constexpr int kMaxChores = 64; // In all the rules of a design, since each may need a distance map.

struct Goal {
    std::string intro;
    std::vector<Clause> tests;
    Tick holdFor = 0;
    Tick from = 0;
    bool untouched = false;
    std::string next; // A shipped challenge to offer after a win.
};

struct FarmPlan {
    SpeciesId keeper = kNoSpecies;
    SpeciesId hand = kNoSpecies;
    SpeciesId bait = kNoSpecies;
    SpeciesId flame = kNoSpecies;
    Things carries;
    Things lights;
    std::string orders; // The rule group that the player writes.
    Tick labour = 0;

    std::vector<std::int64_t> stock; // These four are how the farm starts. By species.
    std::vector<Zone> zones;
    std::vector<Rect> barred;
    std::uint32_t known = 0;

    std::optional<Goal> goal;
};

/// Null if the scenario has no farm.
inline const FarmPlan* farmPlanOf(const Design& design)
{
    return design.extras.find<FarmPlan>();
}

/// What one adds to the stock.
inline std::int32_t harvestOf(const Species& species)
{
    return species.deleted ? 0 : species.clientNumbers.at("harvest");
}

/// What it takes to sow, lay or hire one.
inline std::int32_t costOf(const Species& species)
{
    return species.deleted ? 1 : species.clientNumbers.at("cost");
}

inline bool isChore(const Clause& clause)
{
    return (clause.word->writes & Access::Shared) != 0;
}

inline bool isGauge(const Clause& clause)
{
    return (clause.word->reads & Access::Shared) != 0 && !isChore(clause);
}

} // namespace warren
