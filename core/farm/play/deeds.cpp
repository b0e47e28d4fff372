#include "core/farm/play/deeds.h"

#include "core/farm/chores.h"
#include "core/farm/gauges.h"
#include "core/farm/keys.h"
#include "core/farm/play/obstacles.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

constexpr int kRoomReach = 32;

bool isAboutOneCell(Chore chore)
{
    return chore == Chore::Bait || chore == Chore::Bar || chore == Chore::Unbar;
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

/// Makes orders of deeds, and the zones that they need.
class Learner {
public:
    explicit Learner(const Engine& engine) : engine_(engine)
    {
        for (const std::unique_ptr<Engine>& floor : engine.floors)
            for (const Zone& zone : floor->world[kFarm].zones)
                zones_.push_back({zone, floor->world.floor});
    }

    void learn(const Deed& deed)
    {
        // What is sown is meant to be harvested, and nobody should have to wait for it to ripen to say so.
        if (deed.chore == Chore::Sow && booksOf(engine_).knows(Chore::Harvest))
            add(actionFor({Chore::Harvest, deed.species, deed.cell, deed.floor}));
        if (deed.chore != Chore::Fetch) // It is half of an errand, which is learnt when it is put down.
            add(actionFor(deed));
    }

    Habit take() { return std::move(habit_); }

private:
    void add(Node action)
    {
        if (Node order = orderTo(std::move(action)); std::ranges::count(habit_.orders, order) == 0)
            habit_.orders.push_back(std::move(order));
    }

    Zone zoneFor(const Deed& deed)
    {
        const Rect spot{deed.cell.x, deed.cell.y, 1, 1};
        const bool small = isAboutOneCell(deed.chore);
        for (const PlannedZone& zone : zones_)
            if (zone.floor == deed.floor && zone.contains(deed.cell) &&
                small == (zone.areas == std::vector{spot}))
                return zone;
        const Rect area = small ? spot : roomAround(engine_.floors[deed.floor]->world.terrain, deed.cell);
        const std::string name =
            freeZoneName({zones_.begin(), zones_.end()}, !small                      ? "Field"
                                                         : deed.chore == Chore::Bait ? "Spot"
                                                                                     : "Door");
        habit_.zoning.push_back(
            {.kind = KeeperMove::Kind::PaintZone, .zone = name, .area = area, .floor = deed.floor});
        return zones_.emplace_back(PlannedZone{{name, {area}}, deed.floor});
    }

    /// From where the keeper picked it up to where it was put down, until two more than now are there.
    Node errandFor(const Deed& drop)
    {
        const std::vector<Deed>& deeds = booksOf(engine_).deeds;
        const auto fetch = std::ranges::find_if(deeds, [&](const Deed& deed) {
            return deed.chore == Chore::Fetch && deed.species == drop.species;
        });
        const std::string from = fetch == deeds.end() ? "" : zoneFor(*fetch).name;
        const Zone to = zoneFor(drop);
        Node action = Node::map({entryOf("fetch", engine_.design->species[drop.species].name)});
        if (!from.empty() && from != to.name)
            action.items.push_back(entryOf("in", from));
        const std::int64_t there = std::max<std::int64_t>(
            1, countStanding(engine_, thingsOf(*engine_.design, drop.species), to.name));
        action.items.push_back(entryOf("to", to.name));
        action.items.push_back(entryOf("below", std::to_string(there + 2)));
        return action;
    }

    Node actionFor(const Deed& deed)
    {
        const std::string_view word = wordOf(deed.chore).name();
        if (deed.chore == Chore::Hire)
            return Node::map(
                {entryOf(word, std::to_string(std::max<std::int64_t>(1, livingOf(engine_, deed.species))))});
        if (deed.chore == Chore::Drop)
            return errandFor(deed);
        const Zone zone = zoneFor(deed);
        if (!toils(deed.chore))
            return Node::map({entryOf(word, zone.name)});
        const Species& species = engine_.design->species[deed.species];
        // Sowing stops where harvesting starts, so that a farmhand never undoes another's work.
        const int kept =
            species.kind == Kind::Plant
                ? std::max(1, groundFor(*engine_.floors[deed.floor], deed.species, zone.areas) / 4)
                : 2;
        return Node::map({entryOf(word, species.name), entryOf("in", zone.name),
                          entryOf(deed.chore == Chore::Sow ? "below" : "above", std::to_string(kept))});
    }

    const Engine& engine_;
    std::vector<PlannedZone> zones_; // Of all floors, and those that it has thought of.
    Habit habit_;
};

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
    if (!hasFarm(engine))
        return {};
    const std::vector<Deed>& deeds = booksOf(engine).deeds;
    Learner learner(engine);
    for (const Deed& deed : std::span(deeds).last(std::min<std::size_t>(count, deeds.size())))
        if (deed.species == kNoSpecies || !engine.design->species[deed.species].absent)
            learner.learn(deed);
    Habit habit = learner.take();
    if (habit.orders.empty())
        habit.refusal =
            !deeds.empty() && deeds.back().chore == Chore::Fetch
                ? "Put it down where it is wanted first. The order will then be for the whole errand."
                : "Do something by hand first, such as harvesting.";
    return habit;
}

std::vector<Node> sampleOrders(const Design& design, const std::vector<Zone>& zones, Chores known)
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
        if (value.empty() || (chore != Chore::GoTo && (known & bitOf(chore)) == 0))
            return;
        more.insert(more.begin(), entryOf(wordOf(chore).name(), value));
        orders.push_back(orderTo(Node::map(std::move(more))));
        orders.back().items.insert(orders.back().items.begin(),
                                   entryOf("name", std::string(wordOf(chore).name())));
    };
    add(Chore::Harvest, crop, {entryOf("in", zone), entryOf("above", "20")});
    add(Chore::Sow, crop, {entryOf("in", zone), entryOf("below", "20")});
    add(Chore::Hire, "4");
    add(Chore::Fetch, cargo, {entryOf("to", zone), entryOf("below", "3")});
    for (const Chore chore : {Chore::Bait, Chore::Bar, Chore::Unbar, Chore::Light, Chore::GoTo})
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
        std::erase_if(action.items, [](const Node& item) {
            return item.key == "above" || item.key == "below" || item.key == "take";
        });
        return action.find("hire") ? Node::scalar("hire") : action;
    };
    return withoutNumbers(one) == withoutNumbers(other);
}

} // namespace warren
