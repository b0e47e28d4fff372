// The window: launch, drawing the map and the chart, running flat out, and the longest that input has to
// wait.
#include "tests/bench/window_bench.h"

#include "app/window/files/saver.h"
#include "core/design/design_files.h"
#include "core/history/recording.h"
#include "core/world/random.h"
#include "tests/bench/bench.h"
#include "tests/support/drawn_tileset.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/charts/plot_painter.h"
#include "widgets/charts/run_plots.h"
#include "widgets/document/own_art.h"
#include "widgets/map/map_view.h"
#include "widgets/map/picture.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tints.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QTemporaryDir>
#include <QTimer>
#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace warren::bench {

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

DesignPtr crowdedField()
{
    return openDesign("wolf-sheep", {.size = Size{2048, 2048}});
}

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

namespace {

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
    const Design& design = *simulation.design();
    const SpeciesId sheep = design.speciesNamed("sheep");
    const SpeciesId grass = design.speciesNamed("grass");
    QImage image(1920, 1080, QImage::Format_RGB32);
    Renderer renderer;
    double slowest = 0;
    for (const TintPtr& tint :
         {rangeTint(design.species[sheep], sheep), rangeTint(design.species[grass], grass), killsTint(),
          digTimeTint(), habitatTint(design.species[grass], grass)}) {
        for (const double zoom : {0.25, 0.34, 0.52, 0.99, 1., 1.5, 3., 4., 4.6, 6., 8., 16., 64.}) {
            const Camera camera{{1024, 1024}, zoom, image.size()};
            const View view{camera.cellsInView(), static_cast<int>(std::ceil(1 / zoom)), zoom >= kLeastTile};
            const auto copyAndDraw = [&] {
                Scene scene = sceneOf(simulation.world(), simulation.design(), view);
                scene.tint = tint;
                tint->fill(simulation, scene);
                renderer.draw(image, scene, {camera.pixelAt({0, 0}), zoom});
            };
            const double took = medianOf(7, [&] { return processorSecondsOf(copyAndDraw); });
            slowest = std::max(slowest, took);
        }
    }
    report(
        "Copying and drawing a 1920x1080 frame of a crowded 2048x2048 level, at the slowest zoom and overlay",
        slowest * 1000, "ms", Bound::AtMost, 8);
}

/// While the level is dug and the camera pans.
void tilesetFrames()
{
    const QTemporaryDir folder;
    Simulation simulation(openDesign("dwarf-halls", {.size = Size{600, 400}}), 1);
    while (simulation.tick() < 1000)
        simulation.step();
    QImage image(1920, 1080, QImage::Format_RGB32);
    for (const char* type : {"mixed", "corner"}) {
        std::array<Renderer, 2> renderers;
        renderers[1].setArt(openOwnArt(TilesetChoice{
            test::DrawnTileset{.type = type, .tile = {16, 16}}.writeTo(folder.path()).toStdString()}));
        double worst = 0;
        for (const double zoom : {1., 4., 4.6, 6., 8., 16., 24., 64.}) {
            Camera camera{{280, 200}, zoom, image.size()};
            const auto secondsWith = [&](Renderer& renderer) {
                const View view{camera.cellsInView(), 1, zoom >= kLeastTile};
                return processorSecondsOf([&] {
                    renderer.draw(image, sceneOf(simulation.world(), simulation.design(), view),
                                  {camera.pixelAt({0, 0}), zoom});
                });
            };
            worst = std::max(worst, medianOf(15, [&] {
                                 simulation.step();
                                 camera.centre.rx() += 8 / zoom;
                                 return secondsWith(renderers[1]) / secondsWith(renderers[0]);
                             }));
        }
        report(
            fmt::format("A 1920x1080 frame with a {} tileset against one without, at the worst zoom", type),
            worst, "x", Bound::AtMost, 1.5);
    }
}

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
    const Chart chart = joltingChart(*design, 1'000'000, tabs.bucketsWanted());
    PlotStyle style = screenStyle(tabs);
    style.titles = style.caption = false;
    for (const int ratio : {1, 2}) {
        // As a view does it, but at any scale: into a picture of its own, and from there to the screen.
        QImage picture(tabs.size() * ratio, QImage::Format_RGB32);
        picture.setDevicePixelRatio(ratio);
        QImage screen = picture.copy();
        const double seconds = medianOf(41, [&] {
            return processorSecondsOf([&] {
                paintPlot(picture, tabs.size(), populationPlot(chart, *design, 1), style);
                QPainter(&screen).drawImage(0, 0, picture);
            });
        });
        report(fmt::format("A chart of 1,000,000 ticks and {} species, 1920 pixels wide at {}% scale",
                           design->species.size(), 100 * ratio),
               seconds * 1000, "ms", Bound::AtMost, 8);
    }
}

void windowFlatOut()
{
    constexpr Tick kTicks = 20'000;
    const double alone = runWarren(QString("run dwarf-halls --threads 1 --ticks %1").arg(kTicks)).seconds -
                         runWarren("run dwarf-halls --ticks 0").seconds;
    const HistoryOptions oneThread{.threads = 1};
    MainWindow window(History(openDesign("dwarf-halls"), oneThread), oneThread);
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
    row("saving",
        longestPause([&] { window.saver().saveTo(folder.filePath("large.warren").toStdString()); }, idle));
}

void pictureExports()
{
    const QTemporaryDir folder;
    for (const Size size : {Size{128, 96}, Size{400, 300}}) {
        History history(openDesign("dwarf-halls", {.size = size}));
        while (history.tick() < 1000)
            history.step();
        const World& world = history.simulation().world();
        const Design& design = *history.simulation().design();
        const auto row = [&](const char* what, const std::function<void()>& work) {
            report(fmt::format("{} of a {}x{} level at 8 pixels a cell", what, size.width, size.height),
                   secondsOf(work) * 1000, "ms");
        };
        row("A PNG", [&] { pngOf(world, design, {.scale = 8}); });
        row("An SVG", [&] { svgOf(world, design, {.scale = 8}); });
        row("A GIF of 1,000 ticks in 20 frames", [&] {
            saveAnimation(folder.filePath("run.gif").toStdString(), History(history.recording()),
                          {{0, 1000}, 20, 20}, {.scale = 8});
        });
    }
}

} // namespace

WARREN_BENCH(windowLaunch)
WARREN_BENCH(windowFrames)
WARREN_BENCH(tilesetFrames)
WARREN_BENCH(chartOfAMillionTicks)
WARREN_BENCH(windowFlatOut)
WARREN_BENCH(windowPauses)
WARREN_BENCH(pictureExports)

} // namespace warren::bench
