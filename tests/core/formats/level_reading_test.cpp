#include "core/formats/level_files.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/walls.h"
#include "core/io/disk.h"
#include "tests/support/test.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <fmt/format.h>

using namespace warren;

namespace {

// It comes first because moc cannot read past raw strings.
class LevelReadingTest : public QObject {
    Q_OBJECT

private slots:
    void textAsPeopleSaveIt();
    void badTextNamesThePlace();
    void movingAi();
    void everyEncodingGivesTheSameLevel();
    void anInfiniteMapIsCutToItsTiles();
    void anErasedCellIsRockEvenUnderAPlant();
    void tiledMapsAsEditorsSaveThem();
    void anothersMapNeedsItsWallsNamed();
    void externalTilesetsSayWhatTheirTilesAre();
    void badMapsAreRefused();
    void aLayerLiesWhereTiledDrawsIt();
    void wallsInAHiddenLayerCount();
    void objectsAndGroupsCanBeWalls();
    void whatIsPassedOverIsSaid();
};

std::string levelRead(const std::string& bytes, const std::string& path, std::string_view walls = {})
{
    try {
        return levelText(parseLevel(bytes, path, walls).level, Bedrock::Distinct);
    } catch (const InputError& error) {
        return error.what();
    }
}

#define VERIFY_SAYS(message, part)                                                                           \
    QVERIFY2(QString::fromStdString(message).contains(part), std::string(message).c_str())

const std::string kStones = R"(<tileset firstgid="1" name="stones" tilewidth="8" tileheight="8"/>)";

std::string tmxWith(const std::string& content, const std::string& header = R"(width="3" height="3")")
{
    return "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" " + header + ">\n" + content +
           "</map>\n";
}

std::string tmxLayer(const std::string& data, const std::string& how = R"(encoding="csv")",
                     const std::string& attributes = R"(name="ground")")
{
    return fmt::format("<layer {}><data {}>\n{}\n</data></layer>", attributes, how, data);
}

std::string tmjWith(const std::string& layer, const std::string& tileset = R"("name": "stones")")
{
    return fmt::format(
        R"({{"layers": [{{"type": "tilelayer", "name": "ground", {}}}], "width": 3, "height": 3,)"
        R"("orientation": "orthogonal", "tilesets": [{{"firstgid": 1, {}}}]}})",
        layer, tileset);
}

/// Tile 0 everywhere but in the middle row's last two cells. The first cell has every flip flag.
const std::string kCorridorCsv = "4026531841,1,1,\n1,2,2,\n1,1,1";
const std::string kCorridor = "###\n#..\n###\n";

void LevelReadingTest::textAsPeopleSaveIt()
{
    const std::string clean = "X##\n#.+\n###\n";
    using namespace std::string_literals;
    for (const std::string& text :
         {clean, "X##\r\n#.+\r\n###"s, "X##\r#.+\r###\r"s, "\xEF\xBB\xBF" + clean, "\n \n" + clean + "\n\n",
          "X## \n#.+\t\n###  \n"s, "X\n .+\n#\n"s, "\xFF\xFEX\0#\0#\0\n\0#\0.\0+\0\n\0#\0#\0#\0"s})
        QCOMPARE(levelRead(text, "Höhle.TXT"), clean);
}

void LevelReadingTest::badTextNamesThePlace()
{
    VERIFY_SAYS(levelRead("\n###\n#?#\n###", "a.txt"), "a.txt:3:2: '?' is not a cell");
    VERIFY_SAYS(levelRead("###\n#.\n###", "a.txt"), "a.txt:2:3: this row has 2 cells");
    VERIFY_SAYS(levelRead(" \n", "a.txt"), "empty");
    VERIFY_SAYS(levelRead(std::string(4097, '#') + "\n#\n#", "a.txt"), "4097x3");
}

void LevelReadingTest::movingAi()
{
    QCOMPARE(levelRead("type octile\r\nwidth 4\r\nheight 3\r\nmap\r\n@OTW\r\n.GS@\r\n....\r\n\r\n", "a.MAP"),
             "####\n...#\n....\n");
    VERIFY_SAYS(levelRead("type octile\nheight 4\nwidth 3\nmap\n...\n...\n...\n", "a.map"), "has 3 rows");
    VERIFY_SAYS(levelRead("height 3\nwidth 3\nmap\n...\n..\n...\n", "a.map"), "a.map:5:1: this row has 2");
    VERIFY_SAYS(levelRead("height 3\nwidth 3\nmap\n...\n.x.\n...\n", "a.map"), "a.map:5:2: 'x'");
    VERIFY_SAYS(levelRead("height 99999999999\nwidth 3\nmap\n", "a.map"), "from 3 to 4096");
    VERIFY_SAYS(levelRead("###\n###\n###\n", "a.map"), "starts with");
}

void LevelReadingTest::everyEncodingGivesTheSameLevel()
{
    QCOMPARE(levelRead("\xEF\xBB\xBF\n" + tmxWith(kStones + tmxLayer(kCorridorCsv)), "a.TMX", "0"),
             kCorridor);
    QCOMPARE(levelRead(tmjWith("\"data\" : [" + kCorridorCsv + "]"), "a.tmj", "0"), kCorridor);
    QCOMPARE(levelRead(tmjWith("\"data\":[" + kCorridorCsv + "]"), "a.json", "0"), kCorridor);
    std::string elements;
    for (const int gid : {1, 1, 1, 1, 2, 2, 1, 1, 1})
        elements += fmt::format(R"(<tile gid="{}"/>)", gid);
    QCOMPARE(levelRead(tmxWith(kStones + tmxLayer(elements, "")), "a.tmx", "0"), kCorridor);
    for (const auto& [compression, data] : {std::pair{"", "AQAA8AEAAAABAAAAAQAAAAIAAAACAAAAAQAAAAEAAAABAAAA"},
                                            {"zlib", "eJxjZGD4wMjAwADDTFCMLAYAH+wA/A=="},
                                            {"gzip", "H4sIAAAAAAACA2NkYPjAyMDAAMNMUIwsBgCjgV40JAAAAA=="},
                                            {"zstd", "KLUv/QRYpQAAUAEAAPABAAAAAgEDAMAIyHfCcQHBZ97t"}}) {
        const std::string how = fmt::format(R"(encoding="base64" compression="{}")", compression);
        QCOMPARE(levelRead(tmxWith(kStones + tmxLayer(data, how)), "a.tmx", "0"), kCorridor);
        const std::string layer =
            fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", compression, data);
        QCOMPARE(levelRead(tmjWith(layer), "a.tmj", "0"), kCorridor);
        const std::string small = tmxLayer(data, how, R"(width="2" height="2")");
        VERIFY_SAYS(levelRead(tmxWith(kStones + small), "a.tmx", "0"), "more tiles than its declared size");
        const std::string cut = tmxLayer(std::string(data).substr(0, 20), how);
        VERIFY_SAYS(levelRead(tmxWith(kStones + cut), "a.tmx", "0"), "damaged");
    }
}

void LevelReadingTest::anInfiniteMapIsCutToItsTiles()
{
    const std::string chunks = R"(<chunk x="-2" y="5" width="2" height="3">1,1,1,2,1,1</chunk>)"
                               R"(<chunk x="0" y="5" width="1" height="3">1,2,1</chunk>)";
    QCOMPARE(levelRead(tmxWith(kStones + tmxLayer(chunks), R"(infinite="1")"), "a.tmx", "0"), kCorridor);
    const std::string padded = R"(<chunk x="0" y="0" width="5" height="4">)"
                               "0,0,0,0,0, 0,1,1,1,0, 0,1,2,2,0, 0,1,1,1,0</chunk>";
    QCOMPARE(levelRead(tmxWith(kStones + tmxLayer(padded), R"(infinite="1")"), "a.tmx", "0"), kCorridor);
}

void LevelReadingTest::anErasedCellIsRockEvenUnderAPlant()
{
    const std::string tiles =
        R"(<tileset firstgid="1" name="warren">)"
        R"(<tile id="0"><properties><property name="warren" value="floor"/></properties></tile>)"
        R"(<tile id="1"><properties><property name="warren" value="species"/></properties></tile></tileset>)";
    QCOMPARE(levelRead(tmxWith(tiles + tmxLayer("1,0,2, 1,0,0, 0,0,0") + tmxLayer("2,2,0, 0,0,0, 0,0,0")),
                       "a.tmx"),
             ".#.\n.##\n###\n");
}

void LevelReadingTest::tiledMapsAsEditorsSaveThem()
{
    const std::string tmx =
        R"(<?xml version="1.0" encoding="UTF-8"?><map orientation="orthogonal" width="3" height="3">)" +
        kStones + tmxLayer(kCorridorCsv, R"(encoding="csv")", R"(name="Wände")") + "</map>";
    for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
        const auto saved = [&](const std::string& text) {
            QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
            return QByteArray(encoder(QString::fromStdString(text).replace("\n", "\r\n"))).toStdString();
        };
        QCOMPARE(levelRead(saved(tmx), "a.tmx", "layer:Wände"), "###\n###\n###\n");
        QCOMPARE(levelRead(saved(tmjWith("\"data\": [" + kCorridorCsv + "]")), "a.tmj", "0"), kCorridor);
    }
}

