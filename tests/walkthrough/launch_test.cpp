// What a new user meets: the first view, the last work, the groups of examples, and signs that have to be
// true.
#include "app/window/launch.h"
#include "core/design/design_files.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/levels/analysis_overlay.h"
#include "widgets/panels/gallery.h"
#include "widgets/panels/notice.h"

#include <QtWidgets>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kSmallYard = R"(
size: 20x12
level: open
species: [{name: imp, energy: {start: 5}, rules: [{do: move}]}]
start: [{release: imp, count: 3}]
)";

std::unique_ptr<MainWindow> launched(const QString& source = {})
{
    return openWindow(prepareLaunch(source.toStdString(), {}, false));
}

void editImp(Driver& driver, const Path& path, const char* value)
{
    Draft draft(*driver.document().design());
    Address address = draft.species("imp");
    address.path.insert(address.path.end(), path.begin(), path.end());
    draft.set(address, Node::scalar(value));
    driver.document().apply(draft.design(), "Edit");
    driver.settle();
}

} // namespace

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void theFirstLaunchStartsCloseAndDrawsBack()
    {
        const auto window = launched();
        MapView& map = window->map();
        QCOMPARE(window->document().title(), "dwarf-halls");
        QVERIFY(window->document().isPlaying());
        waitUntil([&] { return map.camera().zoom >= 8; }, "a close view");
        QVERIFY(!map.findChild<QWidget*>("minimap")->isVisible());
        window->document().setSpeed(kFlatOut);
        waitUntil([&] { return !map.hasAutoCamera(); }, "the whole level");
        QVERIFY(map.camera() == map.camera().fitting({128, 96}));
    }

    void anyPanOrZoomTakesTheCamera()
    {
        Driver driver("dwarves");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Minus, Qt::Key_0}) {
            driver.window().open("caves");
            driver.settle();
            waitUntil([&] { return driver.map().hasAutoCamera() && driver.map().camera().zoom >= 12; },
                      "a close view");
            driver.press(key);
            QVERIFY(!driver.map().hasAutoCamera());
            const Camera taken = driver.map().camera();
            driver.press(Qt::Key_Space);
            driver.playTo(driver.frame().tick + 500);
            QVERIFY(driver.map().camera() == taken);
        }
    }

    void theLastWorkIsReopenedUnlessASourceIsGiven()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("é yard.yaml");
        saveFile(path.toStdString(), kSmallYard);
        launched(path);
        auto window = launched();
        QCOMPARE(window->document().files().path(), path.toStdString());
        QVERIFY(!window->document().isPlaying() && !window->map().hasAutoCamera());

        window->open("caves");
        waitUntil([&] { return window->document().title() == "caves"; });
        window->findChild<QAction*>("newRock")->trigger();
        window = launched();
        QCOMPARE(window->document().title(), "caves");
        QVERIFY(window->document().isPlaying());

        window->saver().saveTo(folder.filePath("run.warren").toStdString());
        waitUntil([&] { return !window->isBusy(); });
        QCOMPARE(launched()->document().title(), "run.warren");
        QCOMPARE(launched("first-harvest")->document().title(), "first-harvest");
        QVERIFY(!launched()->document().isPlaying());
    }

    void aMissingOrBrokenFileGivesTheDefaultAndOneNotice()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("yard.yaml").toStdString();
        for (const bool isMissing : {true, false}) {
            saveFile(path, kSmallYard);
            launched(QString::fromStdString(path));
            if (isMissing)
                QVERIFY(QFile::remove(QString::fromStdString(path)));
            else
                saveFile(path, "size: [");
            const auto window = launched();
            QCOMPARE(window->document().title(), "dwarf-halls");
            const auto* notice = window->findChild<Notice*>();
            QVERIFY(notice->isVisible() && notice->text().contains("yard.yaml"));
            QVERIFY(!QApplication::activeModalWidget());
            QCOMPARE(prepareLaunch({}, {}, false).notice.isEmpty(), isMissing); // A broken one may be mended.
        }
        QCOMPARE(readFile(path, 99), "size: [");
    }

    void aLaunchThatNeverShowsItsWindowIsNotTriedAgain()
    {
        launched("caves");
        const auto next = [] {
            return prepareLaunch({}, {}, false).opened.history.simulation().design()->scenario.name;
        };
        QCOMPARE(next(), "caves");
        QCOMPARE(next(), "dwarf-halls");
    }

    void examplesAreGroupedByPurpose()
    {
        Gallery gallery;
        auto* tabs = gallery.findChild<QTabBar*>();
        auto* list = gallery.findChild<QListWidget*>();
        const auto shows = [&](const char* name) {
            return !list->findItems(name, Qt::MatchExactly).at(0)->isHidden();
        };
        QCOMPARE(tabs->tabText(0), "Make levels");
        QVERIFY(shows("caves") && !shows("arms-race"));
        tabs->setCurrentIndex(2);
        QVERIFY(!shows("caves") && shows("arms-race"));
        QVERIFY(!list->currentItem()->isHidden());
        QVERIFY(gallery.findChild<QLabel*>("purpose")->text().contains("inherited"));

        QCOMPARE(designFrom(kSmallYard + "purpose: play")->fingerprint, designFrom(kSmallYard)->fingerprint);
        QVERIFY_THROWS_EXCEPTION(InputError, designFrom(kSmallYard + "purpose: plya"));
    }

    void aRuleEditAtTickZeroCallsForNoRestart()
    {
        Driver driver(designFrom(kSmallYard));
        auto& sign = driver.find<QWidget>("differsFromFreshRun");
        editImp(driver, {"rules", 0, "chance"}, "0.5");
        QVERIFY(!sign.isVisible());
        driver.playTo(20);
        QVERIFY(!sign.isVisible());
        Simulation fresh(driver.document().design(), 1);
        run(fresh, 20);
        QCOMPARE(driver.hash(), hashOf(fresh.world()));

        editImp(driver, {"rules", 0, "chance"}, "0.25");
        QVERIFY(sign.isVisible());
        driver.choose("restartWithRules");
        editImp(driver, {"energy", "start"}, "7"); // Those that are there already have 5.
        QVERIFY(sign.isVisible());
    }

    void aSpeciesAddedDuringARunIsNoHandwork()
    {
        Driver driver(designFrom(kSmallYard));
        driver.playTo(5);
        driver.choose("newEmpty");
        const std::int64_t released = driver.frame().counts.at(1);
        QVERIFY(released > 0);
        driver.choose("restartWithRules");
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(driver.frame().tick, 0);
        QCOMPARE(driver.frame().counts.at(1), released);

        driver.playTo(5);
        pickFromMenu(driver, driver.find<QWidget>("speciesCommands"), "Release Some Now");
        driver.choose("restartWithRules");
        clickButton(driver.dialog(), "Keep");
        driver.settle();
        QCOMPARE(driver.frame().counts.at(1), 2 * released);
    }

    void onlyASecondStartOrExitMovesTheFirstAndSaysSo()
    {
        Driver driver(designFrom(kSmallYard + "markers: {start: [2, 9], chest: [4, 9]}"));
        driver.press(Qt::Key_K);
        driver.click({10, 3});
        QCOMPARE(driver.window().statusBar()->currentMessage(),
                 "A floor has one start, so it has moved here.");
        typeInto(driver.find<QWidget>("objectType"), "chest");
        driver.click({15, 6});
        QCOMPARE(driver.world()[kObjects].size(), 1U);
        const std::vector<Marker>& markers = driver.document().design()->scenario.markers;
        QCOMPARE(std::ranges::find(markers, "chest", &Marker::name)->cell, Point(4, 9));
    }

    void theRouteLeavesAMarkersFlagInView()
    {
        Driver driver(designFrom(kSmallYard + "markers: {start: [2, 9], exit: [17, 9]}"));
        const QRect flag(driver.pixelOf({2, 9}) - QPoint(0, 40), QSize(60, 32));
        const QImage before = driver.map().grab(flag).toImage();
        auto findings = std::make_shared<Findings>();
        static_cast<LevelAnalysis&>(*findings) = analyzeLevel(driver.world().terrain);
        findings->route = {};
        findings->route.start = Point{2, 9};
        findings->route.exit = Point{10, 4};
        const QImage whole = driver.map().grab().toImage();
        AnalysisOverlay overlay;
        overlay.setAnalysis(findings);
        overlay.setShown(Finding::Route, true);
        driver.map().addOverlay(&overlay);
        QVERIFY(driver.map().grab().toImage() != whole);
        QCOMPARE(driver.map().grab(flag).toImage(), before);
    }

    void theStatusBarShowsOneTextAtATime()
    {
        MainWindow window(openDocument("dwarf-halls"));
        window.showStatus("Saved");
        window.resize(900, 600);
        window.show();
        const auto* hover = window.findChild<QLabel*>("hover");
        waitUntil([&] { return !window.findChild<QLabel*>("figures")->text().isEmpty(); });
        window.showStatus("Saved");
        QCOMPARE(hover->text(), "");
        window.statusBar()->clearMessage();
        QVERIFY(hover->text().startsWith("Dwarves"));
        QVERIFY(hover->fontMetrics().horizontalAdvance(hover->text()) < hover->width());
    }
};

WARREN_TEST(LaunchTest)
#include "launch_test.moc"
