// Kinds of terrain, objects and floors, out to each format and back.
#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/formats/level_files.h"
#include "core/formats/level_text.h"
#include "core/saving/scenario_text.h"
#include "core/sim/simulation.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace warren;
using namespace warren::test;

namespace {

constexpr const char* kTwoFloors = R"(
name: keep
terrains: [water, {terrain: tar, like: floor, sign: '"'}]
vaults: [{vault: nook, map: "E."}]
species: [{name: rat, kind: creature}, {name: moss, kind: plant}]
floors:
  - name: top <1>
    level: |
      XXXXXXXXXXX
      X...#...~_X
      X...+...##X
      X..."..>##X
      XXXXXXXXXXX
    markers: {start: [1, 1], well: [2, 1]}
    start:
      - {place: chest, at: [5, 1], properties: {gold: 20, weight: 1.5, locked: true, code: "007", big: 5000000000}}
      - {release: rat, at: [1, 3]}
      - {release: moss, at: [2, 3]}
  - name: cellar
    level: |
      ###########
      #.........#
      #.........#
      #......<..#
      ###########
    start: [{vault: nook, at: [3, 2], as_drawn: true}]
)";

std::string noPicture(const Design& /*design*/, const TilesetLayout& /*layout*/, std::string_view /*old*/)
{
    return "as long as the end of a PNG";
}

QJsonValue parsedJson(const QString& text)
{
    return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().at(0);
}

/// Without the types of properties, which only Tiled's maps give back.
QStringList linesOf(std::span<const Layout> floors)
{
    QStringList lines;
    for (const Layout& floor : floors) {
        lines << QString::fromStdString(levelText(floor.level));
        for (const Object& object : floor.objects) {
            const Rect area = areaOf(object);
            lines << QString::asprintf("%s %s %d,%d %dx%d", object.type.c_str(),
                                       std::string(object["name"]).c_str(), area.x, area.y, area.width,
                                       area.height);
        }
        for (const Point cell : floor.down)
            lines << QString("down %1,%2").arg(cell.x).arg(cell.y);
        for (const Point cell : floor.up)
            lines << QString("up %1,%2").arg(cell.x).arg(cell.y);
    }
    return lines;
}

struct Keep {
    Folder folder;
    Simulation simulation{openDesign(folder.write("keep.yaml", kTwoFloors))};

    Warnings save(const char* name, std::optional<int> floor = {})
    {
        return saveLevel(folder.path(name), simulation.floors(), *simulation.design(), noPicture, floor);
    }
    std::vector<Layout> open(const char* name) const
    {
        Warnings warnings;
        return openSite(folder.path(name), {}, warnings).layouts;
    }
    std::vector<Layout> layouts() { return layoutsOf(simulation.floors(), *simulation.design()); }
};

QString startOf(const DesignPtr& design)
{
    return QString::fromStdString(levelText(Simulation(design).world(), *design));
}

class DungeonFilesTest : public QObject {
    Q_OBJECT

private slots:
    void textHasEachSign()
    {
        Keep keep;
        QVERIFY(keep.save("a.txt").empty() && keep.save("b.txt", 1).empty() && keep.save("a.map").empty());
        QCOMPARE(keep.folder.read("a.txt"),
                 "###########\n#...#...~_#\n#...+...###\n#...\"..>###\n###########\n");
        QVERIFY(keep.folder.read("b.txt").contains("#......<..#"));
        QVERIFY(keep.folder.read("a.map").contains("@...@...@@@\n@.......@@@\n@.......@@@\n"));
        QCOMPARE(keep.open("b.txt").at(0).up, (std::vector<Point>{{7, 3}}));
        QVERIFY(refusalOf([&] { keep.open("a.txt"); }).contains("a.txt:4:5: '\"' is not a cell"));
    }

