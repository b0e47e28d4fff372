// What floors cost beside single levels, and the changes that furnish them.
#include "core/design/design_files.h"
#include "core/io/disk.h"
#include "core/sim/simulation.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>
#include <fmt/format.h>

namespace warren::bench {
namespace {

void floorsAgainstSingleRuns()
{
    const std::vector<std::string> floors{"dwarf-halls", "ant-nest",  "labyrinth",   "dwarf-halls",
                                          "ant-nest",    "labyrinth", "dwarf-halls", "ant-nest"};
    const QTemporaryDir folder;
    const auto dungeonWith = [&](const QString& name, const char* more) {
        const QString path = folder.filePath(name);
        saveFile(path.toStdString(), fmt::format("floors: [{}]\n{}", fmt::join(floors, ", "), more));
        return path;
    };
    const QString apart = dungeonWith("apart.yaml", "");
    const QString joined = dungeonWith("joined.yaml", "events: {at: 3000, do: {stairs: 2}}");
    const auto secondsWith = [](const QString& source) {
        return runWarren("run --ticks 10000 " + source).seconds;
    };
    const auto overSingleRuns = [&](const QString& dungeon) {
        return medianOf(5, [&] {
            double singles = 0;
            for (int seed = 0; const std::string& floor : floors)
                singles += secondsWith(QString("%1 --threads 1 --seed %2").arg(floor.c_str()).arg(++seed));
            return secondsWith(dungeon + " --threads 1") / singles;
        });
    };
    report("Eight living floors of 128x96 on one thread, over eight single commands", overSingleRuns(apart),
           "x", Bound::AtMost, 1.1);
    report("The same with stairs", overSingleRuns(joined), "x", Bound::AtMost, 1.1);
    report(
        "The same with stairs, two threads over one",
        medianOf(5,
                 [&] { return secondsWith(joined + " --threads 1") / secondsWith(joined + " --threads 2"); }),
        "x", Bound::AtLeast, 1.8);
    report("Making `deep-dungeon`, on one thread",
           medianOf(3, [] { return runWarren("run deep-dungeon --threads 1").seconds; }), "s", Bound::AtMost,
           2);
}
WARREN_BENCH(floorsAgainstSingleRuns)

void floorsFurnishing()
{
    for (const int side : {320, 1024}) {
        const std::string scenario = fmt::format("size: {0}x{0}\nfloors: [{{}}, {{}}]\nvaults: "
                                                 "[shop]\nstart: {{paint: floor, density: 0.5, over: rock}}",
                                                 side);
        Simulation simulation(
            reviseDesign({.files = {{Source::Kind::Scenario, "bench", "bench", scenario}}}, {}), 1);
        const double seconds = secondsOf([&] {
            for (const Change& change :
                 std::vector<Change>{VaultPlacement{{"shop"}, side / 10}, Connection{}, Stairs{2},
                                     ObjectPlacement{{"chest"}, side, {}, {}, "dead_end", 5},
                                     Gates{{"red", "green", "blue"}}})
                simulation.apply(change);
        });
        report(
            fmt::format("Vaults, `connect`, stairs, chests and three gates on two floors of {0}x{0} of noise",
                        side),
            seconds, "s");
    }
}
WARREN_BENCH(floorsFurnishing)

} // namespace
} // namespace warren::bench
