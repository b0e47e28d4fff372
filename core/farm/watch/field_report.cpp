#include "core/farm/watch/field_report.h"

#include "core/farm/chores.h"
#include "core/farm/keys.h"
#include "core/farm/zones.h"

#include <fmt/format.h>

#include <charconv>

namespace warren {
namespace {

constexpr int kMostCarriedIn = 20;
constexpr int kLeastGaugeSpan = 100;

std::int64_t cellsOf(const Zone& zone)
{
    std::int64_t cells = 0;
    for (const Rect& area : zone.areas)
        cells += std::int64_t{area.width} * area.height;
    return cells;
}

bool namesZone(const Engine& engine, const std::vector<Clause>& clauses, const ZoneCells& zone)
{
    return std::ranges::any_of(clauses, [&](const Clause& clause) {
        return ((isChore(clause) || isGauge(clause)) && zoneNamed(engine, clause.name) == &zone) ||
               namesZone(engine, clause.clauses, zone);
    });
}

std::vector<OrderStatus> ordersFor(const Simulation& simulation, const ZoneCells& zone)
{
    const Engine& engine = simulation.engine();
    const FarmPlan& plan = farmOf(engine).plan;
    if (plan.hand == kNoSpecies || plan.orders.empty())
        return {};
    const std::vector<OrderStatus> statuses = orderStatuses(simulation);
    const std::vector<Rule>& rules = engine.design->species[plan.hand].rules;
    std::vector<OrderStatus> orders;
    for (int index = 0; index < std::ssize(rules); ++index) {
        const Rule& rule = rules[index];
        const auto status = std::ranges::find(statuses, index, &OrderStatus::rule);
        if (rule.group == plan.orders &&
            (namesZone(engine, rule.actions, zone) || namesZone(engine, rule.tests, zone)))
            orders.push_back(status == statuses.end() ? OrderStatus{index} : *status);
    }
    return orders;
}

/// Gathers the thresholds of an order's words.
struct Tuner {
    const Draft& draft;
    int cells = 0;
    std::vector<Threshold> found;

    void add(const Address& address, std::string label, int most)
    {
        const std::string& text = draft[address].text;
        int value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (draft[address].isEmpty() || (error == std::errc() && end == text.data() + text.size()))
            found.push_back({address, std::move(label), value,
                             value <= most ? most : value + std::min(value, INT32_MAX - value)});
    }

    void addChore(const Address& action, Chore chore)
    {
        const Node& node = draft[action];
        if (node.isMap() && (chore == Chore::Harvest || node.find("above")))
            add(action / "above", "Leave standing", cells);
        if (node.find("below"))
            add(action / "below", chore == Chore::Sow ? "Sow up to" : "Bring up to",
                chore == Chore::Sow ? cells : kMostCarriedIn);
        if (node.find("hire"))
            add(action / "hire", "Hire up to", kMostCarriedIn);
    }

    void addGauge(const Address& test, const Word& word)
    {
        const std::string name(word.name());
        const bool isOwn = word.keys.front().type == Type::Bounds;
        const Address bounds = isOwn ? test / name : test;
        std::string subject = isOwn || draft[test / name].text.empty() ? name : draft[test / name].text;
        std::ranges::replace(subject, '_', ' ');
        for (const auto& [key, limit] : {std::pair("min", "at least"), {"max", "at most"}})
            if (draft[bounds].find(key))
                add(bounds / key, fmt::format("If {} is {}", subject, limit),
                    isOwn ? kLeastGaugeSpan : cells);
    }

    template <class Visit>
    void forEachWord(const Address& list, Type type, Visit visit) const
    {
        for (int index = 0; index < std::ssize(draft[list].each()); ++index) {
            const Address item = draft[list].isList() ? list / index : list;
            if (const Word* word = wordOf(draft[item], type); word && (word->reads & Access::Shared) != 0)
                visit(item, *word);
        }
    }
};

} // namespace

const Zone* zoneAt(const std::vector<Zone>& zones, Point cell)
{
    const Zone* smallest = nullptr;
    for (const Zone& zone : zones)
        if (zone.contains(cell) && (!smallest || cellsOf(zone) < cellsOf(*smallest)))
            smallest = &zone;
    return smallest;
}

std::optional<FieldReport> reportOnField(const Simulation& simulation, const std::string& zone)
{
    const ZoneCells* const cells =
        hasFarm(simulation.engine()) && !zone.empty() ? zoneNamed(simulation.engine(), zone) : nullptr;
    if (!cells)
        return {};
    const Engine& floor = *simulation.engines()[cells->floor];
    const Farm& farm = floor.world[kFarm];
    const Zone& field = farm.zones[cells - farmOf(floor).zones.data()];
    FieldReport report{floor.design, field.name, cells->floor};
    forEachCell(cells->bounds, [&](Point cell) {
        report.openCells += int{cells->cells[cell] && (floor.cells[cell] & kOpenGround) != 0};
    });
    for (const SpeciesId id : floor.design->listed) {
        if (const FieldCrop crop{id, field.picked.of(id), field.lost.of(id).count};
            crop.picked.count > 0 || crop.lost > 0)
            report.crops.push_back(crop);
        if (const std::int64_t count = countStanding(floor, thingsOf(*floor.design, id), *cells);
            count > 0 && id != farmOf(floor).plan.keeper)
            report.standing.emplace_back(id, count);
    }
    std::ranges::stable_sort(report.standing, std::greater{}, [](const auto& one) { return one.second; });
    for (const Mishap& mishap : farm.mishaps)
        report.handsLost += field.contains(mishap.cell) ? mishap.eaten + mishap.starved : 0;
    report.orders = ordersFor(simulation, *cells);
    return report;
}

std::vector<Threshold> thresholdsOf(const Draft& draft, const Rule& order, int cells)
{
    Tuner tuner{draft, std::max(cells, 1)};
    const Address rule = draft.rule(order);
    tuner.forEachWord(rule / "do", Type::Actions, [&](const Address& action, const Word& word) {
        if (const std::optional<Chore> chore = choreNamed(word.name()))
            tuner.addChore(action, *chore);
    });
    tuner.forEachWord(rule / "if", Type::Tests,
                      [&](const Address& test, const Word& word) { tuner.addGauge(test, word); });
    return std::move(tuner.found);
}

} // namespace warren
