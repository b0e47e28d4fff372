#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/formats/level_files.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/map.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/disk.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/map/tileset.h"

#include "core/formats/art/autotiler.h"
#include "core/formats/art/joints.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace warren;
using namespace warren::test;

namespace {

class LevelExportTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void everyFormatComesBack();
    void jsonHoldsRoomsDoorsAndTheSeed();
    void placedEndsWinAndUnreachableOnesAreReported();
    void aFailedExportLeavesTheOldMap();
    void tiledDrawsWhatWasExported();
    void tiledReadsBothFormatsAlike();
    void aMapTouchedUpInTiledComesBack();
    void aLevelInJsonDoesNotReplaceAMap();
    void aMapOfVersionOneOpensAndIsMergedInto();
    void tilesKeepTheirNumbersAndTheirSize();
    void mapsHaveWhatOtherReadersNeed();
    void aMapOfAMillionCreaturesComesBack();

private:
    std::string at(const char* name) const { return folder_->filePath(name).toStdString(); }
    Warnings save(const char* name) { return saveLevel(at(name), simulation_.world(), design_, tilesetPng); }
    QJsonObject jsonAt(const char* name) const;
    bool runs(const QString& program, const QStringList& arguments) const;

    std::unique_ptr<QTemporaryDir> folder_;
    Simulation simulation_ = worldFrom("- {name: moss, kind: plant, glyph: m, color: '#40c040'}\n"
                                       "- {name: rat, kind: creature, glyph: r, color: '#c08080'}\n",
                                       {"XXXXXXXXXXX", //
                                        "X.m.#...#.X", //
                                        "X...+.r.##X", //
                                        "Xr..#..m##X", //
                                        "XXXXXXXXXXX"},
                                       9007199254740993);
    Design design_;
};

void LevelExportTest::init()
{
    folder_ = std::make_unique<QTemporaryDir>();
    design_ = *simulation_.design();
    design_.scenario.markers = {{"a <key> & \"more\"\x01", {3, 3}}};
    if (QByteArray(QTest::currentTestFunction()).toLower().contains("tiled") &&
        QStandardPaths::findExecutable("tiled").isEmpty())
        QSKIP("Tiled is not installed");
}

QJsonObject LevelExportTest::jsonAt(const char* name) const
{
    return QJsonDocument::fromJson(readLevelFile(at(name)).c_str()).object();
}

bool LevelExportTest::runs(const QString& program, const QStringList& arguments) const
{
    QProcess process;
    process.setWorkingDirectory(folder_->path());
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitCode() == 0;
}

void LevelExportTest::everyFormatComesBack()
{
    const Level& level = simulation_.world().terrain;
    for (const char* name : {"é.tmx", "é.TMJ", "é.json", "é.txt", "é.map"})
        QVERIFY(save(name).empty());
    QCOMPARE(openLevel(at("é.tmx")).level, level);
    QCOMPARE(openLevel(at("é.TMJ")).level, level);
    QCOMPARE(levelText(openLevel(at("é.json")).level), levelText(level));
    QCOMPARE(readLevelFile(at("é.txt")), levelText(level));
    QCOMPARE(levelText(openLevel(at("é.map")).level), levelRows(level, "##.."));
    QVERIFY_THROWS_EXCEPTION(InputError, save("a.doc"));
}

void LevelExportTest::jsonHoldsRoomsDoorsAndTheSeed()
{
    save("a.json");
    const QJsonObject level = jsonAt("a.json");
    QCOMPARE(level["seed"].toInteger(), 9007199254740993);
    QCOMPARE(level["cells"][2], "#...+...###");
    QCOMPARE(level["rooms"].toArray().size(), 2);
    QCOMPARE(level["rooms"][1]["x"], 5);
    QCOMPARE(level["rooms"][1]["doors"], QJsonArray{0});
    QCOMPARE(level["doors"][0]["rooms"], (QJsonArray{1, 0}));
    QCOMPARE(level["exit_distance"], 8);
    QCOMPARE(level["markers"][0]["name"], design_.scenario.markers[0].name.c_str());
}

void LevelExportTest::placedEndsWinAndUnreachableOnesAreReported()
{
    design_.scenario.markers = {{"start", {2, 2}}, {"exit", {9, 1}}};
    QCOMPARE(save("a.json").size(), 1);
    QCOMPARE(jsonAt("a.json")["exit"], (QJsonObject{{"x", 9}, {"y", 1}}));
    QVERIFY(jsonAt("a.json")["exit_distance"].isNull());
    QVERIFY(save("a.tmj").at(0).cause.starts_with("'exit' at 9,1 is unreachable"));
    const QJsonArray markers = jsonAt("a.tmj").value("layers")[5]["objects"].toArray();
    QCOMPARE(markers.size(), 2);
    QCOMPARE(markers[0]["type"], "start");
    QCOMPARE(markers[0]["x"], 2 * kTileSide);
}

