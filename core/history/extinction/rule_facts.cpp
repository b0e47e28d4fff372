#include "core/history/extinction/rule_facts.h"

#include "core/language/word.h"

#include <algorithm>

namespace warren {
namespace {

constexpr Tick kBriefLife = 100;

struct RuleAction {
    const Rule& rule;
    const Clause& clause;
};

std::vector<RuleAction> actionsOf(const Species& species, std::string_view name)
{
    const Word* word = wordNamed(name, Type::Actions);
    std::vector<RuleAction> found;
    for (const Rule& rule : species.rules)
        for (const Clause& action : rule.actions)
            if (action.word == word && !rule.disabled && (rule.chance > 0 || rule.varyingChance))
                found.push_back({rule, action});
    return found;
}

bool makes(const Species& maker, std::string_view action, SpeciesId species)
{
    return std::ranges::any_of(actionsOf(maker, action),
                               [&](const RuleAction& one) { return one.clause.species == species; });
}

template <class Test>
std::vector<SpeciesId> speciesWhere(const Design& design, Test test)
{
    std::vector<SpeciesId> found;
    std::ranges::copy_if(design.listed, std::back_inserter(found), test);
    return found;
}

/// Calls `visit(things)` for whatever these tests, and those inside them, look for.
template <class Visit>
void forEachThings(std::span<const Clause> tests, Visit visit)
{
    for (const Clause& test : tests) {
        visit(test.things);
        for (const PatternCell& cell : test.pattern)
            visit(cell.things);
        forEachThings(test.clauses, visit);
    }
}

bool hasNumbers(const Clause& test)
{
    return std::ranges::any_of(test.operands, [](const Varying& one) { return one != nullptr; }) ||
           std::ranges::any_of(test.clauses, hasNumbers);
}

} // namespace

bool isFleeting(const Design& design, SpeciesId species)
{
    const Species& its = design.species[species];
    const bool expires = its.lifespan > 0 && (its.lifespan <= kBriefLife || its.rules.empty());
    return (expires || canDo(its, "become")) && !canDo(its, "breed") && !startsWith(design.scenario, species);
}

bool canDo(const Species& species, std::string_view action)
{
    return !actionsOf(species, action).empty();
}

bool canReplace(const Species& species, SpeciesId other)
{
    // A plant can also do so by moving, or by being released.
    return species.kind == Kind::Plant ||
           std::ranges::any_of(actionsOf(species, "put"),
                               [&](const RuleAction& put) { return put.clause.things.includes(other); });
}

std::vector<SpeciesId> successorsOf(const Species& species)
{
    std::vector<SpeciesId> found;
    for (const RuleAction& become : actionsOf(species, "become"))
        if (become.clause.species != become.clause.owner &&
            std::ranges::count(found, become.clause.species) == 0)
            found.push_back(become.clause.species);
    return found;
}

std::vector<SpeciesId> predecessorsOf(const Design& design, SpeciesId species)
{
    return speciesWhere(
        design, [&](SpeciesId id) { return id != species && makes(design.species[id], "become", species); });
}

std::vector<SpeciesId> makersOf(const Design& design, SpeciesId species)
{
    return speciesWhere(design, [&](SpeciesId id) {
        const Species& maker = design.species[id];
        return makes(maker, "breed", species) || makes(maker, "put", species) ||
               (id != species && makes(maker, "become", species));
    });
}

std::vector<SpeciesId> foodsOf(const Design& design, const Species& species)
{
    SpeciesSet foods;
    for (const auto& [rule, eat] : actionsOf(species, "eat")) {
        foods |= eat.things.meant;
        if (const auto& target = rule.target;
            target && eat.flag && (species.diet.meant & target->things.meant).none())
            foods |= target->things.meant;
    }
    return speciesWhere(design, [&](SpeciesId id) { return foods[id]; });
}

std::optional<double> ticksPerMeal(const Species& species)
{
    const auto givesEnergy = [](const RuleAction& gain) {
        return gain.clause.amount > 0 || hasNumbers(gain.clause);
    };
    if (species.upkeep <= 0 || species.vital(Vital::Upkeep) ||
        std::ranges::any_of(actionsOf(species, "gain"), givesEnergy) || canDo(species, "feed"))
        return {};
    std::optional<double> most;
    for (const RuleAction& eat : actionsOf(species, "eat")) {
        if (hasNumbers(eat.clause))
            return {};
        most = std::max(most.value_or(0), 1.0 * eat.clause.amount / species.upkeep);
    }
    return most;
}

bool eatsAtALoss(const Species& species)
{
    const std::optional<double> lasts = ticksPerMeal(species);
    return lasts && !species.hasVaryingPace() &&
           std::ranges::all_of(actionsOf(species, "eat"), [&](const RuleAction& eat) {
               const Rule& rule = eat.rule;
               return !rule.continues && !rule.varyingTakes &&
                      std::ranges::count(rule.actions, eat.clause.word, &Clause::word) == 1 &&
                      *lasts < (rule.takes > 0 ? rule.takes : species.pace);
           });
}

std::string wordsForOwnDeath(const Design& design, const Species& species, std::size_t cause)
{
    std::vector<std::string> names;
    for (const auto& [rule, die] : actionsOf(species, "die"))
        if (die.amount == static_cast<int>(cause))
            names.push_back(rule.name);
    // Those are the names that a rule and a cause have by default.
    if (names.size() == 1 && !names.front().empty() && names.front() != "die")
        return "by the rule '" + names.front() + "'";
    const std::string& name = design.roster.causes[cause];
    return name == "died" ? "by a rule of their own" : "of '" + name + "'";
}

std::vector<SpeciesId> habitatSpeciesOf(const Design& design, const Species& species)
{
    SpeciesSet asked;
    forEachThings(species.habitat, [&](const Things& things) { asked |= things.meant; });
    return speciesWhere(design, [&](SpeciesId id) { return asked[id]; });
}

bool needsOnlyTerrain(const Species& species)
{
    bool only = std::ranges::none_of(species.habitat, hasNumbers);
    forEachThings(species.habitat, [&](const Things& things) {
        only &= things.meant.none() && things.plants.none() && !things.free && !things.hasMarks();
    });
    return only;
}

std::vector<const Event*> eventsOf(const Scenario& scenario)
{
    std::vector<const Event*> events;
    for (int floor = 0; floor < scenario.floorCount(); ++floor)
        for (const Event& event : scenario.floor(floor).events)
            events.push_back(&event);
    return events;
}

bool releases(std::span<const Change> changes, SpeciesId species)
{
    return std::ranges::any_of(changes, [species](const Change& change) {
        const auto* release = std::get_if<Release>(&change);
        return release && release->species == species;
    });
}

bool startsWith(const Scenario& scenario, SpeciesId species)
{
    const auto releasesIt = [species](const FloorScript& script) { return releases(script.setUp, species); };
    return releasesIt(scenario) || std::ranges::any_of(scenario.floors, releasesIt);
}

} // namespace warren
