// The charts and the timeline, and their exports.
#include "app/window/area_counts.h"
#include "app/window/features.h"
#include "core/formats/population_table.h"
#include "core/history/recording.h"
#include "widgets/charts/area_counter.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/document/refresher.h"
#include "widgets/document/worker.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/plain_text.h"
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

void feed(Document& document, ChartTabs* charts, Timeline* timeline, AreaCounter* counter)
{
    auto* refresher = new Refresher(document, timeline, kChartMilliseconds, [=, &document] {
        const int floor = charts->floorWanted();
        const int buckets = charts->bucketsWanted();
        document.ask(
            charts,
            [floor, buckets, count = counter->question(buckets, floor)](History& history) {
                Chart chart = history.chart(history.firstTick(), history.lastTick(), buckets, floor);
                const DesignPtr design = designForCharts(history);
                AreaCounter::Report counted = count(history, chart, *design);
                return std::tuple(std::move(chart), design, std::move(counted));
            },
            [=](std::tuple<Chart, DesignPtr, AreaCounter::Report> answer) {
                auto& [chart, design, counted] = answer;
                timeline->setChart(chart, design);
                charts->setChart(std::move(chart), design, floor, counter->take(std::move(counted)));
            });
    });
    QObject::connect(counter, &AreaCounter::changed, refresher, &Refresher::request);
    QObject::connect(
        charts, &ChartTabs::refreshed, timeline, [charts, timeline] { alignTimeline(*timeline, *charts); },
        Qt::QueuedConnection);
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

/// For the panels that ask to see a species' line.
void pickOnRequest(MainWindow& window, ChartTabs* charts)
{
    Document& document = window.document();
    QObject::connect(&document, &Document::chartWanted, charts,
                     [&window, &document, charts](SpeciesId species) {
                         if (species >= document.design()->species.size())
                             return;
                         document.setHiddenSpecies(SpeciesSet(document.hiddenSpecies()).reset(species));
                         window.showDock("charts");
                         charts->setSpecies(species);
                         charts->pickOut(textOf(document.design()->species[species].name));
                     });
    QObject::connect(
        &document, &Document::selectionChanged, charts, [&document, charts, was = kNoSpecies]() mutable {
            if (const SpeciesId species = document.selection().species;
                std::exchange(was, species) != species)
                charts->pickNoneBut(species == kNoSpecies ? QString()
                                                          : textOf(document.design()->species[species].name));
        });
    QObject::connect(&document, &Document::opened, charts, [charts] { charts->pickNoneBut({}); });
}

/// As savePopulationTable(), for one floor or with counts in areas, which take a replay.
void saveReplayedTable(const History& history, int floor, const std::vector<AreaCount>& counts,
                       const std::string& path, const Progress& progress)
{
    std::vector<std::string> names;
    names.reserve(counts.size());
    for (const AreaCount& count : counts)
        names.push_back(nameOf(count, *history.lastDesign()).toStdString());
    PopulationTable table(path, *history.lastDesign(), names);
    std::vector<std::int64_t> counted(counts.size());
    bool goesOn = true;
    history.replay(history.firstTick(), history.lastTick(), [&](Simulation& past) {
        std::ranges::transform(counts, counted.begin(),
                               [&](const AreaCount& one) { return countIn(past, one); });
        table.addRow(past.tick(), floor == kAllFloors ? past.counts() : past.countsOn(floor), counted);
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

void exportChart(MainWindow& window, const ChartTabs& charts, const AreaCounter& counter, const QString& path)
{
    const auto tell = [&window, path] { window.showStatus(MainWindow::tr("Exported %1").arg(path)); };
    if (extensionOf(path.toStdString()) == "csv" && charts.showsPopulations()) {
        window.writeInBackground(
            MainWindow::tr("Replaying the run"), [](History& history) { return history.recording(); },
            [path, floor = charts.floorShown(),
             counts = counter.counts(*window.document().design(), charts.floorShown())](Recording recording,
                                                                                        JobLink& link) {
                History history(std::move(recording));
                const double last = std::max(history.lastTick(), 1);
                const Progress progress = [&](Tick tick) { return link.report(tick / last); };
                if (floor == kAllFloors && counts.empty())
                    savePopulationTable(history, path.toStdString(), progress);
                else
                    saveReplayedTable(history, floor, counts, path.toStdString(), progress);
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

    auto* counter = new AreaCounter(window.document(), charts);
    feed(window.document(), charts, timeline, counter);
    pickOnRequest(window, charts);
    offerCounts(window, charts, timeline, counter);
    window.addCommand(
        Menu::FileExport, "exportChart", MainWindow::tr("&Chart…"),
        MainWindow::tr("Save the chart in view as PNG, SVG, PDF or CSV."), {}, [=, &window] {
            chooseFileToSave(
                &window, MainWindow::tr("Export Chart"), chartName(window, *charts),
                {MainWindow::tr("PNG picture (*.png)"), MainWindow::tr("SVG drawing (*.svg)"),
                 MainWindow::tr("PDF document (*.pdf)"), MainWindow::tr("CSV table (*.csv)")},
                [=, &window](const QString& path) { exportChart(window, *charts, *counter, path); });
        });
    return {*charts, *timeline};
}

} // namespace warren