    void jsonHasAllThatAGameNeeds()
    {
        Keep keep;
        keep.save("a.json");
        const QJsonValue dungeon = parsedJson(keep.folder.read("a.json"));
        QCOMPARE(dungeon["start"], parsedJson(R"({"floor": 1, "x": 1, "y": 1})"));
        QCOMPARE(dungeon["exit"], parsedJson(R"({"floor": 2, "x": 1, "y": 1})"));
        const QJsonValue top = dungeon["floors"][0];
        QCOMPARE(top["name"], "top <1>");
        QCOMPARE(top["exit"], parsedJson(R"({"x": 7, "y": 3})"));
        QCOMPARE(top["legend"].toObject().keys().join(""), "\"#+.>_~");
        QCOMPARE(top["legend"]["~"], parsedJson(R"({"name": "water", "like": "gap"})"));
        QCOMPARE(top["objects"][1], parsedJson(R"({"type": "well", "x": 2, "y": 1, "properties": {}})"));
        QCOMPARE(
            top["objects"][2]["properties"],
            parsedJson(R"({"gold": 20, "weight": 1.5, "locked": true, "code": "007", "big": 5000000000})"));
        QCOMPARE(top["creatures"], parsedJson(R"([{"species": "rat", "x": 1, "y": 3}])"));
        QCOMPARE(top["plants"], parsedJson(R"([{"species": "moss", "x": 2, "y": 3}])"));
        QCOMPARE(dungeon["floors"][1]["objects"][0]["properties"],
                 parsedJson(R"({"name": "nook", "width": 2, "height": 1})"));
        keep.save("b.json", 1);
        QCOMPARE(parsedJson(keep.folder.read("b.json")), dungeon["floors"][1]);
    }

    void theGraphHasAnEdgeForEachOpening()
    {
        const Folder folder;
        Simulation simulation(openDesign(folder.write("a.yaml", "level: |\n"
                                                                "  ...+...#.\n"
                                                                "  ...+...#.\n"
                                                                "  ...#...##\n"
                                                                "  .#####.##\n"
                                                                "  .......##\n")));
        QVERIFY(
            saveLevel(folder.path("a.json"), simulation.floors(), *simulation.design(), noPicture).empty());
        const QJsonValue graph = parsedJson(folder.read("a.json"))["graph"];
        QStringList parts;
        for (const QJsonValue node : graph["nodes"].toArray())
            parts << node["type"].toString() + QString::number(node["area"].toInt());
        for (const QJsonValue edge : graph["edges"].toArray())
            parts << QString("%1%2%3")
                         .arg(edge["from"].toInt())
                         .arg(edge["door"].toBool() ? '+' : '-')
                         .arg(edge["to"].toInt());
        QCOMPARE(parts.join(' '), "room9 room9 corridor2 corridor2 corridor9 1+2 0+2 0-4 1-4");
    }

    void everyFloorComesBack()
    {
        Keep keep;
        for (const auto& [saved, opened] : {std::pair("a.json", "a.json"),
                                            {"b.world", "b.world"},
                                            {"c.tmx", "c.world"},
                                            {"d.tmj", "d.world"}}) {
            QVERIFY(keep.save(saved).empty());
            QCOMPARE(linesOf(keep.open(opened)), linesOf(keep.layouts()));
        }
        for (const char* first : {"b-floor-1.tmx", "c.tmx", "d.tmj"})
            QCOMPARE(keep.open(first).at(0).objects, keep.layouts()[0].objects);
        QCOMPARE(keep.folder.names().filter("tileset").size(), 3);
        keep.save("e.tmx", 1);
        QCOMPARE(keep.folder.names().filter(QRegularExpression("^e")).size(), 2);
        QCOMPARE(keep.open("e.tmx").at(0).level, keep.layouts()[1].level);
    }

    void aFloorThatCannotBeMergedStopsAll()
    {
        for (const char* name : {"a-floor-2.tmx", "a.world"}) {
            Keep keep;
            keep.save("a.tmx");
            const QString first = keep.folder.read("a.tmx");
            keep.folder.write(name, keep.folder.read(name).left(90).toStdString());
            keep.simulation.step();
            QVERIFY(refusalOf([&] { keep.save("a.tmx"); }).contains(name));
            QCOMPARE(keep.folder.read("a.tmx"), first);
        }
    }

    void anImportSurvivesSavingAsAScenario()
    {
        Keep keep;
        for (const char* name : {"a.world", "a.json"}) {
            keep.save(name);
            const std::string path = keep.folder.path(name);
            const DesignPtr plain = keep.simulation.design();
            ImportedFloors file = parseImport(readLevelFile(path), path);
            file.floors[0].contents.markers.at(0).cell = {3, 3};
            Settings settings;
            startFrom(settings, file.floors, plain->scenario, path);
            const DesignPtr imported = restoreDesign(plain->sources, settings);
            Simulation first(imported);
            Simulation saved(openDesign(keep.folder.write("saved.yaml", bundledDesign(*imported))));
            QCOMPARE(linesOf(layoutsOf(saved.floors(), *saved.design())),
                     linesOf(layoutsOf(first.floors(), *imported)));
            QCOMPARE(objectsOf(saved.world(), *saved.design()).at(0), (Object{"start", {3, 3}}));
            QCOMPARE(saved.world()[kObjects].size(), 1U);
            QCOMPARE(saved.creatures(), 1);
        }
    }

