#include "app/window/features.h"

#include "widgets/timeline/timeline.h"

namespace warren {

void addFeatures(MainWindow& window)
{
    // Watching
    const QList<QAction*> undoActions = addFileCommands(window);
    addRunControls(window);
    addRestartControls(window);
    addTilesetCommands(window, addViewCommands(window));
    SpeciesList& species = addSpeciesList(window);
    const ChartPanels charts = addCharts(window);
    addExtinctions(window, charts.timeline);
    addInspector(window);
    addOverlays(window);
    addPictureExports(window, charts.tabs);
    addStatus(window);

    // Species and rules
    addSpeciesEditor(window, species);

    // The level and its branches
    addLevelTools(window);
    addScenarioForm(window);
    addFloors(window);
    addDiggerAids(window);
    addBranches(window, charts.tabs, undoActions);

    // Analysis and import
    addLevelAnalysis(window);
    addLevelFiles(window);
    addLevelBrowser(window);

    // Experiments
    addExperiments(window);

    // The farm
    addPlayMode(window);
    addFarmFiles(window);

    // The program itself
    addAutosave(window);
    addKeyboardFocus(window, charts.timeline);
    addPanelLayout(window);
    addHelp(window);
}

} // namespace warren
