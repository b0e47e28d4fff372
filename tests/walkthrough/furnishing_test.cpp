// A game's developer paints with kinds of terrain, copies rooms, makes vaults, and places objects and gates.
#include "core/analysis/layout.h"
#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"

#include "widgets/editors/restart.h"
#include <QtWidgets>

using namespace warren;
using namespace warren::test;

namespace {

/// A room with a pool, a door, an opening and a chest.
const std::string kCellar = R"(size: 16x8
terrains: [water]
start:
  - {paint: floor, area: [[2, 2, 2, 2], [4, 3, 1, 1]]}
  - {paint: water, area: [2, 2, 1, 1]}
  - {paint: door, area: [2, 1, 1, 1]}
  - {place: chest, at: [3, 2], properties: {gold: 50, code: "7", trapped: true}}
)";

const std::vector<Property> kChestProperties{
    {"gold", "50", Property::Is::Number}, {"code", "7"}, {"trapped", "true", Property::Is::Flag}};

QStringList signsIn(Driver& driver, Rect area)
{
    const World world = driver.world();
    QStringList rows(area.height);
    forEachCell(area, [&](Point cell) {
        rows[cell.y - area.y] += QLatin1Char(driver.document().design()->signOf(surfaceAt(world, cell)));
    });
    return rows;
}

std::vector<Object> objectsIn(Driver& driver, std::string_view type)
{
    std::vector<Object> objects = objectsOf(driver.world(), *driver.document().design());
    std::erase_if(objects, [&](const Object& object) { return object.type != type; });
    return objects;
}

void pressOnMap(Driver& driver, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    driver.map().setFocus();
    driver.press(key, modifiers);
}

void selectBetween(Driver& driver, Point from, Point to)
{
    pressOnMap(driver, Qt::Key_S);
    driver.drag({from, to});
}

void answerWith(Driver& driver, const QString& button)
{
    clickButton(driver.dialog(), button);
    driver.settle();
}

void typeIntoDialog(Driver& driver, const QString& field, const QString& text)
{
    typeInto(shownPart(driver.dialog(), field), text);
}

QString noticeIn(Driver& driver)
{
    auto& notice = driver.find<QWidget>("notice");
    QString text;
    for (const QLabel* label : notice.findChildren<QLabel*>())
        text += label->text();
    return notice.isVisible() ? text : QString();
}

QString savedKeepingHandwork(Driver& driver)
{
    QString path = driver.pathTo("kept.yaml");
    driver.choose("saveAs");
    driver.chooseFile(path);
    answerWith(driver, "keep");
    return path;
}

void scatterChests(Driver& driver)
{
    driver.choose("scatter");
    typeIntoDialog(driver, "count", "4");
    answerWith(driver, "Scatter");
}

} // namespace

class FurnishingTest : public QObject {
    Q_OBJECT

private slots:
    void terrainsAreAddedPaintedAndFlooded()
    {
        Driver driver(designFrom("size: 9x3\n"));
        pressOnMap(driver, Qt::Key_B);
        pickFromMenu(driver, driver.find<QWidget>("terrainButton"), "Add water");
        driver.drag({{1, 1}, {2, 1}});
        driver.choose("gapBrush");
        driver.drag({{3, 1}, {4, 1}});
        QCOMPARE(signsIn(driver, {0, 1, 9, 1}), QStringList{"X~~__###X"});

        driver.choose("newTerrain");
        auto& editor = driver.find<QWidget>("sceneryDialog");
        fillIn(driver, editor, "terrain", "moss");
        fillIn(driver, editor, "sign", "m");
        editor.close();
        driver.settle();
        pressOnMap(driver, Qt::Key_G);
        driver.click({1, 1});
        QCOMPARE(signsIn(driver, {0, 1, 9, 1}), QStringList{"Xmm__###X"});
        driver.choose("waterBrush");
        driver.click({3, 1});
        QCOMPARE(driver.document().undoStack().undoText(), "Paint water");

        Driver reopened(savedKeepingHandwork(driver));
        QCOMPARE(signsIn(reopened, {0, 1, 9, 1}), QStringList{"Xmm~~###X"});
    }