void LevelReadingTest::anothersMapNeedsItsWallsNamed()
{
    const std::string map = tmxWith(
        kStones + R"(<tileset firstgid="9" name="props"/>)" + tmxLayer("1,1,1, 2,2,2, 3,3,0") + "<group>" +
        tmxLayer("0,0,0, 0,9,0, 0,0,0", R"(encoding="csv")", R"(name="solid" visible="0")") + "</group>");
    QVERIFY_THROWS_EXCEPTION(WallsUnknown, parseLevel(map, "a.tmx"));
    VERIFY_SAYS(levelRead(map, "a.tmx"), "stones:0 (3 cells)");
    QCOMPARE(levelRead(map, "a.tmx", "none"), "...\n...\n...\n");
    QCOMPARE(levelRead(map, "a.tmx", "layer:solid, empty"), "...\n.#.\n..#\n");
    QCOMPARE(levelRead(map, "a.tmx", "stones:2-50,stones:0"), "###\n...\n##.\n");
    QCOMPARE(levelRead(map, "a.tmx", "props:0"), "...\n.#.\n...\n");
    VERIFY_SAYS(levelRead(map, "a.tmx", "0"), "write TILESET:0");
    VERIFY_SAYS(levelRead(map, "a.tmx", "layer:sold"), "did you mean 'solid'");
    VERIFY_SAYS(levelRead(map, "a.tmx", "stones:8"), "has no tile 8");
    VERIFY_SAYS(levelRead(map, "a.tmx", "stones:4-1"), "is not a tile id");
}

