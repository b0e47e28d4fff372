// The dock that analyses the level and draws what it finds over the map.
#include "app/window/features.h"
#include "widgets/levels/level_panel.h"

#include <QDockWidget>
#include <QScrollArea>

namespace warren {

void addLevelAnalysis(MainWindow& window)
{
    auto* panel = new LevelPanel(window.map());
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(panel);
    panel->hide();
    // Qt moves a dock behind another tab off the screen, and does not hide it.
    QObject::connect(window.addDock("level", "Level", area, Qt::RightDockWidgetArea),
                     &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
    window.addCommand(Menu::Experiments, "analyseLevel", "A&nalyse the Level",
                      "Show the level's rooms, loops, choke points, start and exit.",
                      QKeySequence("Ctrl+Shift+A"), [&window] { window.enterDock("level"); });
}

} // namespace warren