    void aRoomIsCopiedTurnedAndCut()
    {
        Driver driver(designFrom(kCellar));
        const std::string fresh = driver.hash();
        selectBetween(driver, {1, 1}, {4, 3});
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains("map: |\n  #+##\n  #~c#\n  #EEE\n"));
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.press(Qt::Key_T);
        driver.click({10, 4});
        QCOMPARE(signsIn(driver, {9, 2, 3, 4}), QStringList({"###", ".~+", "..#", ".##"}));
        QCOMPARE(objectsIn(driver, "chest").back(), (Object{"chest", {10, 4}, kChestProperties}));
        QCOMPARE(driver.document().undoStack().count(), 1);

        driver.press(Qt::Key_M);
        QCOMPARE(signsIn(driver, {9, 2, 3, 4}), QStringList({"###", "+~.", "#..", "##."}));
        const QStringList before = signsIn(driver, {0, 0, 16, 8});
        for (int turn = 0; turn < 4; ++turn)
            driver.press(Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(signsIn(driver, {0, 0, 16, 8}), before);
        QCOMPARE(objectsIn(driver, "chest").size(), 2U);

        selectBetween(driver, {0, 1}, {4, 3});
        driver.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(signsIn(driver, {0, 2, 5, 1}), QStringList{"X####"});
        QCOMPARE(objectsIn(driver, "chest").size(), 1U);
        while (driver.document().undoStack().canUndo())
            driver.choose("undo");
        QCOMPARE(driver.hash(), fresh);
    }

