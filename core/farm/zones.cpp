#include "core/farm/zones.h"

#include "core/engine/senses.h"
#include "core/farm/chores.h"
#include "core/io/text.h"

#include <algorithm>

namespace warren {
namespace {

ZoneCells cellsOfZone(const World& world, std::span<const Rect> areas)
{
    const Size size = world.size();
    ZoneCells zone{.cells = Bitboard(size), .floor = world.floor};
    Point least{size.width, size.height};
    Point most;
    for (const Rect& area : areas)
        forEachCell(area.within(size), [&](Point cell) {
            zone.cells.set(cell, true);
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x + 1), std::max(most.y, cell.y + 1)};
        });
    zone.bounds = {least.x, least.y, std::max(0, most.x - least.x), std::max(0, most.y - least.y)};
    return zone;
}

template <class Matches>
const ZoneCells* findZone(const Engine& engine, Matches matches)
{
    for (const std::unique_ptr<Engine>& floor : engine.floors) {
        const std::vector<Zone>& zones = floor->world[kFarm].zones;
        if (const auto found = std::ranges::find_if(zones, matches, &Zone::name); found != zones.end())
            return &farmOf(*floor).zones[found - zones.begin()];
    }
    return nullptr;
}

template <class Visit>
void forEachPlantIn(const Engine& engine, SpeciesId plant, const Things& things, const ZoneCells& zone,
                    Visit visit)
{
    forEachStretch(zone, engine.populations[plant].board, [&](Point first, std::uint64_t bits) {
        forEachBit(bits, [&](int bit) {
            if (const Point cell = first + Point{bit, 0};
                (things.unripePlants[plant] || isRipe(engine, cell)) &&
                things.matchesIn(plant, plantOn(engine, cell, false).state))
                visit(cell);
        });
    });
}

template <class Visit>
void forEachCreatureIn(const Engine& engine, SpeciesId species, const Things& things, const ZoneCells& zone,
                       Visit visit)
{
    forEachOf(engine, species, [&](CreatureRef who, const Creature& creature) {
        if (zone.cells[Point(creature.cell)] && things.matchesIn(species, creature.state))
            visit(who);
    });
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

} // namespace

void mapZones(Engine& engine)
{
    FarmWork& work = farmOf(engine);
    if (!work.wholeFloor.isWholeFloor) {
        work.wholeFloor = cellsOfZone(engine.world, {{wholeOf(engine.world.size())}});
        work.wholeFloor.isWholeFloor = true;
    }
    work.zones.clear();
    for (const Zone& zone : engine.world[kFarm].zones)
        work.zones.push_back(cellsOfZone(engine.world, zone.areas));
}

const ZoneCells* zoneNamed(const Engine& engine, std::string_view name)
{
    if (name.empty())
        return &farmOf(engine).wholeFloor;
    const ZoneCells* const exact = findZone(engine, [&](const std::string& its) { return its == name; });
    return exact ? exact
                 : findZone(engine, [&](const std::string& its) { return folded(its) == folded(name); });
}

std::int64_t countStanding(const Engine& engine, const Things& things, const ZoneCells& zone)
{
    const Engine& floor = *engine.floors[zone.floor];
    std::int64_t count = 0;
    const auto addOne = [&](auto) { ++count; };
    for (const SpeciesId plant : things.flora) {
        if (!things.unripePlants[plant] || things.states.contains(plant))
            forEachPlantIn(floor, plant, things, zone, addOne);
        else if (zone.isWholeFloor)
            count += floor.living[plant];
        else
            forEachStretch(zone, floor.populations[plant].board,
                           [&](Point, std::uint64_t bits) { count += countBits(bits); });
    }
    for (const SpeciesId species : things.fauna) {
        if (zone.isWholeFloor && !things.states.contains(species))
            count += floor.living[species];
        else
            forEachCreatureIn(floor, species, things, zone, addOne);
    }
    return count;
}

std::vector<std::int32_t> harvestsStanding(const Engine& engine, const Things& things, const ZoneCells& zone)
{
    const Engine& floor = *engine.floors[zone.floor];
    std::vector<std::int32_t> harvests;
    const auto add = [&](auto one) { harvests.push_back(harvestOf(floor, one)); };
    for (const SpeciesId plant : things.flora)
        forEachPlantIn(floor, plant, things, zone, add);
    for (const SpeciesId species : things.fauna)
        forEachCreatureIn(floor, species, things, zone, add);
    return harvests;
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

} // namespace warren
