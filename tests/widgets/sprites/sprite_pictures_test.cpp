// Sprites of every size, colour and frame on the map, in pictures and in Warren's tileset.
#include "core/formats/tiled/tileset.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/widgets/sprites/sprite_samples.h"
#include "widgets/map/picture.h"
#include "widgets/map/renderer.h"
#include "widgets/map/tileset.h"
#include "widgets/panels/icons.h"

#include <QImageReader>

using namespace warren;
using namespace warren::test;

namespace {

constexpr QRgb kFirstColor = 0xffff00ff;
constexpr QRgb kSecondColor = 0xff00ffff;

/// Each frame is one pixel of a 16x16 sprite, in a colour of its own.
std::string blinkingSprite(int ticks)
{
    return "    sprite:\n      palette: {a: \"#ff00ff\", b: \"#00ffff\"}\n      ticks: " +
           std::to_string(ticks) + "\n      frames:\n        - " +
           blockWith(10, {"", "", "", "", "", ".....a"}, 16) + "        - " +
           blockWith(10, {"", "", "", "", "", ".....b"}, 16);
}

Simulation blinkingImp(int ticks)
{
    return worldFrom("\n  - name: imp\n    glyph: i\n" + blinkingSprite(ticks), {"###", "#i#", "###"});
}

int countOfColor(const QImage& image, QRgb color)
{
    int count = 0;
    forEachCell({0, 0, image.width(), image.height()},
                [&](Point at) { count += image.pixel(at.x, at.y) == color ? 1 : 0; });
    return count;
}

QImage drawnBy(Renderer& renderer, const Scene& scene)
{
    QImage image(QSize(scene.level.width, scene.level.height) * 16, QImage::Format_RGB32);
    renderer.draw(image, scene, {{}, 16});
    return image;
}

Scene wholeSceneOf(Simulation& simulation)
{
    return sceneOf(simulation.world(), simulation.design(),
                   {.cells = wholeOf(simulation.world().size()), .detailed = true});
}

} // namespace

class SpritePicturesTest : public QObject {
    Q_OBJECT

private slots:
    void theSixInksHaveTheirShades()
    {
        const Art art = speciesArt({"", 0x6496c8, Sprite{8, {frameWith({".#+-ox"})}}});
        QCOMPARE(art.side, 8);
        QCOMPARE(std::vector(art.pixels.begin(), art.pixels.begin() + 6),
                 (std::vector<QRgb>{0, 0xff6496c8, 0xffa5c2df, 0xff3d5978, 0xffffffff, 0xff08070a}));
    }

    void theMapAndItsPicturesShowTheSameFrameAtEachTick()
    {
        Simulation simulation = blinkingImp(2);
        Renderer renderer;
        std::string shown;
        for (int tick = 0; tick < 8; ++tick, run(simulation, 1)) {
            const QImage map = drawnBy(renderer, wholeSceneOf(simulation));
            const bool isFirst = map.pixel(21, 21) == kFirstColor;
            shown += isFirst ? 'a' : 'b';
            QCOMPARE(countOfColor(map, isFirst ? kFirstColor : kSecondColor), 1);
            QCOMPARE(pictureOf(simulation.world(), *simulation.design(), {.scale = 16}).pixel(21, 21),
                     map.pixel(21, 21));
            const QString svg =
                QString::fromStdString(svgOf(simulation.world(), *simulation.design(), {.scale = 16}));
            QVERIFY(svg.contains(QString("<g transform=\"scale(0.5)\"><path fill=\"%1\" d=\"M5 5h1v1H5z\"/>")
                                     .arg(isFirst ? "#ff00ff" : "#00ffff")));
        }
        QVERIFY2(std::string("aabbaabbaabb").find(shown) != std::string::npos, shown.c_str());
    }

    void aWalkerTurnsItsFramesOnlyByStepping()
    {
        auto design = std::make_shared<Design>();
        design->looks.push_back(
            {"", 0, Sprite{8, {frameWith({"#"}), frameWith({"+"}), frameWith({"-"})}, {}, 0}});
        for (Facing facing = 0; facing < 4; ++facing) {
            const Sighting before{1, {5, 7}, 0, facing};
            const Sighting after{1, before.cell + kSides[facing], 0, facing};
            const int frame = frameOf({design, 10}, before);
            QCOMPARE(frameOf({design, 11}, before), frame);
            QCOMPARE(frameOf({design, 11}, after), (frame + 1) % 3);
        }
    }

    void plantsAndTerrainAnimateAtFullDetail()
    {
        for (const char* scenario :
             {"level: |\n  ###\n  #.#\n  ###\nstart: [{release: reed, count: 1}]\nspecies:\n  - name: reed\n "
              "   kind: plant\n",
              "level: |\n  ###\n  #w#\n  ###\nspecies: []\nterrains:\n  - terrain: wet\n    like: floor\n"}) {
            Simulation simulation(designFrom(scenario + blinkingSprite(1)));
            Renderer renderer;
            const QImage first = drawnBy(renderer, wholeSceneOf(simulation));
            run(simulation, 1);
            const QImage second = drawnBy(renderer, wholeSceneOf(simulation));
            int changed = 0;
            forEachCell({0, 0, 48, 48}, [&](Point at) {
                changed += first.pixel(at.x, at.y) != second.pixel(at.x, at.y) ? 1 : 0;
            });
            QCOMPARE(changed, 1);
            run(simulation, 1);
            QCOMPARE(drawnBy(renderer, wholeSceneOf(simulation)), first);
        }
    }

    void anAnimationHasTheColoursOfEveryFrame()
    {
        const Folder folder;
        History history(designFrom(
            "level: open\nsize: 5x5\nstart: [{release: imp, count: 1}]\nspecies:\n  - name: imp\n" +
            blinkingSprite(1)));
        history.step();
        saveAnimation(folder.path("imp.gif"), std::move(history), {{0, 1}, 2, 10}, {.scale = 16});
        QImageReader reader(QString::fromStdString(folder.path("imp.gif")));
        const QImage first = reader.read();
        const QImage second = reader.read();
        QCOMPARE(countOfColor(first, kFirstColor) + countOfColor(second, kFirstColor), 1);
        QCOMPARE(countOfColor(first, kSecondColor) + countOfColor(second, kSecondColor), 1);
    }

    void swatchesAndTheTilesetHaveTheFirstFrame()
    {
        const DesignPtr design = blinkingImp(2).design();
        QCOMPARE(speciesIcon(design->species[0]).pixmap(QSize(16, 16), 1).toImage().pixel(5, 5), kFirstColor);
        const QImage sheet = QImage::fromData(
            QByteArray::fromStdString(tilesetPng(*design, {.rows = 4, .tileOfSpecies = {{"imp", 9}}}, {})));
        QCOMPARE(countOfColor(sheet, kFirstColor), 1);
        QCOMPARE(countOfColor(sheet, kSecondColor), 0);
    }
};

WARREN_TEST(SpritePicturesTest)
#include "sprite_pictures_test.moc"