    void textFromElsewhereIsPasted()
    {
        Driver driver(designFrom("size: 9x5\n"));
        QApplication::clipboard()->setText("Dear Ann");
        pressOnMap(driver, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(noticeIn(driver).startsWith("The clipboard holds no part of a level"));
        QApplication::clipboard()->setText(
            "vault: pool\nmap: |\n  w?k\nlegend: {w: water, k: {object: key}}");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.click({4, 3});
        QApplication::clipboard()->setText(".+.\n");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.click({4, 2});
        QCOMPARE(signsIn(driver, {3, 2, 3, 2}), QStringList({".+.", "~#."}));
        QCOMPARE(objectsIn(driver, "key").at(0).cell, Point(5, 3));
        QVERIFY(driver.document().design()->vaults.empty());
    }

    void aSelectionBecomesAVault()
    {
        Driver driver(designFrom(kCellar));
        selectBetween(driver, {1, 2}, {4, 3});
        driver.choose("saveVault");
        typeIntoDialog(driver, "name", "cellar");
        clickButton(driver.dialog(), "toFile");
        answerWith(driver, "Save");
        driver.chooseFile(driver.pathTo("cellar.yaml"));
        const DesignPtr written = openAnyFile(driver.pathTo("cellar.yaml").toStdString());
        QCOMPARE(written->vaults.at(0).cells.at(2).object.value_or(Object()).properties, kChestProperties);

        const auto putAt = [&](Point cell) {
            driver.choose("putVault");
            answerWith(driver, "Where I Click");
            driver.click(cell);
        };
        for (int again = 0; again < 2; ++again) {
            putAt({3, 4});
            QVERIFY2(noticeIn(driver).contains("'cellar' does not fit"), qPrintable(noticeIn(driver)));
            QCOMPARE(driver.document().undoStack().index(), 1);
        }
        putAt({10, 4});
        QCOMPARE(noticeIn(driver), "");
        QCOMPARE(signsIn(driver, {8, 3, 4, 2}), QStringList({"#~.#", "#..."}));
        QCOMPARE(driver.document().selection().area, Rect(8, 3, 4, 2));
        const std::int64_t open = driver.frame().openCells;
        driver.choose("connect");
        QVERIFY(driver.frame().openCells > open);
    }

    void objectsThatAnEventMadeAreEditedAndSaved()
    {
        Driver driver(
            designFrom("size: 12x6\nlevel: open\nevents:\n"
                       "  - {at: 3, do: {place: chest, at: [2, 2], count: 2, properties: {gold: 5}}}"));
        driver.playTo(5);
        pressOnMap(driver, Qt::Key_K);
        driver.drag({{2, 2}, {6, 3}});
        driver.click({6, 3});
        typeIntoDialog(driver, "type", "urn");
        typeIntoDialog(driver, "propertyValue", "lots");
        answerWith(driver, "OK");
        QVERIFY(shownPart(driver.dialog(), "complaint").property("text").toString().contains("number"));
        typeIntoDialog(driver, "propertyValue", "50");
        for (const auto& [name, value] : {std::pair("trapped", "true"), {"code", "7"}}) {
            clickButton(driver.dialog(), "addProperty");
            typeIntoDialog(driver, "propertyName", name);
            typeIntoDialog(driver, "propertyValue", value);
        }
        QTest::keyClick(&shownPart(driver.dialog(), "propertyKind"), Qt::Key_Up);
        answerWith(driver, "OK");
        const std::vector<Object> urns{
            {"urn", {6, 3}, {kChestProperties[0], kChestProperties[2], kChestProperties[1]}}};
        QCOMPARE(objectsIn(driver, "urn"), urns);
        QCOMPARE(objectsIn(driver, "chest").size(), 1U);

        typeInto(driver.find<QWidget>("objectType"), "torch");
        driver.click({9, 1});
        driver.drag({{9, 1}, {9, 4}}, Qt::ControlModifier);
        QCOMPARE(objectsIn(driver, "torch").size(), 2U);
        pressOnMap(driver, Qt::Key_Delete);
        QCOMPARE(objectsIn(driver, "torch").at(0).cell, Point(9, 1));

        const std::vector<Object> all = driver.world()[kObjects];
        Driver reopened(savedKeepingHandwork(driver));
        reopened.playTo(5);
        QCOMPARE(reopened.world()[kObjects], all);
    }

    void aDugDungeonIsFurnishedAndComesBackFromItsFile()
    {
        Driver driver(designFrom("size: 48x32\nfloors: [maze, maze]\n"));
        driver.choose("addGate");
        answerWith(driver, "Add");
        QVERIFY2(noticeIn(driver).contains("gate"), qPrintable(noticeIn(driver)));
        QVERIFY(!driver.document().isModified());

        driver.playTo(600);
        driver.choose("addStairs");
        answerWith(driver, "Where They Fit");
        driver.document().lookAt(1);
        scatterChests(driver);
        QCOMPARE(objectsIn(driver, "chest").size(), 4U);
        driver.choose("addGate");
        answerWith(driver, "Add");
        QCOMPARE(driver.window().statusBar()->currentMessage(), "Added a gate and its key");
        const World below = driver.world();
        QCOMPARE(std::ranges::count(below[kKinds].cells(), kStairsUp), 1);

        driver.document().seek(300);
        QVERIFY(objectsIn(driver, "chest").empty());
        restartRevised(driver.document(), &driver.window(), "Restart");
        driver.settle();
        QVERIFY(driver.dialog().findChild<QWidget*>("withoutLater"));
        answerWith(driver, "Cancel");
        driver.document().seek(600);
        QCOMPARE(hashOf(driver.world()), hashOf(below));

        const QString path = savedKeepingHandwork(driver);
        driver.document().apply(openDesign(path.toStdString()), "Reload");
        driver.playTo(602);
        QCOMPARE(objectsIn(driver, "chest").size(), 4U);

        Driver reopened(path);
        reopened.playTo(600);
        QVERIFY(objectsIn(reopened, "chest").empty());
        reopened.document().lookAt(1);
        QCOMPARE(reopened.world()[kObjects], below[kObjects]);
        QCOMPARE(reopened.world().terrain, below.terrain);
    }

    void pastedRockBuriesCreatures()
    {
        Driver driver(designFrom("size: 9x5\nlevel: open\nspecies: [{name: imp}]\n"
                                 "start: [{release: imp, at: [3, 2]}, {release: imp, at: [4, 2]}]"));
        QApplication::clipboard()->setText("#..\n");
        pressOnMap(driver, Qt::Key_V, Qt::ControlModifier);
        driver.click({4, 2});
        std::vector<Point> cells;
        forEachCreature(driver.world(), [&](SpeciesId, const Creature& imp) { cells.push_back(imp.cell); });
        QCOMPARE(cells, (std::vector<Point>{{4, 2}}));
    }

    void aTurnedVaultIsSingleOnAnotherSeed()
    {
        Driver driver(designFrom("size: 60x40\nvaults:\n  - {vault: nook, map: \"#####\\nE..c#\\n#####\\n\", "
                                 "legend: {c: {object: chest}}}"));
        driver.playTo(5);
        driver.choose("putVault");
        typeIntoDialog(driver, "count", "2");
        answerWith(driver, "Where It Fits");
        QCOMPARE(driver.document().undoStack().count(), 1);
        pressOnMap(driver, Qt::Key_T);
        QCOMPARE(objectsIn(driver, "vault").size(), 2U);
        QCOMPARE(objectsIn(driver, "vault").back()["height"], "5");

        Simulation other(openDesign(savedKeepingHandwork(driver).toStdString(), {.seed = 77}), 1);
        run(other, 5);
        QCOMPARE(other.world().terrain, driver.world().terrain);
        QCOMPARE(other.world()[kObjects], driver.world()[kObjects]);
    }

    void lateFurnishingIsSavedForWhenTheDiggingEnds()
    {
        Driver driver(designFrom("size: 48x32\nfloors: [maze, {level: open}]\n"
                                 "events: [{stalled: 700, do: {place: urn, floor: 1}}]"));
        driver.playTo(9000);
        const Tick ended = driver.world().terrainChangedAt;
        driver.choose("addStairs");
        answerWith(driver, "Where They Fit");
        driver.choose("putVault");
        answerWith(driver, "Where It Fits");
        driver.choose("connect");
        driver.playTo(9001);
        scatterChests(driver);
        const World furnished = driver.world();

        const DesignPtr saved = openDesign(savedKeepingHandwork(driver).toStdString());
        const Event& event = saved->scenario.floor(0).events.back();
        QCOMPARE_GE(event.at, ended + 700);
        QCOMPARE_LE(event.at, ended + 1000);
        QCOMPARE(event.stalled, 500);
        Simulation reopened(saved, 1);
        run(reopened, event.at);
        QCOMPARE(reopened.world().terrain, furnished.terrain);
        QCOMPARE(reopened.world()[kObjects], furnished[kObjects]);
    }

    void aVaultIsNotKeptOutByAnotherSeedsCreatures()
    {
        Driver driver(designFrom(
            "size: 60x40\nlevel: open\nspecies: [{name: imp}]\nstart: [{release: imp, count: 10}]"));
        driver.playTo(5);
        driver.choose("putVault");
        answerWith(driver, "Where It Fits");
        QCOMPARE(objectsIn(driver, "vault").size(), 1U);
        const std::string path = savedKeepingHandwork(driver).toStdString();
        for (std::uint64_t seed = 2; seed < 8; ++seed) {
            Simulation other(openDesign(path, {.seed = seed}), 1);
            run(other, 5);
            QCOMPARE(other.world()[kObjects], driver.world()[kObjects]);
        }
    }

    void findLevelsFurnishesEachSeed()
    {
        Driver driver(openDesign("maze", {.size = Size{24, 16}}));
        driver.playTo(4000);
        scatterChests(driver);
        driver.choose("findLevels");
        typeInto(driver.find<QSpinBox>("seedCount"), "3");
        typeInto(driver.find<QLineEdit>("conditions"), "4 chests");
        clickButton(driver.find<QWidget>("levelBrowser"), "dig");
        QTRY_COMPARE_WITH_TIMEOUT(driver.find<QListView>("foundLevels").model()->rowCount(), 3, 20'000);
    }

    void aFurnishedLevelIsNotMadeTheStartingOne()
    {
        Driver driver(openDesign("maze", {.size = Size{24, 16}}));
        driver.playTo(300);
        scatterChests(driver);
        driver.choose("editScenario");
        clickButton(driver.window(), "usePresentLevel");
        QVERIFY(driver.dismissError().contains("a restart would make a second time"));
        QCOMPARE(driver.frame().tick, 300);
        QCOMPARE(objectsIn(driver, "chest").size(), 4U);
    }

    void aRoomAndAMarkerMoveOnTheFloorInView()
    {
        Driver driver(designFrom("floors:\n  - {size: 12x8, start: [{paint: door, area: [2, 2, 2, 1]}]}\n"
                                 "  - {size: 12x8, markers: {altar: [8, 6]}}\n"));
        selectBetween(driver, {2, 2}, {4, 2});
        driver.press(Qt::Key_C, Qt::ControlModifier);
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.document().lookAt(1);
        driver.click({6, 3});
        QCOMPARE(signsIn(driver, {4, 3, 4, 1}), QStringList{"#++#"});
        pressOnMap(driver, Qt::Key_K);
        driver.drag({{8, 6}, {3, 6}});
        QCOMPARE(objectsIn(driver, "altar"), (std::vector<Object>{{"altar", {3, 6}}}));
        driver.document().lookAt(0);
        QCOMPARE(signsIn(driver, {4, 3, 4, 1}), QStringList{"####"});
        QVERIFY(objectsIn(driver, "altar").empty());
    }
};

WARREN_TEST(FurnishingTest)
#include "furnishing_test.moc"
