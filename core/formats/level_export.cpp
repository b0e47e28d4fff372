#include "core/formats/level_export.h"

#include "core/analysis/layout.h"
#include "core/analysis/level_analysis.h"

#include <fmt/format.h>

namespace warren {
namespace {

Route routeOn(const World& world, const Design& design, const std::string& path, Warnings& warnings)
{
    Route route = routeOf(world.terrain, regionsOf(world.terrain), markersOf(layoutOf(world, design)));
    const std::string floor = isDungeon(design) ? fmt::format("on floor {}, ", world.floor + 1) : "";
    for (const std::string& warning : route.warnings)
        warnings.push_back({{path}, floor + warning});
    return route;
}

} // namespace

LevelExport levelExportOf(const World& world, const Design& design, const std::string& path,
                          Warnings& warnings)
{
    return {world, design, floorPlanOf(world.terrain), routeOn(world, design, path, warnings)};
}

Warnings routeWarningsOf(const World& world, const Design& design, const std::string& path)
{
    Warnings warnings;
    if (!objectsOf(world, design).empty())
        routeOn(world, design, path, warnings);
    return warnings;
}

} // namespace warren
