// The tools that change the level by hand, the markers on the map, and the scenario's form.
#include "app/window/features.h"
#include "widgets/editors/level/markers.h"
#include "widgets/editors/level/scenario_form.h"
#include "widgets/map/map_view.h"
#include "widgets/map/tints.h"
#include "widgets/panels/icons.h"

namespace warren {

void addLevelTools(MainWindow& window)
{
    auto* options = new ToolOptions(window.document());
    window.addToolBarBreak();
    window.addToolBar(options);
    window.map().addOverlay(new MarkerFlags(&window));

    const auto add = [&window](LevelTool* tool, const QString& name, const QString& text, const QString& tip,
                               Qt::Key key) {
        window.addTool(tool, name, icon(name), text, tip, key);
        QObject::connect(tool, &LevelTool::refused, &window, &MainWindow::showStatus);
    };
    using Shape = ShapeTool::Shape;
    add(new PaintTool(*options, Shape::Freehand), "brush", MainWindow::tr("&Brush"),
        MainWindow::tr("Paint floor, rock, doors or bedrock, or lock cells against diggers."), Qt::Key_B);
    add(new PaintTool(*options, Shape::Line), "line", MainWindow::tr("L&ine"),
        MainWindow::tr("Paint a line, such as a corridor."), Qt::Key_L);
    add(new PaintTool(*options, Shape::Box), "rectangle", MainWindow::tr("&Rectangle"),
        MainWindow::tr("Paint a rectangle, such as a room, or its outline."), Qt::Key_R);
    add(new FloodTool(*options), "flood", MainWindow::tr("&Flood"),
        MainWindow::tr("Paint a whole connected area of like cells."), Qt::Key_G);
    add(new PlaceTool(*options), "place", MainWindow::tr("&Place"),
        MainWindow::tr("Put creatures or plants on the level."), Qt::Key_P);
    add(new RemoveTool(*options), "remove", MainWindow::tr("R&emove"),
        MainWindow::tr("Take creatures or plants off the level."), Qt::Key_E);
    add(new MarkerTool(*options, window.document()), "marker", MainWindow::tr("Mar&ker"),
        MainWindow::tr("Mark the start, the exit, or any named cell, for exports."), Qt::Key_K);

    const auto offer = [&window, options] {
        const auto* tool = qobject_cast<LevelTool*>(window.map().tool());
        options->offer(tool ? tool->parts() : 0, tool ? tool->hint() : QString());
    };
    QObject::connect(&window.map(), &MapView::toolChanged, options, offer);
    QObject::connect(options, &ToolOptions::fieldChosen, &window, [&window](const std::string& name) {
        window.map().setTint(numberTint(*window.document().design(), name));
    });
    // The window's saved layout may bring the row back without its tool.
    QMetaObject::invokeMethod(options, offer, Qt::QueuedConnection);
}

void addScenarioForm(MainWindow& window)
{
    window.addDock("scenario", MainWindow::tr("Scenario"), new ScenarioForm(window.document()),
                   Qt::RightDockWidgetArea, false);
    window.addCommand(Menu::EditDesign, "editScenario", MainWindow::tr("Sce&nario…"),
                      MainWindow::tr("Change the level at the start, who starts where, and timed events."),
                      {}, [&window] { window.enterDock("scenario"); });
}

} // namespace warren