void LevelExportTest::aFailedExportLeavesTheOldMap()
{
    save("a.tmx");
    const std::string old = readLevelFile(at("a.tmx"));
    design_.scenario.name = "another";
    QVERIFY(QDir(folder_->path()).remove("a.tileset.png") && QDir(folder_->path()).mkdir("a.tileset.png"));
    QVERIFY_THROWS_EXCEPTION(SaveError, save("a.tmx"));
    QCOMPARE(readLevelFile(at("a.tmx")), old);
}

void LevelExportTest::tiledDrawsWhatWasExported()
{
    const World& world = simulation_.world();
    save("a.tmx");
    const QImage sheet(folder_->filePath("a.tileset.png"));
    const auto tileOfSpecies = [](int species) { return 4 + species; };
    QImage expected(QSize(world.size().width, world.size().height) * kTileSide, QImage::Format_ARGB32);
    expected.fill(Qt::magenta);
    QPainter painter(&expected);
    const auto put = [&](Point cell, int tile) {
        const QPoint corner = QPoint(tile % kTilesetColumns, tile / kTilesetColumns) * kTileSide;
        painter.drawImage(QPoint(cell.x, cell.y) * kTileSide, sheet,
                          QRect(corner, QSize(kTileSide, kTileSide)));
    };
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        const Joints joints =
            jointsOf([&](int side) { return isWall(surroundingsOf(world, cell)[side].terrain); });
        const auto edge = std::ranges::find(kPartJoints, joints) - kPartJoints.begin();
        put(cell, world.terrain[cell] == Terrain::Rock && joints != kAllJoints
                      ? kTilesetColumns + edge
                      : static_cast<int>(world.terrain[cell]));
        if (world[kPlants][cell] != kNoSpecies)
            put(cell, tileOfSpecies(world[kPlants][cell]));
    });
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        put(creature.cell, tileOfSpecies(species));
    });
    painter.end();

    for (const char* name : {"a.tmx", "b.tmj"}) {
        save(name);
        QVERIFY(runs("tmxrasterizer", {"--no-smoothing", "--hide-layer", "rooms", "--hide-layer", "doors",
                                       "--hide-layer", "markers", name, "drawn.png"}));
        QCOMPARE(QImage(folder_->filePath("drawn.png")).convertToFormat(QImage::Format_ARGB32), expected);
    }
}

void LevelExportTest::tiledReadsBothFormatsAlike()
{
    design_.scenario.markers[0].name.pop_back(); // XML cannot hold it.
    save("a.tmx");
    save("a.tmj");
    QVERIFY(runs("tiled", {"--export-map", "json", "a.tmx", "from-tmx.tmj"}));
    QVERIFY(runs("tiled", {"--export-map", "json", "a.tmj", "from-tmj.tmj"}));
    const QJsonObject map = jsonAt("from-tmx.tmj");
    QCOMPARE(map, jsonAt("from-tmj.tmj"));
    QStringList objects;
    for (const auto& layer : map["layers"].toArray())
        for (const auto& object : layer.toObject().value("objects").toArray())
            objects.push_back(object.toObject().value("type").toString());
    QCOMPARE(objects.join(' '), "room room door rat rat start exit marker");
    QCOMPARE(map["layers"][5]["objects"][2]["name"], "a <key> & \"more\"");
}

void LevelExportTest::aMapTouchedUpInTiledComesBack()
{
    save("a.tmx");
    // A flipped door and an erased cell take the place of floor and rock in the second row.
    QString map = readLevelFile(at("a.tmx")).c_str();
    saveFile(at("a.tmx"), map.replace(QRegularExpression("\n1,3,(3,3,\\d\\d?,3,3,3),\\d\\d?,3,1,"),
                                      "\n1,0,\\1,2147483652,3,1,")
                              .toStdString());
    Level touched = simulation_.world().terrain;
    touched[{1, 1}] = Terrain::Rock;
    touched[{8, 1}] = Terrain::Door;
    for (const auto& [format, name] :
         {std::pair{"tmx", "saved.tmx"}, {"json", "saved.tmj"}, {"json", "saved.json"}}) {
        QVERIFY(runs("tiled", {"--export-map", format, "a.tmx", name}));
        QCOMPARE(openLevel(at(name)).level, touched);
    }
}

void LevelExportTest::aLevelInJsonDoesNotReplaceAMap()
{
    save("a.tmj");
    QVERIFY(QFile::copy(folder_->filePath("a.tmj"), folder_->filePath("tiled.json")));
    QVERIFY(!refusalOf([&] { save("tiled.json"); }).isEmpty());
}