void LevelReadingTest::externalTilesetsSayWhatTheirTilesAre()
{
    const QTemporaryDir folder;
    const std::string base = folder.path().toStdString() + "/";
    saveFile(
        base + "é.tsx",
        R"(<tileset name="s">)"
        R"(<tile id="0"><properties><property name="warren" value="bedrock"/></properties></tile>)"
        R"(<tile id="1"><properties><property name="warren" value="door"/></properties></tile></tileset>)");
    saveFile(base + "é.tsj",
             R"({"tiles": [{"id": 0, "properties": [{"name": "warren", "value": "bedrock"}]},)"
             R"({"id": 1, "properties": [{"name": "warren", "value": "door"}]}]})");
    const auto mapWith = [&](const std::string& source) {
        return tmxWith(R"(<tileset firstgid="1" source=")" + source + "\"/>" + tmxLayer(kCorridorCsv));
    };
    QCOMPARE(levelRead(mapWith("é.tsx"), base + "a.tmx"), "XXX\nX++\nXXX\n");
    QCOMPARE(levelRead(mapWith("é.tsj"), base + "a.tmx"), "XXX\nX++\nXXX\n");
    VERIFY_SAYS(levelRead(mapWith("gone.tsx"), base + "a.tmx"), "'gone.tsx' is missing");
    QCOMPARE(levelRead(mapWith("gone.tsx"), base + "a.tmx", "0"), kCorridor);
}

