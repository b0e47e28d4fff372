// Kinds of terrain, stairs and objects, as the renderer draws them.
#include "core/engine/layers.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/map/picture_layout.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tokens.h"

#include <QTemporaryDir>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kTwoFloors = R"(
size: 160x160
floors: [{level: open}, {level: open}]
terrains:
  - {terrain: pool, like: gap, color: "#3060c0"}
  - {terrain: gold, like: rock, color: "#e0c030"}
  - {terrain: moss, like: floor, color: "#408040"}
  - {terrain: hatch, like: door, color: "#c040c0"}
markers: {shrine: [30, 30]}
start:
  - {paint: pool, area: [[2, 2, 1, 1], [2, 20, 3, 3]]}
  - {paint: gold, area: [4, 2, 1, 1]}
  - {paint: moss, area: [6, 2, 1, 1]}
  - {paint: hatch, area: [8, 2, 1, 1]}
  - {paint: gap, area: [10, 2, 1, 1]}
  - {paint: rock, area: [12, 2, 1, 1]}
  - {paint: door, area: [14, 2, 1, 1]}
  - {stairs: 1, at: [51, 51]}
  - {place: key, at: [71, 71], properties: {name: red}}
  - {place: gate, at: [91, 71], properties: {name: red}}
  - {place: chest, at: [111, 71]}
)";

int distanceOf(QRgb one, QRgb other)
{
    return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
           std::abs(qBlue(one) - qBlue(other));
}

double meanDistance(const QImage& one, const QImage& other)
{
    double sum = 0;
    forEachCell({0, 0, one.width(), one.height()},
                [&](Point at) { sum += distanceOf(one.pixel(at.x, at.y), other.pixel(at.x, at.y)); });
    return sum / one.width() / one.height();
}

int pixelsLike(const QImage& image, QRgb color)
{
    int count = 0;
    forEachCell({0, 0, image.width(), image.height()},
                [&](Point at) { count += distanceOf(image.pixel(at.x, at.y), color) < 12 ? 1 : 0; });
    return count;
}

QImage cellsOf(Simulation& simulation, Rect area, int scale, bool glyphs = false)
{
    return pictureOf(simulation.world(), *simulation.design(),
                     {.scale = scale, .area = area, .glyphs = glyphs});
}

} // namespace

class DungeonPictureTest : public QObject {
    Q_OBJECT

private slots:
    void anAnimationHasRoomForItsLastLegend()
    {
        const DesignPtr design = designFrom(
            "size: 8x8\nlevel: open\nevents: [{at: 2, do: {place: a_very_large_chest, at: [3, 3]}}]");
        History history(design);
        for (int tick = 0; tick < 3; ++tick)
            history.step();
        const PictureOptions options{.scale = 16, .legend = true};
        const QSize last = pictureOf(history.simulation().world(), *design, options).size();
        const QTemporaryDir folder;
        saveAnimation(folder.filePath("a.gif").toStdString(), std::move(history), {{0, 3}, 2, 1}, options);
        QCOMPARE(QImage(folder.filePath("a.gif")).size(), last);
    }

    void everyTerrainIsToldApartAtEveryScale()
    {
        Simulation dungeon(designFrom(kTwoFloors));
        QCOMPARE(cellsOf(dungeon, {2, 2, 1, 1}, 1).pixel(0, 0), 0xff3060c0);
        QCOMPARE(cellsOf(dungeon, {4, 2, 1, 1}, 2).pixel(0, 0), 0xffe0c030);
        for (const auto& [scale, glyphs] :
             {std::pair{1, false}, {4, false}, {6, false}, {16, false}, {16, true}}) {
            std::vector<QImage> cells;
            for (int x = 2; x <= 16; x += 2) {
                const QImage cell = cellsOf(dungeon, {x, 2, 1, 1}, scale, glyphs);
                for (const QImage& other : cells)
                    QVERIFY2(meanDistance(cell, other) > 8,
                             qPrintable(QString("%1 at %2").arg(x).arg(scale)));
                cells.push_back(cell);
            }
        }
    }

    void aGapHasABankOnlyAtItsEdge()
    {
        Simulation dungeon(designFrom(kTwoFloors));
        const QImage pool = cellsOf(dungeon, {2, 20, 3, 3}, 8);
        QVERIFY(qRed(pool.pixel(12, 0)) > qBlue(pool.pixel(12, 0)));
        QCOMPARE(pool.pixel(12, 8), 0xff3060c0);
    }

