// The list of species.
#include "app/window/features.h"
#include "widgets/panels/species_list.h"

namespace warren {

SpeciesList& addSpeciesList(MainWindow& window)
{
    auto* list = new SpeciesList(window.document());
    window.addDock("species", MainWindow::tr("Species"), list, Qt::LeftDockWidgetArea);
    return *list;
}

} // namespace warren
