// The camera's commands, the look of the map, and the theme.
#include "app/window/features.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace warren {
namespace {

void addThemes(MainWindow& window)
{
    auto* menu = new QMenu(MainWindow::tr("&Theme"), &window);
    auto* group = new QActionGroup(menu);
    const int saved = QSettings().value("window/theme").toInt();
    for (const auto& [theme, name, text] :
         {std::tuple(Theme::System, "systemTheme", MainWindow::tr("&System")),
          {Theme::Light, "lightTheme", MainWindow::tr("&Light")},
          {Theme::Dark, "darkTheme", MainWindow::tr("&Dark")}}) {
        QAction* action = group->addAction(menu->addAction(text, [chosen = theme] {
            QSettings().setValue("window/theme", static_cast<int>(chosen));
            applyTheme(chosen);
        }));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(saved == static_cast<int>(theme));
        if (action->isChecked() && theme != Theme::System)
            applyTheme(theme);
    }
    window.addToMenu(Menu::ViewLook, menu->menuAction());
}

} // namespace

QAction& addViewCommands(MainWindow& window)
{
    MapView& map = window.map();
    window
        .addCommand(Menu::ViewCamera, "zoomIn", MainWindow::tr("Zoom &In"),
                    MainWindow::tr("Look closer. The wheel does it too."), Qt::Key_Plus,
                    [&map] { map.zoomBy(1); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    window
        .addCommand(Menu::ViewCamera, "zoomOut", MainWindow::tr("Zoom O&ut"),
                    MainWindow::tr("See more of the level."), Qt::Key_Minus, [&map] { map.zoomBy(-1); })
        ->setShortcuts({Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus});
    QAction* fit =
        window.addCommand(Menu::ViewCamera, "fit", MainWindow::tr("&Fit to Window"),
                          MainWindow::tr("Show the whole level."), Qt::Key_0, [&map] { map.fit(); });
    fit->setShortcuts({Qt::Key_0, Qt::CTRL | Qt::Key_0});
    fit->setIcon(icon("fit"));
    window.runBar().addAction(fit);

    QAction* glyphs = window.addOption(Menu::ViewLook, "glyphs", MainWindow::tr("&Glyphs"),
                                       MainWindow::tr("Draw letters instead of sprites when close in."),
                                       false, [&map](bool on) { map.setGlyphs(on); });
    const QAction* minimap =
        window.addOption(Menu::ViewLook, "showMinimap", MainWindow::tr("&Minimap"),
                         MainWindow::tr("Show the whole level in a corner when zoomed in."), true,
                         [&map](bool on) { map.setMinimapEnabled(on && !isInPlayMode(map)); });
    // In a game, what it would cover may matter.
    QObject::connect(&map, &MapView::toolChanged, minimap,
                     [&map, minimap] { map.setMinimapEnabled(minimap->isChecked() && !isInPlayMode(map)); });
    addThemes(window);
    return *glyphs;
}

} // namespace warren