    void stairsShowWhichWayTheyLead()
    {
        Simulation dungeon(designFrom(kTwoFloors));
        for (const int scale : {2, 5, 16}) {
            for (const int floor : {0, 1}) {
                dungeon.lookAt(floor);
                const QImage stairs = cellsOf(dungeon, {40, 40, 24, 24}, scale);
                QVERIFY(pixelsLike(stairs, floor == 0 ? kStairsDownColor : kStairsUpColor) >= 8);
                QCOMPARE(pixelsLike(stairs, floor == 0 ? kStairsUpColor : kStairsDownColor), 0);
            }
        }
    }

    void objectsAndStairsStayInSightFarOut()
    {
        Simulation dungeon(designFrom(kTwoFloors));
        QImage image(40, 40, QImage::Format_RGB32);
        Renderer().draw(image, warren::sceneOf(dungeon.world(), dungeon.design(), {wholeOf({160, 160}), 4}),
                        {{}, 0.25});
        QCOMPARE(pixelsLike(image, colorOf(Token{"key", "red"})), 2);
        QCOMPARE(pixelsLike(image, colorOf(Token{"chest"})), 1);
        QCOMPARE(pixelsLike(image, kStairsDownColor), 1);
    }

    void aGateAndItsKeyShareAColourAndALetter()
    {
        QCOMPARE(QColor(colorOf(Token{"key", "red"})).hue(), 0);
        QCOMPARE(QColor(colorOf(Token{"gate", "blue"})).hue(), 240);
        QCOMPARE(colorOf(Token{"gate", "crypt"}), colorOf(Token{"key", "crypt"}));
        QVERIFY(colorOf(Token{"gate", "crypt"}) != colorOf(Token{"gate", "tower"}));
        // These two are one colour.
        QVERIFY(tokenImage({"key", "aqua"}, 16) != tokenImage({"key", "cyan"}, 16));
        QCOMPARE(tokenImage({"key", "gray"}, 16), tokenImage({"key", "grey"}, 16));
        QVERIFY(tokenArt({"aqua"}) != tokenArt({"cyan"}));
    }

    void aVaultIsOutlinedAndAMarkerIsNot()
    {
        Simulation dungeon(designFrom(kTwoFloors + "  - {vault: den, at: [100, 100], as_drawn: true}\n"
                                                   "vaults: [{vault: den, map: ['...', '...', '...']}]\n"));
        Simulation bare(designFrom("size: 160x160\nlevel: open\n"));
        QCOMPARE(cellsOf(dungeon, {29, 29, 3, 3}, 8), cellsOf(bare, {29, 29, 3, 3}, 8));
        QCOMPARE(cellsOf(dungeon, {101, 101, 1, 1}, 8), cellsOf(bare, {101, 101, 1, 1}, 8));
        QVERIFY(qGray(cellsOf(dungeon, {100, 100, 3, 3}, 8).pixel(12, 0)) >
                qGray(cellsOf(bare, {100, 100, 3, 3}, 8).pixel(12, 0)) + 30);
    }

    void theLegendNamesThem()
    {
        Simulation dungeon(designFrom(kTwoFloors));
        QStringList names;
        for (const auto& entry : layOut(dungeon.world(), *dungeon.design(), {.legend = true}).legend)
            names << entry.name;
        QCOMPARE(names.join(','),
                 "rock,floor,door,gap,pool,gold,moss,hatch,stairs down,chest,red gate,red key");
    }

    void svgAndGifLookLikePng()
    {
        const DesignPtr design = designFrom(kTwoFloors);
        Simulation dungeon(design);
        const QTemporaryDir folder;
        for (const Rect area : {Rect{2, 2, 13, 1}, Rect{70, 70, 3, 3}, Rect{50, 50, 3, 3}}) {
            for (const int scale : {2, 16}) {
                const PictureOptions options{.scale = scale, .area = area};
                const QImage png = cellsOf(dungeon, area, scale);
                const QByteArray svg = QByteArray::fromStdString(svgOf(dungeon.world(), *design, options));
                QVERIFY(meanDistance(QImage::fromData(svg, "svg"), png) < 2);
                saveAnimation(folder.filePath("a.gif").toStdString(), History(design), {{0, 0}, 1, 1},
                              options);
                QVERIFY(meanDistance(QImage(folder.filePath("a.gif")), png) < 8);
            }
        }
    }
};

WARREN_TEST(DungeonPictureTest)
#include "dungeon_picture_test.moc"
