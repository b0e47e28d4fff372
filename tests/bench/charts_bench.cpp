// Drawing the charts, and running experiments.
#include "core/files/design_files.h"
#include "core/world/random.h"
#include "tests/bench/bench.h"
#include "widgets/charts/chart_tabs.h"

#include <QTemporaryDir>
#include <fmt/format.h>

#include <cmath>

using namespace warren;
using namespace warren::bench;

namespace {

/// Each bucket spans a third of its population, as one of a thousand ticks does in a lively run.
Chart joltingChart(const Design& design, Tick ticks, int buckets)
{
    Chart chart{0, ticks};
    Random random(1);
    const Tick length = ticks / buckets;
    for (std::size_t species = 0; species < design.species.size(); ++species) {
        std::vector<Bucket>& series = chart.populations.emplace_back();
        for (Tick tick = 0; tick + length <= ticks; tick += length) {
            const auto mean = std::llround(12 * std::pow(1.8, species) * (1 + random.below(30) / 100.0));
            series.push_back({tick, tick + length - 1, mean * 5 / 6, mean * 7 / 6, mean * length});
        }
    }
    return chart;
}

void chartOfAMillionTicks()
{
    const DesignPtr design = openDesign("dwarf-halls");
    ChartTabs tabs;
    tabs.resize(1920, 240);
    tabs.show();
    const Chart chart = joltingChart(*design, 1'000'000, tabs.bucketsWanted());
    QImage screen(tabs.size(), QImage::Format_RGB32);
    const double seconds = medianOf(41, [&] {
        return secondsOf([&] {
            tabs.setChart(chart, design);
            tabs.currentWidget()->render(&screen);
        });
    });
    report(fmt::format("A chart of 1,000,000 ticks and {} species, 1920 pixels wide", design->species.size()),
           seconds * 1000, "ms", Bound::AtMost, 8);
}
WARREN_BENCH(chartOfAMillionTicks)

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
