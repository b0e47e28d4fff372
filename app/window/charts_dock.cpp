// The charts and the timeline, their exports, and what they say of extinctions.
#include "app/window/features.h"
#include "app/window/files/file_dialogs.h"
#include "core/formats/population_table.h"
#include "core/history/recording.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/document/refresher.h"
#include "widgets/document/worker.h"
#include "widgets/panels/inspection_report.h"
#include "widgets/timeline/notable_milestones.h"
#include "widgets/timeline/timeline.h"

#include <QDockWidget>
#include <QToolBar>

namespace warren {
namespace {

constexpr int kChartMilliseconds = 200;

/// The timeline is outside the dock, so that closing the charts leaves a way to rewind.
void alignTimeline(Timeline& timeline, const ChartTabs& charts)
{
    QMargins margins{16, 0, 16, 0};
    const int left = timeline.mapFromGlobal(charts.mapToGlobal(QPoint())).x();
    if (charts.isVisible() && left >= 0 && charts.window() == timeline.window() &&
        charts.width() > timeline.width() / 3)
        margins = charts.axisMargins() + QMargins(left, 0, timeline.width() - left - charts.width(), 0);
    timeline.shareAxis(charts.axisTicks(), margins);
}

/// The charts cover the whole branch, with any species that was added after the playhead.
DesignPtr designForCharts(History& history)
{
    const DesignPtr& present = history.simulation().design();
    return history.lastDesign()->species.size() > present->species.size() ? history.lastDesign() : present;
}

void feed(Document& document, ChartTabs* charts, Timeline* timeline)
{
    auto* refresher = new Refresher(document, timeline, kChartMilliseconds, [&document, charts, timeline] {
        const int floor = charts->floorWanted();
        document.ask(
            charts,
            [floor, buckets = charts->bucketsWanted()](History& history) {
                return std::pair(history.chart(history.firstTick(), history.lastTick(), buckets, floor),
                                 designForCharts(history));
            },
            [charts, timeline, floor](std::pair<Chart, DesignPtr> answer) {
                timeline->setChart(answer.first, answer.second);
                charts->setChart(std::move(answer.first), answer.second, floor);
                alignTimeline(*timeline, *charts);
            });
    });
    QObject::connect(charts, &ChartTabs::floorWantedChanged, refresher, &Refresher::request);
    QObject::connect(&document, &Document::floorChanged, charts,
                     [&document, charts] { charts->setFloorInView(document.floor()); });
    new Refresher(document, charts, kChartMilliseconds,
                  [charts, timeline] { alignTimeline(*timeline, *charts); });
    QObject::connect(&document, &Document::frameChanged, charts, [&document, charts, timeline] {
        charts->setSeed(document.frame()->seed);
        charts->setPlayhead(document.frame()->tick);
        timeline->setPlayhead(document.frame()->tick);
    });
    QObject::connect(&document, &Document::hiddenSpeciesChanged, charts,
                     [&document, charts] { charts->setHiddenSpecies(document.hiddenSpecies()); });
    QObject::connect(&document, &Document::selectionChanged, charts, [&document, charts] {
        if (document.selection().species != kNoSpecies)
            charts->setSpecies(document.selection().species);
    });
    QObject::connect(&document, &Document::runReplaced, charts, [charts] { charts->setSpan({}); });
    QObject::connect(charts, &ChartTabs::speciesChosen, &document, &Document::selectSpecies);
    QObject::connect(charts, &ChartTabs::seekRequested, &document, &Document::seek);
    QObject::connect(timeline, &Timeline::seekRequested, &document, &Document::seek);
    QObject::connect(charts, &ChartTabs::spanChanged, timeline,
                     [charts, timeline] { timeline->setSpan(charts->span()); });
}

void explainExtinction(MainWindow& window, const Milestone& milestone)
{
    if (milestone.kind != Milestone::Kind::Extinction)
        return;
    Document& document = window.document();
    document.setPlaying(false);
    document.ask(
        &window,
        [milestone](History& history) {
            return extinctionReport(history, milestone.species, milestone.tick);
        },
        [&window, species = milestone.species](const QString& report) {
            window.document().selectSpecies(species);
            window.showNotice(report);
        });
}

Brake extinctionBrake()
{
    return [gone = SpeciesSet(), lastTick = Tick{-1}](History& history) mutable {
        const Tick tick = history.tick();
        const SpeciesSet wasGone = std::exchange(lastTick, tick) == tick - 1 ? gone : SpeciesSet();
        gone.reset();
        for (std::size_t species = 0; const std::int64_t living : history.simulation().living())
            gone[species++] = living == 0;
        // The record has the last word, but is too slow to ask after every tick.
        QStringList reports;
        if ((gone & ~wasGone).any())
            for (const Milestone& milestone : history.chart(tick, tick, 1).milestones)
                if (milestone.kind == Milestone::Kind::Extinction && milestone.tick == tick &&
                    !isFleeting(*history.simulation().design(), milestone.species))
                    reports << extinctionReport(history, milestone.species, tick);
        return reports.join('\n');
    };
}

/// As savePopulationTable(), for one floor.
void saveFloorTable(const History& history, int floor, const std::string& path, const Progress& progress)
{
    PopulationTable table(path, *history.lastDesign());
    bool goesOn = true;
    history.replay(history.firstTick(), history.lastTick(), [&](Simulation& past) {
        table.addRow(past.tick(), past.countsOn(floor));
        goesOn = progress(past.tick());
        return goesOn;
    });
    if (goesOn)
        table.commit();
}

QString chartName(MainWindow& window, const ChartTabs& charts)
{
    const QString floors = window.document().floorCount() == 1 ? QString()
                           : charts.floorShown() == kAllFloors
                               ? "-all-floors"
                               : QString("-floor-%1").arg(charts.floorShown() + 1);
    return window.exportName() + floors + "-chart";
}

void exportChart(MainWindow& window, const ChartTabs& charts, const QString& path)
{
    const auto tell = [&window, path] { window.showStatus(MainWindow::tr("Exported %1").arg(path)); };
    if (extensionOf(path.toStdString()) == "csv" && charts.showsPopulations()) {
        window.writeInBackground(
            MainWindow::tr("Replaying the run"), [](History& history) { return history.recording(); },
            [path, floor = charts.floorShown()](Recording recording, JobLink& link) {
                History history(std::move(recording));
                const double last = std::max(history.lastTick(), 1);
                const Progress progress = [&](Tick tick) { return link.report(tick / last); };
                if (floor == kAllFloors)
                    savePopulationTable(history, path.toStdString(), progress);
                else
                    saveFloorTable(history, floor, path.toStdString(), progress);
            },
            tell);
        return;
    }
    try {
        charts.saveCurrent(path.toStdString());
        tell();
    } catch (const std::runtime_error& error) {
        window.showError(messageOf(error));
    }
}

} // namespace

ChartPanels addCharts(MainWindow& window)
{
    auto* charts = new ChartTabs;
    auto* timeline = new Timeline;
    charts->setObjectName("chartTabs");
    timeline->setObjectName("timeline");
    timeline->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QDockWidget* dock = window.addDock("charts", MainWindow::tr("Charts"), charts, Qt::BottomDockWidgetArea);
    dock->setFeatures(dock->features() | QDockWidget::DockWidgetVerticalTitleBar);
    auto* bar = new QToolBar(MainWindow::tr("Timeline"));
    bar->setObjectName("timelineBar");
    bar->setMovable(false);
    bar->addWidget(timeline);
    window.addToolBar(Qt::BottomToolBarArea, bar);

    feed(window.document(), charts, timeline);
    QObject::connect(&window.document(), &Document::chartWanted, charts,
                     [&window, charts](SpeciesId species) {
                         window.showDock("charts");
                         charts->setCurrentIndex(0);
                         charts->setSpecies(species);
                     });
    QObject::connect(timeline, &Timeline::milestoneClicked, &window,
                     [&window](const Milestone& milestone) { explainExtinction(window, milestone); });
    window.addOption(
        Menu::RunOptions, "pauseOnExtinction", MainWindow::tr("Pause When a Species &Dies Out"),
        MainWindow::tr("Stop at each extinction, and say what caused it."), false,
        [&window](bool on) { window.document().setBrake("extinction", on ? extinctionBrake() : Brake()); });
    window.addCommand(
        Menu::FileExport, "exportChart", MainWindow::tr("&Chart…"),
        MainWindow::tr("Save the chart in view as PNG, SVG, PDF or CSV."), {}, [&window, charts] {
            chooseFileToSave(&window, MainWindow::tr("Export Chart"), chartName(window, *charts),
                             {MainWindow::tr("PNG picture (*.png)"), MainWindow::tr("SVG drawing (*.svg)"),
                              MainWindow::tr("PDF document (*.pdf)"), MainWindow::tr("CSV table (*.csv)")},
                             [&window, charts](const QString& path) { exportChart(window, *charts, path); });
        });
    return {*charts, *timeline};
}

} // namespace warren
