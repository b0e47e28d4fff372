#include "core/farm/distance_maps.h"

#include "core/farm/chores.h"
#include "core/farm/orders.h"
#include "core/farm/zones.h"
#include "core/world/random.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace warren {
namespace {

/// The cells that a tick may look at. A share of the level, so that maps are as fresh on a large one.
int searchBudget(Size size)
{
    return std::max(400, size.area() / 80);
}

std::string nameOfWork(const Engine& engine, const Errand& errand)
{
    const Task& task = errand.task;
    std::string details;
    for (const auto& [species, only] : task.things.states)
        details += fmt::format(" {}:{}", species, only.to_string());
    if (takeOf(errand) != Take::Any)
        details += fmt::format(" take {} {}", errand.clause.amount, errand.clause.range.min);
    if (errand.delivery != kNoErrand)
        details += " to " + farmOf(engine).errands[errand.delivery].clause.name;
    return fmt::format("{} {} [{}] [{}] {} {}{}", errand.clause.kind, task.species,
                       fmt::join(task.things.flora, " "), fmt::join(task.things.fauna, " "),
                       engine.design->species[errand.worker].passes, errand.clause.name, details);
}

bool travels(const FarmPlan& plan, const Errand& errand)
{
    const Chore chore = errand.task.chore;
    return chore != Chore::Hire && chore != Chore::Feed && (chore != Chore::Haul || !plan.store.empty()) &&
           (chore != Chore::Drop || !errand.clause.name.empty());
}

/// Some errand that uses the map, unless nobody could.
const Errand* userOf(const Engine& engine, int map)
{
    for (const Errand& errand : farmOf(engine).errands) {
        if (errand.map != map || !errand.zone || errand.site != &errand)
            continue;
        const bool drawsOthers = !errand.zone->isWholeFloor || errand.task.chore == Chore::Haul;
        if ((drawsOthers ? livingOf(engine, errand.worker) : engine.living[errand.worker]) > 0)
            return &errand;
    }
    return nullptr;
}

/// In the order in which the errand takes them, the last that it need not leave.
std::int32_t cutoffOf(const Engine& engine, const Errand& errand)
{
    if (takeOf(errand) == Take::Any)
        return kNoCutoff;
    std::vector<std::int32_t> ranks = harvestsStanding(engine, errand.task.things, *errand.zone);
    if (std::ssize(ranks) <= errand.clause.range.min)
        return kNoCutoff;
    std::ranges::transform(ranks, ranks.begin(),
                           [&](std::int32_t harvest) { return rankOf(errand, harvest); });
    const auto last = ranks.begin() + errand.clause.range.min;
    std::ranges::nth_element(ranks, last, std::greater());
    return *last;
}

void findSources(const Engine& engine, const Errand& errand, MapSearch& search, int& budget)
{
    const Rect bounds = errand.zone->bounds;
    const int width = search.steps.width();
    const auto consider = [&](Point cell) {
        --budget;
        if (search.steps[cell] != 0 || !isWorkAt(engine, errand, cell, kNoSpecies, search.cutoff))
            return;
        search.steps[cell] = 1;
        search.frontier.push_back(cell.y * width + cell.x);
        ++search.sources;
    };
    if (search.rows == 0) {
        search.firstRow = static_cast<std::uint32_t>(
            keyed(keyed(keyed(6, engine.world.randomKey()), engine.now), search.map));
        search.cutoff = cutoffOf(engine, errand);
    }
    if (search.rows == 0 && needsLandmark(errand.task.chore)) {
        std::vector<Point> cells = landmarksFor(engine, errand.task.chore);
        std::ranges::sort(cells, {}, [](Point cell) { return plantId(cell); });
        std::ranges::for_each(cells, consider);
        search.rows = bounds.height;
    }
    for (; search.rows < bounds.height && budget > 0; ++search.rows) {
        const int row = static_cast<int>((search.firstRow / 2 + search.rows) % bounds.height);
        const int y = bounds.y + (search.firstRow % 2 == 0 ? row : bounds.height - 1 - row);
        for (int x = bounds.x; x < bounds.x + bounds.width; x += kWordBits)
            forEachBit(errand.zone->cells.from(Point{x, y}), [&](int bit) { consider({x + bit, y}); });
    }
}

void spread(const Engine& engine, Grounds passes, MapSearch& search, int& budget)
{
    const int width = search.steps.width();
    std::size_t next = 0;
    for (; next < search.frontier.size() && budget > 0; ++next, --budget) {
        const Point from{search.frontier[next] % width, search.frontier[next] / width};
        const int steps = search.steps[from] + 1;
        for (const Point side : kSides) {
            const Point cell = from + side;
            const Classes ground = engine.cells[cell];
            if ((ground & passes) == 0 || (ground & kOutside) != 0 || search.steps[cell] != 0 ||
                steps > UINT16_MAX)
                continue;
            search.steps[cell] = static_cast<std::uint16_t>(steps);
            search.frontier.push_back(cell.y * width + cell.x);
        }
    }
    search.frontier.erase(search.frontier.begin(),
                          search.frontier.begin() + static_cast<std::ptrdiff_t>(next));
}

/// The maps take their turns in a ring whose order is drawn from the seed, so that no species comes first.
int mapAfter(const World& world, int map)
{
    const auto placeOf = [&](int one) { return keyed(keyed(7, world.randomKey()), one); };
    const auto maps = std::views::iota(0, std::max<int>(1, std::ssize(world[kFarm].maps)));
    return std::ranges::min(maps, {}, [&](int other) { return placeOf(other) - placeOf(map) - 1; });
}

void beginSearch(MapSearch& search, int map)
{
    if (search.sources > 0)
        std::ranges::fill(search.steps.cells(), 0);
    search.map = map;
    search.rows = search.sources = 0;
    search.frontier.clear();
}

} // namespace

