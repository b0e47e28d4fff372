#include "core/farm/plan_reading.h"

#include "core/farm/keys.h"
#include "core/io/text.h"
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

std::vector<Zone> zonesOf(const Node& list, const AreaReader& areas)
{
    std::vector<Zone> zones;
    for (const Node& item : list.each()) {
        const Mapping mapping(item, farmForm()["zones"].form());
        Zone zone{composed(mapping.text("zone")), areas(mapping["area"])};
        if (std::ranges::count(zones, zone.name, &Zone::name) > 0)
            mapping["zone"].fail(fmt::format("there are two zones named '{}'", zone.name));
        if (zones.size() == kMaxZones || zone.areas.size() > kMaxZoneAreas)
            item.fail(fmt::format("a farm can have at most {} zones of {} areas", kMaxZones, kMaxZoneAreas));
        zones.push_back(std::move(zone));
    }
    return zones;
}

std::uint32_t knownOf(const Node& list)
{
    std::vector<std::string> names;
    names.reserve(kKeepersChores);
    for (int chore = 0; chore < kKeepersChores; ++chore)
        names.emplace_back(formOf(static_cast<Chore>(chore)).name());
    std::uint32_t known = 0;
    for (const Node& item : list.each()) {
        const auto found = std::ranges::find(names, nameOf(item, "knows"));
        if (found == names.end())
            item.fail(unknownName("chore", item.text, names));
        known |= 1U << (found - names.begin());
    }
    return known;
}

Goal goalOf(const Node& node, const FarmPlan& plan, Vocabulary& vocabulary)
{
    const Mapping mapping(node, goalForm());
    Goal goal{mapping.text("intro"),     RuleReader(vocabulary, plan.keeper).tests(mapping["win"]),
              mapping.number("for"),     mapping.number("from"),
              mapping.flag("untouched"), mapping.text("next")};
    if (goal.tests.empty())
        mapping["win"].fail("a goal needs at least one test");
    std::vector<std::string> zones;
    zones.reserve(plan.zones.size());
    for (const Zone& zone : plan.zones)
        zones.push_back(zone.name);
    for (const Clause& test : goal.tests) {
        if (!isGauge(test))
            throw InputError(test.place, "a goal can test only stock, yield, standing and inside");
        if (!test.name.empty() && std::ranges::count(zones, test.name) == 0)
            throw InputError(test.place, unknownName("zone", test.name, zones));
    }
    return goal;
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

void readFarm(Design& design, const Cast& cast, Vocabulary& vocabulary, const AreaReader& areas)
{
    checkChoreCount(vocabulary.design());
    const Node farm = mergedFarm(cast);
    const Node& goal = (*cast.scenario)["goal"];
    if (!goal.isEmpty() && !farm.find("keeper"))
        goal.failAtKey("a goal needs a 'farm' with a 'keeper', such as that of the part 'farming'");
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
                  .stock = stockOf(mapping["stock"], vocabulary),
                  .zones = zonesOf(mapping["zones"], areas),
                  .barred = mapping.has("barred") ? areas(mapping["barred"]) : std::vector<Rect>(),
                  .known = knownOf(mapping["knows"])};
    if (!plan.orders.empty() && !cast.groups.contains(plan.orders))
        mapping["orders"].fail(fmt::format("no species in play uses a rule group named '{}'", plan.orders));
    if (!goal.isEmpty() && plan.keeper != kNoSpecies)
        plan.goal = goalOf(goal, plan, vocabulary);
    if (plan.goal && std::max(plan.goal->holdFor, plan.goal->from) >
                         Mapping(*cast.scenario, scenarioForm()).number("ticks"))
        goal.failAtKey("this goal takes longer than the scenario's 'ticks', which are its time limit");
    design.extras.make<FarmPlan>() = std::move(plan);
}

} // namespace warren
