#include "core/farm/play/keeper_paths.h"

#include "core/engine/senses.h"
#include "core/farm/chores.h"
#include "core/farm/keeper.h"
#include "core/farm/play/danger.h"

namespace warren {
namespace {

struct Footing {
    Point cell;
    Point first; // The first step of the way there.
    int steps = 0;
};

/// The nearest cell that the keeper can walk to and that `wanted` accepts.
std::optional<Footing> searchFromKeeper(const Keeper& keeper, int radius, int mostSteps, bool avoidsDanger,
                                        const std::function<bool(Point)>& wanted)
{
    const Engine& engine = *keeper.floor;
    const Point from = keeper->cell;
    const Rect window =
        Rect{from.x - radius, from.y - radius, 2 * radius + 1, 2 * radius + 1}.within(engine.world.size());
    const Point corner{window.x, window.y};
    Grid<std::uint8_t> closed({window.width, window.height});
    if (avoidsDanger)
        forEachDangerousCell(engine, window, [&](Point cell, SpeciesId) { closed[cell - corner] = 1; });
    closed[from - corner] = 1;
    std::vector<Footing> queue{{from, from}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Footing here = queue[next];
        if (wanted(here.cell))
            return here;
        for (int turn = 0; turn < 4 && here.steps < mostSteps; ++turn) {
            const Point cell = here.cell + kSides[turned(keeper->facing, turn)];
            if (window.contains(cell) && std::exchange(closed[cell - corner], 1) == 0 &&
                hasRoomFor(engine, farmOf(engine).plan.keeper, cell))
                queue.push_back({cell, here.steps == 0 ? cell : here.first, here.steps + 1});
        }
    }
    return {};
}

std::optional<Footing> findFooting(const Keeper& keeper, bool far, bool careful,
                                   const std::function<bool(Point)>& wanted)
{
    const int radius = far ? kFarthestWalk : kFarthestWork;
    const int mostSteps = far ? INT32_MAX : kFarthestWork;
    if (careful)
        if (const auto safe = searchFromKeeper(keeper, radius, mostSteps, true, wanted))
            return safe;
    return searchFromKeeper(keeper, radius, mostSteps, false, wanted);
}

NextMove stepTowards(const Footing& footing)
{
    return {.move = {KeeperMove::Kind::Step, footing.first}};
}

/// Of the crops that can be sown there, or else of all, the one of which there is most in stock.
SpeciesId cropToSow(const Engine& engine, Point cell)
{
    const std::vector<std::int64_t>& stock = booksOf(engine).stock;
    const auto claimOf = [&](SpeciesId crop) {
        return std::pair(stock[crop] > 0 && suits(engine, engine.populations[crop], cell), stock[crop]);
    };
    SpeciesId best = kNoSpecies;
    for (const SpeciesId id : engine.design->listed)
        if (farmOf(engine).crops.plants[id] && (best == kNoSpecies || claimOf(id) > claimOf(best)))
            best = id;
    return best;
}

/// An animal goes through the door that the keeper faces, or between the bars of one at its side.
std::optional<Point> cellBeyondDoor(const Engine& engine, const Creature& keeper)
{
    for (int turn = 0; turn < 4 && !engine.populations[keeper.carried].isPlant(); ++turn) {
        const Point side = kSides[turned(keeper.facing, turn)];
        const Point door = Point(keeper.cell) + side;
        if (isBarred(engine.world, door) ||
            (turn == 0 && terrainAt(engine.world.terrain, door) == Terrain::Door))
            return door + side;
    }
    return {};
}

} // namespace

NextMove nextMoveTo(const Simulation& simulation, Point cell, bool careful)
{
    const Keeper keeper = keeperOf(simulation.engine());
    if (!keeper)
        return {Refusal::NoKeeper};
    const Engine& engine = *keeper.floor;
    if (Point(keeper->cell) == cell)
        return {Refusal::Arrived};
    // Of a wall or a barred door, the keeper goes to the foot.
    const bool standable =
        hasRoomFor(engine, farmOf(engine).plan.keeper, engine.world.size().contains(cell) ? cell : kNowhere);
    const auto footing = findFooting(keeper, true, careful, [&](Point here) {
        return std::abs(here.x - cell.x) + std::abs(here.y - cell.y) <= (standable ? 0 : 1);
    });
    if (!footing)
        return {standable ? Refusal::NoWay : Refusal::Blocked};
    return footing->steps == 0 ? NextMove{Refusal::Arrived} : stepTowards(*footing);
}

NextMove nextMoveFor(const Simulation& simulation, const Handwork& work, bool careful)
{
    const Keeper keeper = keeperOf(simulation.engine());
    if (!keeper)
        return {Refusal::NoKeeper};
    const Engine& engine = *keeper.floor;
    KeeperMove move{KeeperMove::Kind::Work, keeper->cell, work.chore, work.species};
    if (work.chore == Chore::Sow && work.species == kNoSpecies)
        move.species = cropToSow(engine, work.cell.value_or(keeper->cell));
    const Task task = taskOf(engine, move);
    const SpeciesId cargo = keeper.cargoFor(work.chore);
    const SpeciesId product = productOf(farmOf(engine).plan, task, cargo);
    if (const Refusal refusal = refusalFor(engine, task, keeper.worker()); refusal != Refusal::None)
        return {refusal, move, product};

    std::optional<Point> given = work.cell;
    if (!given && work.chore == Chore::Drop)
        given = cellBeyondDoor(engine, keeper.worker().self);
    if (const Refusal refusal = given ? refusalAt(engine, task, *given, cargo) : Refusal::None;
        refusal != Refusal::None)
        return {refusal, move, product};

    Refusal nearMiss = Refusal::NothingThere;
    const auto canWork = [&](Point from, Point cell) {
        move.cell = cell;
        if (!inKeepersReach(engine, from, move))
            return false;
        const Refusal refusal = refusalAt(engine, task, cell, cargo);
        nearMiss = refusal == Refusal::Unripe ? refusal : nearMiss;
        return refusal == Refusal::None;
    };
    const auto footing = findFooting(keeper, given || climbs(work.chore), careful, [&](Point from) {
        if (given)
            return canWork(from, *given);
        return canWork(from, from) ||
               std::ranges::any_of(kSides, [&](Point side) { return canWork(from, from + side); });
    });
    if (!footing)
        return {given ? Refusal::NoWay : nearMiss, move, product};
    NextMove next = footing->steps == 0 ? NextMove{.move = move} : stepTowards(*footing);
    next.object = objectOf(engine, task, move.cell, cargo);
    return next;
}

} // namespace warren
