#include "core/farm/watch/troubles.h"

#include "core/farm/play/hand_status.h"
#include "core/farm/play/obstacles.h"
#include "core/farm/play/refusals.h"
#include "core/farm/stock.h"
#include "core/farm/watch/field_report.h"
#include "core/farm/zones.h"

#include <fmt/format.h>

namespace warren {
namespace {

using Sort = Trouble::Kind;

constexpr Tick kPassingTrouble = 100;
constexpr std::int64_t kFewestLossesTold = 10;
constexpr std::size_t kMostHandsWatched = 250;

/// " in North Hall", or else in a dungeon " on floor 2".
std::string whereOn(const Engine& floor, Point cell)
{
    if (const Zone* zone = zoneAt(floor.world[kFarm].zones, cell))
        return " in " + zone->name;
    return floor.floors.size() > 1 ? fmt::format(" on floor {}", floor.world.floor + 1) : "";
}

std::string handsCounted(std::int64_t count, std::string_view one, std::string_view many)
{
    return count == 1 ? fmt::format("A farmhand {}", one) : fmt::format("{} farmhands {}", count, many);
}

void addDeaths(std::vector<Trouble>& troubles, const Engine& floor, Sort kind)
{
    std::int64_t count = 0;
    Point last;
    for (const Mishap& mishap : floor.world[kFarm].mishaps) {
        const int died = kind == Sort::Eaten ? mishap.eaten : mishap.starved;
        count += died;
        last = died > 0 ? mishap.cell : last;
    }
    if (count > 0)
        troubles.push_back({kind, std::to_string(floor.world.floor),
                            fmt::format("{}{}.",
                                        kind == Sort::Eaten ? handsCounted(count, "was eaten", "were eaten")
                                                            : handsCounted(count, "starved", "starved"),
                                        whereOn(floor, last)),
                            floor.world.floor, last});
}

/// While there is still time to do something about it.
void addHunger(std::vector<Trouble>& troubles, const Engine& engine)
{
    const SpeciesId hand = farmOf(engine).plan.hand;
    if (foodInStock(engine) > 0)
        return;
    Trouble hunger{Sort::Starving, {}, "The farmhands are going hungry: there is no food in stock."};
    Energy least = engine.design->species[hand].startEnergy.min * 2 / 3;
    for (const std::unique_ptr<Engine>& floor : engine.floors)
        forEachOf(*floor, hand, [&](CreatureRef, const Creature& creature) {
            if (creature.energy >= least)
                return;
            least = creature.energy;
            hunger.floor = floor->world.floor;
            hunger.cell = creature.cell;
        });
    if (hunger.cell)
        troubles.push_back(std::move(hunger));
}

void addStuckHaulers(std::vector<Trouble>& troubles, const Simulation& simulation)
{
    std::vector<HandStatus> stuck = handStatuses(simulation, kMostHandsWatched);
    std::erase_if(stuck, [](const HandStatus& status) { return !status.isStuck; });
    if (stuck.empty())
        return;
    const HandStatus& first = stuck.front();
    troubles.push_back(
        {Sort::Stuck,
         {},
         fmt::format("{}{} no way to a store.", handsCounted(std::ssize(stuck), "with a load", "with loads"),
                     whereOn(*simulation.engines()[first.floor], first.cell) +
                         (stuck.size() == 1 ? " has" : " have")),
         first.floor,
         first.cell});
}

Point middleOf(const Rect& area)
{
    return {area.x + area.width / 2, area.y + area.height / 2};
}

/// Only of a crop that an order harvests or sows there, since a wild one comes and goes.
void addFailingFields(std::vector<Trouble>& troubles, const Engine& floor)
{
    const FarmWork& work = farmOf(floor);
    for (std::size_t index = 0; const Zone& zone : floor.world[kFarm].zones) {
        const ZoneCells* const cells = &work.zones[index++];
        for (const SpeciesId crop : work.crops.flora) {
            const auto farmsIt = [&](const Errand& errand) {
                return errand.zone == cells && isChore(errand.clause) &&
                       (errand.task.species == crop || errand.task.things.includes(crop));
            };
            const std::int64_t lost = zone.lost.of(crop).count;
            const std::int64_t picked = zone.picked.of(crop).count;
            if (lost >= kFewestLossesTold && lost > picked && std::ranges::any_of(work.errands, farmsIt))
                troubles.push_back({Sort::Field, zone.name,
                                    fmt::format("{} is losing its {}: {} lost, and {} picked.", zone.name,
                                                spokenName(*floor.design, crop), lost, picked),
                                    floor.world.floor, middleOf(cells->bounds), zone.name});
        }
    }
}

void addBlockedOrders(std::vector<Trouble>& troubles, const Simulation& simulation)
{
    const Engine& engine = simulation.engine();
    for (const OrderStatus& order : orderStatuses(simulation)) {
        if (order.obstacle.empty())
            continue;
        const Clause& chore =
            engine.design->species[farmOf(engine).plan.hand].rules[order.rule].actions.front();
        Trouble& trouble = troubles.emplace_back(
            Trouble{.kind = Sort::Order,
                    .subject = fmt::format("{} {}", chore.word->name(), chore.name),
                    .text = fmt::format("An order to {} cannot work. {}", chore.word->name(), order.obstacle),
                    .rule = order.rule});
        if (const ZoneCells* zone = zoneNamed(engine, chore.name); zone && !zone->isWholeFloor) {
            trouble.floor = zone->floor;
            trouble.cell = middleOf(zone->bounds);
            trouble.zone = chore.name;
        }
    }
}

bool isDeath(const Trouble& trouble)
{
    return trouble.kind <= Sort::Starving && !trouble.subject.empty();
}

} // namespace

std::vector<Trouble> deathsOn(const Simulation& simulation)
{
    std::vector<Trouble> troubles;
    for (const Sort kind : {Sort::Eaten, Sort::Starving})
        for (const std::unique_ptr<Engine>& floor : simulation.engines())
            addDeaths(troubles, *floor, kind);
    return troubles;
}

std::vector<Trouble> troublesOn(const Simulation& simulation)
{
    const Engine& engine = simulation.engine();
    std::vector<Trouble> troubles = deathsOn(simulation);
    if (!hasFarm(engine) || livingOf(engine, farmOf(engine).plan.hand) == 0)
        return troubles;
    addHunger(troubles, engine);
    addStuckHaulers(troubles, simulation);
    for (const std::unique_ptr<Engine>& floor : simulation.engines())
        addFailingFields(troubles, *floor);
    addBlockedOrders(troubles, simulation);
    return troubles;
}

void Alerts::update(const std::vector<Trouble>& troubles, Tick now)
{
    if (std::exchange(now_, now) > now)
        known_.clear();
    decltype(known_) next;
    for (const Trouble& trouble : troubles) {
        const std::pair key(trouble.kind, trouble.subject);
        Known& known = next[key] = known_.contains(key) ? known_.at(key) : Known{.since = now};
        known.trouble = trouble;
        known.lastSeen = now;
    }
    for (const auto& [key, known] : known_)
        if (known.dismissed ? now - known.lastSeen < kYieldTicks : isDeath(known.trouble))
            next.emplace(key, known);
    known_ = std::move(next);
}

const Trouble* Alerts::current() const
{
    for (const auto& [key, known] : known_)
        if (!known.dismissed && (isDeath(known.trouble) || now_ - known.since >= kPassingTrouble))
            return &known.trouble;
    return nullptr;
}

void Alerts::dismiss()
{
    if (const Trouble* told = current())
        known_.at({told->kind, told->subject}).dismissed = true;
}

} // namespace warren
