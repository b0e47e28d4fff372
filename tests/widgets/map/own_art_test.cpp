// The level in the user's tileset, on screen and in pictures.
#include "core/design/design_files.h"
#include "core/design/tileset_edit.h"
#include "tests/support/drawn_tileset.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/document/own_art.h"
#include "widgets/levels/thumbnail.h"
#include "widgets/map/camera.h"
#include "widgets/map/picture.h"
#include "widgets/map/renderer.h"

#include <QImageReader>
#include <QStandardPaths>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kCave = R"(
size: 24x16
terrains: [water]
start:
  - {paint: floor, area: [[2, 2, 6, 4], [5, 6, 1, 5], [5, 10, 12, 1], [12, 3, 1, 1], [15, 6, 5, 7]]}
  - {paint: rock, area: [17, 8, 1, 1]}
)";

const std::string kPasture = R"(
size: 12x8
level: open
species: [{name: sheep}, {name: wolf, color: "#ff0000"}, {name: grass, kind: plant}]
start:
  - {release: sheep, at: [2, 2]}
  - {release: wolf, at: [4, 2]}
  - {release: grass, at: [6, 2]}
  - {place: chest, at: [8, 2]}
)";

DesignPtr drawnWith(const DesignPtr& design, const DrawnTileset& tileset, const Folder& folder)
{
    return withTileset(*design, {tileset.writeTo(QString::fromStdString(folder.path("."))).toStdString()});
}

QImage imageIn(const Folder& folder, const std::string& name)
{
    return QImage(QString::fromStdString(folder.path(name))).convertToFormat(QImage::Format_RGB32);
}

/// What the part of a cell towards `step` has to show.
QRgb expectedPart(const World& world, const DrawnTileset& set, Point cell, Point step)
{
    const auto isRock = [&](Point by) { return isWall(world.terrain.valueOr(cell + by, Terrain::Rock)); };
    if (!isRock({}))
        return DrawnTileset::kFloor;
    if (set.type == "corner")
        return set.rock;
    const bool joins = isRock(step) && isRock({step.x, 0}) && isRock({0, step.y});
    return joins && (set.type == "mixed" || step.x == 0 || step.y == 0) ? set.rock : DrawnTileset::kRim;
}

void addTilesets()
{
    QTest::addColumn<QString>("type");
    QTest::addColumn<QSize>("tile");
    QTest::addColumn<int>("gap");
    QTest::newRow("mixed") << "mixed" << QSize(12, 12) << 0;
    QTest::newRow("edge, spaced") << "edge" << QSize(24, 24) << 2;
    QTest::newRow("corner") << "corner" << QSize(32, 32) << 0;
    QTest::newRow("corner, odd") << "corner" << QSize(15, 15) << 1;
    QTest::newRow("not square") << "mixed" << QSize(18, 12) << 0;
}

DrawnTileset tilesetOfRow()
{
    QFETCH(QString, type);
    QFETCH(QSize, tile);
    QFETCH(int, gap);
    return {type, tile, gap};
}

} // namespace

class OwnArtTest : public QObject {
    Q_OBJECT

private slots:
    void joinsWalls_data() { addTilesets(); }
    void joinsWalls()
    {
        const Folder folder;
        const DrawnTileset set = tilesetOfRow();
        Simulation cave(drawnWith(designFrom(kCave), set, folder), 1);
        const auto [width, height] = std::pair(set.tile.width(), set.tile.height());
        const QImage picture = pictureOf(cave.world(), *cave.design());
        QCOMPARE(picture.size(), QSize(24 * width, 16 * height));
        int wrong = 0;
        forEachCell({0, 0, 24, 16}, [&](Point cell) {
            forEachCell({-1, -1, 3, 3}, [&](Point step) {
                wrong += int{picture.pixel(cell.x * width + width / 2 + step.x * width / 3 + 1,
                                           cell.y * height + height / 2 + step.y * height / 3 + 1) !=
                             expectedPart(cave.world(), set, cell, step)};
            });
        });
        QCOMPARE(wrong, 0);
        QCOMPARE(pictureOf(cave.world(), *cave.design(), {.area = Rect{5, 5, 11, 6}}),
                 picture.copy(5 * width, 5 * height, 11 * width, 6 * height));
        QCOMPARE(pictureOf(cave.world(), *cave.design(), {.scale = 3 * width}),
                 picture.scaled(3 * picture.size()));
    }

    void drawsWhatTiledDraws_data() { addTilesets(); }
    void drawsWhatTiledDraws()
    {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed");
        const Folder folder;
        const DrawnTileset set = tilesetOfRow();
        set.writeTo(QString::fromStdString(folder.path(".")));
        folder.write("cave.yaml",
                     kCave +
                         "  - {paint: water, area: [3, 3, 2, 1]}\n  - {paint: door, area: [5, 7, 1, 1]}\n");
        const Finished ran =
            shellIn(folder, "warren run cave.yaml --ticks 0 --tileset tiles.tsx --out a.png --out a.tmx && "
                            "QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing --hide-layer rooms "
                            "--hide-layer doors --hide-layer markers a.tmx b.png");
        QVERIFY2(ran.status == 0, qPrintable(ran.err));
        const QImage ours = imageIn(folder, "a.png");
        const QImage theirs = imageIn(folder, "b.png");
        // A layer on corners begins half a tile outside the level.
        const QPoint margin =
            set.type == "corner" ? QPoint(set.tile.width() / 2, set.tile.height() / 2) : QPoint();
        QCOMPARE(ours, theirs.copy({margin, ours.size()}));
    }