    void stairsStayTheEndsOfAnEditedMap()
    {
        Keep keep;
        keep.save("a.tmx", 0);
        keep.folder.write("a.tmx", keep.folder.read("a.tmx").replace("top", "roof").toStdString());
        QCOMPARE(keep.open("a.tmx").at(0).objects, keep.layouts()[0].objects);
    }

    void tilesOfKindsKeepTheirNumbers()
    {
        const Folder folder;
        for (const std::string terrains : {"[water]", "[lava, water]"}) {
            Simulation simulation(
                openDesign(folder.write("a.yaml", "level: \"~~~\\n...\\n...\"\nterrains: " + terrains)));
            QVERIFY(saveLevel(folder.path("a.tmx"), simulation.floors(), *simulation.design(), noPicture)
                        .empty());
            QVERIFY(folder.read("a.tmx").contains("\n6,6,6,\n3,3,3,"));
        }
        QVERIFY(folder.read("a.tmx").contains(R"(<tile id="56" type="lava">)"));
    }

    void aRunTakesKindsByNameOrElseTheirClass()
    {
        Keep keep;
        for (const std::string name : {"a.json", "a.tmx", "a.tmj"}) {
            keep.save(name.c_str(), 0);
            const DesignPtr design = openDesign(keep.folder.write(
                "next.yaml", "terrains: [{terrain: tar, like: floor, sign: t}]\nlevel: " + name));
            QCOMPARE(startOf(design), "###########\n#...#...__#\n#...+...###\n#...t...###\n###########\n");
            QVERIFY(design->warnings.at(0).cause.starts_with("the level's 'water' is not among"));
        }
    }

    void aDesignsSignComesBeforeAShippedOne()
    {
        const Folder folder;
        folder.write("a.txt", "<~_\r\n. .\r\n..>\r\n");
        QCOMPARE(startOf(openDesign(folder.write("a.yaml", "level: a.txt"))), ".__\n.#.\n...\n");
        const DesignPtr design = openDesign(
            folder.write("a.yaml", "level: a.txt\nterrains: [{terrain: sand, like: floor, sign: '~'}]"));
        QCOMPARE(startOf(design), ".~_\n.#.\n...\n");
        QCOMPARE((*design->scenario.level)[(Point{1, 0})], Terrain::Floor);
        QVERIFY(saveLevel(folder.path("b.txt"), Simulation(design).floors(), *design, noPicture)
                    .at(0)
                    .cause.find("shipped water") != std::string::npos);
    }

    void badFilesAreRefusedWithTheirCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString cells = R"("cells": ["...", "...", "..."])";
        QTest::newRow("class") << "a.json"
                               << "{" + cells + R"(, "legend": {"q": {"name": "tar", "like": "gapp"}}})"
                               << "did you mean 'gap'";
        QTest::newRow("sign") << "a.json"
                              << "{" + cells + R"(, "legend": {"qq": {"name": "tar", "like": "gap"}}})"
                              << "one character";
        QTest::newRow("object") << "a.json" << "{" + cells + R"(, "objects": [{"type": "key"}]})"
                                << "whole numbers for x and y";
        QTest::newRow("sizes") << "a.json"
                               << "{\"floors\": [{" + cells + R"(}, {"cells": ["....", "....", "...."]}]})"
                               << "floor 2 is 4x3";
        QTest::newRow("no maps") << "a.world" << R"({"patterns": []})" << "under 'maps'";
        QTest::newRow("lost map") << "a.world" << R"({"maps": [{"fileName": "b.tmx"}]})" << "no map 'b.tmx'";
    }

    void badFilesAreRefusedWithTheirCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        const Folder folder;
        Warnings warnings;
        const QString refusal =
            refusalOf([&] { openSite(folder.write(name.toStdString(), text.toStdString()), {}, warnings); });
        QVERIFY2(refusal.contains(name) && refusal.contains(cause), qPrintable(refusal));
    }
};

} // namespace

WARREN_TEST(DungeonFilesTest)
#include "dungeon_files_test.moc"
