// Analysing, finding, exporting and importing levels.
#include "core/analysis/level_analysis.h"
#include "core/world/random.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>
#include <fmt/format.h>

namespace warren::bench {
namespace {

/// Noise just open enough to connect has the most regions, loops, dead ends and choke points at once.
void levelAnalysis()
{
    for (const int side : {640, 2048}) {
        Level level({side, side});
        Random random(1);
        for (Terrain& cell : level.cells())
            cell = random.below(100) < 62 ? Terrain::Floor : Terrain::Rock;
        const double seconds = medianOf(3, [&] { return secondsOf([&] { analyzeLevel(level); }); });
        report(fmt::format("Analyse {0}x{0} of noise", side), seconds, "s", Bound::AtMost, 1);
    }
}

void levelFiles()
{
    const QTemporaryDir folder;
    for (const char* size : {"640x640", "2048x2048"}) {
        for (const char* extension : {"tmx", "tmj"}) {
            const QString path = folder.filePath("level.") + extension;
            report(fmt::format("Start and export {} as .{}", size, extension),
                   runWarren(
                       QString("run wolf-sheep --ticks 0 --without sheep --without wolf --size %1 --out %2")
                           .arg(size, path))
                       .seconds,
                   "s");
            report(fmt::format("Read and analyse {} as .{}", size, extension),
                   runWarren("analyze " + path).seconds, "s");
        }
    }
}

void levelSearch()
{
    const QTemporaryDir folder;
    for (const int seeds : {4, 40})
        report(
            fmt::format("Dig, analyse and export {} seeds of `dwarves`", seeds),
            runWarren(QString("levels dwarves --seeds 1..%1 --out %2").arg(seeds).arg(folder.path())).seconds,
            "s");
}

} // namespace

WARREN_BENCH(levelAnalysis)
WARREN_BENCH(levelFiles)
WARREN_BENCH(levelSearch)

} // namespace warren::bench
