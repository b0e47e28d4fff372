// The user's tileset: its reader, the autotiler against the rule as the manual states it, and Tiled maps.
#include "core/design/design_files.h"
#include "core/design/imported_level.h"
#include "core/design/scenery.h"
#include "core/design/species_set.h"
#include "core/design/tileset_edit.h"
#include "core/engine/layers.h"
#include "core/formats/art/autotiler.h"
#include "core/formats/level_files.h"
#include "core/formats/merging/tree.h"
#include "core/formats/tiled/own_layers.h"
#include "core/io/disk.h"
#include "core/saving/scenario_text.h"
#include "core/saving/snapshot.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <random>
#include <set>

namespace {

using namespace warren;
using namespace warren::test;

using Colours = std::array<int, 8>;
constexpr std::array<Point, 8> kAround{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

template <class T>
T present(const std::optional<T>& value)
{
    if (!value)
        throw std::bad_optional_access();
    return *value;
}

/// Only the chunks that core looks at.
std::string blankPng(int width, int height)
{
    const auto big = [](std::uint64_t number) {
        return std::string{char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
    };
    const auto chunk = [&](const std::string& text) {
        return big(text.size() - 4) + text +
               big(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
    };
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR" + big(width) + big(height) + "12345") + chunk("IEND");
}

std::string paintBlank(const Design&, const TilesetLayout& layout, std::string_view)
{
    return blankPng(layout.pixels().width, layout.pixels().height);
}

/// Every tile that colour 1 needs, with `other` elsewhere.
std::vector<Colours> wholeSet(const std::string& type, int other)
{
    std::vector<Colours> tiles;
    for (int bits = 0; bits < 256; ++bits) {
        Colours colours{};
        bool belongs = true;
        for (int place = 0; place < 8; ++place) {
            const auto has = [&](int at) { return (bits >> at % 8 & 1) != 0; };
            const bool isUsed = type == "mixed" || (type == "corner") == (place % 2 == 1);
            colours[place] = has(place) ? 1 : isUsed ? other : 0;
            belongs &= !has(place) ||
                       (isUsed && (type != "mixed" || place % 2 == 0 || (has(place - 1) && has(place + 1))));
        }
        if (belongs)
            tiles.push_back(colours);
    }
    return tiles;
}

constexpr int kFloorTile = 60; // And the next, three times as often.

std::string tilesetText(const std::string& type, const std::vector<Colours>& tiles, const std::string& first,
                        const std::string& more = {})
{
    std::string text =
        "<tileset name='t' tilewidth='10' tileheight='10' margin='1' spacing='2' tilecount='64'>"
        "<image source='t.png' width='96' height='96'/>" +
        more;
    for (const int id : {kFloorTile, kFloorTile + 1})
        text += fmt::format("<tile id='{}' probability='{}'><properties><property name='warren' "
                            "value='floor'/></properties></tile>",
                            id, id == kFloorTile ? 1 : 3);
    text += fmt::format(
        "<wangsets><wangset name='s' type='{}'><wangcolor name='{}'/><wangcolor name='Floor'/>", type, first);
    for (int id = 0; const Colours& colours : tiles)
        text += fmt::format("<wangtile tileid='{}' wangid='{}'/>", id++, fmt::join(colours, ","));
    return text + "</wangset></wangsets></tileset>";
}

/// A level of noise, with every class and with kinds that have no art.
struct Cave {
    explicit Cave(const std::string& tileset, const std::string& more = {})
    {
        folder.write("art/t.png", blankPng(96, 96));
        folder.write("art/t.tsx", tileset);
        std::string text = "tileset: art/t.tsx\nterrains: [{terrain: tin, like: rock, sign: t}, {terrain: "
                           "tar, like: gap, sign: r}]\n" +
                           more + "level: |\n";
        std::minstd_rand random(5);
        for (int y = 0; y < 40; ++y) {
            text += "  ";
            for (int x = 0; x < 50; ++x)
                text += x < 6 && y < 6 ? '#' : "##########Xt......+r"[random() % 20];
            text += '\n';
        }
        design = openDesign(folder.write("cave.yaml", text));
        world = Simulation(design, 1).world();
    }

    Autotiler tiler() const { return present(autotilerFor(*design)); }
    bool isWallAt(Point cell) const { return isWall(world.terrain.valueOr(cell, Terrain::Rock)); }
    bool isWallNear(Point cell) const
    {
        return isWallAt({std::clamp(cell.x, 0, 49), std::clamp(cell.y, 0, 39)});
    }

    std::string save(const std::string& name) const
    {
        warnings = saveLevel(folder.path(name), world, *design, paintBlank);
        return folder.path(name);
    }

    void startOn(const std::string& path)
    {
        Settings settings;
        startFrom(settings, openLevel(path, {}, signsOf(*design)));
        design = openDesign(folder.path("cave.yaml"), settings);
        world = Simulation(design, 1).world();
    }

    /// The cells whose terrain a map does not give back.
    std::vector<Point> changesIn(const std::string& path) const
    {
        const LevelFile file = openLevel(path, {}, signsOf(*design));
        Settings settings;
        startFrom(settings, file);
        const World read = Simulation(openDesign(folder.path("cave.yaml"), settings), 1).world();
        std::vector<Point> changes;
        forEachCell(wholeOf(world.size()), [&](Point cell) {
            if (surfaceAt(read, cell) != surfaceAt(world, cell))
                changes.push_back(cell);
        });
        return changes;
    }

    Folder folder;
    DesignPtr design;
    World world;
    mutable Warnings warnings;
};

Colours shownBy(const std::vector<Colours>& tiles, ChosenTile tile)
{
    Colours shown{};
    for (int place = 0; place < 8; ++place) {
        Point to = kAround[place];
        to = (tile.flips & ChosenTile::kSwapped) != 0 ? Point{to.y, to.x} : to;
        to = {(tile.flips & ChosenTile::kFlippedAcross) != 0 ? -to.x : to.x,
              (tile.flips & ChosenTile::kFlippedDown) != 0 ? -to.y : to.y};
        shown[std::ranges::find(kAround, to) - kAround.begin()] = tiles.at(tile.id)[place];
    }
    return shown;
}

int breachesOf(const Cave& cave, const std::string& type, const std::vector<Colours>& tiles)
{
    const Autotiler tiler = cave.tiler();
    int breaches = 0;
    forEachCell(wholeOf(cave.world.size()), [&](Point cell) {
        if (type != "corner" && !cave.isWallAt(cell))
            return;
        const ChosenTile tile = tiler.tileAt(1, surroundingsOf(cave.world, cell), cell, 1);
        const Colours shown = tile.id < 0 ? Colours{} : shownBy(tiles, tile);
        for (int place = 0; place < 8; ++place) {
            const auto has = [&](int at) { return cave.isWallAt(cell + kAround[at % 8]); };
            const Point step{std::min(kAround[place].x, 0), std::min(kAround[place].y, 0)};
            const bool wanted = type == "corner" ? place % 2 == 1 && cave.isWallNear(cell + step)
                                : place % 2 == 0
                                    ? has(place)
                                    : type == "mixed" && has(place - 1) && has(place) && has(place + 1);
            breaches += wanted != (shown[place] == 1);
        }
    });
    return breaches;
}

/// As a stroke in Tiled would.
void paint(const std::string& path, std::string_view layer, Point cell, int id)
{
    std::string text = readFile(path, 1 << 24);
    std::size_t at = text.find('\n', text.find("<data", text.find(fmt::format("name=\"{}\" x=", layer))));
    for (int index = 0; index < cell.y * 50 + cell.x; ++index)
        at = text.find(',', at + 1);
    const int gid = id < 0 ? 0 : parseTiledMap(text, path).tilesets.back().firstGid + id;
    saveFile(path, text.replace(at + 1, text.find(',', at + 1) - at - 1, std::to_string(gid)));
}

std::uint32_t gidAt(const std::string& path, std::string_view layer, Point cell)
{
    const TiledMap map = parseTiledMap(readFile(path, 1 << 24), path);
    return patchOf(*std::ranges::find(map.layers, layer, &TiledLayer::name)).at(cell);
}

void editMap(const std::string& path, const std::function<void(Element&)>& edit)
{
    Element map = treeOfXml(readFile(path, 1 << 24), path);
    edit(map);
    saveFile(path, xmlOfTree(map));
}

/// As Tiled does, just above it.
Element& duplicateLayer(Element& map, std::string_view name)
{
    const auto layer =
        std::ranges::find_if(map.children, [&](const Element& one) { return one["name"] == name; });
    Element& copy = *map.children.insert(layer + 1, Element(*layer));
    setNumber(copy, "id", 100.0 + std::ssize(map.children));
    return copy;
}

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheRuleAndComesBack_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("other");
        for (const char* type : {"mixed", "edge", "corner"})
            for (const int other : {0, 2})
                QTest::addRow("%s %d", type, other) << type << other;
    }

    void followsTheRuleAndComesBack()
    {
        QFETCH(QString, type);
        QFETCH(int, other);
        const std::vector<Colours> tiles = wholeSet(type.toStdString(), other);
        const Cave cave(tilesetText(type.toStdString(), tiles, other == 0 ? "Wall" : "ROCK"));
        QCOMPARE(breachesOf(cave, type.toStdString(), tiles), 0);
        QVERIFY(misfitsIn(cave.world, *cave.design, cave.tiler()).empty());
        QCOMPARE(cave.changesIn(cave.save("a.tmx")).size(), 0);
        QCOMPARE(cave.changesIn(cave.save("a.tmj")).size(), 0);
        QVERIFY(cave.folder.read("a.tmx").contains("source=\"art/t.tsx\""));
    }

    void flipsAndTurnsFillASet()
    {
        const std::vector<Colours> all = wholeSet("mixed", 0);
        std::vector<Colours> few;
        std::set<Colours> covered;
        for (int id = 0; id < std::ssize(all); ++id) {
            if (!covered.contains(all[id]))
                few.push_back(all[id]);
            for (std::uint8_t flips = 0; flips < 8; ++flips)
                covered.insert(shownBy(all, {id, flips}));
        }
        QCOMPARE(few.size(), 14);
        const Cave turned(tilesetText("mixed", few, "rock", "<transformations hflip='1' rotate='1'/>"));
        QCOMPARE(breachesOf(turned, "mixed", few), 0);
        QCOMPARE(turned.changesIn(turned.save("a.tmx")).size(), 0);

        const Cave lacking(tilesetText("mixed", few, "rock"));
        QVERIFY(breachesOf(lacking, "mixed", few) > 0);
        QCOMPARE(lacking.changesIn(lacking.save("a.tmx")).size(), 0);
        QVERIFY(std::ranges::any_of(
            lacking.warnings, [](const Warning& one) { return one.cause.starts_with("no tile fits rock"); }));
    }

    /// Each tile is red where it has rock. Pictures are PPM, which needs no library.
    void tiledDrawsWallsWhereTheyAre()
    {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("tmxrasterizer is not installed");
        const std::vector<Colours> tiles{{0, 2, 0, 2, 0, 2, 0, 2}, {0, 1, 0, 2, 0, 2, 0, 2},
                                         {0, 1, 0, 1, 0, 2, 0, 2}, {0, 1, 0, 2, 0, 1, 0, 2},
                                         {0, 1, 0, 1, 0, 1, 0, 2}, {0, 1, 0, 1, 0, 1, 0, 1}};
        std::string text = tilesetText("corner", tiles, "rock", "<transformations rotate='1'/>");
        const Cave cave(text.replace(text.find("t.png"), 5, "t.ppm"));
        std::string picture = "P6 96 96 255\n";
        forEachCell({-1, -1, 96, 96}, [&](Point pixel) {
            const std::size_t id = pixel.y / 12 * 8 + pixel.x / 12;
            const int place = kCornerPlaces[int{pixel.y % 12 >= 5} * 2 + int{pixel.x % 12 >= 5}];
            picture += id < tiles.size() && tiles[id][place] == 1 ? "z!!" : "!z!";
        });
        cave.folder.write("art/t.ppm", picture);
        for (const char* name : {"a.tmx", "a.tmj"}) {
            const std::string out = cave.folder.path(std::string(name) + ".ppm");
            QCOMPARE(QProcess::execute("env", {"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                               "--hide-layer", "terrain", "--hide-layer", "rooms",
                                               "--hide-layer", "doors", "--hide-layer", "markers",
                                               cave.save(name).c_str(), out.c_str()}),
                     0);
            const std::string header = "P6\n505 405\n255\n";
            const std::string drawn = readFile(out, 1 << 24);
            QVERIFY(drawn.starts_with(header));
            int wrong = 0;
            forEachCell({0, 0, 500, 400}, [&](Point pixel) {
                // The last half cells of doors and gaps are only in the layer that is hidden here.
                if ((pixel.x >= 495 || pixel.y >= 395) &&
                    cave.world.terrain[{pixel.x / 10, pixel.y / 10}] > Terrain::Floor)
                    return;
                wrong += drawn.substr(header.size() + std::size_t{3} * ((pixel.y + 5) * 505 + pixel.x + 5),
                                      3) != (cave.isWallAt({pixel.x / 10, pixel.y / 10}) ? "z!!" : "!z!");
            });
            QCOMPARE(wrong, 0);
        }
    }

    void drawsByProbabilityFromTheSeed()
    {
        const Autotiler tiler = Cave(tilesetText("mixed", wholeSet("mixed", 0), "rock")).tiler();
        int rare = 0;
        int alike = 0;
        forEachCell({0, 0, 100, 100}, [&](Point cell) {
            rare += tiler.tileAt(1, {}, cell, 1).id == kFloorTile;
            alike += tiler.tileAt(1, {}, cell, 1) == tiler.tileAt(1, {}, cell, 2);
        });
        QVERIFY(std::abs(rare - 2500) < 150);
        QVERIFY(std::abs(alike - 6250) < 200);
    }

    void whatIsPaintedIsImportedAndExportedAgain()
    {
        const Cave cave(tilesetText("mixed", wholeSet("mixed", 0), "Stone"),
                        "tileset_colors: {stone: rock}\n");
        const std::string path = cave.save("a.tmx");
        paint(path, "terrain", {2, 2}, kFloorTile);
        paint(path, "terrain", {4, 3}, -1);
        paint(path, "terrain", {1, 1}, 3); // Another tile of rock.
        QVERIFY((cave.changesIn(path) == std::vector<Point>{{2, 2}, {4, 3}}));
        QCOMPARE((openLevel(path).level[{4, 3}]), Terrain::Floor);
        QCOMPARE(cave.changesIn(cave.save("a.tmx")).size(), 0);
        QVERIFY(!cave.folder.read("a.tmx").contains("(yours)"));
    }

    void aCornerThatIsPaintedIsACell()
    {
        const std::vector<Colours> tiles = wholeSet("corner", 2);
        const Cave cave(tilesetText("corner", tiles, "rock"));
        const std::string path = cave.save("a.tmx");
        for (const auto& [cell, place] : {std::pair(Point{2, 2}, 3), {{3, 2}, 5}, {{2, 3}, 1}, {{3, 3}, 7}}) {
            Colours colours{0, 1, 0, 1, 0, 1, 0, 1};
            colours[place] = 2;
            paint(path, "corners", cell, static_cast<int>(std::ranges::find(tiles, colours) - tiles.begin()));
        }
        QVERIFY((cave.changesIn(path) == std::vector<Point>{{2, 2}}));
    }

    void copiesAndMovesOfLayersChangeNoCell()
    {
        for (const std::string type : {"mixed", "corner"}) {
            const Cave cave(tilesetText(type, wholeSet(type, 2), "rock"));
            const std::string path = cave.save("a.tmx");
            editMap(path, [&](Element& map) {
                for (const char* name : {"ground", "terrain", type == "corner" ? "corners" : "cells"})
                    duplicateLayer(map, name);
                Element& background = duplicateLayer(map, "cells");
                removeProperties(background, [](const Element&) { return true; });
                setNumber(background, "visible", 1);
                childOf(background, "data").text = QString("3,").repeated(50 * 40).toStdString();
            });
            QCOMPARE(cave.changesIn(path).size(), 0);
            QCOMPARE(openLevel(path).warnings.size(), 0);
            editMap(path, [](Element& map) {
                forEachLayer(map, [](Element& layer) {
                    setNumber(layer, "offsetx", numberOf(layer, "offsetx") + 10);
                });
            });
            const Level moved = openLevel(path).level;
            forEachCell({0, 0, 48, 40},
                        [&](Point cell) { QCOMPARE((moved[cell + Point{1, 0}]), cave.world.terrain[cell]); });
        }
    }

    void anEnlargedMapGetsRock()
    {
        for (const std::string type : {"mixed", "corner"}) {
            const Cave cave(tilesetText(type, wholeSet(type, 2), "rock"));
            const std::string path = cave.save("a.tmx");
            const TiledMap old = parseTiledMap(readFile(path, 1 << 24), path);
            editMap(path, [&](Element& map) {
                const auto enlarge = [](Element& element) {
                    setNumber(element, "width", 54);
                    setNumber(element, "height", 44);
                };
                enlarge(map);
                std::size_t index = 0;
                forEachLayer(map, [&](Element& layer) {
                    if (const TiledLayer& its = old.layers[index++]; !its.hasObjects) {
                        enlarge(layer);
                        childOf(layer, "data").text = packedTiles(patchOf(its), {-2, -2, 54, 44}, "csv", "");
                    }
                });
            });
            const Level level = openLevel(path).level;
            int wrong = 0;
            forEachCell({0, 0, 54, 44}, [&](Point cell) {
                wrong += level[cell] != cave.world.terrain.valueOr(cell - Point{2, 2}, Terrain::Rock);
            });
            QCOMPARE(wrong, 0);
        }
    }

    void tilesThatWerePickedByHandStay()
    {
        std::vector<Colours> tiles = wholeSet("mixed", 0);
        tiles.push_back({3, 3, 3, 3, 3, 3, 3, 3});
        std::string text = tilesetText(
            "mixed", tiles, "rock",
            "<tile id='62' probability='0'><properties><property name='warren' "
            "value='floor'/></properties></tile>"
            "<tile id='63'><properties><property name='warren' value='chest'/></properties></tile>");
        Cave cave(text.insert(text.find("<wangtile"), "<wangcolor name='Moss'/>"));
        const std::string path = cave.save("a.tmx");
        paint(path, "terrain", {1, 1}, 62);
        paint(path, "terrain", {3, 1}, 47);
        paint(path, "terrain", {3, 3}, 63);
        const auto gids = [&](const char* layerOfOthers) {
            return std::array{gidAt(path, "terrain", {1, 1}), gidAt(path, layerOfOthers, {3, 1}),
                              gidAt(path, layerOfOthers, {3, 3})};
        };
        const auto painted = gids("terrain");
        for (int round = 0; round < 2; ++round) {
            cave.startOn(path);
            cave.save("a.tmx");
            QCOMPARE(gids("terrain (yours)"), painted);
            QVERIFY(!cave.folder.read("a.tmx").contains("(kept)"));
        }
    }

    void aTilesetThatIsRearrangedOrMovedLosesNothing()
    {
        const std::string tileset = tilesetText("mixed", wholeSet("mixed", 0), "rock");
        Cave cave(tileset);
        const std::string path = cave.save("a.tmx");
        cave.folder.write("art/t.tsx", tilesetText("mixed", wholeSet("mixed", 0), "door"));
        QCOMPARE(cave.changesIn(path).size(), 0);

        paint(path, "terrain", {2, 2}, kFloorTile);
        const std::uint32_t painted = gidAt(path, "terrain", {2, 2});
        cave.folder.write("art/t.tsx", tileset);
        QVERIFY(QFile::rename(cave.folder.path("art").c_str(), cave.folder.path("moved").c_str()));
        cave.folder.write("cave.yaml", cave.folder.read("cave.yaml").replace("art/", "moved/").toStdString());
        QVERIFY(openLevel(path).warnings.at(0).cause.starts_with("the tileset 'art/t.tsx' is missing"));
        cave.startOn(path);
        cave.save("a.tmx");
        // The reader passes over a layer with that mark.
        cave.folder.write("a.tmx", cave.folder.read("a.tmx").replace("\"kept\"", "\"\"").toStdString());
        QCOMPARE(gidAt(path, "terrain (kept)", {2, 2}), painted);
        QVERIFY(!cave.folder.read("a.tmx").contains("art/t.tsx"));
    }

    void aCopyOfATilesetFollowsItsOriginal()
    {
        std::vector<Colours> tiles = wholeSet("mixed", 0);
        const Cave cave(tilesetText("mixed", {tiles.begin(), tiles.begin() + 20}, "rock"));
        cave.save("a.tmj");
        cave.folder.write("a.tmj",
                          ' ' + cave.folder.read("a.tmj").replace("\"rooms\"", "\"rooms\" ").toStdString());
        cave.folder.write("art/t.tsx", tilesetText("mixed", tiles, "rock"));
        cave.save("a.tmj");
        QCOMPARE(cave.folder.read("a.tmj").count("wangid"), 47);
    }

    void importsFollowANewName()
    {
        const Folder folder;
        const std::string scenario =
            "species: [{name: rat, kind: creature}]\nterrains: [{terrain: tin, like: rock}]\n";
        const DesignPtr first = openDesign(folder.write(
            "a.yaml", scenario + "start: [{release: rat, count: 2}]\nlevel: |\n  #t##\n  #..#\n  ####\n"));
        QVERIFY(saveLevel(folder.path("a.json"), Simulation(first, 1).world(), *first, paintBlank).empty());
        Settings settings;
        startFrom(settings, openLevel(folder.path("a.json")));
        const DesignPtr imported = openDesign(folder.write("b.yaml", scenario), settings);
        Draft inside(*imported);
        drawImportInside(inside, *imported);
        for (const DesignPtr& design :
             {imported, inside.design(), openDesign(folder.write("c.yaml", scenario + "level: a.json\n"))}) {
            Draft draft(*design);
            renameSpecies(draft, "rat", "vole");
            renameScenery(draft, Source::Kind::Terrain, present(draft.find(Source::Kind::Terrain, "tin")),
                          "zinc");
            const DesignPtr renamed = draft.design();
            const World world = Simulation(renamed, 1).world();
            int creatures = 0;
            forEachCreature(world, [&](SpeciesId, const Creature&) { ++creatures; });
            QCOMPARE(creatures, 2);
            QCOMPARE(renamed->nameOf(surfaceAt(world, {1, 0})), "zinc");
        }
    }

    void aMapFromElsewhereNeedsNoWalls()
    {
        const Folder folder;
        folder.write("t.tsx", tilesetText("mixed", wholeSet("mixed", 2), "Rock"));
        const LevelFile file = openLevel(folder.write(
            "m.tmx",
            "<map orientation='orthogonal' width='3' height='3'><tileset firstgid='1' source='t.tsx'/>"
            "<layer><data encoding='csv'>47,2,47,1,61,1,47,47,47</data></layer></map>"));
        QCOMPARE(std::ranges::count(file.level.cells(), Terrain::Rock), 6);
        QCOMPARE((file.level[{0, 1}]), Terrain::Floor);
    }

    void onlyWallsCollide()
    {
        const Cave cave(tilesetText("mixed", wholeSet("mixed", 0), "rock"));
        cave.save("a.tmx");
        const QString map = cave.folder.read("a.tmx");
        QCOMPARE(map.count("<objectgroup draworder=\"index\">"), 3); // Bedrock, rock and tin.
        QCOMPARE(map.count("\"unity:IsTrigger\" type=\"bool\" value=\"true\""), map.count("<object ") - 3);
        QCOMPARE(map.count("\"godot_node_type\" type=\"string\" value=\"area\""), map.count("<object ") - 3);
    }

    void artChangesNoRunAndFollowsASave()
    {
        const Cave cave(tilesetText("edge", wholeSet("edge", 0), "x"), "tileset_colors: {x: rock}\n");
        QCOMPARE(withTileset(*cave.design, {})->fingerprint, cave.design->fingerprint);
        QVERIFY(scenarioTextFor(*cave.design, cave.folder.path("art/b.yaml"), {})
                    .scenario.starts_with("tileset: t.tsx\n"));
        History run(cave.design);
        saveSnapshot(run, cave.folder.path("art/a.warren"));
        QVERIFY(QFile::remove(cave.folder.path("art/t.tsx").c_str()));
        History history = openSnapshot(cave.folder.path("art/a.warren"));
        QVERIFY(*tilesetChoiceOf(*history.simulation().design()) == *tilesetChoiceOf(*cave.design));
        QVERIFY(refusalOf([&] { cave.save("a.tmx"); }).contains("there is no such tileset"));
        QCOMPARE(cave.folder.names().filter("a.t").size(), 0);
    }

    void readsJsonAndCollections()
    {
        const Folder folder;
        folder.write("a.png", blankPng(8, 12));
        folder.write("b.png", blankPng(24, 40));
        const Tileset set = openTileset(
            folder.write("t.tsj", R"({"tilewidth": 24, "tileheight": 40, "tileoffset": {"x": -1, "y": 2},
            "tiles": [{"id": 0, "image": "a.png", "objectgroup": {"objects": [{"id": 1}]}}, {"id": 4, "image": "b.png"},
                      {"id": 7, "image": "b.png", "x": 8, "width": 8, "height": 12}],
            "wangsets": [{"name": "Rock", "type": "edge", "colors": [{"name": ""}],
                          "wangtiles": [{"tileid": 7, "wangid": [1, 0, 0, 0, 1, 0, 0, 0]}]}]})"));
        QVERIFY((set.tileSize == Size{8, 12} && set.offset == Point{-1, 2} && set.tiles.at(0).collides));
        QVERIFY((present(set.placeOf(7)).area == Rect{8, 0, 8, 12} && !set.placeOf(1)));
        QVERIFY((set.sets.at(0).colours.at(0) == "Rock" &&
                 set.sets[0].tiles.at(7) == TileColours{1, 0, 0, 0, 1}));
    }

    void refusesWhatCannotBeUsed()
    {
        const auto refusal = [](const std::string& tileset, const std::string& picture = blankPng(96, 96)) {
            const Cave cave(tileset);
            cave.folder.write("art/t.png", picture);
            return refusalOf([&] { cave.tiler(); });
        };
        const std::string good = tilesetText("edge", wholeSet("edge", 0), "rock");
        const auto with = [&](const char* from, const char* to) {
            return QString::fromStdString(good).replace(QRegularExpression(from), to).toStdString();
        };
        QCOMPARE(refusal(good), "");
        QVERIFY(refusal(with("warren|rock|Floor", "Moor")).contains("the colours 'Moor' stand for"));
        QVERIFY(refusal(with("t.png", "u.png"))
                    .contains(QRegularExpression("t.tsx:1:\\d+: there is no picture 'u.png'")));
        QVERIFY(refusal(with("wangid='1", "wangid='3")).contains("from 0 to 2"));
        QVERIFY(refusal(good, blankPng(96, 96).substr(0, 40)).contains("damaged"));
        QVERIFY(refusal(good, blankPng(96, 24)).contains("no picture for tile 60"));
        QVERIFY(refusal(good, blankPng(9000, 9000)).contains("too large"));
    }
};

WARREN_TEST(ArtTest)

} // namespace

#include "art_test.moc"
