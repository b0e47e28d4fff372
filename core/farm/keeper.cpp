#include "core/farm/keeper.h"

#include "core/engine/release.h"
#include "core/engine/relocation.h"
#include "core/engine/senses.h"
#include "core/farm/chores.h"
#include "core/farm/errands.h"
#include "core/farm/goals.h"
#include "core/farm/zones.h"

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

/// The ground that a goal or a milestone is about stays as the designer drew it.
bool touchesGoalZone(const Engine& engine, const std::vector<Zone>& zones)
{
    const FarmPlan& plan = farmOf(engine).plan;
    return std::ranges::any_of(engine.world[kFarm].zones, [&](const Zone& zone) {
        const auto names = [&](const Objective& one) {
            return std::ranges::count(one.tests, zone.name, &Clause::name) > 0;
        };
        return ((plan.goal && names(*plan.goal)) || std::ranges::any_of(plan.milestones, names)) &&
               std::ranges::count(zones, zone) == 0;
    });
}

Refusal zoningRefusal(const Engine& engine, const KeeperMove& move)
{
    for (const std::unique_ptr<Engine>& other : engine.floors)
        if (other.get() != &engine &&
            std::ranges::count(other->world[kFarm].zones, move.zone, &Zone::name) > 0)
            return Refusal::ZoneElsewhere;
    const std::vector<Zone> zones = zonesAfter(engine.world, move);
    if (touchesGoalZone(engine, zones))
        return Refusal::GoalZone;
    const auto isTooIntricate = [](const Zone& zone) { return zone.areas.size() > kMaxZoneAreas; };
    return zones.size() > kMaxZones || std::ranges::any_of(zones, isTooIntricate) ? Refusal::TooManyZones
                                                                                  : Refusal::None;
}

void rememberDeed(Farm& books, const Deed& deed)
{
    std::erase_if(books.deeds,
                  [&](const Deed& old) { return old.chore == deed.chore && old.species == deed.species; });
    if (books.deeds.size() >= kDeedsKept)
        books.deeds.erase(books.deeds.begin());
    books.deeds.push_back(deed);
    books.known |= bitOf(deed.chore);
}

void workByHand(Engine& floor, const Keeper& keeper, const KeeperMove& move)
{
    const Task task = taskOf(floor, move);
    if (isLearntByHand(move.chore))
        rememberDeed(booksOf(floor),
                     {move.chore, objectOf(floor, task, move.cell, keeper.cargoFor(move.chore)), move.cell,
                      floor.world.floor});
    doChore(floor, task, keeper.who, move.cell);
}

} // namespace

Keeper keeperOf(const Engine& engine)
{
    Keeper keeper;
    if (!hasFarm(engine) || farmOf(engine).plan.keeper == kNoSpecies)
        return keeper;
    for (const std::unique_ptr<Engine>& floor : engine.floors)
        forEachOf(*floor, farmOf(engine).plan.keeper, [&](CreatureRef who, const Creature&) {
            keeper = keeper ? keeper : Keeper{floor.get(), who};
        });
    return keeper;
}

Task taskOf(const Engine& engine, const KeeperMove& move)
{
    Task task{move.chore, thingsOf(*engine.design, move.species), move.species};
    if (move.species == kNoSpecies)
        task.things = move.chore == Chore::Fetch ? farmOf(engine).plan.carries : farmOf(engine).crops;
    return task;
}

bool inKeepersReach(const Engine& floor, Point from, const KeeperMove& move)
{
    const auto isBeyondDoor = [&](Point side) {
        return move.cell == from + side + side &&
               terrainAt(floor.world.terrain, from + side) == Terrain::Door;
    };
    const int steps = stepsBetween(from, move.cell);
    if (climbs(move.chore))
        return steps == 0;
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
        return zoningRefusal(*engine.floors[move.floor], move);
    const FarmPlan& plan = farmOf(engine).plan;
    const Keeper keeper = keeperOf(engine);
    if (move.kind == Move::Enter) {
        if (keeper)
            return Refusal::KeeperIsHere;
        if (plan.keeper == kNoSpecies || (plan.goal && booksOf(engine).keeperCame))
            return Refusal::NotOffered;
        // The floors that milestones open are not to be had by dying.
        return move.floor > 0 && nextMilestone(engine)
                   ? Refusal::NotYet
                   : standingRefusal(*engine.floors[move.floor], move.cell);
    }
    if (!keeper)
        return Refusal::NoKeeper;
    const Engine& floor = *keeper.floor;
    if (move.kind == Move::Step)
        return stepsBetween(keeper->cell, move.cell) == 1 ? standingRefusal(floor, move.cell)
                                                          : Refusal::OutOfReach;
    const Task task = taskOf(floor, move);
    for (const Refusal refusal : {refusalFor(floor, task, keeper.worker()),
                                  refusalAt(floor, task, move.cell, keeper.cargoFor(move.chore))})
        if (refusal != Refusal::None)
            return refusal;
    return inKeepersReach(floor, keeper->cell, move) ? Refusal::None : Refusal::OutOfReach;
}

void applyKeeperMove(Engine& engine, const KeeperMove& move)
{
    using Move = KeeperMove::Kind;
    if (move.kind == Move::Wait || refusalOf(engine, move) != Refusal::None)
        return;
    const Keeper keeper = keeperOf(engine);
    Engine& floor =
        *engine.floors[move.kind == Move::Step || move.kind == Move::Work ? keeper.floor->world.floor
                                                                          : move.floor];
    if (move.kind == Move::Enter) {
        carryOut(floor, Release{.species = farmOf(engine).plan.keeper, .count = 1, .at = move.cell});
    } else if (move.kind == Move::Step) {
        relocate(floor, keeper.who, move.cell);
    } else if (move.kind == Move::Work) {
        workByHand(floor, keeper, move);
    } else {
        floor.world.make(kFarm).zones = zonesAfter(floor.world, move);
        mapZones(floor);
        locateErrands(engine.floors);
    }
    if (move.kind != Move::Step && (move.kind != Move::Work || !climbs(move.chore)))
        booksOf(engine).touchedAt = engine.world.tick;
    floor.addUp();
    judgeFarm(engine);
    surveyErrands(engine.floors);
}

} // namespace warren