void LevelReadingTest::badMapsAreRefused()
{
    const auto says = [](const std::string& map) { return levelRead(map, "a.tmx", "0"); };
    const std::string good = tmxWith(kStones + tmxLayer(kCorridorCsv));
    VERIFY_SAYS(says(R"(<map orientation="hexagonal"/>)"), "hexagonal maps are not supported");
    VERIFY_SAYS(says(tmxWith("", R"(width="4097" height="9")")), "4097x9");
    VERIFY_SAYS(says(tmxWith("", R"(width="9.5" height="9")")), "'width' is '9.5'");
    VERIFY_SAYS(says(tmxWith(kStones)), "no layer of tiles");
    VERIFY_SAYS(says(good.substr(0, good.size() - 20)), "cut short");
    VERIFY_SAYS(says(tmxWith("<layer>")), "a.tmx:3:");
    VERIFY_SAYS(says(""), "is empty");
    std::string manyAttributes;
    for (int number = 0; number < 1000; ++number)
        manyAttributes += fmt::format("a{}='1' ", number);
    VERIFY_SAYS(says(tmxWith("", manyAttributes)), "attributes");
    VERIFY_SAYS(says(tmxWith(kStones + tmxLayer("1,1,1"))), "fewer tiles");
    VERIFY_SAYS(says(tmxWith(kStones + tmxLayer("1,1,1,1,x"))), "at 1,1");
    VERIFY_SAYS(says(tmxWith(kStones + tmxLayer("1,1,1,1,1,1,1,1,9999999"))), "in no tileset");
    VERIFY_SAYS(says(tmxWith(kStones + tmxLayer("1", "", R"(width="9999")"))), "does not fit");
    VERIFY_SAYS(says(R"(<!DOCTYPE map [<!ENTITY a "aa">]><map/>)"), "entities");
    VERIFY_SAYS(says(tmxWith(QByteArray("<group>").repeated(5000).toStdString())), "nested");
    const std::string layers = QByteArray::fromStdString(tmxLayer("")).repeated(9).toStdString();
    VERIFY_SAYS(says(tmxWith(kStones + layers, R"(width="4096" height="4096")")), "the limit is");
    VERIFY_SAYS(levelRead(tmjWith(R"("data": [1, -1])"), "a.tmj"), "other than a tile's number");
    VERIFY_SAYS(levelRead("{\"data\": [1,\n2],\n oops}", "a.tmj"), "a.tmj:3:");
    VERIFY_SAYS(levelRead("{\"data\": [], \"a\": {\"data\": [1,\n22,\n3]},\n\n   oops}", "a.tmj"),
                "a.tmj:5:");
    VERIFY_SAYS(levelRead(std::string(5000, '['), "a.tmj"), "not valid JSON");
    VERIFY_SAYS(levelRead(R"({"cells": [1]})", "a.json"), "a string for each row");
}

const std::string kFloorAndRock =
    R"(<tileset firstgid="1" name="t, u">)"
    R"(<tile id="0"><properties><property name="warren" value="floor"/></properties></tile>)"
    R"(<tile id="1"><properties><property name="warren" value="rock"/></properties></tile></tileset>)";
const std::string kFourByThree = R"(width="4" height="3" tilewidth="16" tileheight="16")";

std::string csvLayer(const std::string& attributes, const std::string& data)
{
    return tmxLayer(data, R"(encoding="csv")", attributes);
}

std::string floorUnder(const std::string& more)
{
    return tmxWith(kFloorAndRock + tmxLayer("1,1,1,1, 1,1,1,1, 1,1,1,1") + more, kFourByThree);
}

std::string warningsOf(const std::string& bytes, const std::string& path, std::string_view walls = {})
{
    std::string all;
    for (const Warning& warning : parseLevel(bytes, path, walls).warnings)
        all += warning.text() + '\n';
    return all;
}

