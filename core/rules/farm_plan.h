// A scenario's `farm` and `goal`, as its file gives them.
#pragma once

#include "core/rules/clause.h"
#include "core/world/farm.h"

#include <string>
#include <vector>

namespace warren {

/// What an Op::Gauge tests. The clause's `mark` holds it, as it holds the Chore of an Op::Chore.
enum class Gauge : std::uint8_t { Stock, Yield, Inside, Standing };

/// A farmhand finds work this many steps away by itself, and any farther by a distance field.
constexpr int kNearbySteps = 5;
constexpr int kMaxChores = 64; // In all the rules of a design, since each may need a distance field.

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

} // namespace warren
