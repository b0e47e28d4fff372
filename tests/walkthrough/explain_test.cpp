// Finding out why: the inspector, following, overlays and extinctions.
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/driver.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/notice.h"
#include "widgets/timeline/timeline.h"

#include <QAction>
#include <QLabel>
#include <QSignalSpy>

using namespace warren;
using namespace warren::test;

namespace {

constexpr SpeciesId kStoat = 1;
constexpr SpeciesId kClover = 2;
constexpr Point kDormouseCell{16, 5};

/// The stoat runs along row 5 to the dormouse, and eats it. A wall hides the rows below row 8.
DesignPtr chaseDesign()
{
    auto level = std::make_shared<Level>(Size{24, 14}, Terrain::Floor);
    forEachCell({0, 8, 24, 1}, [&](Point cell) { (*level)[cell] = Terrain::Rock; });
    return designFrom(R"(
name: chase
size: 24x14
level: open
species:
  - {name: dormouse, kind: creature, glyph: d, color: "#ffffff"}
  - name: stoat
    kind: creature
    glyph: s
    color: "#ff8000"
    energy: {start: 100, upkeep: 1}
    diet: dormouse
    rules:
      - {name: pounce, target: {neighbour: food}, do: {eat: 10}}
      - {name: stalk, target: {seen: food, within: 12}, do: approach}
  - {name: clover, kind: plant, glyph: c, color: "#00c000"}
start:
  - {release: dormouse, count: 1, at: [16, 5]}
  - {release: stoat, count: 1, at: [6, 5]}
  - {release: clover, count: 1, at: [2, 11]}
)",
                      {.level = level});
}

int tintAt(Driver& driver, Point cell)
{
    return driver.map().scene()->spotAt(cell)->tint;
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void inspectsAndFollowsACreature()
    {
        Driver driver(chaseDesign());
        const auto shown = [&](const QString& text) {
            return driver.find<Inspector>().text().contains(text);
        };
        driver.click({6, 5});
        driver.choose("follow");
        driver.playTo(3);
        QVERIFY(shown("stoat"));
        QVERIFY(shown("Energy 97"));
        QVERIFY(shown("Age: 3 ticks"));
        QVERIFY(shown("Rule: stalk"));
        QVERIFY(shown("Target: dormouse at 16, 5"));

        driver.playTo(12);
        QVERIFY(shown("Rule: pounce"));
        QVERIFY(shown("Before: stalk"));
        const Point stoat = driver.frame().selected.value_or(Sighting()).cell;
        QCOMPARE(stoat.x, 15);
        waitUntil([&] { return driver.map().camera().cellAt(driver.map().rect().center()) == stoat; },
                  "the camera");

        driver.press(Qt::Key_Left);
        QVERIFY(!driver.find<QAction>("follow").isChecked());
    }

    void inspectsPlantsAndCellsByMouseAndKeyboard()
    {
        Driver driver(chaseDesign());
        driver.click({2, 11});
        QCOMPARE(driver.document().selection().species, kClover);
        QVERIFY(driver.find<Inspector>().text().contains("Ripe: yes"));
        for (int step = 0; step < 3; ++step)
            driver.press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(driver.find<Inspector>().text().startsWith("Cell 2, 8"));
        QVERIFY(driver.find<Inspector>().text().contains("Terrain: rock"));
    }

    void overlaysColourTheRightCells()
    {
        Driver driver(chaseDesign());
        driver.click({6, 5});
        driver.choose("sightOverlay");
        QVERIFY(tintAt(driver, kDormouseCell) > 0);
        QCOMPARE(tintAt(driver, {6, 10}), 0);

        driver.choose("rangeOverlay");
        QVERIFY(tintAt(driver, {6, 5}) > tintAt(driver, {8, 5}));
        QCOMPARE(tintAt(driver, kDormouseCell), 0);

        driver.click({2, 11});
        QVERIFY(driver.map().scene()->tint->title.contains("clover"));
        driver.choose("habitatOverlay");
        QVERIFY(tintAt(driver, {3, 3}) > 0);
        QCOMPARE(tintAt(driver, {3, 8}), 0);

        driver.playTo(20);
        driver.choose("killsOverlay");
        QVERIFY(tintAt(driver, kDormouseCell) > 0);
        QCOMPARE(tintAt(driver, {6, 5}), 0);

        driver.document().apply(Change(Paint{Brush::Floor, {{3, 8, 1, 1}}}), "Dig");
        driver.choose("dugOverlay");
        QCOMPARE(tintAt(driver, {3, 8}), 255);
        QCOMPARE(tintAt(driver, {3, 7}), 1);
        QCOMPARE(driver.map().scene()->highLabel, "tick 20");

        driver.choose("noOverlay");
        QVERIFY(!driver.map().scene()->tint);
    }

    void anExtinctionPausesAndSaysWhoDidIt()
    {
        Driver driver(chaseDesign());
        driver.choose("pauseOnExtinction");
        driver.document().setSpeed(kFlatOut);
        driver.choose("play");
        waitUntil([&] { return !driver.document().isPlaying(); });
        driver.settle();
        const Tick eaten = driver.frame().tick;
        QCOMPARE(driver.frame().living[0], 0);
        QCOMPARE(driver.frame().living[kStoat], 1);
        const QString report =
            QString("dormouse died out at tick %1: the last one was eaten by stoat. No rule makes new ones.")
                .arg(eaten);
        auto& notice = driver.find<Notice>();
        QCOMPARE(notice.text(), report);

        driver.playTo(60);
        auto& timeline = driver.find<Timeline>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.pixelAt(eaten) + 2, 7});
        driver.settle();
        QCOMPARE(driver.frame().tick, eaten);
        QVERIFY(notice.isVisible());
        QCOMPARE(notice.text(), report);
        QVERIFY(driver.find<Inspector>().text().contains("Why did it die out?\n" + report));

        // The second link is to the start of the fall.
        const QSignalSpy charts(&driver.document(), &Document::chartWanted);
        QLabel* links = notice.findChild<QLabel*>("explanation");
        QVERIFY(links && links->isVisible());
        emit links->linkActivated("1");
        driver.settle();
        QCOMPARE(driver.frame().tick, eaten - 1);
        QCOMPARE(charts.size(), 1);
        QVERIFY(driver.find<Inspector>().text().contains("Why does it die out later?\n" + report));
    }

    void anExtinctionIsToldWithoutPausing()
    {
        Driver driver(chaseDesign());
        driver.choose("play");
        auto& notice = driver.find<Notice>();
        waitUntil([&] { return notice.isVisible(); }, "the notice");
        QVERIFY(notice.text().startsWith("dormouse died out"));
        QVERIFY(driver.document().isPlaying());
    }
};

WARREN_TEST(ExplainTest)
#include "explain_test.moc"
