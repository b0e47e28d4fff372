#include "core/farm/plan_reading.h"

#include "core/farm/keys.h"
#include "core/io/text.h"
#include "core/language/reading/change_reading.h"
#include "core/language/reading/rule_reading.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

Node mergedFarm(const Cast& cast)
{
    std::vector<const Node*> files{cast.scenario};
    files.insert(files.end(), cast.parts.begin(), cast.parts.end());
    Node merged;
    for (const Node* file : files) {
        const Node& farm = (*file)["farm"];
        if (farm.isEmpty())
            continue;
        const Mapping checked(farm, farmForm());
        if (merged.isEmpty())
            merged = farm;
        for (const Node& entry : farm.items)
            if (!merged.find(entry.key))
                merged.items.push_back(entry);
    }
    return merged;
}

SpeciesId roleOf(const Node& node, Kind kind, const Vocabulary& vocabulary)
{
    if (node.isEmpty())
        return kNoSpecies;
    const SpeciesId id = vocabulary.species(node);
    const Species& species = vocabulary.design().species[id];
    if (species.kind != kind)
        node.fail(fmt::format("'{}' takes a {}, and '{}' is not one", node.key,
                              kind == Kind::Plant ? "plant" : "creature", species.name));
    return species.absent ? kNoSpecies : id;
}

std::vector<std::int64_t> stockOf(const Node& list, const Vocabulary& vocabulary)
{
    std::vector<std::int64_t> stock(vocabulary.design().species.size());
    for (const Node& item : list.each()) {
        const Mapping mapping(item, farmForm()["stock"].form());
        stock[vocabulary.species(mapping["of"])] += mapping.number("count");
    }
    return stock;
}

std::vector<PlannedZone> zonesOf(const Node& list, const Positions& positions, int floors)
{
    std::vector<PlannedZone> zones;
    for (const Node& item : list.each()) {
        const Mapping mapping(item, farmForm()["zones"].form());
        PlannedZone zone{{composed(mapping.text("zone")), positions.areas(mapping["area"])},
                         mapping.number("floor") - 1};
        if (std::ranges::count(zones, zone.name, &Zone::name) > 0)
            mapping["zone"].fail(fmt::format("there are two zones named '{}'", zone.name));
        if (zone.floor >= floors)
            mapping["floor"].fail(
                fmt::format("there is no floor {}; the last is {}", zone.floor + 1, floors));
        if (zones.size() == kMaxZones || zone.areas.size() > kMaxZoneAreas)
            item.fail(fmt::format("a farm can have at most {} zones of {} areas", kMaxZones, kMaxZoneAreas));
        zones.push_back(std::move(zone));
    }
    return zones;
}

Chores choresOf(const Node& list)
{
    std::vector<std::string> names;
    for (int chore = 0; isLearntByHand(static_cast<Chore>(chore)); ++chore)
        names.emplace_back(wordOf(static_cast<Chore>(chore)).name());
    Chores chores = 0;
    for (const Node& item : list.each()) {
        const std::optional<Chore> chore = choreNamed(nameOf(item, list.key));
        if (!chore || !isLearntByHand(*chore))
            item.fail(unknownName("chore", item.text, names));
        chores |= bitOf(*chore);
    }
    return chores;
}

void checkTest(const Clause& test, const FarmPlan& plan, const Design& design)
{
    if (!isGauge(test))
        throw InputError(test.place, "'win' can test only stock, yield, each, standing and inside");
    std::vector<std::string> zones(plan.zones.size());
    std::ranges::transform(plan.zones, zones.begin(), &Zone::name);
    if (!test.name.empty() && std::ranges::count(zones, test.name) == 0)
        throw InputError(test.place, unknownName("zone", test.name, zones));
    if (test.species != kNoSpecies && harvestOf(design.species[test.species]) == 0)
        throw InputError(test.place, fmt::format("'{}' is no crop, since it has no 'harvest'",
                                                 design.species[test.species].name));
}

Objective objectiveOf(const Mapping& mapping, const FarmPlan& plan, Vocabulary& vocabulary)
{
    Objective objective{.intro = mapping.text("intro"),
                        .tests = RuleReader(vocabulary, plan.keeper).tests(mapping["win"]),
                        .holdFor = mapping.number("for"),
                        .untouched = mapping.flag("untouched")};
    for (const Node& hint : mapping["hints"].each())
        objective.hints.push_back(Mapping(hint, goalForm()["hints"].form()).text("hint"));
    if (objective.tests.empty())
        mapping["win"].fail("'win' needs at least one test");
    for (const Clause& test : objective.tests)
        checkTest(test, plan, vocabulary.design());
    return objective;
}

