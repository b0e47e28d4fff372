// The tools and commands that change the level by hand, the markers on the map, and the scenario's form.
#include "app/window/features.h"
#include "core/io/disk.h"
#include "core/saving/other_scenarios.h"
#include "widgets/editors/level/furnishing_prompts.h"
#include "widgets/editors/level/level_clipboard.h"
#include "widgets/editors/level/object_tool.h"
#include "widgets/editors/level/scenario_form.h"
#include "widgets/editors/level/terrain_menu.h"
#include "widgets/map/map_view.h"
#include "widgets/map/tints.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/icons.h"

namespace warren {
namespace {

/// Returns the brush.
QAction* addDrawingTools(MainWindow& window, ToolOptions* options, LevelEditor& editor)
{
    const auto add = [&window](LevelTool* tool, const QString& name, const QString& text, const QString& tip,
                               Qt::Key key) {
        QObject::connect(tool, &LevelTool::refused, &window, &MainWindow::showStatus);
        return window.addTool(tool, name, icon(name), text, tip, key);
    };
    add(new SelectTool(*options), "select", MainWindow::tr("&Select"),
        MainWindow::tr("Select an area to copy, turn, or save as a vault."), Qt::Key_S);
    using Shape = ShapeTool::Shape;
    QAction* brush = add(
        new PaintTool(*options, Shape::Freehand), "brush", MainWindow::tr("&Brush"),
        MainWindow::tr("Paint floor, rock or any other terrain, or lock cells against diggers."), Qt::Key_B);
    add(new PaintTool(*options, Shape::Line), "line", MainWindow::tr("L&ine"),
        MainWindow::tr("Paint a line, such as a corridor."), Qt::Key_L);
    add(new PaintTool(*options, Shape::Box), "rectangle", MainWindow::tr("&Rectangle"),
        MainWindow::tr("Paint a rectangle, such as a room, or its outline."), Qt::Key_R);
    add(new FloodTool(*options), "flood", MainWindow::tr("&Flood"),
        MainWindow::tr("Paint a whole connected area of like cells."), Qt::Key_G);
    add(new PlaceTool(*options), "place", MainWindow::tr("&Place"),
        MainWindow::tr("Put creatures or plants on the level."), Qt::Key_P);
    add(new RemoveTool(*options), "remove", MainWindow::tr("R&emove"),
        MainWindow::tr("Take creatures or plants off the level."), Qt::Key_E);
    add(new ObjectTool(*options, editor, window.map()), "object", MainWindow::tr("&Object"),
        MainWindow::tr("Place, move and edit the start, the exit, chests, keys and any other objects."),
        Qt::Key_K);
    return brush;
}

void writeVaultFile(MainWindow& window, const QString& name, const std::string& text)
{
    const auto write = [&window, text](const QString& path) {
        window.writeInBackground(
            MainWindow::tr("Saving"), [text](History&) { return text; },
            [file = path.toStdString()](const std::string& bytes, JobLink&) {
                OtherScenarios(file).checkReplaceable();
                saveFile(file, bytes);
            },
            [&window, path] { window.showStatus(MainWindow::tr("Saved %1").arg(path)); });
    };
    chooseFileToSave(&window, MainWindow::tr("Save Vault"), name, {MainWindow::tr("Vault (*.yaml)")}, write);
}

QList<QAction*> addFlips(MainWindow& window, LevelClipboard* clipboard)
{
    auto* menu = new QMenu(MainWindow::tr("Turn and &Mirror"), &window);
    const auto add = [&](Flip how, const char* name, const QString& text, const QKeySequence& keys) {
        QAction* action = menu->addAction(text, keys, clipboard, [clipboard, how] { clipboard->flip(how); });
        action->setObjectName(name);
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
        return action;
    };
    add(Flip::Right, "turnRight", MainWindow::tr("Turn &Right"), Qt::Key_T)
        ->setIconText(MainWindow::tr("Turn"));
    add(Flip::Left, "turnLeft", MainWindow::tr("Turn &Left"), Qt::SHIFT | Qt::Key_T);
    add(Flip::Across, "mirror", MainWindow::tr("&Mirror Left to Right"), Qt::Key_M)
        ->setIconText(MainWindow::tr("Mirror"));
    add(Flip::Over, "mirrorOver", MainWindow::tr("Mirror &Top to Bottom"), Qt::SHIFT | Qt::Key_M);
    window.addToMenu(Menu::EditSelection, menu->menuAction());
    return menu->actions();
}

void addSelectionCommands(MainWindow& window, ToolOptions& options, LevelEditor& editor, StampTool& stamp)
{
    Document& document = window.document();
    auto* clipboard = new LevelClipboard(editor, stamp);
    const auto add = [&window](const char* name, const QString& text, const QString& tip,
                               const QKeySequence& keys, std::function<void()> run) {
        return window.addCommand(Menu::EditSelection, name, text, tip, keys, std::move(run));
    };
    QAction* cut =
        add("cut", MainWindow::tr("Cu&t"), MainWindow::tr("Copy the selected area, and then delete it."),
            QKeySequence::Cut, [clipboard] { clipboard->cut(); });
    QAction* copy = add("copy", MainWindow::tr("&Copy"),
                        MainWindow::tr("Copy the terrain and the objects of the selected area."),
                        QKeySequence::Copy, [clipboard] { clipboard->copy(); });
    QAction* paste =
        add("paste", MainWindow::tr("&Paste"), MainWindow::tr("Put down what was copied, where you click."),
            QKeySequence::Paste, [clipboard] { clipboard->paste(); });
    QAction* erase = add("deleteSelection", MainWindow::tr("&Delete"),
                         MainWindow::tr("Take the objects from the selected area, and fill it in."),
                         Qt::Key_Delete, [clipboard] { clipboard->erase(); });
    erase->setShortcutContext(Qt::WidgetShortcut); // Lists have their own use for the key.
    window.map().addAction(erase);
    add("selectAll", MainWindow::tr("Select &All"), MainWindow::tr("Select the whole level."),
        QKeySequence::SelectAll, [&document] { selectArea(document, wholeOf(document.frame()->size)); });
    const QList<QAction*> flips = addFlips(window, clipboard);
    QAction* save =
        add("saveVault", MainWindow::tr("Save Selection as &Vault…"),
            MainWindow::tr("Make a room of the selected area that can be put into any level."), {},
            [&window, &editor] {
                askToSaveVault(editor, &window, std::bind_front(writeVaultFile, std::ref(window)));
            });
    save->setIconText(MainWindow::tr("Save as Vault…"));

    for (QAction* action : {cut, copy, paste})
        options.addButton(ToolOptions::Selected, action);
    for (QAction* action : {flips[0], flips[2]})
        options.addButton(ToolOptions::Flips, action);
    options.addButton(ToolOptions::Selected, save);
    const auto enable = [=, &document, &stamp] {
        const bool hasArea = document.selection().area && !stamp.isCarrying();
        for (QAction* action : {cut, copy, erase, save})
            action->setEnabled(hasArea);
        for (QAction* action : flips)
            action->setEnabled(hasArea || (stamp.isCarrying() && stamp.canFlip()));
    };
    enable();
    QObject::connect(&document, &Document::selectionChanged, clipboard, enable);
    QObject::connect(&window.map(), &MapView::toolChanged, clipboard, enable);
}

void addFurnishingCommands(MainWindow& window, LevelEditor& editor, StampTool& stamp)
{
    const auto add = [&window](const char* name, const QString& text, const QString& tip,
                               std::function<void()> run) {
        return window.addCommand(Menu::LevelFurnish, name, text, tip, {}, std::move(run));
    };
    add("putVault", MainWindow::tr("Put in &Vault…"), MainWindow::tr("Put in a room that was drawn by hand."),
        [&] { askForVault(editor, stamp, &window); });
    add("connect", MainWindow::tr("&Connect"),
        MainWindow::tr("Dig the shortest tunnels that join every vault and region."),
        [&] { connectLevel(editor); });
    QAction* stairs =
        add("addStairs", MainWindow::tr("Add &Stairs…"), MainWindow::tr("Join a floor to the next."),
            [&] { askForStairs(editor, stamp, &window); });
    add("scatter", MainWindow::tr("Scatter &Objects…"),
        MainWindow::tr("Spread objects over rooms, corridors or dead ends."),
        [&] { askForScatter(editor, &window); });
    add("addGate", MainWindow::tr("Add &Gate…"),
        MainWindow::tr("Bar the way to the exit, and leave a key before it."),
        [&] { askForGates(editor, &window); });
    const auto offer = [&window, stairs] { stairs->setVisible(window.document().floorCount() > 1); };
    offer();
    QObject::connect(&window.document(), &Document::designChanged, stairs, offer);
}

LevelEditor& newLevelEditor(MainWindow& window)
{
    auto* editor = new LevelEditor(window.document(), &window);
    QObject::connect(editor, &LevelEditor::began, &window, &MainWindow::hideNotice);
    QObject::connect(editor, &LevelEditor::reported, &window, &MainWindow::showStatus);
    QObject::connect(editor, &LevelEditor::refused, &window,
                     [&window](const QString& why) { window.showNotice(why); });
    return *editor;
}

} // namespace

void addLevelTools(MainWindow& window)
{
    auto* options = new ToolOptions(window.document());
    window.addToolBarBreak();
    window.addToolBar(options);
    window.map().addOverlay(new MarkerFlags(&window));
    LevelEditor& editor = newLevelEditor(window);
    auto* stamp = new StampTool(*options, window.map());
    QAction* brush = addDrawingTools(window, options, editor);
    addSelectionCommands(window, *options, editor, *stamp);
    addFurnishingCommands(window, editor, *stamp);

    auto* terrains = new TerrainMenu(editor, &window);
    options->setTerrainMenu(terrains);
    window.addToMenu(Menu::LevelTerrain, terrains->menuAction());
    QObject::connect(terrains, &TerrainMenu::chosen, options,
                     [&window, options, brush](const std::string& name) {
                         const auto* tool = qobject_cast<LevelTool*>(window.map().tool());
                         if (!tool || (tool->parts() & ToolOptions::Brushes) == 0)
                             brush->trigger();
                         options->chooseTerrain(name);
                     });

    const auto offer = [&window, options] {
        const auto* tool = qobject_cast<LevelTool*>(window.map().tool());
        options->offer(tool ? tool->parts() : 0, tool ? tool->hint() : QString());
    };
    QObject::connect(&window.map(), &MapView::toolChanged, options, offer);
    QObject::connect(options, &ToolOptions::fieldChosen, &window, [&window](const std::string& name) {
        window.map().setTint(numberTint(*window.document().design(), name));
    });
    // The window's saved layout may bring the row back without its tool.
    QMetaObject::invokeMethod(options, offer, Qt::QueuedConnection);
}

void addScenarioForm(MainWindow& window)
{
    window.addDock("scenario", MainWindow::tr("Scenario"), new ScenarioForm(window.document()),
                   Qt::RightDockWidgetArea, false);
    window.addCommand(Menu::EditDesign, "editScenario", MainWindow::tr("Sce&nario…"),
                      MainWindow::tr("Change the level at the start, who starts where, and timed events."),
                      {}, [&window] { window.enterDock("scenario"); });
}

} // namespace warren