void assignMaps(Engine& engine)
{
    Farm& farm = engine.world.make(kFarm);
    std::vector<DistanceMap> old = std::exchange(farm.maps, {});
    bool same = true;
    for (Errand& errand : farmOf(engine).errands) {
        if (!isChore(errand.clause) || !travels(farmOf(engine).plan, errand))
            continue;
        const std::string name = nameOfWork(engine, errand);
        errand.map =
            static_cast<int>(std::ranges::find(farm.maps, name, &DistanceMap::errand) - farm.maps.begin());
        if (errand.map < std::ssize(farm.maps))
            continue;
        const auto kept = std::ranges::find(old, name, &DistanceMap::errand);
        same &= kept != old.end() && kept - old.begin() == errand.map;
        farm.maps.push_back(kept == old.end() ? DistanceMap{name} : std::move(*kept));
    }
    if (!same || old.size() != farm.maps.size())
        farm.search = {.map = mapAfter(engine.world, -1)};
}

void refreshMaps(Engine& engine)
{
    Farm& farm = engine.world.make(kFarm);
    MapSearch& search = farm.search;
    const Size size = engine.world.size();
    const int maps = static_cast<int>(farm.maps.size());
    int budget = searchBudget(size);
    for (int tried = 0; tried < maps && budget > 0; ++tried) {
        if (const Errand* errand = userOf(engine, search.map)) {
            if (search.steps.empty())
                search.steps = Grid<std::uint16_t>(size);
            findSources(engine, *errand, search, budget);
            spread(engine, engine.design->species[errand->worker].passes, search, budget);
            if (search.rows < errand->zone->bounds.height || !search.frontier.empty())
                return;
            DistanceMap& map = farm.maps[search.map];
            std::swap(map.steps, search.steps);
            std::swap(map.sources, search.sources);
            map.cutoff = search.cutoff;
            budget -= size.area() / 256; // Wiping the old map.
        }
        beginSearch(search, mapAfter(engine.world, search.map));
    }
}

} // namespace warren
