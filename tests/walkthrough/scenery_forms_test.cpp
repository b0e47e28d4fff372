// A designer draws a room, defines a terrain and a vault, and furnishes a level, with no YAML.
#include "core/engine/layers.h"
#include "core/language/sentence.h"
#include "core/yaml/writing.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/editors/aids/preview.h"
#include "widgets/editors/aids/why_not.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/scenery_dialog.h"
#include "widgets/editors/patterns/drawing_grid.h"
#include "widgets/editors/patterns/pattern_grid.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kImpInRock = R"(
size: 24x24
terrains: [{terrain: pool, like: gap, sign: "~", tags: [wet]}]
start: [{release: imp, at: [12, 12], facing: north}]
species:
  - name: imp
    rules:
      - {name: room, do: wait}
)";

const Design& designIn(Driver& driver)
{
    return *driver.document().design();
}

Node written(Driver& driver, const Path& path)
{
    return Draft(designIn(driver))[{0, path}];
}

void takePen(QWidget& within, const QString& name)
{
    auto& pens = static_cast<QListWidget&>(shownPart(within, "pens"));
    for (int row = 0; row < pens.count(); ++row)
        if (pens.item(row)->data(Qt::AccessibleTextRole) == name)
            return QTest::mouseClick(pens.viewport(), Qt::LeftButton, {},
                                     pens.visualItemRect(pens.item(row)).center());
    throw std::runtime_error("there is no pen for " + name.toStdString());
}

/// The corners are counted from the first cell with the sign `origin`.
void stroke(Driver& driver, QWidget& within, char origin, Point from, Point to)
{
    auto& grid = static_cast<DrawingGrid&>(shownPart(within, "drawing"));
    const Point cell = grid.find(origin);
    dragWithin(driver, grid, grid.pixelsOf(cell + from).center(), grid.pixelsOf(cell + to).center());
}

QStringList offersOf(QWidget& button)
{
    QMenu* menu = static_cast<QToolButton&>(button).menu();
    QStringList texts;
    if (!menu) {
        QTest::mouseClick(&button, Qt::LeftButton);
        QWidget& picker = *QApplication::activePopupWidget();
        for (const QTreeWidgetItem* row : picker.findChild<QTreeWidget*>()->findItems({}, Qt::MatchContains))
            texts << row->text(0);
        picker.close();
        return texts;
    }
    emit menu->aboutToShow();
    for (const QAction* action : menu->actions())
        texts << action->text();
    return texts;
}

/// Some keys of the scenario, in a window of their own.
struct ScenarioKeys {
    ScenarioKeys(Driver& driver, std::vector<std::string_view> keys)
        : editor(driver.document(), &driver.window()),
          form(editor, scenarioForm(), Address{}, {.keys = std::move(keys)})
    {
        editor.restartsUntilBegun = true;
        form.resize(400, 700);
        form.show();
    }

    DesignEditor editor;
    FormView form;
};

QWidget& dialogOf(QWidget& owner)
{
    return shownPart(owner, "sceneryDialog");
}

} // namespace

class SceneryFormsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomIsOneStrokeAndOneLine()
    {
        Driver driver(designFrom(kImpInRock));
        const Path rule{"species", 0, "rules", 0};
        openRule(driver, 0);
        QWidget& actions = shownPart(driver.window(), "doField");
        pickFromMenu(driver, shownPart(actions, "add"), "Draw");
        stroke(driver, actions, '@', {-2, -4}, {2, -1});
        QCOMPARE(sentenceOf(written(driver, rule), ruleForm()), "Draw a picture of 5x4 cells.");

        takePen(actions, "pool");
        stroke(driver, actions, '@', {-2, -4}, {-1, -4});
        const Node action = written(driver, rule / "do" / 0);
        QCOMPARE(action["draw"].text, "~~...\n.....\n.....\n.....\n??@??\n");
        QCOMPARE(action["legend"]["~"].text, "pool");
        QCOMPARE(sketchOf(written(driver, rule), {&designIn(driver)}).patches.size(), 20U);
        driver.playTo(1);
        const World world = driver.world();
        QCOMPARE(std::ranges::count(world.terrain.cells(), Terrain::Floor), 19);
        QCOMPARE(designIn(driver).nameOf(surfaceAt(world, {11, 8})), "pool");

        takePen(actions, "leave alone");
        stroke(driver, actions, '@', {-2, -4}, {2, -4});
        QCOMPARE(flowYaml(written(driver, rule / "do" / 0)), R"({draw: ".....\n.....\n.....\n??@??\n"})");
    }

    void aPictureIsPaintedByKeyboard()
    {
        Driver driver(designFrom(kImpInRock));
        openRule(driver, 0);
        pickFromMenu(driver, shownPart(shownPart(driver.window(), "doField"), "add"), "Draw");
        shownPart(driver.window(), "drawing").setFocus();
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.press(Qt::Key_Delete);
        QCOMPARE(written(driver, {"species", 0, "rules", 0, "do", 0, "draw"}).text, "...\n.??\n?@?\n");
    }

    void thePreviewShowsKindsOnTheFloorInView()
    {
        Driver driver(designFrom("size: 16x16\nticks: 5\nfloors: [{}, {start: [{paint: pool}]}]\n"
                                 "terrains: [{terrain: pool, like: gap, color: '#3060c0'}]\n"));
        Preview preview(driver.document());
        preview.show();
        const auto pixel = [&] {
            waitUntil([&] { return !preview.isDigging(); }, "the preview");
            return preview.glimpses()[0].picture.pixel(2, 2);
        };
        QCOMPARE(pixel(), 0xff2a2733);
        driver.document().lookAt(1);
        QCOMPARE(pixel(), 0xff3060c0);
    }

    void aPatternTakesAKind()
    {
        Driver driver(designFrom(kImpInRock));
        openRule(driver, 0);
        QWidget& field = shownPart(driver.window(), "patternField");
        pickFromMenu(driver, shownPart(field, "addKind"), "pool");
        PatternGrid& grid = *field.findChild<PatternGrid*>();
        const QPoint ahead = grid.pixelsOf({1, 0}).center().toPoint();
        dragWithin(driver, grid, ahead, ahead);
        const Node rule = written(driver, {"species", 0, "rules", 0});
        QCOMPARE(rule["pattern"].text, "~\n@\n");
        QCOMPARE(rule["legend"]["~"].text, "pool");
    }

    void whyNotNamesTheCellThatIsInTheWay()
    {
        Driver driver(designFrom(R"(
size: 24x24
terrains: [{terrain: pool, like: gap}]
start: [{paint: pool, area: [13, 10, 1, 2]}, {release: imp, at: [12, 12], facing: north}]
species:
  - name: imp
    rules:
      - {do: {draw: ['...', '?@?']}}
      - {do: {lay: door, at: [2, 1]}}
      - {do: dig_down}
      - {pattern: ['?%', '@?'], do: dig}
)"));
        driver.click({12, 12});
        auto& panel = driver.find<WhyNot>();
        for (QWidget* part = &panel; !part->isWindow(); part = part->parentWidget())
            part->show(), part->raise();
        const auto& rules = *panel.findChild<QListWidget*>();
        waitUntil([&] { return rules.count() == 4; }, "the verdicts");
        QVERIFY(rules.item(0)->text().endsWith("3x1 cells. The cell at 13, 11 is pool."));
        QVERIFY(rules.item(1)->text().endsWith("The cell at 13, 10 is pool."));
        QVERIFY(rules.item(2)->text().endsWith("There is no floor below."));
        QVERIFY(rules.item(3)->text().endsWith("That cell is pool."));
    }

    void aTerrainKeepsItsCellsThroughANewNameAndSign()
    {
        Driver driver(designFrom(R"(
size: 24x24
level: open
vaults: [{vault: well, map: ['.~.'], legend: {w: {object: water}}}]
start: [{paint: water, area: [2, 2, 3, 3]}]
species: [{name: fish, passes: water, rules: [{if: {count: water}, do: {lay: water}}]}]
)"));
        driver.playTo(2);
        editTerrain(driver.document(), "water", &driver.window());
        QWidget& dialog = dialogOf(driver.window());
        fillIn(driver, dialog, "terrain", "brine");
        fillIn(driver, dialog, "sign", "b");
        fillIn(driver, dialog, "color", "#102030");
        clickButton(dialog, "drawSprite");
        QWidget& canvas = shownPart(driver.window(), "spriteCanvas");
        QCOMPARE(canvas.window()->windowTitle(), "Sprite: brine");
        dragWithin(driver, canvas, canvas.rect().center(), canvas.rect().center());
        canvas.window()->close();
        const Surface surface = surfaceAt(driver.world(), {3, 3});
        QCOMPARE(designIn(driver).nameOf(surface), "brine");
        QCOMPARE(designIn(driver).signOf(surface), 'b');
        QCOMPARE(designIn(driver).terrains[surface.kind].look.color, 0x102030U);
        QCOMPARE(designIn(driver).vaults[0].cells[1].surface, surface);
        QCOMPARE(flowYaml(written(driver, {"vaults", 0, "legend"})), R"({w: {object: water}, "~": brine})");
        QCOMPARE(dialog.windowTitle(), "Terrain: brine");

        fillIn(driver, dialog, "sign", "#");
        QVERIFY(static_cast<QLabel&>(shownPart(dialog, "complaint")).text().contains("both have the sign"));
        driver.document().undoStack().setIndex(0);
        driver.settle();
        QCOMPARE(dialog.windowTitle(), "Terrain: water");
    }

    void aVaultIsMadeInItsList()
    {
        Driver driver(designFrom(kImpInRock));
        ScenarioKeys keys(driver, {"vaults"});
        pickFromMenu(driver, shownPart(keys.form, "add"), "New…");
        QWidget& dialog = dialogOf(keys.form);
        fillIn(driver, dialog, "vault", "hoard");
        pickFromMenu(driver, shownPart(dialog, "addSign"), "chest");
        stroke(driver, dialog, 'E', {-1, -3}, {1, -3});
        clickButton(dialog, "addPair");
        driver.settle();
        fillIn(driver, dialog, "pairName", "gold");
        fillIn(driver, dialog, "pairValue", "50");
        takePen(dialog, "entrance");
        stroke(driver, dialog, 'E', {3, -2}, {3, -2});
        const Node vault = written(driver, {"vaults", 0});
        QCOMPARE(vault["vault"].text, "hoard");
        QCOMPARE(vault["map"].text, "#######\n#.ccc.#\n#.....E\n#.....#\n###E###\n");
        QCOMPARE(flowYaml(vault["legend"]), "{c: {object: chest, gold: 50}}");

        clickButton(dialog, "removeSign");
        driver.settle();
        QCOMPARE(written(driver, {"vaults", 0, "map"}).text, "#######\n#.....#\n#.....E\n#.....#\n###E###\n");
    }

    void aNewFloorRestartsTheRunAndIsEditedInPlace()
    {
        Driver driver(designFrom("size: 16x16\nfloors: [{}, {}]\n"));
        driver.playTo(3);
        ScenarioKeys keys(driver, {"floors"});
        pickFromMenu(driver, shownPart(keys.form, "add"), "New…");
        QCOMPARE(driver.document().floorCount(), 3);
        QCOMPARE(driver.frame().tick, 0);
        keys.form.findChild<QListWidget*>()->setCurrentRow(2);
        clickButton(keys.form, "edit");
        fillIn(driver, dialogOf(keys.form), "level", "open");
        QCOMPARE(flowYaml(written(driver, {"floors"})), "[{}, {}, {name: floor3, level: open}]");
    }

    void everyChangeIsAddedFromTheMenu()
    {
        Driver driver(designFrom("size: 40x40\nfloors: [{level: open}, {level: open}]\n"
                                 "vaults: [{vault: den, map: ['#E#']}]\n"));
        ScenarioKeys keys(driver, {"floor_seeds", "events"});
        clickButton(keys.form, "addPair");
        driver.settle();
        fillIn(driver, keys.form, "pairName", "2");
        fillIn(driver, keys.form, "pairValue", "7");
        QCOMPARE(flowYaml(written(driver, {"floor_seeds"})), "{2: 7}");

        clickButton(keys.form, "Add an event");
        driver.settle();
        fillIn(driver, keys.form, "stalled", "5");
        QWidget& changes = shownPart(keys.form, "doField");
        const auto add = [&](const QString& word) { pickFromMenu(driver, *changes.focusProxy(), word); };
        const auto choose = [&](const QString& key, const QString& value) {
            pickFromMenu(driver, shownPart(shownPart(changes, key + "Field"), "choose"), value);
        };
        add("Paint");
        choose("paint", "ore");
        fillIn(driver, changes, "density", "0.1");
        add("Vault");
        add("Connect");
        fillIn(driver, changes, "floor", "2");
        add("Stairs");
        add("Place");
        choose("in", "dead_end");
        pickFromMenu(driver, shownPart(changes, "more"), "More Settings");
        choose("farthest_from", "stairs_up");
        clickButton(changes, "addPair");
        driver.settle();
        fillIn(driver, changes, "pairName", "gold");
        add("Unplace");
        add("Gate");
        choose("gate", "blue");
        QCOMPARE(
            static_cast<QLabel&>(shownPart(keys.form, "sentence")).text(),
            "Once no terrain has changed for 5 ticks, paint ore on 10% of the cells, put in the vault den, "
            "connect everything on floor 2, join the floors by stairs in 1 place, place chest with gold 1 in "
            "a dead end, farthest from stairs_up, take away chest, and bar the way with the gates red and "
            "blue.");
    }

    void oneFloorHidesWhatIsAboutFloors()
    {
        for (const bool isDungeon : {false, true}) {
            Driver driver(
                designFrom(kImpInRock + "    climbs: 0.5\n" + (isDungeon ? "floors: [{}, {}]\n" : "")));
            openRule(driver, 0);
            QCOMPARE(offersOf(shownPart(shownPart(driver.window(), "doField"), "add")).contains("Dig down"),
                     isDungeon);
            showEditorTab(driver, "Body");
            QCOMPARE(driver.find<QWidget>("climbsField").isVisible(), isDungeon);
            QVERIFY(offersOf(shownPart(shownPart(driver.window(), "passesField"), "choose")).contains("wet"));
            ScenarioKeys keys(driver, {"start"});
            QCOMPARE(keys.form.findChild<QWidget*>("floorField")->isVisible(), isDungeon);
            QCOMPARE(offersOf(shownPart(keys.form, "word")).contains("Stairs"), isDungeon);
        }
    }
};

WARREN_TEST(SceneryFormsTest)
#include "scenery_forms_test.moc"
