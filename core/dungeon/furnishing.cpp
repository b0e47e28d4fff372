#include "core/dungeon/furnishing.h"

#include "core/analysis/level_analysis.h"
#include "core/analysis/ways.h"
#include <fmt/format.h>

namespace warren {

Random nextDraws(Engine& engine)
{
    return Random(keyed(keyed(9, engine.world.randomKey()), engine.world.make(kFurnishings)++));
}

bool isFurnished(const Engine& engine)
{
    return engine.world[kFurnishings] > 0 && (!engine.world[kObjects].empty() || !engine.stairs.empty());
}

CellSet vaultCellsOf(const World& world, std::string_view name)
{
    CellSet cells(world.size());
    for (const Object& object : world[kObjects])
        if (object.type == kVaultType && (name.empty() || object["name"] == name))
            forEachCell(areaOf(object).within(world.size()), [&](Point cell) { cells[cell] = 1; });
    return cells;
}

bool isVacant(const Engine& engine, Point cell)
{
    return engine.world.terrain[cell] == Terrain::Floor && !isStairs(surfaceAt(engine.world, cell).kind) &&
           !engine.hasObjectAt(engine.cells.cellOf(cell));
}

bool addObjects(Engine& engine, std::vector<Object> objects, const Place& place)
{
    if (engine.world[kObjects].size() + objects.size() > kMaxObjects) {
        engine.warn(place, fmt::format("nothing was placed at tick {}: a floor holds at most {} objects",
                                       engine.now, kMaxObjects));
        return false;
    }
    std::ranges::move(objects, std::back_inserter(engine.world.make(kObjects)));
    engine.indexObjects();
    return true;
}

void pinEnd(Engine& engine, std::string_view type, const Place& place)
{
    const Layout layout = layoutOf(engine.world, *engine.design);
    const std::vector<Marker> markers = markersOf(layout);
    if (std::ranges::count(markers, type, &Marker::name) > 0)
        return;
    const Route route = routeOf(layout.level, regionsOf(layout.level), markers);
    const std::optional<Point> end = type == kStartType ? route.start : route.exit;
    if (!end)
        return;
    const Ways ways(layout.level);
    const std::vector<std::int32_t> steps = ways.floodFrom(std::array{ways.vertexOf(0, *end)}).steps;
    const CellSet vaults = vaultCellsOf(engine.world);
    std::pair best{std::pair{2, 0}, *end}; // The nearest vacant cell, and outside vaults if it can be.
    forEachCell(wholeOf(layout.level.size()), [&](Point cell) {
        if (const std::pair<int, int> rank{vaults[cell], steps[ways.vertexOf(0, cell)]};
            rank.second != kUnreached && rank < best.first && isVacant(engine, cell))
            best = {rank, cell};
    });
    addObjects(engine, {{std::string(type), best.second}}, place);
}

} // namespace warren
