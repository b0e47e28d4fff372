// The list of species.
#include "app/window/features.h"
#include "widgets/panels/species_list.h"

#include <QDockWidget>

namespace warren {

SpeciesList& addSpeciesList(MainWindow& window)
{
    auto* list = new SpeciesList(window.document());
    QDockWidget* dock = window.addDock("species", MainWindow::tr("Species"), list, Qt::LeftDockWidgetArea);
    // A dungeon's list has one more column.
    const auto widen = [&window, dock] {
        if (const int width = 18 * window.fontMetrics().height();
            window.document().floorCount() > 1 && dock->width() < width)
            window.resizeDocks({dock}, {width}, Qt::Horizontal);
    };
    QObject::connect(&window.document(), &Document::runReplaced, dock, widen);
    QMetaObject::invokeMethod(dock, widen, Qt::QueuedConnection);
    return *list;
}

} // namespace warren
