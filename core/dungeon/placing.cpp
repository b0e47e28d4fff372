#include "core/dungeon/placing.h"

#include "core/analysis/level_analysis.h"
#include "core/analysis/ways.h"
#include "core/dungeon/furnishing.h"
#include "core/dungeon/tunnels.h"
#include <fmt/format.h>

namespace warren {

namespace {

/// Without its entrances and the cells that it left alone, unless it has no others or has been unlocked.
CellSet cellsOfVault(const World& world, const std::string& name)
{
    const CellSet box = vaultCellsOf(world, name);
    CellSet inside(world.size());
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        inside[cell] = box[cell] && isOpen(world.terrain[cell]) && isWalledOff(world, cell);
    });
    return std::ranges::count(inside.cells(), 1) > 0 ? inside : box;
}

CellSet cellsIn(const World& world, const std::string& in)
{
    if (!in.empty() && std::ranges::count(kPlacings, in) == 0)
        return cellsOfVault(world, in);
    const CellSet open = openCellsOf(world.terrain);
    CellSet cells = in == "corridor" ? corridorsIn(open)
                    : in == "room"   ? cellsWhere(floorPlanOf(world.terrain).roomAt,
                                                  [](int room) { return room != kNoGroup; })
                                     : open;
    const CellSet vaults = vaultCellsOf(world);
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        cells[cell] = cells[cell] && !vaults[cell] && (in != "dead_end" || sidesIn(open, cell) == 1);
    });
    return cells;
}

std::vector<Point> candidatesFor(const Engine& engine, const ObjectPlacement& placement)
{
    CellSet cells = cellsIn(engine.world, placement.in);
    std::vector<Point> candidates;
    for (const Rect& area : placement.areas.empty() ? std::vector{wholeOf(cells.size())} : placement.areas)
        forEachCell(area.within(cells.size()), [&](Point cell) {
            if (std::exchange(cells[cell], 0) && isVacant(engine, cell))
                candidates.push_back(cell);
        });
    return candidates;
}

std::vector<Point> cellsOfType(const Layout& layout, std::string_view type)
{
    std::vector<Point> cells = type == "stairs_up"     ? layout.up
                               : type == "stairs_down" ? layout.down
                                                       : std::vector<Point>();
    for (const Marker& marker : markersOf(layout))
        if (marker.name == type)
            cells.push_back(marker.cell);
    return cells;
}

/// Cells that lie `apart` or more from each other, across or along.
class Spacing {
public:
    explicit Spacing(int apart) : apart_(std::max(apart, 1)) {}

    void add(Point cell) { squares_[{cell.x / apart_, cell.y / apart_}].push_back(cell); }

    bool allows(Point cell) const
    {
        const auto isNear = [&](Point other) {
            return std::max(std::abs(other.x - cell.x), std::abs(other.y - cell.y)) < apart_;
        };
        bool isClear = true;
        forEachCell({cell.x / apart_ - 1, cell.y / apart_ - 1, 3, 3}, [&](Point square) {
            const auto found = squares_.find({square.x, square.y});
            isClear = isClear && (found == squares_.end() || std::ranges::none_of(found->second, isNear));
        });
        return isClear;
    }

private:
    int apart_;
    std::map<std::pair<int, int>, std::vector<Point>> squares_;
};

/// Higher is better: first what a player can walk to, and then what is far from the `origins`.
Grid<std::int32_t> ranksOf(const Layout& layout, std::vector<Point> origins, bool goesByDistance)
{
    std::erase_if(origins, [&](Point cell) { return !isOpen(terrainAt(layout.level, cell)); });
    if (const CellGroups regions = regionsOf(layout.level); origins.empty() && !regions.list.empty())
        origins = {regions.list[regions.largest()].first};
    const Ways ways({&layout, 1});
    std::vector<Ways::Vertex> vertices(origins.size());
    std::ranges::transform(origins, vertices.begin(), [&](Point cell) { return ways.vertexOf(0, cell); });
    Grid<std::int32_t> ranks(layout.level.size());
    std::ranges::transform(ways.floodFrom(vertices).steps, ranks.cells().begin(),
                           [&](int steps) { return goesByDistance ? steps : std::min(steps, 0); });
    return ranks;
}

