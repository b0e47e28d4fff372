// `deep-dungeon`, judged by its exported JSON.
#include "core/design/design_files.h"
#include "core/formats/level_json.h"
#include "core/io/disk.h"
#include "tests/ecology/checks/styles.h"
#include "tests/ecology/checks/trials.h"
#include "tests/support/dungeon_solver.h"

#include <QTemporaryDir>

#include <set>

namespace warren::ecology {
namespace {

using test::DungeonSolver;

bool hasSpreadGates(const DungeonSolver& solver)
{
    std::set<int> floors;
    for (const DungeonSolver::Thing& gate : solver.things("gate"))
        floors.insert(gate.spot.floor);
    return solver.things("key").size() >= 3 && floors.size() >= 3;
}

bool isFurnished(const DungeonSolver& solver)
{
    const DungeonSolver::Spots reached = solver.reach();
    const auto allReached = [&](const QString& type) {
        const std::vector<DungeonSolver::Thing> things = solver.things(type);
        return !things.empty() &&
               std::ranges::all_of(things, [&](const auto& thing) { return reached.contains(thing.spot); });
    };
    return allReached("merchant") && allReached("chest") && allReached("boss") &&
           solver.things("boss").front().spot.floor == solver.floors() - 1;
}

/// The monsters' levels and the traps' damage rise with every floor, and the lava never falls.
bool growsMoreDangerous(const DungeonSolver& solver)
{
    const auto rises = [&](const QString& type, const QString& property) {
        std::vector<int> sums(solver.floors());
        for (const DungeonSolver::Thing& thing : solver.things(type))
            sums[thing.spot.floor] += thing.properties[property].toInt();
        return std::ranges::adjacent_find(sums, std::greater_equal()) == sums.end();
    };
    std::vector<int> lava(solver.floors());
    for (const DungeonSolver::Spot spot : solver.spotsOf("lava"))
        ++lava[spot.floor];
    return rises("monster", "level") && rises("trap", "damage") && std::ranges::is_sorted(lava) &&
           lava.back() > 0;
}

struct Verdict {
    bool needsItsKeys = false;
    bool isWhole = false;
    bool growsWorse = false;
    bool isVaried = false;
};

Verdict verdictOn(std::uint64_t seed)
{
    Simulation simulation(openDesign("deep-dungeon", {.seed = seed}), 1);
    const Design& design = *simulation.design();
    finish(simulation, design.scenario.ticks);
    std::set<std::string> styles;
    for (const World& world : simulation.floors())
        std::ranges::move(stylesOf(world, design), std::inserter(styles, styles.end()));

    const QTemporaryDir folder;
    const std::string path = folder.filePath("dungeon.json").toStdString();
    Warnings warnings = simulation.takeWarnings();
    saveDungeonJson(path, simulation.floors(), design, warnings);
    const DungeonSolver solver(QByteArray::fromStdString(readFile(path, std::size_t{1} << 26)));
    return {solver.canFinish() && solver.needsEveryKey() && hasSpreadGates(solver),
            warnings.empty() && solver.stairsLineUp() && isFurnished(solver), growsMoreDangerous(solver),
            styles.size() >= 5};
}

} // namespace

Findings checkDeepDungeon(const Effort& asked)
{
    const Effort effort{asked.firstSeed, asked.brief ? 1 : 5 * asked.seeds, asked.brief};
    std::vector<Verdict> verdicts(effort.seeds);
    forEachSeed(effort, [&](int run) { verdicts[run] = verdictOn(effort.firstSeed + run); });
    const auto row = [&](int target, bool Verdict::* holds, const std::string& what) {
        return atLeast(target, tally(effort, [&](int run) { return verdicts[run].*holds; }), effort,
                       "deep-dungeon", what);
    };
    return {
        row(kFullSeeds, &Verdict::needsItsKeys,
            "It can be finished with its keys and not without any one, and has gates on 3 floors or more"),
        row(kFullSeeds, &Verdict::isWhole,
            "No warning, the stairs line up, and the shop, the boss and every chest are reached"),
        row(kFullSeeds, &Verdict::growsWorse,
            "Monsters and traps are worse on each floor, and lava is never less"),
        row(19, &Verdict::isVaried, "Its floors are in the ranges of 5 styles or more"),
    };
}

} // namespace warren::ecology
