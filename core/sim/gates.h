// Rules out most patterns from the eight cells round a creature, in a look-up or two.
#pragma once

#include "core/sim/ground.h"

#include <array>
#include <span>
#include <vector>

namespace warren {

/// A facing, plus kMirrored if left and right have changed places.
using Orientation = std::uint8_t;
constexpr Orientation kMirrored = 4;
constexpr int kOrientations = 8;

/// A bit for each way that a rule or pattern may be tried: quarter turns, plus kMirrored.
using Variants = std::uint8_t;

constexpr Orientation orientationOf(Orientation base, int variant)
{
    return static_cast<Orientation>(turned(base, variant) | ((base ^ variant) & kMirrored));
}

/// One offset in each orientation.
using Steps = std::array<Point, kOrientations>;

/// A cell that has to be one of some grounds.
struct Demand {
    Steps steps;
    Grounds grounds = 0;
};

/// For each set of the cells of kRing that are of some kind, a bit for each orientation that could still fit.
using Gate = std::array<std::uint8_t, 256>;

Gate gateOf(std::span<const Demand> demands, Grounds kind);

/// A bit for each of a species' first rules. The last stands for all from there on, and is always set.
using RuleSet = std::uint64_t;
constexpr std::size_t kGatedRules = 63;
constexpr RuleSet kEveryRule = ~RuleSet{0};

/// The part of a set from a rule on.
constexpr RuleSet rulesFrom(std::size_t rule, RuleSet rules)
{
    return rules >> std::min(rule, kGatedRules);
}

/// The gates of all of a species' rules.
class Gates {
public:
    /// Lets a rule through only where one of its variants could meet the demands.
    void narrow(std::size_t rule, std::span<const Demand> demands, Variants variants);
    /// Lets it through nowhere.
    void shut(std::size_t rule);

    /// Whether the answer is the same everywhere, so that there is no need to look.
    bool isBlind() const { return tables_.empty(); }
    RuleSet possibleAnywhere() const { return unshut_; }

    RuleSet possibleAt(const Ground& ground, Point cell, Facing facing) const
    {
        const Ring ring = ground.ringAround(cell);
        const Tables& tables = tables_[facing];
        return unshut_ & tables.byOpen[ring.open()] & tables.byDoors[ring.doors()];
    }

private:
    struct Tables {
        std::array<RuleSet, 256> byOpen;
        std::array<RuleSet, 256> byDoors;
    };

    RuleSet unshut_ = kEveryRule;
    std::vector<Tables> tables_; // By facing.
};

} // namespace warren
