// Watching a run: play, pause, step, rewind, the camera, exports, and saving.
#include "core/design/design_files.h"
#include "core/formats/level_text.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/document/refresher.h"
#include "widgets/panels/gallery.h"
#include "widgets/panels/species_list.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace warren;
using namespace warren::test;

namespace {

World withoutTheWindow(const std::string& scenario, Tick ticks, const Settings& settings = {})
{
    Simulation simulation(openDesign(scenario, settings), 1);
    run(simulation, ticks);
    return simulation.world();
}

void paintFloor(Driver& driver)
{
    driver.document().apply(Change(Paint{Brush::Floor, {{2, 2, 3, 3}}}), "Paint");
    driver.settle();
}

} // namespace

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void playsPausesStepsAndRewinds()
    {
        Driver driver("dwarf-halls");
        driver.press(Qt::Key_Space);
        waitUntil([&] { return driver.frame().tick >= 3; });
        driver.press(Qt::Key_Space);
        const Tick paused = driver.frame().tick;
        QTest::qWait(150);
        QCOMPARE(driver.frame().tick, paused);

        driver.press(Qt::Key_Period);
        driver.choose("step");
        QCOMPARE(driver.frame().tick, paused + 2);
        driver.press(Qt::Key_Comma);
        QCOMPARE(driver.frame().tick, paused + 1);
        QCOMPARE(driver.frame().lastTick, paused + 2);
        QCOMPARE(driver.hash(), hashOf(withoutTheWindow("dwarf-halls", paused + 1)));

        driver.choose("rewind");
        QCOMPARE(driver.frame().tick, 0);
        driver.choose("stepBack");
        QCOMPARE(driver.frame().tick, 0);
    }

    void watchingChangesNothing()
    {
        Driver driver("dwarf-halls");
        driver.playTo(700);
        driver.click(driver.map().camera().cellAt(driver.map().rect().center()));
        for (const char* overlay : {"rangeOverlay", "sightOverlay", "habitatOverlay", "killsOverlay"}) {
            driver.choose(overlay);
            driver.playTo(driver.frame().tick + 300);
        }
        const World straight = withoutTheWindow("dwarf-halls", 1900);
        QCOMPARE(driver.hash(), hashOf(straight));
        QVERIFY(driver.world().census == straight.census);

        auto& timeline = driver.find<Timeline>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.pixelAt(1200), timeline.height() - 6});
        driver.settle();
        const Tick sought = driver.frame().tick;
        QVERIFY(sought > 1150 && sought < 1250);
        const World earlier = withoutTheWindow("dwarf-halls", sought);
        QCOMPARE(driver.hash(), hashOf(earlier));
        QVERIFY(driver.world().census == earlier.census);
    }

    void zoomsAboutTheCursorAndPans()
    {
        Driver driver("dwarves");
        const Camera fitted = driver.map().camera();
        auto& minimap = driver.find<QWidget>("minimap");
        QVERIFY(!minimap.isVisible());
        const Point cell{17, 70};
        const QPoint cursor = driver.pixelOf(cell);
        for (const int notches : {1, 1, 3, 9, -2, -20, 8}) {
            const double before = driver.map().camera().zoom;
            driver.turnWheel(cursor, notches);
            QCOMPARE(driver.map().camera().zoom > before, notches > 0);
            QVERIFY(driver.map().camera().cellAt(cursor) == cell);
            QVERIFY(driver.map().scene()->cells.contains(cell));
        }

        const QPoint dropped = driver.pixelOf({20, 68});
        driver.drag({cell, {20, 68}});
        QVERIFY(driver.map().camera().cellAt(dropped) == cell);
        QVERIFY(driver.map().scene()->cells.width < driver.frame().size.width);

        QVERIFY(minimap.isVisible());
        QTest::mouseClick(&minimap, Qt::LeftButton);
        QVERIFY((driver.map().camera().centre - fitted.centre).manhattanLength() < 4);
        driver.press(Qt::Key_0);
        QVERIFY(driver.map().camera() == fitted);
    }

    void exportsPicturesAndCharts()
    {
        Driver driver("dwarves");
        driver.playTo(120);
        driver.drag({{50, 40}, {69, 49}}, Qt::ShiftModifier);
        driver.choose("exportPicture");
        typeInto(*driver.dialog().findChild<QSpinBox*>("scale"), "5");
        clickButton(driver.dialog(), "Export…");
        driver.chooseFile(driver.pathTo("part"));
        QCOMPARE(QImage(driver.pathTo("part.png")).size(), QSize(100, 50));

        driver.press(Qt::Key_Escape);
        driver.choose("copyText");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), levelText(driver.world().terrain));
        driver.choose("copyPicture");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(128, 96) * 16);

        driver.choose("exportAnimation");
        typeInto(*driver.dialog().findChild<QSpinBox*>("frames"), "4");
        clickButton(driver.dialog(), "Export…");
        driver.chooseFile(driver.pathTo("dig.gif"));
        QCOMPARE(QImageReader(driver.pathTo("dig.gif")).imageCount(), 4);

        driver.choose("exportChart");
        driver.chooseFile(driver.pathTo("counts.csv"));
        QCOMPARE(std::ranges::count(readFile(driver.pathTo("counts.csv").toStdString(), 1 << 20), '\n'), 122);
        driver.choose("exportChart");
        driver.chooseFile(driver.pathTo("chart.pdf"));
        QVERIFY(readFile(driver.pathTo("chart.pdf").toStdString(), 1 << 24).starts_with("%PDF"));
        QCOMPARE(driver.frame().tick, 120);
    }

    void seedAndSizeRestartAndUndoBringsTheRunBack()
    {
        Driver driver("dwarves");
        driver.playTo(50);
        const std::string first = driver.hash();
        typeInto(driver.find<QLineEdit>("seed"), "77");
        driver.press(Qt::Key_Return);
        typeInto(driver.find<QComboBox>("size"), "60 x 40");
        driver.press(Qt::Key_Return);
        driver.playTo(30);
        QCOMPARE(driver.hash(), hashOf(withoutTheWindow("dwarves", 30, {.seed = 77, .size = Size{60, 40}})));

        typeInto(driver.find<QComboBox>("size"), "9000x9000");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.dismissError().contains("4096"));
        driver.choose("undo");
        driver.choose("undo");
        QCOMPARE(driver.hash(), first);
        QCOMPARE(driver.find<QLineEdit>("seed").text(), "1");
    }

    void closingAsksAndSaves()
    {
        Driver driver("dwarves");
        driver.playTo(40);
        paintFloor(driver);
        QVERIFY(driver.window().isWindowModified());
        const std::string hash = driver.hash();

        driver.window().close();
        clickButton(driver.dialog(), "Cancel");
        QVERIFY(driver.window().isVisible());

        driver.window().close();
        clickButton(driver.dialog(), "Save");
        driver.chooseFile(driver.pathTo("kept.warren"));
        waitUntil([&] { return !driver.window().isVisible(); }, "the window to close");
        QCOMPARE(hashOf(openSnapshot(driver.pathTo("kept.warren").toStdString()).simulation().world()), hash);
    }

    void closingTakesTextThatIsStillBeingTyped()
    {
        Driver driver("ants");
        showEditorTab(driver, "Traits");
        typeInto(*shownPart(driver.find<QWidget>("veerTrait"), "valueField").findChild<QLineEdit*>(),
                 "0.123");
        QVERIFY(!driver.document().isModified());
        QVERIFY(!driver.window().close());
        QCOMPARE(driver.dialog().objectName(), "unsaved");
    }

    void closingWaitsForAFileAndStaysToShowItsFailure()
    {
        Driver driver("dwarves");
        driver.window().saver().saveTo(driver.pathTo("missing/run.warren").toStdString());
        QVERIFY(!driver.window().close());
        QVERIFY(driver.dismissError().contains("run.warren"));
        QVERIFY(driver.window().isVisible());

        // Another failure on the worker does not make it forget the file.
        driver.window().saver().saveTo(driver.pathTo("run.warren").toStdString());
        emit driver.document().failed("Something else went wrong.");
        QVERIFY(!driver.window().close());
        waitUntil([&] { return !driver.window().isVisible(); }, "the window to close");
        QVERIFY(QFile::exists(driver.pathTo("run.warren")));
    }

    void theFoodWebKnowsASpeciesThatWasAddedAfterThePlayhead()
    {
        const QString grass = "{name: grass, kind: plant, glyph: g, color: '#00ff00'}";
        const QString goat = "{name: goat, kind: creature, glyph: m, color: '#ffffff', rules: [{name: eat, "
                             "target: {here: grass}, do: {eat: 1}}]}";
        const auto meadowOf = [](const QString& species) {
            return designFrom(QString("{name: meadow, size: 9x9, level: open, species: [%1], start: "
                                      "[{release: grass, density: 1}]}")
                                  .arg(species)
                                  .toStdString());
        };
        Driver driver(meadowOf(grass));
        driver.playTo(10);
        const DesignPtr later = meadowOf(grass + ", " + goat);
        driver.document().apply(reviseDesign(later->sources, {}, driver.document().design()->roster),
                                "Add goats");
        driver.document().apply(Change(Release{.species = 1, .count = 5}), "Place goats");
        driver.playTo(20);
        driver.choose("rewind");
        driver.find<ChartTabs>().setCurrentIndex(3);
        driver.choose("exportChart");
        driver.chooseFile(driver.pathTo("meals.csv"));
        QVERIFY(readFile(driver.pathTo("meals.csv").toStdString(), 999).find("\ngoat,grass,") !=
                std::string::npos);

        emit driver.find<ChartTabs>().speciesChosen(1);
        QCOMPARE(driver.document().selection().species, kNoSpecies);
    }

    void docksKeepTheirPlacesAcrossARelaunch()
    {
        const auto placesIn = [](const MainWindow& window) {
            QMap<QString, QRect> places;
            for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
                if (isOnShow(*dock))
                    places[dock->objectName()] = dock->geometry();
            return places;
        };
        Driver driver("dwarves");
        driver.window().addDockWidget(Qt::LeftDockWidgetArea, &driver.find<QDockWidget>("inspector"));
        driver.find<QDockWidget>("level").close();
        driver.window().showDock("whyNot");
        driver.settle();
        const auto places = placesIn(driver.window());
        QVERIFY(driver.window().close());

        MainWindow relaunched{openDocument("dwarves")};
        relaunched.resize(driver.window().size()); // The screen of the tests is smaller than the window.
        relaunched.show();
        QTRY_COMPARE(placesIn(relaunched), places);
        QVERIFY(relaunched.findChild<QDockWidget*>("level")->isHidden());
    }

    void aMomentIsASnapshotAndNoStandInForTheRun()
    {
        Driver driver("dwarves");
        driver.choose("saveMoment");
        driver.chooseFile(driver.pathTo("moment.yaml"));
        QVERIFY(driver.dismissError().contains(".warren"));

        const QString path = driver.pathTo("run.warren");
        driver.window().saver().saveTo(path.toStdString());
        driver.settle();
        driver.choose("saveMoment");
        static_cast<QFileDialog&>(driver.dialog()).setOption(QFileDialog::DontConfirmOverwrite);
        driver.chooseFile(path);
        QVERIFY(driver.document().isModified());
    }

    void aFailedSaveOrOpeningLosesNothing()
    {
        Driver driver("dwarves");
        paintFloor(driver);
        const std::string hash = driver.hash();
        bool wentOn = false;
        driver.window().saver().saveTo(driver.pathTo("missing/run.warren").toStdString(),
                                       [&] { wentOn = true; });
        QVERIFY(driver.dismissError().contains("run.warren"));
        QVERIFY(!wentOn);

        saveFile(driver.pathTo("bad.warren").toStdString(), "not a snapshot");
        driver.choose("open");
        driver.chooseFile(driver.pathTo("bad.warren"));
        QVERIFY(driver.dismissError().contains("bad.warren"));
        QCOMPARE(driver.hash(), hash);
        QVERIFY(driver.document().isModified());
    }

    void opensADroppedFileAndRemembersIt()
    {
        Driver driver("dwarves");
        History other(openDesign("wolf-sheep"));
        other.step();
        const QString path = driver.pathTo("é & co.WARREN");
        saveSnapshot(other, path.toStdString());

        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        driver.settle();
        QCOMPARE(driver.hash(), hashOf(other.simulation().floors()));

        auto& recent = driver.find<QMenu>("recent");
        recent.popup({});
        QCOMPARE(recent.actions().front()->text(), QString(path).replace("&", "&&"));
    }

    void theGalleryOpensAnExamplePlaying()
    {
        Driver driver("dwarves");
        auto& list = driver.find<SpeciesList>();
        const QAbstractItemModelTester tester(list.model());
        driver.choose("examples");
        auto* examples = driver.find<Gallery>().findChild<QListWidget*>();
        const auto picture = [&] { return examples->item(0)->icon().pixmap(192, 144).toImage(); };
        waitUntil(
            [&] {
                return picture().pixel(96, 72) != picture().pixel(0, 0) ||
                       picture().pixel(90, 60) != picture().pixel(0, 0);
            },
            "a picture");
        examples->setCurrentItem(examples->findItems("wolf-sheep", Qt::MatchExactly).value(0));
        clickButton(driver.dialog(), "Open");
        driver.settle();
        QCOMPARE(driver.document().title(), "wolf-sheep");
        QVERIFY(driver.document().isPlaying());
        driver.press(Qt::Key_Space);
        QCOMPARE(list.model()->rowCount(), 3);
        QCOMPARE(list.model()->index(0, SpeciesModel::Count).data(),
                 QString("%L1").arg(driver.frame().counts[0]));

        const auto sheepInView = [&] {
            return std::ranges::count(driver.map().scene()->spots.cells(), 0, &Spot::creature);
        };
        QVERIFY(sheepInView() > 0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          {10, list.visualRect(list.model()->index(0, 0)).center().y()});
        driver.settle();
        QCOMPARE(sheepInView(), 0);
    }

    void fitsASmallScreenAndSharesNoShortcut()
    {
        Driver driver("dwarf-halls");
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        QVERIFY(driver.map().width() >= 600 && driver.map().height() >= 380);
        for (QToolBar* bar : {&driver.window().runBar(), &driver.window().toolBar()})
            QVERIFY2(bar->width() >= bar->sizeHint().width(), qPrintable(bar->objectName()));

        QSet<QKeySequence> taken;
        for (const QAction* action : driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }
};

WARREN_TEST(WatchTest)
#include "watch_test.moc"
