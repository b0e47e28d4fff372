#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/history/recording.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/map/camera.h"
#include "widgets/map/picture.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tints.h"

#include <QImageReader>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

using namespace warren;
using namespace warren::test;

namespace {

/// Along row 1: rock, floor, a door, ripe and unripe grass, ripe and unripe grass in rock, and a creature.
struct Sampler {
    Simulation simulation = worldFrom(R"(
  - {name: grass, kind: plant, glyph: g, color: "#6b9440"}
  - {name: mole, kind: creature, glyph: "<", color: "#6b9440"}
)",
                                      {"##########", "##.+gggg<#", "##########"});
    World world = simulation.world();
    const Design& design = *simulation.design();

    Sampler()
    {
        world.terrain[{6, 1}] = world.terrain[{7, 1}] = Terrain::Rock;
        world.make(kPlantRipeAt)[{5, 1}] = world.make(kPlantRipeAt)[{7, 1}] = 100;
    }
};

int differenceOf(QRgb one, QRgb other)
{
    return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
           std::abs(qBlue(one) - qBlue(other));
}

double meanDifference(const QImage& one, const QImage& other)
{
    double sum = 0;
    forEachCell({0, 0, one.width(), one.height()},
                [&](Point at) { sum += differenceOf(one.pixel(at.x, at.y), other.pixel(at.x, at.y)); });
    return sum / one.width() / one.height();
}

