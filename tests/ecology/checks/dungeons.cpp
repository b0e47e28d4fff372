// Vaults, and what happens on several floors.
#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/engine/layers.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace warren::ecology {
namespace {

/// A dungeon of these scenarios, with a vault on each floor. Creatures leave no room for a late one, so they
/// go.
DesignPtr diggersWithVault(const std::vector<std::string>& scenarios, const std::string& vault, Tick placedAt,
                           std::uint64_t seed)
{
    const std::string text = fmt::format("size: 80x50\nticks: 3000\nfloors: [{}]\nevents:\n"
                                         "  - {{at: 3000, do: {{remove: creature}}}}\n"
                                         "  - {{at: {}, do: {{vault: {}}}}}\n"
                                         "  - {{at: 3000, do: connect}}\n",
                                         fmt::join(scenarios, ", "), placedAt, vault);
    return reviseDesign({{{Source::Kind::Scenario, "vaults", "vaults.yaml", text}}}, {.seed = seed});
}

/// Whether it has a vault, and every open cell of it belongs to the largest region, which is not the vault
/// alone.
bool isVaultReached(const World& world)
{
    const auto vault = std::ranges::find(world[kObjects], kVaultType, &Object::type);
    if (vault == world[kObjects].end())
        return false;
    const CellGroups regions = regionsOf(world.terrain);
    const int largest = regions.largest();
    const Rect box = areaOf(*vault);
    bool isReached = regions.list[largest].area > box.width * box.height;
    forEachCell(box, [&](Point cell) {
        isReached = isReached && (!isOpen(world.terrain[cell]) || regions.indexAt[cell] == largest);
    });
    return isReached;
}

struct Migration {
    bool hasReachedNest = false;
    double densityRatio = 0; // Of the invader in the nest to that at home: the highest that was seen.
    std::int64_t species = 0;
};

std::int64_t speciesOnAllFloors(const Simulation& simulation)
{
    std::int64_t total = 0;
    for (int floor = 0; floor < simulation.floorCount(); ++floor)
        total +=
            std::ranges::count_if(simulation.countsOn(floor), [](std::int64_t count) { return count > 0; });
    return total;
}

/// It compares densities in every tick, once the invaders have had time to settle.
Migration followMigration(const DesignPtr& design, Tick last)
{
    constexpr int kNest = 1;
    constexpr int kLabyrinth = 2;
    constexpr Tick kSettled = 15'000;
    Simulation simulation(design, 1);
    const SpeciesId invader = design->speciesNamed("invader");
    const auto densityOn = [&](int floor) {
        return static_cast<double>(simulation.countsOn(floor)[invader]) /
               static_cast<double>(simulation.openCellsOn(floor));
    };
    Migration migration;
    while (simulation.tick() < last) {
        simulation.step();
        migration.hasReachedNest = migration.hasReachedNest || densityOn(kNest) > 0;
        if (simulation.tick() >= kSettled)
            migration.densityRatio =
                std::max(migration.densityRatio,
                         densityOn(kLabyrinth) > 0 ? densityOn(kNest) / densityOn(kLabyrinth) : 1);
    }
    migration.species = speciesOnAllFloors(simulation);
    return migration;
}

DesignPtr withoutStairs(const Design& design)
{
    auto copy = std::make_shared<Design>(design);
    for (FloorScript& floor : copy->scenario.floors)
        for (Event& event : floor.events)
            std::erase_if(event.changes,
                          [](const Change& change) { return std::holds_alternative<Stairs>(change); });
    return copy;
}

} // namespace

Findings checkVaults(const Effort& effort)
{
    const std::vector<std::string> diggers{
        "dwarves",     "ants",  "maze",         "caves",     "catacombs",
        "river-caves", "mines", "living-level", "contested", "evolving-diggers"};
    const std::vector<Source>& vaults = shippedSources(Source::Kind::Vault);
    Findings findings;
    for (const Tick placedAt : {0, 3000}) {
        std::vector<int> reached(effort.seeds);
        forEachSeed(effort, [&](int run) {
            const std::uint64_t seed = effort.firstSeed + run;
            Simulation simulation(
                diggersWithVault(diggers, vaults[seed % vaults.size()].name, placedAt, seed), 1);
            finish(simulation, simulation.design()->scenario.ticks);
            reached[run] = std::ranges::all_of(simulation.floors(), isVaultReached) ? 1 : 0;
        });
        findings.push_back(
            atLeast(kFullSeeds, tally(effort, [&](int run) { return reached[run] != 0; }), effort, "vaults",
                    fmt::format("One placed {} the digging is reached after `connect`, on {} kinds of level",
                                placedAt == 0 ? "before" : "after", diggers.size())));
    }
    return findings;
}

Findings checkThreeFloors(const Effort& effort)
{
    const std::string name = "three-floors";
    const Tick last = effort.brief ? 16'000 : 200'000;
    std::vector<Migration> with(effort.seeds);
    std::vector<Migration> without(effort.seeds);
    forEachSeed(effort, [&](int run) {
        const DesignPtr design = openDesign(name, {.seed = effort.firstSeed + run});
        with[run] = followMigration(design, last);
        without[run] = followMigration(withoutStairs(*design), last);
    });
    const int held = tally(effort, [&](int run) {
        return with[run].hasReachedNest && !without[run].hasReachedNest && with[run].densityRatio < 0.25;
    });
    const int richer = tally(effort, [&](int run) { return with[run].species > without[run].species; });
    const auto species = [&](const std::vector<Migration>& runs) {
        return average(effort, [&](int run) { return static_cast<double>(runs[run].species); });
    };
    return {
        atLeast(16, held, effort, name,
                fmt::format(
                    "The invader reaches the nest, and from tick 15k never has a quarter of its density at "
                    "home there (its peak is {})",
                    average(effort, [&](int run) { return with[run].densityRatio; }))),
        atLeast(16, richer, effort, name,
                fmt::format("More species live at tick {}k with the stairs, summed over the floors ({} / {})",
                            last / 1000, species(with), species(without))),
    };
}

} // namespace warren::ecology
