// What moves on screen: the camera that follows the digging, and creatures between cells.
#include "core/design/design_files.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/document/document.h"
#include "widgets/map/auto_camera.h"
#include "widgets/map/map_canvas.h"

#include <QPainter>

using namespace warren;
using namespace warren::test;

namespace {

constexpr QSizeF kSmallMap{700, 400};

/// A creature that is not the same from both sides, at `cell` of an open level.
ScenePtr walkerAt(Tick tick, Point cell, Facing facing)
{
    static const DesignPtr design = designFrom("size: 9x9\nlevel: open\nspecies: [{name: imp}]");
    Scene scene =
        warren::sceneOf(Simulation(design, 1).world(), design, {.cells = {0, 0, 9, 9}, .detailed = true});
    scene.tick = tick;
    scene.creatures = {{.id = 1, .cell = cell, .species = 0, .facing = facing}};
    return std::make_shared<const Scene>(std::move(scene));
}

QImage paintedAtRest(std::initializer_list<ScenePtr> scenes, double speed)
{
    MapCanvas canvas;
    for (const ScenePtr& scene : scenes)
        canvas.setScene(scene, speed);
    while (canvas.advance())
        QTest::qWait(5);
    QImage image(144, 144, QImage::Format_RGB32);
    QPainter painter(&image);
    canvas.paintLevel(painter, {{4.5, 4.5}, 16, image.size()}, 1);
    return image;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void theCameraStartsCloseAndEndsOnTheWhole_data()
    {
        QTest::addColumn<QString>("scenario");
        for (const char* name : {"dwarf-halls", "maze", "three-realms", "wolf-sheep"})
            QTest::newRow(name) << name;
    }

    void theCameraStartsCloseAndEndsOnTheWhole()
    {
        QFETCH(QString, scenario);
        Simulation simulation(openDesign(scenario.toStdString()), 1);
        const Size level = simulation.world().size();
        Shot shot = shotOf(simulation, {});
        Camera camera = cameraFor(shot.cells, level, kSmallMap, 1);
        QCOMPARE(camera.zoom, 16);
        const Camera whole = camera.fitting(level);
        while (camera != whole && simulation.tick() < 5000) {
            int inView = 0;
            forEachCreature(simulation.world(), [&](SpeciesId, const Creature& creature) {
                inView += camera.cellsInView().contains(creature.cell) ? 1 : 0;
            });
            QVERIFY2(inView > 0, qPrintable(QString("tick %1").arg(simulation.tick())));
            run(simulation, 5);
            shot = shotOf(simulation, shot.focus);
            camera = cameraFor(shot.cells, level, kSmallMap, 1);
        }
        QVERIFY(camera == whole);
    }

    void theCameraPrefersDiggersAndKeepsUpWithOne()
    {
        Simulation simulation(designFrom(R"(
size: 300x200
species: [{name: idler}, {name: mole, rules: [{pattern: "%\n@", do: [dig, move]}]}]
start:
  - {release: idler, count: 9, at: centre}
  - {release: mole, at: [20, 190], facing: north}
)"),
                              1);
        std::optional<Point> focus;
        for (; simulation.tick() < 100; run(simulation, 5)) {
            const Shot shot = shotOf(simulation, focus);
            QVERIFY(shot.cells.contains(creaturesOf(simulation, "mole").at(0).cell));
            QVERIFY(shot.cells.height < 40);
            focus = shot.focus;
        }
        QVERIFY(creaturesOf(simulation, "mole").at(0).cell.y < 150);
    }

    void aSmallOrEmptyLevelIsFramed()
    {
        Simulation simulation(designFrom("size: 12x3"), 1);
        const Camera camera = cameraFor(shotOf(simulation, {}).cells, {12, 3}, kSmallMap, 1);
        QVERIFY(camera == camera.fitting({12, 3}));
    }

    void aCreatureGlidesOnlyAtSlowSpeeds()
    {
        for (const auto& [speed, shift] : {std::pair{5., QPointF(-1, 0)}, {250., {}}, {kFlatOut, {}}}) {
            MapCanvas canvas;
            canvas.setScene(walkerAt(0, {3, 4}, 1), speed);
            canvas.setScene(walkerAt(1, {4, 4}, 1), speed);
            QCOMPARE(canvas.shiftOf(1), shift);
        }
    }

    void aCreatureFacesTheWayThatItLastWent()
    {
        const QImage left = paintedAtRest({walkerAt(0, {4, 4}, 3)}, kFlatOut);
        const QImage right = paintedAtRest({walkerAt(0, {4, 4}, 1)}, kFlatOut);
        QVERIFY(left != right);
        QCOMPARE(paintedAtRest({walkerAt(0, {5, 5}, 1), walkerAt(1, {4, 5}, 3), walkerAt(2, {4, 4}, 0)}, 20),
                 left);
        QCOMPARE(paintedAtRest({walkerAt(0, {3, 5}, 3), walkerAt(1, {4, 5}, 1), walkerAt(2, {4, 4}, 0)}, 20),
                 right);
        // A step up and to the left.
        QCOMPARE(paintedAtRest({walkerAt(0, {5, 5}, 0), walkerAt(1, {4, 4}, 0)}, 20), left);
    }
};

WARREN_TEST(MotionTest)
#include "motion_test.moc"
