// The window: launch, drawing, running flat out, and the longest that input has to wait.
#include "app/window/main_window.h"
#include "core/files/design_files.h"
#include "tests/bench/bench.h"
#include "widgets/map/map_view.h"
#include "widgets/map/picture.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tints.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>
#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace warren::bench {
namespace {

constexpr Size kLargeLevel{2048, 2048};

void processUntil(const std::function<bool()>& done)
{
    QTimer poll;
    poll.start(20);
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void showAndDraw(MainWindow& window, QSize size)
{
    window.resize(size);
    window.show();
    processUntil([&] { return window.map().scene() != nullptr; });
    window.map().repaint();
}

/// Grass on every cell, and a creature on one in seven: far more to draw than any dungeon.
DesignPtr crowdedField()
{
    return openDesign("wolf-sheep", {.size = kLargeLevel});
}

/// From reading the scenario on. The program's own start, before that, is timed with `--version`.
void windowLaunch()
{
    const double start = medianOf(3, [] { return runWarren("--version").seconds; });
    std::optional<MainWindow> window;
    const double opening =
        secondsOf([&] { showAndDraw(window.emplace(History(openDesign("dwarf-halls"))), {1600, 1000}); });
    report("Launch to the first frame", (start + opening) * 1000, "ms", Bound::AtMost, 400);
}

/// For work on one thread, which other programs' load then leaves alone.
double processorSecondsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void windowFrames()
{
    Simulation simulation(crowdedField(), 1);
    simulation.step();
    const TintPtr tint = rangeTint(simulation.design()->species[0], 0);
    QImage image(1920, 1080, QImage::Format_RGB32);
    Renderer renderer;
    double slowestDrawing = 0;
    double slowestCopy = 0;
    for (const double zoom : {0.25, 0.52, 1., 1.5, 3., 4., 4.6, 6., 8., 16., 64.}) {
        const Camera camera{{1024, 1024}, zoom, image.size()};
        const View view{camera.cellsInView(), static_cast<int>(std::ceil(1 / zoom)), zoom >= kLeastTile};
        Scene scene;
        const double copy = medianOf(3, [&] {
            return processorSecondsOf([&] {
                scene = sceneOf(simulation.world(), simulation.design(), view);
                scene.tint = tint;
                tint->fill(simulation, scene);
            });
        });
        const double drawing = medianOf(7, [&] {
            return processorSecondsOf([&] { renderer.draw(image, scene, {camera.pixelAt({0, 0}), zoom}); });
        });
        slowestCopy = std::max(slowestCopy, copy);
        slowestDrawing = std::max(slowestDrawing, drawing);
    }
    report("Drawing a 1920x1080 frame of a crowded 2048x2048 level with an overlay, at the slowest zoom",
           slowestDrawing * 1000, "ms", Bound::AtMost, 8);
    report("Copying that frame out of the world, on the worker", slowestCopy * 1000, "ms");
}

void windowFlatOut()
{
    constexpr Tick kTicks = 20'000;
    const double alone = runWarren(QString("run dwarf-halls --threads 1 --ticks %1").arg(kTicks)).seconds -
                         runWarren("run dwarf-halls --ticks 0").seconds;
    const HistoryOptions oneThread{.threads = 1};
    MainWindow window(History(openDesign("dwarf-halls"), oneThread), {}, oneThread);
    showAndDraw(window, {1600, 1000});
    Document& document = window.document();
    document.setBrake("bench",
                      [](History& history) { return history.tick() == kTicks ? "Done" : QString(); });
    document.setSpeed(kFlatOut);
    const double watched = secondsOf([&] {
        document.setPlaying(true);
        processUntil([&] { return !document.isPlaying(); });
    });
    report("The window flat out on one thread, against the command line", 100 * alone / watched, "%",
           Bound::AtLeast, 85);
}

/// The longest gap, in milliseconds, between the beats of a timer that should beat every millisecond.
double longestPause(const std::function<void()>& start, const std::function<bool()>& done)
{
    QElapsedTimer sinceBeat;
    QTimer beat;
    qint64 longest = 0;
    beat.callOnTimeout([&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    });
    beat.start(1);
    sinceBeat.start();
    start();
    processUntil(done);
    return static_cast<double>(longest) / 1e6;
}

void windowPauses()
{
    MainWindow window{History(crowdedField())};
    showAndDraw(window, {1920, 1080});
    Document& document = window.document();
    const QTemporaryDir folder;
    const auto idle = [&] { return document.isSettled() && !window.isBusy(); };
    const auto row = [](const char* doing, double pause) {
        report(fmt::format("The longest pause in input while {} a 2048x2048 level", doing), pause, "ms",
               Bound::AtMost, 50);
    };
    document.setSpeed(kFlatOut);
    row("running",
        longestPause([&] { document.setPlaying(true); }, [&] { return document.frame()->tick >= 20; }));
    document.setPlaying(false);
    row("seeking in", longestPause([&] { document.seek(9); }, idle));
    row("saving", longestPause([&] { window.saveTo(folder.filePath("large.warren")); }, idle));
}

void pictureExports()
{
    const QTemporaryDir folder;
    for (const Size size : {Size{128, 96}, Size{400, 300}}) {
        Simulation simulation(openDesign("dwarf-halls", {.size = size}));
        while (simulation.tick() < 1000)
            simulation.step();
        const World& world = simulation.world();
        const Design& design = *simulation.design();
        const auto row = [&](const char* what, const std::function<void()>& work) {
            report(fmt::format("{} of a {}x{} level at 8 pixels a cell", what, size.width, size.height),
                   secondsOf(work) * 1000, "ms");
        };
        Animation animation(folder.filePath("run.gif").toStdString(), {.scale = 8});
        row("A PNG", [&] { pngOf(world, design, {.scale = 8}); });
        row("An SVG", [&] { svgOf(world, design, {.scale = 8}); });
        row("A GIF's first frame", [&] {
            animation.add(world, design);
            animation.finish();
        });
    }
}

} // namespace

WARREN_BENCH(windowLaunch)
WARREN_BENCH(windowFrames)
WARREN_BENCH(windowFlatOut)
WARREN_BENCH(windowPauses)
WARREN_BENCH(pictureExports)

} // namespace warren::bench