void LevelReadingTest::aLayerLiesWhereTiledDrawsIt()
{
    const std::string wall = "2,0,0,0, 2,0,0,0, 0,0,0,0";
    const std::string moved = floorUnder(csvLayer(R"(offsetx="32")", wall));
    QCOMPARE(levelRead(moved, "a.tmx"), "..#.\n..#.\n....\n");
    QCOMPARE(levelRead(moved, "a.xml"), "..#.\n..#.\n....\n");
    QCOMPARE(warningsOf(moved, "a.tmx"), "");
    const std::string grouped =
        R"(<group offsetx="48" offsety="16">)" + csvLayer(R"(offsetx="-32")", wall) + "</group>";
    QCOMPARE(levelRead(floorUnder(grouped), "a.tmx"), "....\n.#..\n.#..\n");
    QCOMPARE(levelRead(tmjWith(R"("offsety": 1, "data": [1,1,1, 2,2,2, 2,2,2])"), "a.tmj", "0"),
             "...\n###\n...\n");
    VERIFY_SAYS(warningsOf(floorUnder(csvLayer(R"(offsetx="3")", wall)), "a.tmx"), "part of a tile");
    VERIFY_SAYS(warningsOf(floorUnder(csvLayer(R"(offsety="-16")", wall)), "a.tmx"),
                "1 of its tiles off the map");
}

void LevelReadingTest::wallsInAHiddenLayerCount()
{
    const std::string hidden = csvLayer(R"(visible="0")", "2,0,0,1, 2,0,0,1, 2,0,0,1");
    const std::string shown = tmxLayer("1,1,1,2, 1,1,1,2, 1,1,1,2");
    for (const std::string& layers : {hidden + shown, shown + hidden})
        QCOMPARE(levelRead(tmxWith(kFloorAndRock + layers, kFourByThree), "a.tmx"), "#..#\n#..#\n#..#\n");
}

void LevelReadingTest::objectsAndGroupsCanBeWalls()
{
    const std::string map = floorUnder(
        R"(<group name="solid"><objectgroup name="boxes, large"><object x="0" y="0" width="32" height="16"/>)"
        R"(</objectgroup><objectgroup name="slope" offsety="16">)"
        R"(<object x="64" y="0"><polygon points="0,0 0,32 -40,32"/></object></objectgroup></group>)"
        R"(<objectgroup name="turned"><object x="16" y="0" width="48" height="16" rotation="90"/></objectgroup>)"
        R"(<objectgroup name="others"><object gid="2" x="16" y="16" width="16" height="16"/>)"
        R"(<object x="0" y="40"><polyline points="0,0 30,0"/></object><object x="9" y="9"><point/></object>)"
        R"(<object x="48" y="16" width="16" height="16"><ellipse/></object></objectgroup>)");
    QCOMPARE(levelRead(map, "a.tmx", "layer:boxes, large"), "##..\n....\n....\n");
    QCOMPARE(levelRead(map, "a.tmx", "layer:slope,layer:boxes, large, t, u:1"), "##..\n...#\n..##\n");
    QCOMPARE(levelRead(map, "a.tmx", "layer:solid"), "##..\n...#\n..##\n");
    QCOMPARE(levelRead(map, "a.tmx", "layer:turned"), "#...\n#...\n#...\n");
    QCOMPARE(levelRead(map, "a.tmx", "layer:others"), ".#..\n...#\n##..\n");
    VERIFY_SAYS(warningsOf(map, "a.tmx", "layer:others"), "1 of the objects in the layer 'others' cover");

    const std::string json =
        R"({"orientation": "orthogonal", "width": 3, "height": 3, "tilewidth": 8, "tileheight": 8, "layers": [)"
        R"({"layers": [{"objects": [{"x": 0, "y": 0, "width": 8, "height": 8}, {"x": 8, "y": 8, "polygon": )"
        R"([{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 8}, {"x": 0, "y": 8}]}], "name": "a", )"
        R"("type": "objectgroup"}], "name": "all", "type": "group"}]})";
    QCOMPARE(levelRead(json, "a.tmj", "layer:all"), "#..\n.##\n...\n");
    VERIFY_SAYS(levelRead(json, "a.tmj"), "layer:a");
}

void LevelReadingTest::whatIsPassedOverIsSaid()
{
    VERIFY_SAYS(
        warningsOf(floorUnder(R"(<objectgroup name="loot"><object x="1" y="1"/></objectgroup>)"), "a.tmx"),
        "the objects in 'loot' are passed over");
    VERIFY_SAYS(warningsOf(kCorridor, "a.txt", "0"), "--walls is passed over");
}

} // namespace

WARREN_TEST(LevelReadingTest)
#include "level_reading_test.moc"
