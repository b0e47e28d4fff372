#include "core/language/drawn_level.h"

#include "core/io/text.h"
#include "core/language/reading/level_intake.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {

Surface DrawnLevel::enrol(std::string_view name, Terrain like, const Place& place)
{
    if (const auto* const found = std::ranges::find(kTerrainNames, name); found != kTerrainNames.end())
        return {static_cast<Terrain>(found - kTerrainNames.begin())};
    for (const KindId stairs : {kStairsDown, kStairsUp})
        if (name == kinds.names[stairs])
            return {Terrain::Floor, stairs};
    if (kinds.names.size() > kStairsUp + kMaxKinds)
        throw InputError(place, fmt::format("a level can have at most {} kinds of terrain", kMaxKinds));
    kinds.names.emplace_back(name);
    return {like, static_cast<KindId>(kinds.names.size() - 1)};
}

void DrawnLevel::lay(Point cell, Surface surface)
{
    level[cell] = surface.terrain;
    if (surface.kind != kPlain && kinds.cells.empty())
        kinds.cells = Grid<KindId>(level.size());
    if (!kinds.cells.empty())
        kinds.cells[cell] = surface.kind;
}

DrawnLevel fittedTo(const Design& design, const DrawnLevel& drawn, const Place& place, Warnings& warnings)
{
    const std::vector<std::string>& names = drawn.kinds.names;
    std::vector<std::optional<Surface>> surfaces(names.size());
    for (std::size_t kind = kStairsDown; kind < names.size(); ++kind)
        surfaces[kind] = kind <= kStairsUp ? Surface{Terrain::Floor, static_cast<KindId>(kind)}
                                           : design.surfaceNamed(names[kind]);
    DrawnLevel fitted{drawn.level, {.names = design.roster.terrains}, drawn.contents};
    forEachCell(wholeOf(drawn.kinds.cells.size()), [&](Point cell) {
        const KindId kind = drawn.kinds.cells[cell];
        if (kind == kPlain)
            return;
        const Surface plain{drawn.level[cell]};
        if (!surfaces[kind]) {
            surfaces[kind] = plain;
            warnings.push_back(
                {place, fmt::format("the level's '{:.80}' is not among the scenario's 'terrains', so it "
                                    "is plain {}",
                                    names[kind], design.nameOf(plain))});
        }
        fitted.lay(cell, surfaces[kind].value_or(plain));
    });
    return fitted;
}

void startFrom(Settings& settings, DrawnLevel drawn)
{
    settings.size.reset();
    settings.level = std::make_shared<const Level>(drawn.level);
    std::vector<DrawnLevel> floors;
    floors.push_back(std::move(drawn));
    settings.drawn = std::make_shared<const std::vector<DrawnLevel>>(std::move(floors));
}

void startFrom(Settings& settings, std::vector<DrawnLevel> floors, const Scenario& scenario,
               const std::string& path)
{
    if (std::ssize(floors) != scenario.floorCount())
        throw InputError({path},
                         fmt::format("this has {} and the scenario has {}; {}",
                                     counted(std::ssize(floors), "floor"), scenario.floorCount(),
                                     scenario.floors.empty()
                                         ? "export one floor of it, as --floor does"
                                         : "a dungeon starts from a .world or a .json with as many, or "
                                           "from a 'level' under each of its floors"));
    floors.front().contents.earlierChanges = changeKeysOf(scenario);
    settings.size.reset();
    settings.level = std::make_shared<const Level>(floors.front().level);
    settings.drawn = std::make_shared<const std::vector<DrawnLevel>>(std::move(floors));
}

} // namespace warren
