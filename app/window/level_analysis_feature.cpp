// The dock that analyses the level and draws what it finds over the map.
#include "app/window/main_window.h"
#include "widgets/levels/level_panel.h"

namespace warren {

void addLevelAnalysis(MainWindow& window)
{
    window.addDock("level", "Level", new LevelPanel(window.map()), Qt::RightDockWidgetArea);
}

} // namespace warren
