#include "core/rules/reach.h"

#include "core/rules/farm_plan.h"
#include "core/rules/keys.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

int reachOf(const Pattern& pattern)
{
    int reach = 0;
    for (const PatternCell& cell : pattern)
        reach = std::max(reach, cell.offset.distance());
    return reach;
}

int reachOf(const std::vector<Clause>& tests)
{
    int reach = 0;
    for (const Clause& test : tests) {
        const int radius = test.op == Op::Count && test.flag ? 1 : test.within;
        reach = std::max({reach, test.at.value_or(Offset{}).distance() + radius, reachOf(test.pattern),
                          reachOf(test.clauses)});
    }
    return reach;
}

int distanceOf(const Clause& target)
{
    if (target.op == Op::Neighbour || target.op == Op::RandomNeighbour)
        return 1;
    if (target.op == Op::Walk)
        return target.range.max;
    return target.at.value_or(Offset{}).distance() + target.within;
}

/// The most that the rules of a turn so far can have done.
struct TurnSoFar {
    int moved = 0;
    int reach = 0;
    int births = 0;
};

class TurnLimits {
public:
    explicit TurnLimits(const Design& design) : design_(design)
    {
        for (const Species& species : design.species) {
            habitats_.push_back(reachOf(species.habitat));
            if (habitats_.back() > kMaxReach)
                throw InputError(species.habitat.front().place,
                                 fmt::format("this habitat reaches {} cells, and the limit is {}",
                                             habitats_.back(), kMaxReach));
            widestHabitat_ = std::max(widestHabitat_, habitats_.back());
        }
    }

    void check(SpeciesId id) const
    {
        TurnSoFar before;
        for (const Rule& rule : design_.species[id].rules) {
            if (rule.disabled)
                continue;
            const TurnSoFar turn = after(before, rule, id);
            if (turn.reach > kMaxReach)
                throw InputError(rule.place,
                                 fmt::format("a turn with the rule '{}' can reach {} cells, moves "
                                             "included, and the limit is {}",
                                             rule.name, turn.reach, kMaxReach));
            if (turn.births > kMaxBirthsInTurn)
                throw InputError(
                    rule.place,
                    fmt::format("a turn with the rule '{}' can make {} creatures, and the limit is {}",
                                rule.name, turn.births, kMaxBirthsInTurn));
            if (rule.continues)
                before = turn;
        }
    }

private:
    TurnSoFar after(TurnSoFar turn, const Rule& rule, SpeciesId id) const
    {
        const int target = turn.moved + (rule.target ? distanceOf(*rule.target) : 0);
        turn.reach = std::max({turn.moved + reachOf(rule.tests), turn.moved + reachOf(rule.pattern),
                               target + reachOf(rule.targetTests)});
        for (const Clause& action : rule.actions) {
            const bool steps = action.op == Op::Approach || action.op == Op::Flee;
            int cell = turn.moved + (steps || actsBeside(action) ? 1 : 0);
            if (action.at)
                cell = turn.moved + action.at->distance();
            else if (rule.target && !steps)
                cell = std::max(target, action.op == Op::Become ? cell : 0);
            if (action.op == Op::Chore)
                cell = kNearbySteps + ++turn.moved;
            if (steps || action.op == Op::Move)
                turn.moved = std::max(turn.moved, cell);
            turn.reach = std::max(turn.reach, cell + habitatOf(action, id));
            const bool makes = action.op == Op::Put || action.op == Op::Breed;
            if (action.op == Op::PutDown || (makes && design_.species[action.species].kind == Kind::Creature))
                ++turn.births;
        }
        return turn;
    }

    /// With neither a cell of its own nor a target.
    bool actsBeside(const Clause& action) const
    {
        if (action.op == Op::Put || action.op == Op::Breed)
            return design_.species[action.species].solid;
        return action.op == Op::Move || action.op == Op::Dig || action.op == Op::Fill ||
               action.op == Op::Door;
    }

    int habitatOf(const Clause& action, SpeciesId id) const
    {
        if (action.op == Op::PutDown || action.op == Op::Chore)
            return widestHabitat_;
        const SpeciesId placed = action.op == Op::Move ? id : action.species;
        return placed != kNoSpecies && design_.species[placed].kind == Kind::Plant ? habitats_[placed] : 0;
    }

    const Design& design_;
    std::vector<int> habitats_;
    int widestHabitat_ = 0;
};

} // namespace

void checkTurns(const Design& design)
{
    const TurnLimits limits(design);
    for (const SpeciesId id : design.order)
        limits.check(id);
}

} // namespace warren