void LevelExportTest::aMapOfVersionOneOpensAndIsMergedInto()
{
    for (const char* name : {"version-1.tmx", "version-1.tmj"}) {
        const std::string old = readLevelFile(std::string(WARREN_SOURCE_DIR "/tests/samples/") + name);
        saveFile(at(name), old);
        QCOMPARE(openLevel(at(name)).level.size(), (Size{24, 16}));
        Settings settings;
        startFrom(settings, openLevel(at(name)));
        Simulation halls(openDesign("dwarf-halls", settings));
        QVERIFY(saveLevel(at(name), halls.floors(), *halls.design(), tilesetPng).empty());
        QCOMPARE(parseTiledMap(readLevelFile(at(name)), at(name)).layers.size(), 6U);
        QCOMPARE(openLevel(at(name)).contents.life.size(), settings.drawn->front().contents.life.size());
    }
}

void LevelExportTest::tilesKeepTheirNumbersAndTheirSize()
{
    const QString picture = folder_->filePath("a.tileset.png");
    const auto tilesetOfMap = [&](const char* name) {
        return parseTiledMap(readLevelFile(at(name)), at(name)).tilesets.at(0);
    };
    Simulation halls(openDesign("dwarf-halls", {.size = Size{20, 20}}));
    for (const int scale : {1, 2}) {
        folder_->remove();
        QVERIFY(QDir().mkpath(folder_->path()));
        save("a.tmx");
        QImage art = QImage(picture).convertToFormat(QImage::Format_ARGB32);
        art = art.scaled(art.size() * scale);
        art.setPixel(art.width() - 1, 0, qRgba(1, 2, 3, 4)); // In a tile that Warren had left blank.
        QVERIFY(art.save(picture));

        // The other notation shares the picture.
        QVERIFY(saveLevel(at("a.tmj"), halls.world(), *halls.design(), tilesetPng)
                    .at(0)
                    .cause.find("tiles are added") != std::string::npos);
        const TiledTileset tileset = tilesetOfMap("a.tmj");
        const QImage grown = QImage(picture).convertToFormat(QImage::Format_ARGB32);
        QCOMPARE(grown.copy(art.rect()), art);
        QCOMPARE(tileset.tileSize, (Size{16 * scale, 16 * scale}));
        QCOMPARE(tileset.imageSize, (Size{grown.width(), grown.height()}));
        QCOMPARE(tileset.tiles.at(4).type, "moss");
        QCOMPARE(tileset.tiles.at(5).type, "rat");
        QVERIFY(!tileset.tiles.contains(7));
        QCOMPARE(tileset.tiles.size(), 5 + halls.design()->species.size() + kPartJoints.size());
        QVERIFY(tileset.tiles.rbegin()->first < kTilesetColumns * grown.height() / (16 * scale));
        QCOMPARE(openLevel(at("a.tmj")).level, halls.world().terrain);

        save("a.tmx");
        QCOMPARE(QImage(picture).convertToFormat(QImage::Format_ARGB32), grown);
        QCOMPARE(tilesetOfMap("a.tmx").tiles.size(), tileset.tiles.size());
    }
    QVERIFY(QImage(100, 16, QImage::Format_Mono).save(picture));
    QVERIFY(refusalOf([&] { save("a.tmx"); }).contains("100x16"));
}

void LevelExportTest::mapsHaveWhatOtherReadersNeed()
{
    simulation_.reseed(UINT64_MAX);
    for (const char* name : {"12:30.tmx", "12:30.tmj", "12:30.json"})
        save(name);
    const QString tmx = readLevelFile(at("12:30.tmx")).c_str();
    QVERIFY(tmx.contains(" tiledversion=\"") && tmx.contains(" infinite=\"0\""));
    QVERIFY(tmx.contains("source=\"./12:30.tileset.png\""));
    QVERIFY(jsonAt("12:30.tmj")["tiledversion"].isString());
    QCOMPARE(jsonAt("12:30.json")["seed"], "18446744073709551615");
}

void LevelExportTest::aMapOfAMillionCreaturesComesBack()
{
    Simulation crowd(
        designFrom("{size: 1000x1000, level: open, species: [{name: ant}], start: [{release: ant, "
                   "count: 1000000}]}"));
    QVERIFY(saveLevel(at("a.tmj"), crowd.world(), *crowd.design(), tilesetPng).empty());
    QCOMPARE(openLevel(at("a.tmj")).level, crowd.world().terrain);
}

} // namespace

WARREN_TEST(LevelExportTest)
#include "level_export_test.moc"
