// The list of the window's features. Each is defined in a file of its own in this folder.
#include "app/window/main_window.h"

#define WARREN_FEATURE(add)                                                                                  \
    void add(MainWindow&);                                                                                   \
    add(window)

namespace warren {

void addFeatures(MainWindow& window)
{
    // Watching
    WARREN_FEATURE(addFileCommands);
    WARREN_FEATURE(addRunControls);
    WARREN_FEATURE(addRestartControls);
    WARREN_FEATURE(addViewCommands);
    WARREN_FEATURE(addSpeciesList);
    WARREN_FEATURE(addCharts);
    WARREN_FEATURE(addInspector);
    WARREN_FEATURE(addOverlays);
    WARREN_FEATURE(addPictureExports);
    WARREN_FEATURE(addStatus);

    // Species and rules
    WARREN_FEATURE(addSpeciesEditor);

    // The level and its branches
    WARREN_FEATURE(addLevelTools);
    WARREN_FEATURE(addScenarioForm);
    WARREN_FEATURE(addDiggerAids);
    WARREN_FEATURE(addBranches);

    // Analysis and import
    WARREN_FEATURE(addLevelAnalysis);
    WARREN_FEATURE(addLevelFiles);
    WARREN_FEATURE(addLevelBrowser);

    // Experiments
    WARREN_FEATURE(addExperiments);

    // The farm
    WARREN_FEATURE(addPlayMode);
    WARREN_FEATURE(addFarmFiles);

    // The program itself
    WARREN_FEATURE(addAutosave);
    WARREN_FEATURE(addKeyboardFocus);
    WARREN_FEATURE(addPanelLayout);
    WARREN_FEATURE(addHelp);
}

} // namespace warren
