// The window's features, each defined in a file of its own. One that needs another is given it.
#pragma once

#include "app/window/main_window.h"

namespace warren {

class ChartTabs;
class SpeciesList;
class Timeline;

struct ChartPanels {
    ChartTabs& tabs;
    Timeline& timeline;
};

/// Returns Undo and Redo.
QList<QAction*> addFileCommands(MainWindow& window);
void addRunControls(MainWindow& window);
void addRestartControls(MainWindow& window);
/// Returns the Glyphs option.
QAction& addViewCommands(MainWindow& window);
void addTilesetCommands(MainWindow& window, QAction& glyphs);
SpeciesList& addSpeciesList(MainWindow& window);
ChartPanels addCharts(MainWindow& window);
void addExtinctions(MainWindow& window, Timeline& timeline);
void addInspector(MainWindow& window);
void addOverlays(MainWindow& window);
void addPictureExports(MainWindow& window, ChartTabs& charts);
void addStatus(MainWindow& window);
void addSpeciesEditor(MainWindow& window, SpeciesList& list);
void addLevelTools(MainWindow& window);
void addScenarioForm(MainWindow& window);
void addFloors(MainWindow& window);
void addDiggerAids(MainWindow& window);
void addBranches(MainWindow& window, ChartTabs& charts, const QList<QAction*>& undoActions);
void addLevelAnalysis(MainWindow& window);
void addLevelFiles(MainWindow& window);
void addLevelBrowser(MainWindow& window);
void addExperiments(MainWindow& window);
void addPlayMode(MainWindow& window);
void addFarmFiles(MainWindow& window);
void addAutosave(MainWindow& window);
void addKeyboardFocus(MainWindow& window, QWidget& timeline);
void addPanelLayout(MainWindow& window);
void addHelp(MainWindow& window);

/// Adds them all, in the order of their menu entries and tabs.
void addFeatures(MainWindow& window);

/// A function that gives what `make` gave when it was first called, for a dialog that is made on demand.
template <class Make>
auto madeOnce(const Make& make)
{
    using Made = decltype(make());
    return [make, made = std::make_shared<std::optional<Made>>()]() -> Made {
        if (!*made)
            made->emplace(make());
        return **made;
    };
}

} // namespace warren
