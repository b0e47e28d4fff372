// Gates and keys, and whether a dungeon can be finished.
#include "tests/core/dungeon/dungeons.h"

using namespace warren;
using namespace warren::test;

namespace {

/// S and E are the ends, a capital is a gate, and its small letter the key.
Layout layoutFrom(const QString& text)
{
    const QStringList rows = text.split(' ');
    Layout layout{Level({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, Terrain::Floor)};
    forEachCell(wholeOf(layout.level.size()), [&](Point cell) {
        const QChar sign = rows[cell.y][cell.x];
        if (sign == '#')
            layout.level[cell] = Terrain::Rock;
        else if (sign == 'S' || sign == 'E')
            layout.objects.push_back({sign == 'S' ? "start" : "exit", cell});
        else if (sign.isLetter())
            layout.objects.push_back(
                {sign.isUpper() ? "gate" : "key", cell, {{"name", {sign.toLower().toLatin1()}}}});
    });
    return layout;
}

std::optional<int> stepsWithout(std::vector<Layout> floors, std::string_view key)
{
    for (Layout& floor : floors)
        std::erase_if(floor.objects,
                      [&](const Object& one) { return one.type == kKeyType && one["name"] == key; });
    return Quest(floors).steps();
}

/// The cells that can be reached while the gates of one name stay shut.
std::int64_t cellsBefore(const std::vector<Layout>& floors, std::string_view gate)
{
    const Quest quest(floors);
    std::vector<bool> closed(quest.ways().count());
    for (int floor = 0; floor < std::ssize(floors); ++floor)
        for (const Object& one : floors[floor].objects)
            if (one.type == kGateType && one["name"] == gate)
                closed[quest.ways().vertexOf(floor, one.cell)] = true;
    return std::ranges::count(quest.reach(closed), true);
}

class GatesTest : public QObject {
    Q_OBJECT

private slots:
    void steps_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("needless");
        QTest::newRow("no gate") << "S...E" << 4 << 0;
        QTest::newRow("back for the key") << "a.S.A.E" << 8 << 0;
        QTest::newRow("the key is behind its gate") << "S.A.a.E" << -1 << 0;
        QTest::newRow("the farther key first") << "b...Sa.ABE" << 13 << 0;
        QTest::newRow("a key behind another gate") << "b.A.S.BE ####a###" << 13 << 0;
        QTest::newRow("a way round") << "SaA.E .###. ....." << 4 << 1;
    }

    void steps()
    {
        QFETCH(const QString, level);
        const Playthrough found = playthroughOf(std::vector{layoutFrom(level)});
        QTEST(found.steps.value_or(-1), "steps");
        QTEST(static_cast<int>(found.gatesWithAWayRound.size()), "needless");
    }

    void everyKeyIsNeededAndEnough_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<bool>("isEven");
        QTest::newRow("halls") << "floors: [dwarves]" << "{gate: [a, b]}" << true;
        QTest::newRow("nest") << "floors: [ants]" << "{gate: [a, b]}" << true;
        QTest::newRow("maze") << "floors: [maze]" << "{gate: [a, b]}" << false;
        QTest::newRow("one after the other") << "floors: [ants]" << "{gate: a}, {gate: b}" << false;
        QTest::newRow("floors") << "floors: [ants, maze, dwarves]" << "{stairs: 2}, {gate: [a, b]}" << true;
        QTest::newRow("floor by floor")
            << "floors: [dwarves, ants]" << "{stairs: 2}, {gate: a, floor: 1}, {gate: b, floor: 2}" << false;
    }

    void everyKeyIsNeededAndEnough()
    {
        QFETCH(const QString, scenario);
        QFETCH(const QString, changes);
        QFETCH(const bool, isEven);
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("WARREN_DESIGNS")); ++seed) {
            Simulation simulation = started(QString("size: 80x50\n%1\nevents: {at: 4000, do: [connect, %2]}")
                                                .arg(scenario, changes)
                                                .toStdString(),
                                            seed);
            run(simulation, 4000);
            QCOMPARE(warningsOf(simulation), "");
            const std::vector<Layout> floors = layoutsOf(simulation);
            QVERIFY(stepsWithout(floors, "none"));
            QVERIFY(!stepsWithout(floors, "a") && !stepsWithout(floors, "b"));
            const std::int64_t first = cellsBefore(floors, "a");
            const std::int64_t second = cellsBefore(floors, "b");
            const std::int64_t all = cellsBefore(floors, "none");
            for (const std::int64_t part : {first, second - first, all - second})
                QVERIFY2(!isEven || (part * 6 > all && part * 5 < all * 3),
                         fmt::format("{}, {} and {} on seed {}", first, second, all, seed).c_str());
        }
    }

    void noDiggerOpensAWayRound()
    {
        for (int seed = 1; seed <= 4; ++seed) {
            Simulation simulation =
                started("size: 48x32\nfloors: [dwarves]\nspecies: ["
                        "{name: drifter, passes: [open, rock], rules: [{do: [dig], continue: true}, {do: "
                        "[{turn: any}, move]}]}]\n"
                        "events: {at: 3000, do: [connect, {gate: [a, b]}, {release: drifter, count: 300}]}",
                        seed);
            run(simulation, 3500);
            QVERIFY(simulation.openCells() > 1100);
            const Playthrough found = playthroughOf(layoutsOf(simulation));
            QCOMPARE(found.objects.at("key").count, 2);
            QVERIFY(found.steps && found.gatesWithAWayRound.empty());
        }
    }

    void aLaterGateDividesTheLargestPart()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Simulation simulation = started("size: 41x21\nfloors: [maze, maze]\nevents: {at: 3000, do: "
                                            "[{stairs: 1}, {gate: a}, {gate: b}]}",
                                            seed);
            run(simulation, 3000);
            const std::vector<Layout> floors = layoutsOf(simulation);
            QVERIFY(stepsWithout(floors, "none") && !stepsWithout(floors, "a") && !stepsWithout(floors, "b"));
            QVERIFY(std::abs(cellsBefore(floors, "a") - cellsBefore(floors, "b")) * 12 >
                    simulation.openCells());
        }
    }

    void aGateThatCannotBePlacedSaysWhy_data()
    {
        QTest::addColumn<std::string>("scenario");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a field") << std::string("size: 99x99\nlevel: open\n")
                                 << "no place left where 40 cells or fewer";
        QTest::newRow("a corridor") << levelOf("########### ........... ###########")
                                    << "no vacant floor off the direct route";
        QTest::newRow("no stairs") << std::string("size: 9x9\nfloors: [{level: open}, {level: open}]\n")
                                   << "no way leads from the start to the exit";
        QTest::newRow("solid rock") << std::string("size: 9x9\n") << "no way leads";
    }

    void aGateThatCannotBePlacedSaysWhy()
    {
        QFETCH(const std::string, scenario);
        QFETCH(const QString, cause);
        Simulation simulation = started(scenario + "start: {gate: red}");
        const QString warning = warningsOf(simulation);
        QVERIFY2(warning.startsWith("the gate 'red' cannot be placed") && warning.contains(cause),
                 qPrintable(warning));
        QVERIFY(objectsOf(simulation, "gate").empty() && objectsOf(simulation, "key").empty());
    }
};

WARREN_TEST(GatesTest)

} // namespace

#include "gates_test.moc"
