#include "core/dungeon/stairs.h"

#include "core/analysis/level_analysis.h"
#include "core/dungeon/furnishing.h"
#include "core/dungeon/tunnels.h"
#include "core/engine/life.h"
#include <climits>
#include <fmt/format.h>

namespace warren {

namespace {

bool canHoldStairs(const Engine& engine, Point cell)
{
    return engine.world.size().contains(cell) &&
           (engine.cells[cell] & (kLocked | groundOf(Terrain::Bedrock))) == 0;
}

void makePair(Engine& upper, Engine& lower, Point cell)
{
    for (Engine* engine : {&upper, &lower}) {
        setTerrain(*engine, engine->tallies(), cell,
                   {Terrain::Floor, engine == &upper ? kStairsDown : kStairsUp});
        engine->stairs.push_back(cell);
    }
}

/// From the largest region. On a floor without one, every cell will do as it is.
Tunnels tunnelsFromLargest(Engine& engine, Random& random)
{
    CellGroups regions = regionsOf(engine.world.terrain);
    for (const int largest = regions.largest(); std::int32_t& owner : regions.indexAt.cells())
        owner = owner == largest ? 0 : kNoGroup;
    return {engine, std::move(regions.indexAt), Random(random.next())};
}

/// Where two floors can be joined.
class Landings {
public:
    Landings(Engine& upper, Engine& lower)
        : floors_{&upper, &lower}, random_(nextDraws(upper)),
          tunnels_{tunnelsFromLargest(upper, random_), tunnelsFromLargest(lower, random_)}
    {
        forEachCell(wholeOf(upper.world.size()), [&](Point cell) {
            if (suits(0, cell) && suits(1, cell)) {
                const auto [shorter, longer] =
                    std::minmax({tunnels_[0].lengthTo(cell), tunnels_[1].lengthTo(cell)});
                landings_.push_back({cell, shorter + longer, shorter == 0});
            }
        });
        for (const Engine* engine : floors_)
            for (const Marker& marker : markersOf(layoutOf(engine->world, *engine->design)))
                if (marker.name == kStartType || marker.name == kExitType)
                    keepAwayFrom(marker.cell);
        if (!landings_.empty() && landings_.front().distance == INT_MAX)
            keepAwayFrom(anyOf(landings_, random_).cell, 1); // Nothing is there, so that cell stays in.
    }

    /// Of those that are far enough from the other stairs, one of the farthest that need the least digging.
    std::optional<Point> pick()
    {
        int farthest = 0;
        int farthestOpen = 0;
        for (const Landing& one : landings_) {
            farthest = std::max(farthest, one.distance);
            farthestOpen = std::max(farthestOpen, one.isOpenOnEither ? one.distance : 0);
        }
        if (farthest == 0)
            return std::nullopt;
        const Size size = floors_[0]->world.size();
        const int enough =
            std::max({1, farthestOpen / 2, std::min(farthest, (size.width + size.height) / 8)});
        std::pair best{INT_MAX, 0};
        for (const Landing& one : landings_)
            best = one.distance < enough ? best : std::min(best, {one.digging, -one.distance});
        std::vector<Point> cells;
        for (const Landing& one : landings_)
            if (one.digging == best.first && one.distance >= std::max(enough, -best.second * 85 / 100))
                cells.push_back(one.cell);
        return anyOf(cells, random_);
    }

    void join(Point cell)
    {
        for (Tunnels& tunnels : tunnels_)
            tunnels.digTo(cell);
        makePair(*floors_[0], *floors_[1], cell);
        keepAwayFrom(cell);
    }

private:
    struct Landing {
        PackedPoint cell;
        int digging = 0;
        bool isOpenOnEither = false;
        int distance = INT_MAX; // From the nearest stairs, start or exit.
    };

    bool suits(int which, Point cell) const
    {
        const Engine& engine = *floors_[which];
        const Terrain terrain = engine.world.terrain[cell];
        return (terrain == Terrain::Rock || terrain == Terrain::Floor) && canHoldStairs(engine, cell) &&
               tunnels_[which].ownerOf(cell) != kNoGroup && !engine.hasObjectAt(engine.cells.cellOf(cell));
    }

    void keepAwayFrom(Point cell, int slack = 0)
    {
        for (Landing& one : landings_)
            one.distance =
                std::min(one.distance, slack + std::abs(one.cell.x - cell.x) + std::abs(one.cell.y - cell.y));
    }

    std::array<Engine*, 2> floors_;
    Random random_;
    std::array<Tunnels, 2> tunnels_;
    std::vector<Landing> landings_;
};

void joinFloors(Engine& upper, Engine& lower, const Stairs& stairs)
{
    Landings landings(upper, lower);
    for (int made = 0; made < stairs.count; ++made) {
        const std::optional<Point> cell = stairs.at ? stairs.at : landings.pick();
        if (!cell || !canHoldStairs(upper, *cell) || !canHoldStairs(lower, *cell))
            return upper.warn(
                stairs.place,
                fmt::format("{} stairs could be made at tick {}: {}",
                            made == 0 ? "no" : fmt::format("only {} of {}", made, stairs.count), upper.now,
                            cell
                                ? fmt::format("this floor or the next has bedrock, a lock or stairs at {},{}",
                                              cell->x, cell->y)
                                : "no vacant cell can be tunnelled to on both this floor and the next"));
        landings.join(*cell);
    }
}

} // namespace

void carryOut(Engines floors, const Stairs& stairs)
{
    for (int floor = 1; floor < std::ssize(floors); ++floor)
        if (stairs.floor == 0 || stairs.floor == floor)
            joinFloors(*floors[floor - 1], *floors[floor], stairs);
    if (std::max(stairs.floor, 1) >= std::ssize(floors))
        floors.back()->warn(stairs.place, "stairs lead down, and this floor is the last");
}

void sinkShafts(Engines floors)
{
    for (std::size_t below = 1; below < floors.size(); ++below) {
        Engine& upper = *floors[below - 1];
        Engine& lower = *floors[below];
        for (ThreadState& worker : upper.workers) {
            if (worker.tallies.shafts.empty())
                continue;
            for (const Point cell : std::exchange(worker.tallies.shafts, {}))
                if (canHoldStairs(upper, cell) && canHoldStairs(lower, cell))
                    makePair(upper, lower, cell);
            upper.addUp();
            lower.addUp();
        }
    }
}

} // namespace warren
