#include "app/window/area_counts.h"

#include "core/engine/engine.h"
#include "core/farm/state.h"
#include "widgets/charts/area_counter.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/charts/count_menu.h"
#include "widgets/document/refresher.h"
#include "widgets/timeline/timeline.h"

#include <QToolButton>

namespace warren {
namespace {

constexpr int kZoneMilliseconds = 200;

std::vector<std::string> zonesInView(History& history)
{
    std::vector<std::string> names;
    const Simulation& simulation = history.simulation();
    for (const Zone& zone : simulation.engine().world[kFarm].zones)
        names.push_back(zone.name);
    return names;
}

} // namespace

void offerCounts(MainWindow& window, ChartTabs* charts, Timeline* timeline, AreaCounter* counter)
{
    Document& document = window.document();
    auto* menu = new CountMenu(document, *counter, &window);
    window.addToMenu(Menu::EditClipboard, menu->menuAction());
    auto* button = new QToolButton;
    button->setObjectName("countHere");
    button->setText(MainWindow::tr("Count here"));
    button->setToolTip(MainWindow::tr("Adds a line for a species in the selected area, or in a zone"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    charts->addControl(button);
    button->hide();
    auto* refresher = new Refresher(document, timeline, kZoneMilliseconds, [&document, menu, button] {
        document.ask(menu, zonesInView, [menu, button](std::vector<std::string> zones) {
            menu->setZones(std::move(zones));
            button->setVisible(menu->hasChoices());
        });
    });
    QObject::connect(counter, &AreaCounter::changed, refresher, &Refresher::request);
    QObject::connect(counter, &AreaCounter::started, charts, [&window, charts](const AreaCount& count) {
        window.showDock("charts");
        charts->pickOut(nameOf(count, *window.document().design()));
    });
    QObject::connect(charts, &ChartTabs::labelClicked, counter, [&document, counter](const QString& name) {
        for (const AreaCount& count : counter->counts(*document.design()))
            if (count.zone.empty() && nameOf(count, *document.design()) == name) {
                document.lookAt(count.floor);
                Selection selection = document.selection();
                selection.area = count.area.within(document.frame()->size);
                document.select(selection);
            }
    });
}

} // namespace warren
