// Export, work on the map as Tiled lets one, import, and export again.
#include "tests/support/drawn_tileset.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QStandardPaths>

using namespace warren::test;

namespace {

constexpr const char* kCrypt = R"(
name: crypt
ticks: 3
terrains: [water]
vaults: [{vault: nook, map: "E."}]
species: [{name: rat, kind: creature}, {name: moss, kind: plant}]
level: |
  XXXXXXXXXXXX
  X....#....~X
  X....+.....X
  X....#.....X
  X##########X
  XXXXXXXXXXXX
start: [{release: rat, count: 2}, {release: moss, count: 3}]
events:
  - at: 2
    do: [{place: chest, at: [7, 1], properties: {gold: 20, locked: true, code: "007"}}]
)";

constexpr const char* kPit = R"(
name: pit
ticks: 2
species: [{name: rat, kind: creature}, {name: mole, kind: creature}]
size: 12x9
floors: [{level: open}, {level: open}]
start: [{release: rat, count: 2}, {release: mole, count: 1}]
events: [{at: 1, do: [{remove: mole}, {stairs: 1}, {place: chest, count: 2}]}]
)";

/// A tileset, and a group with a tile layer, a shape and a tile object that points at the start.
constexpr const char* kUsersPart = R"(
<tileset firstgid="500" name="mine" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="mine.png" width="32" height="16"/>
 <tile id="0"><animation><frame tileid="0" duration="90"/><frame tileid="1" duration="90"/></animation></tile></tileset>
<group id="50" name="mine"><layer id="51" name="terrain" width="12" height="6"><data encoding="csv">500,2147484149,0,0,0,0,0,0,0,0,0,0%1</data></layer>
<objectgroup id="52" name="objects"><object id="900" type="trap" x="20.5" y="20"><polygon points="0,0 8,0 8,8.5"/></object>
<object id="901" gid="501" x="32" y="32" width="16" height="16"><properties><property name="note">two
lines</property><property name="tint" type="color" value="#ff102030"/></properties></object></objectgroup></group></map>)";

struct Trip {
    Folder folder;

    explicit Trip(const char* scenario = kCrypt)
    {
        folder.write("a.yaml", scenario);
        QImage tiles(32, 16, QImage::Format_RGB32);
        tiles.fill(Qt::magenta);
        QPainter(&tiles).fillRect(16, 0, 16, 16, Qt::cyan);
        tiles.save(QString::fromStdString(folder.path("mine.png")));
    }

    /// What it says on standard error, after any status but 0.
    QString run(const QString& arguments) const
    {
        const Finished done = warrenIn(folder, "run a.yaml " + arguments);
        return (done.status == 0 ? "" : QString::number(done.status) + ' ') + done.err;
    }
    void edit(const char* name, const QString& pattern, const QString& to) const
    {
        QString text = folder.read(name);
        const QRegularExpressionMatch found = QRegularExpression(pattern).match(text);
        QVERIFY2(found.hasMatch(), qPrintable(pattern));
        folder.write(name, text.replace(found.capturedStart(), found.capturedLength(), to).toStdString());
    }
    void addUsersPart(const char* name) const
    {
        edit(name, "</map>", QString(kUsersPart).arg(QString(",0").repeated(60)));
    }
    void moveStart(const char* name) const
    {
        edit(name, R"(type="start" x="\d+" y="\d+")", R"(type="start" x="35" y="30")");
    }
    QJsonObject json(const char* name) const
    {
        return QJsonDocument::fromJson(folder.read(name).toUtf8()).object();
    }
    int tiled(const QString& script) const
    {
        return shellIn(folder, "export QT_QPA_PLATFORM=offscreen; " + script).status;
    }
    QImage picture(const char* name) const { return QImage(QString::fromStdString(folder.path(name))); }
    QStringList layersOf(const char* name) const
    {
        QStringList names;
        for (const auto& found :
             QRegularExpression("<(?:layer|objectgroup) [^>]*?name=\"(.*?)\"").globalMatch(folder.read(name)))
            names << found.captured(1);
        return names;
    }
};