std::vector<Point> chooseCells(const ObjectPlacement& placement, const Layout& layout,
                               std::vector<Point> candidates, Random random)
{
    const bool goesByDistance = !placement.farthestFrom.empty();
    const Grid<std::int32_t> ranks = ranksOf(
        layout, cellsOfType(layout, goesByDistance ? placement.farthestFrom : kStartType), goesByDistance);
    Spacing others(placement.apart);
    for (const Object& object : layout.objects)
        if (object.type == placement.object.type)
            others.add(object.cell);

    constexpr int kTries = 8; // An unlucky first cell may leave no room for the rest.
    std::vector<Point> best;
    for (int tries = placement.apart > 1 ? kTries : 1; tries > 0 && std::ssize(best) < placement.count;
         --tries) {
        random.shuffle(std::span(candidates));
        std::ranges::stable_sort(candidates, std::greater(), [&](Point cell) { return ranks[cell]; });
        Spacing spacing = others;
        std::vector<Point> chosen;
        for (const Point cell : candidates)
            if (std::ssize(chosen) < placement.count && spacing.allows(cell))
                spacing.add(chosen.emplace_back(cell));
        if (chosen.size() > best.size())
            best = std::move(chosen);
    }
    return best;
}

std::vector<Point> cellsFor(Engine& engine, const ObjectPlacement& placement)
{
    const auto warn = [&](std::size_t placed, const std::string& cause) {
        engine.warn(placement.place,
                    fmt::format("{} {} could be placed at tick {}: {}",
                                placed == 0 ? "no" : fmt::format("only {} of {}", placed, placement.count),
                                placement.object.type, engine.now, cause));
    };
    const std::string& origin = placement.farthestFrom;
    if (origin == kStartType || origin == kExitType)
        pinEnd(engine, origin, placement.place);
    const Layout layout = layoutOf(engine.world, *engine.design);
    const std::vector<Point> candidates = candidatesFor(engine, placement);
    if (!origin.empty() && !candidates.empty() && cellsOfType(layout, origin).empty()) {
        warn(0, fmt::format("there is no '{}' to be far from", origin));
        return {};
    }
    std::vector<Point> cells = chooseCells(placement, layout, candidates, nextDraws(engine));
    if (std::ssize(cells) < placement.count)
        warn(cells.size(),
             cells.size() < candidates.size()
                 ? fmt::format("no more are {} cells apart", placement.apart)
                 : fmt::format("there is no {}vacant floor{}{}", cells.empty() ? "" : "more ",
                               placement.in.empty() ? "" : fmt::format(" in any '{}'", placement.in),
                               placement.areas.empty() ? "" : " in its area"));
    return cells;
}

/// Returns whether there was any.
bool takeAway(Engine& engine, const std::string& type, const std::vector<Rect>& areas)
{
    const std::size_t taken = std::erase_if(engine.world.make(kObjects), [&](const Object& object) {
        return object.type == type &&
               std::ranges::any_of(areas, [&](const Rect& area) { return area.contains(object.cell); });
    });
    engine.indexObjects();
    return taken > 0;
}

} // namespace

void carryOut(Engine& engine, const ObjectPlacement& placement)
{
    if (const std::optional<Point> old = placement.insteadOf;
        old && !takeAway(engine, placement.object.type, {{old->x, old->y, 1, 1}}))
        return engine.warn(placement.place, fmt::format("no {} was moved at tick {}: there is none at {},{}",
                                                        placement.object.type, engine.now, old->x, old->y));
    std::vector<Object> objects;
    for (const Point cell :
         placement.at ? std::vector(placement.count, *placement.at) : cellsFor(engine, placement))
        if (engine.world.size().contains(cell))
            objects.emplace_back(placement.object).cell = cell;
    addObjects(engine, std::move(objects), placement.place);
}

void carryOut(Engine& engine, const ObjectRemoval& removal)
{
    takeAway(engine, removal.type, removal.areas);
}

} // namespace warren
