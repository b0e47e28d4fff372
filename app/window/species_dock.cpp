// The list of species.
#include "app/window/main_window.h"
#include "widgets/panels/species_list.h"

namespace warren {

void addSpeciesList(MainWindow& window)
{
    window.addDock("species", MainWindow::tr("Species"), new SpeciesList(window.document()),
                   Qt::LeftDockWidgetArea);
}

} // namespace warren