QJsonObject withoutTick(QJsonObject level)
{
    level.remove("tick");
    return level;
}

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void allThatWarrenWroteComesBackOnce()
    {
        for (const char* scenario : {kCrypt, kPit}) {
            const Trip trip(scenario);
            QVERIFY(!trip.run("--out a.json --out b.tmx --out c.tmj --out d.world").startsWith('2'));
            for (const QString name : {"a.json", scenario == kPit ? "b.world" : "b.tmx",
                                       scenario == kPit ? "c.world" : "c.tmj", "d.world"}) {
                QCOMPARE(trip.run("--level " + name + " --out back.json --out back.warren"), "");
                QCOMPARE(trip.json("back.json"), trip.json("a.json"));
                trip.run("--level " + name + " --ticks 0 --out start.json");
                QVERIFY(!trip.folder.read("start.json").contains("mole"));
                QCOMPARE(warrenIn(trip.folder, "run back.warren --ticks 0 --out again.json").err, "");
                QCOMPARE(withoutTick(trip.json("again.json")), withoutTick(trip.json("a.json")));
            }
        }
    }

    void speciesThatOneSideLacks()
    {
        const Trip trip;
        trip.run("--without moss --out a.tmx");
        trip.edit("a.tmx", R"(type="rat" x)", R"(type="wolf" x)");
        QVERIFY(trip.run("--level a.tmx --out b.json")
                    .contains("the level's 'wolf' is not among the scenario's species"));
        QCOMPARE(trip.json("b.json")["creatures"].toArray().size(), 1);
        QCOMPARE(trip.json("b.json")["plants"].toArray().size(), 3);
    }

    void theUsersPartAndTheMovedStartStay()
    {
        const Trip trip;
        trip.run("--out a.tmx");
        trip.addUsersPart("a.tmx");
        trip.moveStart("a.tmx");
        trip.edit("a.tmx", R"(name="rooms")", R"(name="halls" locked="1" odd="yes")");
        trip.edit("a.tmx", R"(<property name="area")",
                  R"(<property name="music" value="low"/><!-- why --><property name="area")");
        QCOMPARE(trip.run("--level a.tmx --out a.tmx --out a.json"), "");
        const QString once = trip.folder.read("a.tmx");
        for (const char* part : {R"(name="halls" locked="1" odd="yes")", R"(name="music" value="low")",
                                 "<!-- why -->", "500,2147484149,0", R"(points="0,0 8,0 8,8.5")",
                                 R"(type="start" x="35" y="30")", R"(duration="90")"})
            QVERIFY2(once.contains(part), part);
        QCOMPARE(trip.layersOf("a.tmx").join(' '),
                 "terrain plants halls doors creatures markers objects terrain objects");
        QCOMPARE(trip.json("a.json")["start"], (QJsonObject{{"x", 2}, {"y", 2}}));
        QVERIFY(!trip.folder.read("a.json").contains("trap"));
        QCOMPARE(trip.run("--level a.tmx --out a.tmx"), "");
        QCOMPARE(trip.folder.read("a.tmx"), once);
    }

    void workThatWasNeverImportedIsSetAside()
    {
        const Trip trip;
        trip.run("--out a.tmx --out before.json");
        trip.edit("a.tmx", "\n1,3,3,3,", "\n1,3,1,3,");
        trip.moveStart("a.tmx");
        QVERIFY(trip.run("--out a.tmx").contains("hidden layer 'terrain (kept)'"));
        const QString once = trip.folder.read("a.tmx");
        QCOMPARE(trip.layersOf("a.tmx").filter("kept"), (QStringList{"terrain (kept)", "markers (kept)"}));
        QVERIFY(once.contains("\n1,3,1,3,") && once.contains(R"(x="35" y="30")"));
        QCOMPARE(trip.run("--out a.tmx"), "");
        QCOMPARE(trip.folder.read("a.tmx"), once);
        trip.run("--level a.tmx --out after.json");
        QCOMPARE(trip.json("after.json")["cells"], trip.json("before.json")["cells"]);
    }

    void whatCannotBeKeptIsRefused()
    {
        const Trip trip;
        trip.run("--out a.tmx");
        trip.addUsersPart("a.tmx");
        trip.edit("a.tmx", ",0</data>", ",500</data>");
        trip.folder.write("small.txt", "###\n#.#\n###\n");
        trip.folder.write(
            "b.tmx",
            R"(<map orientation="orthogonal" width="3" height="3"><layer><data encoding="csv">0,0,0,0,0,0,0,0,0</data></layer></map>)");
        trip.folder.write("c.tmj", "{\"layers\": [");
        trip.folder.write("d.world", R"({"maps": [{"fileName": "b.tmx"}]})");
        for (const auto& [name, cause] :
             {std::pair("a.tmx", "cut off your tile at 11,5 in the layer 'terrain'"),
              {"b.tmx", "not one of Warren's"},
              {"c.tmj", "cannot be exported over"},
              {"d.world", "no floor of Warren's"}}) {
            const QString before = trip.folder.read(name) + trip.folder.names().join(' ');
            const QString said = trip.run(QString("--level small.txt --out ") + name);
            QVERIFY2(said.contains(cause) && !said.startsWith("warren"), qPrintable(said));
            QCOMPARE(trip.folder.read(name) + trip.folder.names().join(' '), before);
        }
    }

    void aWorldKeepsItsMapsAndTheirPlaces()
    {
        const Trip trip(kPit);
        trip.run("--out a.world --out a.json");
        trip.folder.write("town.tmx", "<map/>");
        trip.folder.write("a.world", R"({"patterns": [], "maps": [{"fileName": "town.tmx", "x": 1, "y": 2},
            {"fileName": "a-floor-2.tmx", "x": -500, "y": 7}, {"fileName": "a-floor-1.tmx", "x": 300, "y": 0}]})");
        QVERIFY(!trip.run("--level a.world --out a.world --out b.json").startsWith('2'));
        QCOMPARE(trip.json("b.json"), trip.json("a.json"));
        const QJsonObject world = trip.json("a.world");
        QVERIFY(world.contains("patterns"));
        QCOMPARE(world["maps"][0], (QJsonObject{{"fileName", "town.tmx"}, {"x", 1}, {"y", 2}}));
        QCOMPARE(world["maps"][1]["x"], -500);
    }

    void aDeletedMarkerStaysDeleted()
    {
        const Trip trip;
        trip.edit("a.yaml", "ticks: 3", "ticks: 3\nmarkers: {boss: [2, 2], altar: [3, 3]}");
        trip.run("--out a.tmx");
        trip.edit("a.tmx", R"((?s)<object id="\d+" name="boss".*?</object>)", "");
        trip.edit("a.yaml", "boss:", "later: [8, 2], boss:");
        for (const QString files :
             {"a.tmx --out a.tmx", "a.tmx --out b.json", "b.json --out b.tmj", "b.tmj"}) {
            QCOMPARE(trip.run("--out a.json --level " + files), "");
            QStringList names;
            for (const QJsonValueConstRef marker : trip.json("a.json")["markers"].toArray())
                names << marker.toObject().value("name").toString();
            QCOMPARE(names.filter(QRegularExpression("boss|altar|later")), (QStringList{"altar", "later"}));
        }
    }

    void objectsInheritFromTemplatesAndTiles()
    {
        const Trip trip;
        trip.run("--out a.tmx");
        trip.folder.write("parts/mine.tsx",
                          R"(<tileset name="mine" tilewidth="16" tileheight="16" tilecount="2" columns="2">
            <image source="../mine.png" width="32" height="16"/><tile id="1" class="urn"/></tileset>)");
        trip.folder.write("parts/urn.tj", R"({"tileset": {"firstgid": 1, "source": "mine.tsx"},
            "object": {"gid": 2, "width": 16, "height": 16}})");
        trip.folder.write("parts/chest.tx",
                          R"(<template><object type="chest" width="16" height="16"><properties>
            <property name="gold" type="int" value="20"/><property name="locked" type="bool" value="true"/>
            </properties></object></template>)");
        trip.edit("a.tmx", "</tileset>", R"(</tileset><tileset firstgid="500" source="parts/mine.tsx"/>)");
        trip.edit("a.tmx", R"((?s)name="" type="chest".*?</object>)",
                  R"(template="parts/chest.tx" x="112" y="16">
            <properties><property name="gold" type="int" value="5"/></properties></object>
            <object id="900" template="parts/urn.tj" x="32" y="48"/>
            <object id="901" gid="501" x="128" y="32" width="16" height="16" rotation="90">
            <properties><property name="sound" type="file" value="parts/urn.ogg"/></properties></object>)");
        QCOMPARE(trip.run("--level a.tmx --out a.tmx --out a.json"), "");
        const QString once = trip.folder.read("a.tmx");
        QVERIFY(once.contains(R"(<object id="900" template="parts/urn.tj" x="32" y="48"/>)"));
        QVERIFY(once.contains(R"(template="parts/chest.tx" x="112" y="16">)") &&
                !once.contains(R"("locked")"));
        for (const char* object : {R"("chest", "x": 7, "y": 1, "properties": {"gold": 5, "locked": true})",
                                   R"("urn", "x": 2, "y": 2)", R"("urn", "x": 8, "y": 2)"})
            QVERIFY2(trip.folder.read("a.json").contains(object), object);
        QCOMPARE(trip.run("--level a.tmx --out a.tmx --out parts/b.tmx"), "");
        QCOMPARE(trip.folder.read("a.tmx"), once);
        QVERIFY(trip.folder.read("parts/b.tmx").contains(R"(type="file" value="urn.ogg")"));
        QVERIFY(QFile::remove(trip.folder.path("parts/urn.tj").c_str()));
        QVERIFY(trip.run("--level a.tmx").contains("without the template 'parts/urn.tj': it is missing"));
    }

    void anObjectThatGetsATileStaysOnItsCell()
    {
        const Trip trip;
        trip.run("--out a.tmx");
        trip.addUsersPart("a.tmx");
        DrawnTileset().writeTo(trip.folder.path("").c_str());
        QCOMPARE(trip.run("--level a.tmx --tileset tiles.tsx --out a.tmx --out a.json"), "");
        QVERIFY(
            trip.folder.read("a.tmx").contains(QRegularExpression(R"(type="chest" x="84" y="24".* gid=)")));
        QCOMPARE(trip.run("--level a.tmx --out b.json"), "");
        QCOMPARE(trip.json("b.json")["objects"], trip.json("a.json")["objects"]);
    }

    void aMapKeepsItsArtWithoutBeingTold()
    {
        const Trip trip;
        DrawnTileset().writeTo(trip.folder.path("").c_str());
        for (const QString map : {"a.tmx", "b.tmj"}) {
            trip.run("--tileset tiles.tsx --out " + map);
            QCOMPARE(trip.run("--level " + map + " --out " + map + " --out c.tmx"), "");
            QVERIFY(trip.folder.read(qPrintable(map)).contains("\"cells\""));
            QVERIFY(trip.folder.read("c.tmx").contains("tiles.tsx"));
            QVERIFY(QFile::remove(trip.folder.path("c.tmx").c_str()));
        }
        QCOMPARE(trip.run("--level a.tmx --tileset none --out d.tmx"), "");
        QVERIFY(!trip.folder.read("d.tmx").contains("\"cells\""));
    }

    void stairsWithOneEndAreRefused()
    {
        const Trip trip(kPit);
        trip.run("--out a.json");
        QString text = trip.folder.read("a.json");
        trip.folder.write(
            "a.json", text.replace(text.lastIndexOf(QRegularExpression("<(?!.:)")), 1, '.').toStdString());
        QVERIFY(trip.run("--level a.json").contains("of floor 1 have no other end"));
    }

    void aDungeonsStartCanBeMoved()
    {
        const Trip trip(kPit);
        trip.run("--out a.world --out a.json");
        trip.moveStart("a-floor-1.tmx");
        trip.edit("a.json", R"("floor": 1, "x": \d+, "y": \d+)", R"("floor": 1, "x": 2, "y": 2)");
        for (const QString name : {"a.world", "a.json"}) {
            QCOMPARE(trip.run("--out b.json --level " + name), "");
            QCOMPARE(trip.json("b.json")["start"], (QJsonObject{{"floor", 1}, {"x", 2}, {"y", 2}}));
        }
        trip.moveStart("a-floor-2.tmx");
        QVERIFY(trip.run("--level a.world").contains("the start at 2,2 is off the stairs"));
    }

    void aWorldOfAnotherNameHasTheUsersMaps()
    {
        const Trip trip(kPit);
        trip.run("--out a.world");
        trip.folder.write("out/empty.txt", "");
        trip.folder.write("a.world", R"({"maps": [{"fileName": "town.tmx", "x": 1, "y": 2},
            {"fileName": "a-floor-1.tmx", "x": 300, "y": 0}, {"fileName": "a-floor-2.tmx", "x": -500, "y": 7}]})");
        for (int round = 0; round < 2; ++round) {
            trip.run("--level a.world --out out/b.world");
            const QJsonArray maps = trip.json("out/b.world")["maps"].toArray();
            QCOMPARE(maps.size(), 3);
            QCOMPARE(maps[0], (QJsonObject{{"fileName", "../town.tmx"}, {"x", 1}, {"y", 2}}));
            QCOMPARE(maps[2]["fileName"], "b-floor-2.tmx");
            QCOMPARE(maps[2]["x"], -500);
        }
    }

    void onlyLayersWithTerrainGetWarnings()
    {
        const Trip trip;
        trip.run("--out a.tmx");
        trip.addUsersPart("a.tmx");
        trip.edit("a.tmx", R"(id="51")", R"(id="51" offsetx="-8")");
        QCOMPARE(trip.run("--level a.tmx"), "");
        trip.edit("a.tmx", R"(offsetx="-8")", "");
        trip.edit("a.tmx", "500,2147484149", "3,3");
        QVERIFY(
            trip.run("--level a.tmx").contains("your layer 'terrain' overrules Warren's terrain in 2 cells"));
    }

    void tiledDrawsTheSameInEitherNotation()
    {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed");
        const Trip trip;
        trip.run("--out a.tmx");
        trip.addUsersPart("a.tmx");
        // Tiled numbers the user's tiles straight after Warren's, which then grow in number.
        QCOMPARE(trip.tiled("mkdir out; tiled --export-map json a.tmx a.tmj && tiled --export-map tmx a.tmj "
                            "a.tmx && tmxrasterizer a.tmx before.png"),
                 0);
        QCOMPARE(trip.picture("before.png").pixelColor(8, 8), QColor(Qt::magenta));
        QString more;
        for (int number = 0; number < 20; ++number)
            more += QString(", {name: extra%1, kind: plant}").arg(number);
        trip.edit("a.yaml", "plant}", "plant}" + more);
        for (const QString trips :
             {"a.tmx --out out/b.tmj", "a.tmj --out out/c.tmx", "a.tmx --out a.tmx", "a.tmj --out a.tmj"}) {
            QCOMPARE(trip.run("--level " + trips), "");
            QCOMPARE(trip.tiled("tmxrasterizer " + trips.section(' ', -1) + " after.png"), 0);
            QCOMPARE(trip.picture("after.png"), trip.picture("before.png"));
        }
        QVERIFY(trip.folder.read("out/b.tmj").contains(R"("value": "two\nlines")"));
    }
};

} // namespace

WARREN_TEST(RoundTripTest)
#include "round_trip_test.moc"
