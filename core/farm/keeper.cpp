// The keeper's moves, which happen between ticks.
#include "core/engine/release.h"
#include "core/farm/work.h"

#include "core/engine/relocation.h"
#include <algorithm>

namespace warren {
namespace {

constexpr std::size_t kDeedsKept = 4;

int stepsBetween(Point one, Point other)
{
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

Refusal standingRefusal(const Engine& engine, Point cell)
{
    if (isBarred(engine.world, cell))
        return Refusal::Barred;
    return engine.world.size().contains(cell) && hasRoomFor(engine, farmOf(engine).plan.keeper, cell)
               ? Refusal::None
               : Refusal::Blocked;
}

/// What is left of an area, in at most four parts.
void addRemainder(std::vector<Rect>& parts, Rect area, Rect hole)
{
    const int right = area.x + area.width;
    const int bottom = area.y + area.height;
    const Rect cut =
        Rect{hole.x - area.x, hole.y - area.y, hole.width, hole.height}.within({area.width, area.height});
    if (cut.width == 0 || cut.height == 0)
        return parts.push_back(area);
    const Point from{area.x + cut.x, area.y + cut.y};
    const Point to = from + Point{cut.width, cut.height};
    for (const Rect part :
         {Rect{area.x, area.y, area.width, cut.y}, Rect{area.x, to.y, area.width, bottom - to.y},
          Rect{area.x, from.y, cut.x, cut.height}, Rect{to.x, from.y, right - to.x, cut.height}})
        if (part.width > 0 && part.height > 0)
            parts.push_back(part);
}

std::vector<Zone> zonesAfter(const World& world, const KeeperMove& move)
{
    std::vector<Zone> zones = world[kFarm].zones;
    const bool paints = move.kind == KeeperMove::Kind::PaintZone;
    const Rect area = move.area.within(world.size());
    if (paints && std::ranges::count(zones, move.zone, &Zone::name) == 0)
        zones.push_back({move.zone});
    for (Zone& zone : zones) {
        if (zone.name != move.zone && !move.zone.empty())
            continue;
        std::vector<Rect> parts;
        for (const Rect& old : zone.areas)
            addRemainder(parts, old, area);
        if (paints && area.width > 0 && area.height > 0)
            parts.push_back(area);
        zone.areas = std::move(parts);
    }
    std::erase_if(zones, [](const Zone& zone) { return zone.areas.empty() || zone.name.empty(); });
    return zones;
}

/// The ground that a goal is about stays as the designer drew it.
bool touchesGoalZone(const Engine& engine, const std::vector<Zone>& zones)
{
    const std::optional<Goal>& goal = farmOf(engine).plan.goal;
    return goal && std::ranges::any_of(engine.world[kFarm].zones, [&](const Zone& zone) {
               return std::ranges::count(goal->tests, zone.name, &Clause::name) > 0 &&
                      std::ranges::count(zones, zone) == 0;
           });
}

Refusal zoningRefusal(const Engine& engine, const KeeperMove& move)
{
    const std::vector<Zone> zones = zonesAfter(engine.world, move);
    if (touchesGoalZone(engine, zones))
        return Refusal::GoalZone;
    const auto isTooIntricate = [](const Zone& zone) { return zone.areas.size() > kMaxZoneAreas; };
    return zones.size() > kMaxZones || std::ranges::any_of(zones, isTooIntricate) ? Refusal::TooManyZones
                                                                                  : Refusal::None;
}

void stepKeeper(Engine& engine, const Creature& keeper, Point cell)
{
    const SpeciesId species = farmOf(engine).plan.keeper;
    const int band = bandOf(keeper.cell.y);
    relocate(engine, {species, handleOf(band, &keeper - engine.world.herds[species][band].creatures.data())},
             cell);
}

void workByHand(Engine& engine, Creature& keeper, const KeeperMove& move)
{
    Farm& farm = engine.world.make(kFarm);
    const Task task = taskOf(engine, move);
    const Deed deed{move.chore, objectOf(engine, task, move.cell), move.cell};
    std::erase_if(farm.deeds,
                  [&](const Deed& old) { return old.chore == deed.chore && old.species == deed.species; });
    if (farm.deeds.size() >= kDeedsKept)
        farm.deeds.erase(farm.deeds.begin());
    farm.deeds.push_back(deed);
    farm.known |= 1U << static_cast<int>(move.chore);
    doChore(engine, task, keeper, move.cell);
}

} // namespace

const Creature* keeperOf(const Engine& engine)
{
    if (!hasFarm(engine) || farmOf(engine).plan.keeper == kNoSpecies)
        return nullptr;
    for (const Band& band : engine.world.herds[farmOf(engine).plan.keeper])
        for (const Creature& creature : band)
            if (!creature.has(Creature::Gone))
                return &creature;
    return nullptr;
}

Task taskOf(const Engine& engine, const KeeperMove& move)
{
    Task task{move.chore, thingsOf(*engine.design, move.species), move.species};
    if (move.species == kNoSpecies)
        task.things = move.chore == Chore::Fetch ? farmOf(engine).plan.carries : farmOf(engine).crops;
    if (const Creature* keeper = keeperOf(engine); keeper && move.chore == Chore::Drop)
        task.species = keeper->carried;
    return task;
}

bool inKeepersReach(const Engine& engine, Point from, const KeeperMove& move)
{
    const auto isBeyondDoor = [&](Point side) {
        return move.cell == from + side + side &&
               terrainAt(engine.world.terrain, from + side) == Terrain::Door;
    };
    const int steps = stepsBetween(from, move.cell);
    return move.chore == Chore::Bar
               ? steps == 1
               : steps <= 1 || (move.chore == Chore::Drop && std::ranges::any_of(kSides, isBeyondDoor));
}

Refusal refusalOf(const Engine& engine, const KeeperMove& move)
{
    using Move = KeeperMove::Kind;
    if (move.kind == Move::Wait)
        return Refusal::None;
    if (!hasFarm(engine))
        return Refusal::NoKeeper;
    if (move.kind == Move::PaintZone || move.kind == Move::EraseZone)
        return zoningRefusal(engine, move);
    const FarmPlan& plan = farmOf(engine).plan;
    const Creature* keeper = keeperOf(engine);
    if (move.kind == Move::Enter) {
        if (keeper)
            return Refusal::KeeperIsHere;
        return plan.keeper == kNoSpecies || (plan.goal && engine.world[kFarm].keeperCame)
                   ? Refusal::NotOffered
                   : standingRefusal(engine, move.cell);
    }
    if (!keeper)
        return Refusal::NoKeeper;
    if (move.kind == Move::Step)
        return stepsBetween(keeper->cell, move.cell) == 1 ? standingRefusal(engine, move.cell)
                                                          : Refusal::OutOfReach;
    const Task task = taskOf(engine, move);
    for (const Refusal refusal : {refusalFor(engine, task, *keeper), refusalAt(engine, task, move.cell)})
        if (refusal != Refusal::None)
            return refusal;
    return inKeepersReach(engine, keeper->cell, move) ? Refusal::None : Refusal::OutOfReach;
}

void applyKeeperMove(Engine& engine, const KeeperMove& move)
{
    using Move = KeeperMove::Kind;
    if (move.kind == Move::Wait || refusalOf(engine, move) != Refusal::None)
        return;
    Farm& farm = engine.world.make(kFarm);
    auto* keeper = const_cast<Creature*>(keeperOf(engine));
    if (move.kind == Move::Enter) {
        carryOut(engine, Release{.species = farmOf(engine).plan.keeper, .count = 1, .at = move.cell});
    } else if (move.kind == Move::Step) {
        stepKeeper(engine, *keeper, move.cell);
    } else if (move.kind == Move::Work) {
        workByHand(engine, *keeper, move);
    } else {
        farm.zones = zonesAfter(engine.world, move);
        mapZones(engine);
    }
    if (move.kind != Move::Step)
        farm.touchedAt = engine.world.tick;
    engine.addUp();
    judgeGoal(engine);
}

} // namespace warren
