#include "core/farm/play/deeds.h"

#include "core/farm/keys.h"
#include "core/farm/plan.h"
#include "core/farm/work.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

constexpr int kRoomReach = 32;

bool isAboutOneCell(Chore chore)
{
    return chore == Chore::Bait || chore == Chore::Bar || chore == Chore::Unbar;
}

Zone zoneFor(const Deed& deed, const Level& level, std::vector<Zone>& zones, Habit& habit)
{
    const Rect spot{deed.cell.x, deed.cell.y, 1, 1};
    const bool small = isAboutOneCell(deed.chore);
    const auto fits = [&](const Zone& zone) {
        return zone.contains(deed.cell) && small == (zone.areas == std::vector{spot});
    };
    if (const auto known = std::ranges::find_if(zones, fits); known != zones.end())
        return *known;
    const Rect area = small ? spot : roomAround(level, deed.cell);
    zones.push_back({freeZoneName(zones, !small                      ? "Field"
                                         : deed.chore == Chore::Bait ? "Spot"
                                                                     : "Door"),
                     {area}});
    habit.zoning.push_back({.kind = KeeperMove::Kind::PaintZone, .zone = zones.back().name, .area = area});
    return zones.back();
}

/// The cells of a zone on which a plant could live.
int groundFor(const Engine& engine, SpeciesId plant, const Zone& zone)
{
    int cells = 0;
    for (const Rect& area : zone.areas)
        forEachCell(area, [&](Point cell) {
            const Refusal refusal = refusalAt(engine, {.chore = Chore::Sow, .species = plant}, cell);
            cells += int{refusal == Refusal::None || refusal == Refusal::Occupied};
        });
    return cells;
}

Node entryOf(std::string_view key, const std::string& text)
{
    return Node::scalar(text).keyed(std::string(key));
}

Node orderTo(Node action)
{
    action.flow = true;
    return Node::map({action.keyed("do")});
}

Node actionFor(const Engine& engine, const Deed& deed, const Zone& zone)
{
    const std::string_view word = formOf(deed.chore).name();
    if (deed.chore == Chore::Hire)
        return Node::map(
            {entryOf(word, std::to_string(std::max<std::int64_t>(1, engine.living[deed.species])))});
    if (deed.chore != Chore::Harvest && deed.chore != Chore::Sow && deed.chore != Chore::Fetch)
        return Node::map({entryOf(word, zone.name)});

    const Species& species = engine.design->species[deed.species];
    Node action = Node::map({entryOf(word, species.name), entryOf("in", zone.name)});
    // Sowing stops where harvesting starts, so that a farmhand never undoes another's work.
    const int kept = species.kind == Kind::Plant ? std::max(1, groundFor(engine, deed.species, zone) / 4) : 2;
    if (deed.chore != Chore::Fetch)
        action.items.push_back(entryOf(deed.chore == Chore::Sow ? "below" : "above", std::to_string(kept)));
    return action;
}

} // namespace

Rect roomAround(const Level& level, Point start)
{
    const Rect window{start.x - kRoomReach, start.y - kRoomReach, 2 * kRoomReach + 1, 2 * kRoomReach + 1};
    Grid<std::uint8_t> seen({window.width, window.height});
    Point least = start;
    Point most = start;
    for (std::vector<Point> open{start}; !open.empty();) {
        const Point from = open.back();
        open.pop_back();
        least = {std::min(least.x, from.x), std::min(least.y, from.y)};
        most = {std::max(most.x, from.x), std::max(most.y, from.y)};
        for (const Point side : kSides) {
            const Point cell = from + side;
            if (window.contains(cell) && terrainAt(level, cell) == Terrain::Floor &&
                std::exchange(seen[cell - Point{window.x, window.y}], 1) == 0)
                open.push_back(cell);
        }
    }
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Habit habitOf(const Simulation& simulation, int count)
{
    const Engine& engine = simulation.engine();
    const std::vector<Deed>& deeds = engine.world[kFarm].deeds;
    std::vector<Zone> zones = engine.world[kFarm].zones;
    Habit habit;
    const auto add = [&](const Deed& deed, const Zone& zone) {
        Node order = orderTo(actionFor(engine, deed, zone));
        if (std::ranges::count(habit.orders, order) == 0)
            habit.orders.push_back(std::move(order));
    };
    for (const Deed& deed : std::span(deeds).last(std::min<std::size_t>(count, deeds.size()))) {
        if (deed.species != kNoSpecies && engine.design->species[deed.species].absent)
            continue;
        const Zone zone =
            deed.chore == Chore::Hire ? Zone{} : zoneFor(deed, engine.world.terrain, zones, habit);
        // What is sown is meant to be harvested, and nobody should have to wait for it to ripen to say so.
        if (deed.chore == Chore::Sow && engine.world[kFarm].knows(Chore::Harvest))
            add({Chore::Harvest, deed.species}, zone);
        add(deed, zone);
    }
    return habit;
}

std::vector<Node> sampleOrders(const Design& design, const std::vector<Zone>& zones, std::uint32_t known)
{
    const FarmPlan& plan = *farmPlanOf(design);
    const std::string zone = zones.empty() ? freeZoneName(zones, "Field") : zones.back().name;
    const auto first = [&](auto wanted) {
        const auto found = std::ranges::find_if(design.listed, wanted);
        return found == design.listed.end() ? "" : design.species[*found].name;
    };
    const std::string crop = first([&](SpeciesId id) { return harvestOf(design.species[id]) > 0; });
    const std::string cargo = first(
        [&](SpeciesId id) { return plan.carries.includes(id) && id != plan.keeper && id != plan.hand; });
    std::vector<Node> orders;
    const auto add = [&](Chore chore, const std::string& value, std::vector<Node> more = {}) {
        if (value.empty() || (chore != Chore::GoTo && ((known >> static_cast<int>(chore)) & 1) == 0))
            return;
        more.insert(more.begin(), entryOf(formOf(chore).name(), value));
        orders.push_back(orderTo(Node::map(std::move(more))));
        orders.back().items.insert(orders.back().items.begin(),
                                   entryOf("name", std::string(formOf(chore).name())));
    };
    add(Chore::Harvest, crop, {entryOf("in", zone), entryOf("above", "20")});
    add(Chore::Sow, crop, {entryOf("in", zone), entryOf("below", "20")});
    add(Chore::Hire, "4");
    add(Chore::Fetch, cargo, {entryOf("in", zone)});
    for (const Chore chore : {Chore::Drop, Chore::Bait, Chore::Bar, Chore::Unbar, Chore::Light, Chore::GoTo})
        add(chore, zone);
    return orders;
}

std::string freeZoneName(const std::vector<Zone>& zones, std::string_view stem)
{
    for (int number = 1;; ++number)
        if (std::string name = fmt::format("{} {}", stem, number);
            std::ranges::count(zones, name, &Zone::name) == 0)
            return name;
}

bool isSameOrder(const Node& one, const Node& other)
{
    const auto withoutNumbers = [](const Node& order) {
        Node action = order["do"].each().size() == 1 ? order["do"].each().front() : Node{};
        std::erase_if(action.items,
                      [](const Node& item) { return item.key == "above" || item.key == "below"; });
        return action.find("hire") ? Node::scalar("hire") : action;
    };
    return withoutNumbers(one) == withoutNumbers(other);
}

} // namespace warren
