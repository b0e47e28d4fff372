#include "core/language/reading/reach.h"

#include "core/language/word.h"
#include "core/world/world.h"

#include <fmt/format.h>

namespace warren {
namespace {

int reachOf(const Pattern& pattern)
{
    int reach = 0;
    for (const PatternCell& cell : pattern)
        reach = std::max(reach, cell.offset.distance());
    return reach;
}

int reachOf(const std::vector<Clause>& tests, const Design& design)
{
    int reach = 0;
    for (const Clause& test : tests)
        reach = std::max(reach, warren::reachOf(test, design));
    return reach;
}

/// Of its counts.
int reachOf(std::span<const Varying> operands)
{
    int reach = 0;
    for (const Varying& operand : operands)
        for (const Clause& count : operand ? std::span(operand->counts) : std::span<const Clause>())
            reach = std::max(reach, count.within);
    return reach;
}

/// The most that the rules of a turn so far can have done.
struct TurnSoFar {
    int moved = 0;
    int reach = 0;
    int births = 0;
};

TurnSoFar after(TurnSoFar turn, const Rule& rule, const Design& design)
{
    const int target = turn.moved + (rule.target ? warren::reachOf(*rule.target, design) : 0);
    turn.reach = std::max({turn.moved + reachOf(rule.tests, design), turn.moved + reachOf(rule.pattern),
                           target + reachOf(rule.targetTests, design),
                           turn.moved + reachOf(std::span(&rule.varyingChance, 1))});
    for (const Clause& action : rule.actions) {
        const Word& word = *action.word;
        const Aim aim = aimOf(action, rule, design);
        const int cell = word.motion == Motion::Step || aim.kind == Aim::Kind::FreeSide ? turn.moved + 1
                         : aim.kind == Aim::Kind::Target                                ? target
                                                         : turn.moved + aim.offset.distance();
        turn.reach = std::max(turn.reach, turn.moved + reachOf(action.operands));
        if (word.motion == Motion::Step || word.motion == Motion::ToCell)
            turn.moved = std::max(turn.moved, cell);
        turn.reach = std::max(turn.reach, cell + radiusOf(action, design));
        if (word.makes == Makes::Carried ||
            (word.makes == Makes::Named && design.species[action.species].kind == Kind::Creature))
            ++turn.births;
    }
    turn.reach = std::max(turn.reach, turn.moved + reachOf(std::span(&rule.varyingTakes, 1)));
    return turn;
}

int reachOfTurns(const Species& species, const Design& design)
{
    int ofVitals = reachOf(species.vitals);
    for (const SpeciesState& state : species.states)
        ofVitals = std::max(ofVitals, reachOf(std::span(&state.varyingPace, 1)));
    int reach = std::max(species.habitatReach, ofVitals);
    TurnSoFar before;
    for (const Rule& rule : species.rules) {
        if (rule.disabled)
            continue;
        TurnSoFar turn = after(before, rule, design);
        turn.reach = std::max(turn.reach, turn.moved + ofVitals);
        if (turn.reach > kMaxReach)
            throw InputError(rule.place, fmt::format("a turn with the rule '{}' can reach {} cells, moves "
                                                     "included, and the limit is {}",
                                                     rule.name, turn.reach, kMaxReach));
        if (turn.births > kMaxBirthsInTurn)
            throw InputError(
                rule.place,
                fmt::format("a turn with the rule '{}' can make {} creatures, and the limit is {}", rule.name,
                            turn.births, kMaxBirthsInTurn));
        reach = std::max(reach, turn.reach);
        if (rule.continues)
            before = turn;
    }
    return reach;
}

} // namespace

int reachOf(const Clause& test, const Design& design)
{
    return std::max({test.at.value_or(Offset{}).distance() + radiusOf(test, design), reachOf(test.pattern),
                     reachOf(test.clauses, design), reachOf(test.operands)});
}

void measureReach(Design& design)
{
    for (Species& species : design.species) {
        species.habitatReach = reachOf(species.habitat, design);
        if (species.habitatReach > kMaxReach)
            throw InputError(species.habitat.front().place,
                             fmt::format("this habitat reaches {} cells, and the limit is {}",
                                         species.habitatReach, kMaxReach));
    }
    for (const SpeciesId id : design.listed) {
        design.species[id].reach = reachOfTurns(design.species[id], design);
        design.species[id].digs = (writesOf(design.species[id]) & Access::Terrain) != 0;
    }
}

} // namespace warren
