// Rearranging the panels. It comes after every feature that adds one.
#include "app/window/features.h"

#include <QDockWidget>

namespace warren {
namespace {

/// A docked panel is named by its tab, so its title bar would only take room from the level.
void showTitleBar(QDockWidget& dock, bool rearranging)
{
    const bool shown = rearranging || dock.isFloating();
    QWidget* blank = dock.titleBarWidget();
    if (shown == (blank == nullptr))
        return;
    dock.setTitleBarWidget(shown ? nullptr : new QWidget(&dock));
    delete blank;
}

} // namespace

void addPanelLayout(MainWindow& window)
{
    const auto docks = window.docks();
    auto* separator = new QAction(&window);
    separator->setSeparator(true);
    window.addToMenu(Menu::ViewDocks, separator);
    const QAction* rearrange =
        window.addOption(Menu::ViewDocks, "rearrangePanels", MainWindow::tr("Rearrange &Panels"),
                         MainWindow::tr("Show title bars, by which panels are moved, floated and closed."),
                         false, [docks](bool on) {
                             for (QDockWidget* dock : docks)
                                 showTitleBar(*dock, on);
                         });
    for (QDockWidget* dock : docks)
        QObject::connect(
            dock, &QDockWidget::topLevelChanged, rearrange,
            [dock, rearrange] { showTitleBar(*dock, rearrange->isChecked()); }, Qt::QueuedConnection);
    window.addCommand(Menu::ViewDocks, "resetLayout", MainWindow::tr("&Reset the Layout"),
                      MainWindow::tr("Put the panels back where they started."), {},
                      [&window] { window.resetLayout(); });
}

} // namespace warren