Simulation dugHalls()
{
    Simulation simulation(openDesign("dwarf-halls", {.size = Size{48, 40}}));
    run(simulation, 600);
    return simulation;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void everythingIsToldApartAtEveryScale()
    {
        const Sampler sampler;
        for (const int scale : {1, 2, 3, 4, 5, 6, 8, 13, 32}) {
            const QImage picture = pictureOf(sampler.world, sampler.design, {.scale = scale});
            const auto cell = [&](int x) { return picture.copy(x * scale, scale, scale, scale); };
            for (int one = 1; one <= 8; ++one)
                for (int other = one + 1; other <= 8; ++other)
                    QVERIFY2(meanDifference(cell(one), cell(other)) > 12,
                             qPrintable(QString("%1 and %2 at %3").arg(one).arg(other).arg(scale)));
        }
    }

    void aPartMatchesTheWhole()
    {
        Simulation halls = dugHalls();
        for (const int scale : {1, 5, 16}) {
            World world = halls.world();
            world.herds.clear(); // Their outlines reach into the next cell.
            const QImage whole = pictureOf(world, *halls.design(), {.scale = scale});
            QCOMPARE(pictureOf(world, *halls.design(), {scale, Rect{20, 11, 99, 9}}),
                     whole.copy(20 * scale, 11 * scale, 28 * scale, 9 * scale));
        }
    }

    void theScreenShowsEachCellWhereTheCameraSaysItIs()
    {
        World world;
        world.terrain = Level({300, 200}, Terrain::Rock);
        const Point marked{151, 97};
        world.terrain[marked] = Terrain::Floor;
        const DesignPtr design = openDesign("dwarves");
        const auto tint = std::make_shared<const Tint>(Tint{.ramp = {Qt::red}});
        Renderer renderer;
        for (const double zoom : {1.0, 2.5, 4.0, 4.7, 9.3, 61.0}) {
            const Camera camera{{150.3, 98.1}, zoom, {333, 222}};
            Scene scene = warren::sceneOf(world, design, {.cells = camera.cellsInView(), .detailed = true});
            scene.tint = tint;
            scene.tintEach([&](Point cell) { return isOpen(world.terrain[cell]) ? 255 : 0; });
            QImage image(333, 222, QImage::Format_RGB32);
            image.fill(Qt::red);
            renderer.draw(image, scene, {camera.pixelAt({0, 0}), zoom});
            forEachCell({0, 0, 333, 222}, [&](Point at) {
                const QPointF middle(at.x + 0.5, at.y + 0.5);
                if (camera.cellAt(middle - QPointF(0.01, 0.01)) ==
                    camera.cellAt(middle + QPointF(0.01, 0.01)))
                    QCOMPARE(qRed(image.pixel(at.x, at.y)) > 150, camera.cellAt(middle) == marked);
            });
        }
    }

    void aCoarseSceneKeepsCorridorsAndLoneCreatures()
    {
        World world;
        world.terrain = Level({512, 512}, Terrain::Rock);
        forEachCell({0, 0, 256, 512},
                    [&](Point cell) { world.terrain[{2 * cell.x + 1, cell.y}] = Terrain::Floor; });
        world.herds = {Herd(bandCount(world.size()))};
        world.herds[0][bandOf(301)].creatures.push_back({.id = 1, .cell = Point{77, 301}});
        const Scene scene = warren::sceneOf(world, openDesign("dwarves"), {wholeOf(world.size()), 4});
        QCOMPARE(scene.spots.width(), 128);
        const auto open = std::ranges::count(scene.spots.cells(), Terrain::Floor, &Spot::terrain);
        QVERIFY(open > 128 * 128 * 4 / 10 && open < 128 * 128 * 6 / 10);
        QCOMPARE(scene.spotAt({77, 301})->creature, 0);
    }

    void everySpotShowsItsOwnPartOfTheLevel()
    {
        Simulation field(openDesign("wolf-sheep", {.size = Size{101, 67}}));
        run(field, 3);
        const World& world = field.world();
        for (const int stride : {1, 2, 3, 7}) {
            Scene scene = warren::sceneOf(world, field.design(), {{9, 5, 200, 200}, stride});
            scene.forEachSpot([&](const Spot& spot, Point cell) {
                QCOMPARE(scene.spotAt(cell), &spot);
                QCOMPARE(spot.plant, world[kPlants][cell]);
                QCOMPARE((spot.ground & Spot::Ripe) != 0, world[kPlantRipeAt][cell] <= world.tick);
            });
            forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
                const Spot* spot = scene.spotAt(creature.cell);
                QVERIFY(!spot || (spot->creature != kNoSpecies && spot->creature >= species));
            });
        }
    }

    void aLargeHabitatKeepsToItsGround()
    {
        Simulation field(openDesign("wolf-sheep", {.size = Size{600, 600}}));
        Paint walls{Brush::Rock};
        for (int x = 0; x < 600; x += 3)
            walls.areas.push_back({x, 0, 1, 600});
        field.apply(Change(walls));
        Scene scene = warren::sceneOf(field.world(), field.design(), {wholeOf({600, 600})});
        habitatTint(field.design()->species[0], 0)->fill(field, scene);
        QVERIFY(std::ranges::all_of(scene.spots.cells(),
                                    [](Spot spot) { return (spot.tint != 0) == isOpen(spot.terrain()); }));
    }

    void svgLooksLikePng()
    {
        Simulation halls = dugHalls();
        for (const int scale : {2, 8}) {
            const PictureOptions options{.scale = scale, .legend = true};
            const QImage png = pictureOf(halls.world(), *halls.design(), options);
            const QImage svg = QImage::fromData(
                QByteArray::fromStdString(svgOf(halls.world(), *halls.design(), options)), "svg");
            QVERIFY(png.width() > 48 * scale);
            QCOMPARE(svg.size(), png.size());
            QVERIFY(meanDifference(svg, png) < 8);
        }
    }

    void namesAndGlyphsStayTextInSvg()
    {
        const Sampler sampler;
        Design design = sampler.design;
        design.species[1].name = "<b>&mole";
        QXmlStreamReader xml(
            QByteArray::fromStdString(svgOf(sampler.world, design, {.legend = true, .glyphs = true})));
        std::set<QString> texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts.insert(xml.readElementText());
        QVERIFY(!xml.hasError());
        QVERIFY(texts.contains("<b>&mole") && texts.contains("<"));
    }

    void anAnimationHoldsItsFramesAndAppearsOnlyWhenFinished()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.gif");
        History history(openDesign("dwarf-halls", {.size = Size{48, 40}}));
        std::vector<QImage> frames;
        while (history.tick() < 700) {
            history.step();
            if (Simulation& now = history.simulation(); now.tick() % 300 == 100)
                frames.push_back(pictureOf(now.world(), *now.design(), {.scale = 8}));
        }
        const AnimationSpan span{{100, 700}, 3, 20};
        saveAnimation(path.toStdString(), History(history.recording()), span, {},
                      [](Tick tick) { return tick < 450; });
        QVERIFY(QDir(folder.path()).isEmpty());

        saveAnimation(path.toStdString(), std::move(history), span, {.scale = 8});
        QImageReader reader(path);
        QCOMPARE(reader.imageCount(), 3);
        for (const QImage& frame : frames)
            QVERIFY(meanDifference(reader.read(), frame) < 3);
    }

    void impossiblePicturesAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(InputError, checkPicture({4096, 4096}, {.scale = 16}));
        QVERIFY_THROWS_EXCEPTION(InputError, checkPicture({4096, 3}, {.scale = 8}));
        QVERIFY_THROWS_EXCEPTION(InputError, checkPicture({10, 10}, {.scale = -1}));
        QVERIFY_THROWS_EXCEPTION(InputError, checkPicture({10, 10}, {.area = Rect{10, 0, 5, 5}}));
        QVERIFY_THROWS_NO_EXCEPTION(checkPicture({4096, 4096}, {}));
    }
};

WARREN_TEST(PictureTest)
#include "picture_test.moc"