Goal goalOf(const Node& node, const FarmPlan& plan, Vocabulary& vocabulary)
{
    const Mapping mapping(node, goalForm());
    Goal goal{objectiveOf(mapping, plan, vocabulary), mapping.number("from"), {}, mapping.text("next")};
    if (mapping.has("par")) {
        const Mapping par(mapping["par"], goalForm()["par"].form());
        goal.par = {par.number("ticks"), par.number("farmhands"), par.number("orders")};
    }
    return goal;
}

std::vector<FarmMilestone> milestonesOf(const Node& list, const FarmPlan& plan, Vocabulary& vocabulary,
                                        ChangeReader changes)
{
    std::vector<FarmMilestone> milestones;
    for (const Node& item : list.each()) {
        const Mapping mapping(item, milestoneForm());
        if (std::ranges::count(milestones, mapping.text("milestone"), &FarmMilestone::name) > 0)
            mapping["milestone"].fail(
                fmt::format("there are two milestones named '{}'", mapping.text("milestone")));
        if (milestones.size() == kMaxMilestones)
            item.fail(fmt::format("a farm can have at most {} milestones", kMaxMilestones));
        milestones.push_back({objectiveOf(mapping, plan, vocabulary), mapping.text("milestone"),
                              mapping.text("reward"), choresOf(mapping["allows"]),
                              changes.changes(mapping["do"])});
    }
    return milestones;
}

SpeciesSet foodOf(const Mapping& mapping, Vocabulary& vocabulary)
{
    const Things things = vocabulary.things(mapping["food"], farmForm()["food"]);
    SpeciesSet food;
    for (std::size_t id = 0; id < vocabulary.design().species.size(); ++id)
        food[id] = !mapping.has("food") || things.includes(static_cast<SpeciesId>(id));
    return food;
}

void checkChoreCount(const Design& design)
{
    int chores = 0;
    for (const Species& species : design.species)
        for (const Rule& rule : species.rules)
            for (const Clause& action : rule.actions)
                if (isChore(action) && ++chores > kMaxChores)
                    throw InputError(action.place,
                                     fmt::format("a design's rules can have at most {} chores", kMaxChores));
}

} // namespace

void readFarm(Design& design, const Cast& cast, Vocabulary& vocabulary, const Positions& positions)
{
    checkChoreCount(vocabulary.design());
    const Node farm = mergedFarm(cast);
    const Node& goal = (*cast.scenario)["goal"];
    const Node& milestones = (*cast.scenario)["milestones"];
    for (const Node* node : {&goal, &milestones})
        if (!node->isEmpty() && !farm.find("keeper"))
            node->failAtKey(fmt::format(
                "'{}' needs a 'farm' with a 'keeper', such as that of the part 'farming'", node->key));
    if (farm.isEmpty())
        return;

    const Mapping mapping(farm, farmForm());
    FarmPlan plan{.keeper = roleOf(mapping["keeper"], Kind::Creature, vocabulary),
                  .hand = roleOf(mapping["hires"], Kind::Creature, vocabulary),
                  .bait = roleOf(mapping["bait"], Kind::Plant, vocabulary),
                  .flame = roleOf(mapping["flame"], Kind::Plant, vocabulary),
                  .carries = vocabulary.things(mapping["carries"], farmForm()["carries"]),
                  .lights = vocabulary.things(mapping["lights"], farmForm()["lights"]),
                  .orders = mapping.text("orders"),
                  .labour = mapping.number("labour"),
                  .store = mapping.text("store"),
                  .basket = mapping.number("basket"),
                  .food = foodOf(mapping, vocabulary),
                  .stock = stockOf(mapping["stock"], vocabulary),
                  .zones = zonesOf(mapping["zones"], positions, std::max<int>(1, std::ssize(cast.floors))),
                  .barred = mapping.has("barred") ? positions.areas(mapping["barred"]) : std::vector<Rect>(),
                  .known = choresOf(mapping["knows"])};
    if (!plan.orders.empty() && !cast.groups.contains(plan.orders))
        mapping["orders"].fail(fmt::format("no species in play uses a rule group named '{}'", plan.orders));
    if (!goal.isEmpty() && plan.keeper != kNoSpecies)
        plan.goal = goalOf(goal, plan, vocabulary);
    if (plan.keeper != kNoSpecies)
        plan.milestones = milestonesOf(milestones, plan, vocabulary, {cast, vocabulary, positions, 0});
    if (plan.goal && std::max(plan.goal->holdFor, plan.goal->from) >
                         Mapping(*cast.scenario, scenarioForm()).number("ticks"))
        goal.failAtKey("this goal takes longer than the scenario's 'ticks', which are its time limit");
    design.extras.make<FarmPlan>() = std::move(plan);
}

} // namespace warren