    void followsDiggingAndTheCamera_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("more");
        QTest::newRow("mixed") << "mixed" << "";
        QTest::newRow("corner") << "corner" << "";
        QTest::newRow("offset") << "mixed" << "<tileoffset x='5' y='-17'/>";
    }
    void followsDiggingAndTheCamera()
    {
        QFETCH(QString, type);
        QFETCH(QString, more);
        const Folder folder;
        Simulation halls(
            drawnWith(openDesign("dwarves", {.size = Size{64, 48}}), {.type = type, .more = more}, folder),
            1);
        const OwnArtPtr art = openOwnArt(*halls.design());
        Renderer kept;
        kept.setArt(art);
        for (int frame = 0; frame < 12; ++frame) {
            run(halls, 15);
            const Camera camera{{22. + frame * 5 % 17, 20. + frame % 5}, 7.5 + frame % 3 * 2, {240, 180}};
            const Rect seen = camera.cellsInView();
            const Placement placement{camera.pixelAt({0, 0}), camera.zoom};
            QImage image(240, 180, QImage::Format_RGB32);
            QImage fresh = image.copy();
            kept.draw(image,
                      warren::sceneOf(halls.world(), halls.design(),
                                      {{seen.x - 4, seen.y - 4, seen.width + 8, seen.height + 8}, 1, true}),
                      placement);
            Renderer once;
            once.setArt(art);
            once.draw(fresh, warren::sceneOf(halls.world(), halls.design(), {{0, 0, 64, 48}, 1, true}),
                      placement);
            QCOMPARE(image, fresh);
        }
    }

    void putsLifeAndObjectsOnTop()
    {
        const Folder folder;
        const DesignPtr design = designFrom(kPasture);
        Simulation field(drawnWith(design, {}, folder), 1);
        const QImage picture = pictureOf(field.world(), *field.design());
        for (const int x : {2, 6, 8}) {
            QCOMPARE(picture.pixel(x * 12 + 6, 30), DrawnTileset::kFigure);
            QCOMPARE(picture.pixel(x * 12 + 1, 30), DrawnTileset::kFloor);
        }
        QCOMPARE(picture.pixel(4 * 12 + 3, 31), 0xffff0000);
        QCOMPARE(pictureOf(field.world(), *field.design(), {.glyphs = true}),
                 pictureOf(field.world(), *design, {.glyphs = true}));
    }

    void showsFromFarOutAndInThumbnails()
    {
        const Folder folder;
        const DrawnTileset set;
        Simulation cave(drawnWith(designFrom(kCave), set, folder), 1);
        Renderer renderer;
        renderer.setArt(openOwnArt(*cave.design()));
        QImage image(24, 16, QImage::Format_RGB32);
        renderer.draw(image, warren::sceneOf(cave.world(), cave.design(), {{0, 0, 24, 16}}), {});
        QCOMPARE(image.pixel(0, 0), set.rock);
        QCOMPARE(thumbnailOf(cave.floors(), *cave.design(), {240, 160}).pixel(5, 5), set.rock);
    }

    void writesEachFormat()
    {
        const Folder folder;
        DrawnTileset{}.writeTo(QString::fromStdString(folder.path(".")));
        folder.write("cave.yaml", kCave);
        const Finished ran = warrenIn(
            folder, "run cave.yaml --ticks 2 --tileset tiles.tsx --out a.png --out a.svg --out a.gif");
        QVERIFY2(ran.status == 0, qPrintable(ran.err));
        const QImage png = imageIn(folder, "a.png");
        QCOMPARE(png.size(), QSize(288, 192));
        QCOMPARE(imageIn(folder, "a.gif"), png);
        QCOMPARE(imageIn(folder, "a.svg"), png);
    }

    void refusesWithoutTouchingAFile()
    {
        const Folder folder;
        DrawnTileset{.tile = {64, 64}}.writeTo(QString::fromStdString(folder.path(".")));
        folder.write("a.png", "mine");
        const auto refusal = [&](const QString& options) {
            const Finished ran = warrenIn(folder, "run dwarves --ticks 1 --out b.txt --out a.png " + options);
            return ran.status != 0 && folder.read("a.png") == "mine" && !folder.names().contains("b.txt")
                       ? ran.err
                       : "";
        };
        QVERIFY(refusal("--tileset tiles.tsx --size 200x200").contains("12800x12800 pixels is too large"));
        QVERIFY(refusal("--tileset none.tsx").contains("none.tsx"));
        folder.write("tiles.png", "no picture");
        QVERIFY(refusal("--tileset tiles.tsx --scale 8").contains("tiles.png"));
    }
};

WARREN_TEST(OwnArtTest)
#include "own_art_test.moc"
