#include "core/rules/farm_reading.h"

#include "core/rules/farm_keys.h"
#include "core/rules/rule_reading.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

using AreaReader = std::function<std::vector<Rect>(const Node&)>;

template <class Word>
std::int32_t indexOfWord(std::string_view name)
{
    std::int32_t index = 0;
    while (formOf(static_cast<Word>(index)).name() != name)
        ++index;
    return index;
}

Node mergedFarm(const Cast& cast)
{
    std::vector<const Node*> files{cast.scenario};
    files.insert(files.end(), cast.parts.begin(), cast.parts.end());
    Node merged;
    for (const Node* file : files) {
        const Node& farm = (*file)["farm"];
        if (farm.isEmpty())
            continue;
        const Fields checked(farm, farmForm());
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
        const Fields fields(item, farmForm()["stock"].form());
        stock[vocabulary.species(fields["of"])] += fields.number("count");
    }
    return stock;
}

std::vector<Zone> zonesOf(const Node& list, const AreaReader& areas)
{
    std::vector<Zone> zones;
    for (const Node& item : list.each()) {
        const Fields fields(item, farmForm()["zones"].form());
        Zone zone{fields.text("zone"), areas(fields["area"])};
        if (std::ranges::count(zones, zone.name, &Zone::name) > 0)
            fields["zone"].fail(fmt::format("there are two zones named '{}'", zone.name));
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
    const Fields fields(node, goalForm());
    const Member nobody;
    Goal goal{fields.text("intro"),     RuleReader(vocabulary, nobody, plan.keeper, {}).tests(fields["win"]),
              fields.number("for"),     fields.number("from"),
              fields.flag("untouched"), fields.text("next")};
    if (goal.tests.empty())
        fields["win"].fail("a goal needs at least one test");
    std::vector<std::string> zones;
    zones.reserve(plan.zones.size());
    for (const Zone& zone : plan.zones)
        zones.push_back(zone.name);
    for (const Clause& test : goal.tests) {
        if (test.op != Op::Gauge)
            throw InputError(test.place, "a goal can test only stock, yield, standing and inside");
        if (!test.zone.empty() && std::ranges::count(zones, test.zone) == 0)
            throw InputError(test.place, unknownName("zone", test.zone, zones));
    }
    return goal;
}

void checkChoreCount(const Design& design)
{
    int chores = 0;
    for (const Species& species : design.species)
        for (const Rule& rule : species.rules)
            for (const Clause& action : rule.actions)
                if (action.op == Op::Chore && ++chores > kMaxChores)
                    throw InputError(action.place,
                                     fmt::format("a design's rules can have at most {} chores", kMaxChores));
}

} // namespace

void finishFarmClause(Clause& clause, const Node& node, const Design& design)
{
    if (clause.op == Op::Gauge) {
        clause.mark = indexOfWord<Gauge>(wordOf(node, Type::Tests)->name());
        const auto gauge = static_cast<Gauge>(clause.mark);
        if (gauge == Gauge::Inside || (gauge == Gauge::Standing && !node.find("min") && !node.find("max")))
            clause.range.min = 1;
        return;
    }
    clause.mark = indexOfWord<Chore>(wordOf(node, Type::Actions)->name());
    if (static_cast<Chore>(clause.mark) == Chore::Sow && design.species[clause.species].kind != Kind::Plant)
        node["sow"].fail(fmt::format("only a plant can be sown, and '{}' is a creature", node["sow"].text));
}

std::shared_ptr<const FarmPlan> readFarm(const Cast& cast, Vocabulary& vocabulary, const AreaReader& areas)
{
    checkChoreCount(vocabulary.design());
    const Node farm = mergedFarm(cast);
    const Node& goal = (*cast.scenario)["goal"];
    if (!goal.isEmpty() && !farm.find("keeper"))
        goal.failAtKey("a goal needs a 'farm' with a 'keeper', such as that of the part 'farming'");
    if (farm.isEmpty())
        return nullptr;

    const Fields fields(farm, farmForm());
    FarmPlan plan{.keeper = roleOf(fields["keeper"], Kind::Creature, vocabulary),
                  .hand = roleOf(fields["hires"], Kind::Creature, vocabulary),
                  .bait = roleOf(fields["bait"], Kind::Plant, vocabulary),
                  .flame = roleOf(fields["flame"], Kind::Plant, vocabulary),
                  .carries = vocabulary.things(fields["carries"], farmForm()["carries"]),
                  .lights = vocabulary.things(fields["lights"], farmForm()["lights"]),
                  .orders = fields.text("orders"),
                  .labour = fields.number("labour"),
                  .stock = stockOf(fields["stock"], vocabulary),
                  .zones = zonesOf(fields["zones"], areas),
                  .barred = fields.has("barred") ? areas(fields["barred"]) : std::vector<Rect>(),
                  .known = knownOf(fields["knows"])};
    if (!plan.orders.empty() && !cast.groups.contains(plan.orders))
        fields["orders"].fail(fmt::format("no species in play uses a rule group named '{}'", plan.orders));
    if (!goal.isEmpty() && plan.keeper != kNoSpecies)
        plan.goal = goalOf(goal, plan, vocabulary);
    if (plan.goal && std::max(plan.goal->holdFor, plan.goal->from) >
                         Fields(*cast.scenario, scenarioForm()).number("ticks"))
        goal.failAtKey("this goal takes longer than the scenario's 'ticks', which are its time limit");
    return std::make_shared<const FarmPlan>(std::move(plan));
}

} // namespace warren
