// A scenario's `farm`, `goal` and `milestones`, as its file gives them.
#pragma once

#include "core/farm/state.h"
#include "core/language/change.h"
#include "core/language/word.h"

#include <string>
#include <vector>

namespace warren {

/// What a test of the farm reads. Its clause's `kind` holds it, as that of an action holds its Chore.
enum class Gauge : std::uint8_t { Stock, Yield, Inside, Standing, Each };

/// Which of a crop an order to harvest takes first. Its clause's `amount` holds it.
enum class Take : std::uint8_t { Any, Smallest, Biggest };

/// A farmhand finds work this many steps away by itself, and any farther by a distance map.
constexpr int kNearbySteps = 5;
constexpr int kMaxChores = 100;          // In all the rules of a design, since each may need a distance map.
constexpr int kMaxMaps = 4 * kMaxChores; // With those for deliveries and stairs.
constexpr std::size_t kMaxMilestones = 100;

/// What a player works towards.
struct Objective {
    std::string intro;
    std::vector<std::string> hints;
    std::vector<Clause> tests;
    Tick holdFor = 0;
    bool untouched = false;
};

struct Goal : Objective {
    Tick from = 0;
    std::optional<Score> par;
    std::string next; // A shipped challenge to offer after a win.
};

struct FarmMilestone : Objective {
    std::string name;
    std::string reward; // What the player is told when it is reached.
    Chores allows = 0;  // Nobody can do these before.
    std::vector<Change> changes;
};

struct PlannedZone : Zone {
    int floor = 0;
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
    std::string store; // The type of object to which farmhands haul. Without one, they need not.
    std::int32_t basket = 0;
    SpeciesSet food; // What pays for bait, hiring and meals.

    std::vector<std::int64_t> stock; // These four are how the farm starts. By species.
    std::vector<PlannedZone> zones;
    std::vector<Rect> barred;
    Chores known = 0;

    std::optional<Goal> goal;
    std::vector<FarmMilestone> milestones;
};

/// Null if the scenario has no farm.
inline const FarmPlan* farmPlanOf(const Design& design)
{
    return design.extras.find<FarmPlan>();
}

constexpr std::string_view kHarvestKey = "harvest";

/// What one adds to the stock, or if that varies the most that it can.
inline std::int32_t harvestOf(const Species& species)
{
    return species.deleted ? 0 : species.clientNumbers.at(kHarvestKey);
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

inline Chore choreOf(const Clause& clause)
{
    return static_cast<Chore>(clause.kind);
}

inline bool isGauge(const Clause& clause)
{
    return (clause.word->reads & Access::Shared) != 0 && !isChore(clause);
}

} // namespace warren
