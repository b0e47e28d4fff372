// Running experiments.
#include "tests/bench/bench.h"

#include <QTemporaryDir>

using namespace warren;
using namespace warren::bench;

namespace {

void sweeps()
{
    const QTemporaryDir folder;
    const auto sweep = [&](const QString& options) {
        return runWarren(QString("sweep wolf-sheep %1 --out %2").arg(options, folder.filePath("sweep.csv")));
    };
    report("A sweep on two cores, against one",
           sweep("--seeds 1..24 --threads 1").seconds / sweep("--seeds 1..24 --threads 2").seconds, "x",
           Bound::AtLeast, 1.8);
    const ProgramRun few = sweep("--seeds 1..1000 --size 8x8 --ticks 1");
    const ProgramRun many = sweep("--seeds 1..10000 --size 8x8 --ticks 1");
    report("A sweep's own cost for each run", many.seconds / 10, "ms");
    report("A sweep's memory for 10,000 runs, against 1,000", many.megabytes / few.megabytes, "x",
           Bound::AtMost, 1.1);
}
WARREN_BENCH(sweeps)

void invasionAndBalance()
{
    report("An invasion trial of labyrinth, for each run of 20,000 ticks",
           runWarren("invade labyrinth --invader invader --seeds 1..4").seconds / 4, "s");
    report("Balancing wolf-sheep whose wolves starve",
           runWarren("balance wolf-sheep --set wolf.meal=2 --move wolf").seconds, "s");
}
WARREN_BENCH(invasionAndBalance)

} // namespace
