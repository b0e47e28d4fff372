// Seeking, stepping back, what keeping history costs, undo, and snapshots.
#include "core/design/design_files.h"
#include "core/history/gesture.h"
#include "core/saving/snapshot.h"
#include "core/world/random.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>

namespace warren::bench {
namespace {

constexpr HistoryOptions kOneThread{.threads = 1};

DesignPtr hallsOfSide(int side)
{
    return openDesign("dwarf-halls", {.size = Size{side, side}});
}

double millisecondsToSeek(History& history, Tick tick)
{
    return 1000 * secondsOf([&] { history.seek(tick); });
}

void historySeeking()
{
    constexpr Tick kTicks = 100'000;
    constexpr Tick kStretch = 1000;
    History history(hallsOfSide(256), kOneThread);
    while (history.tick() < kTicks - 10 * kStretch)
        history.step();

    // In turns, so that a change in the machine's speed falls on both.
    Simulation plain(history.simulation().design(), history.simulation().world(), 1);
    const auto secondsToRun = [](auto& run) {
        return secondsOf([&] {
            for (Tick tick = 0; tick < kStretch; ++tick)
                run.step();
        });
    };
    report("Ticks a second with history, as a share of without: dwarf-halls, 256x256",
           medianOf(10, [&] { return 100 * secondsToRun(plain) / secondsToRun(history); }), "%",
           Bound::AtLeast, 85);

    Random random(1);
    double slowestSeek = 0;
    for (int trial = 0; trial < 50; ++trial)
        slowestSeek = std::max(slowestSeek, millisecondsToSeek(history, 1 + random.below(kTicks)));
    report("The slowest of 50 seeks in 100,000 ticks of it", slowestSeek, "ms", Bound::AtMost, 50);
    double slowestStep = 0;
    for (int step = 0; step < 300; ++step)
        slowestStep = std::max(slowestStep, millisecondsToSeek(history, history.tick() - 1));
    report("The slowest of 300 steps back from there", slowestStep, "ms", Bound::AtMost, 16);
    report("The memory that its history takes", history.memoryUsed() / 1048576.0, "MiB", Bound::AtMost, 512);
}

void historyEditsAndSnapshots()
{
    for (const int side : {128, 405}) {
        History history(hallsOfSide(side), kOneThread);
        while (history.tick() < 5000)
            history.step();
        const auto time = [&](const char* what, const std::function<void()>& work) {
            report(fmt::format("{}: 5,000 ticks of dwarf-halls, {}x{}", what, side, side),
                   1000 * secondsOf(work), "ms");
        };

        history.seek(4000);
        std::vector<Receipt> drag;
        drag.reserve(100);
        for (int x = 0; x < 100; ++x)
            drag.push_back(history.apply(Change(Paint{Brush::Floor, {{x, 9, 1, 1}}}), "Dig"));
        time("Undoing a drag of 100 cells", [&] { undoGesture(history, drag); });
        redoGesture(history, drag);
        time("Switching branches", [&] { history.switchTo(history.branches().front().id); });
        std::string bytes;
        time("Making a snapshot", [&] { bytes = snapshotBytes(history.recording()); });
        time("Opening a snapshot", [&] { history = History(parseSnapshot(bytes)); });
    }
}

WARREN_BENCH(historySeeking)
WARREN_BENCH(historyEditsAndSnapshots)

} // namespace
} // namespace warren::bench
