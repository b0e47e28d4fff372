#include "core/analysis/level_analysis.h"
#include "core/analysis/level_conditions.h"
#include "core/formats/level_text.h"
#include "core/io/input_error.h"
#include "core/world/random.h"
#include "tests/support/test.h"

using namespace warren;

namespace {

/// Two rooms joined twice, a third behind one passage, a dead end, and a sealed pocket.
Level threeRooms()
{
    return parseLevelText("#####################\n"
                          "#...#####...#####...#\n"
                          "#...+...+...+.......#\n"
                          "#...#####...#####...#\n"
                          "##.#######.######..##\n"
                          "##..........#########\n"
                          "###############..####\n"
                          "#####################\n",
                          "");
}

Level noise(std::uint64_t seed)
{
    Random random(seed);
    Level level({random.in({3, 16}), random.in({3, 14})});
    const int openPercent = random.in({40, 85});
    for (Terrain& cell : level.cells())
        cell = random.below(100) < openPercent ? Terrain::Floor : Terrain::Rock;
    return level;
}

/// By blocking the cell and looking.
int cutOffBy(Level level, const CellGroups& regions, Point cell)
{
    const int region = regions.indexAt[cell];
    level[cell] = Terrain::Rock;
    int largest = 0;
    for (const CellGroup& piece : regionsOf(level).list)
        if (regions.indexAt[piece.first] == region)
            largest = std::max(largest, piece.area);
    return regions.list[region].area - 1 - largest;
}

class LevelAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void measuresADrawnLevel()
    {
        const LevelMetrics metrics = analyzeLevel(threeRooms()).metrics;
        QCOMPARE(metrics.openCells, 53);
        QCOMPARE(metrics.components, 2);
        QCOMPARE(metrics.rooms, 3);
        QCOMPARE(metrics.doors, 3);
        QCOMPARE(metrics.loops, 1);
        QCOMPARE(metrics.medianIslandArea, 12);
        QCOMPARE(metrics.deadEnds, 3);
        QCOMPARE(metrics.chokePoints, 1);
        QCOMPARE(metrics.roomShare, 29.0 / 53);
        QCOMPARE(metrics.rectangularity, 29.0 / 30);
        QCOMPARE(metrics.perfectRoomShare, 2.0 / 3);
        QCOMPARE(metrics.roomsWithDoorShare, 2.0 / 3);
        QCOMPARE(metrics.goodDoorShare, 1.0);
        QCOMPARE(metrics.corridorShare, 24.0 / 53);
        QCOMPARE(metrics.meanStraightRun, 26.0 / 6);
        QCOMPARE(metrics.longRunShare, 10.0 / 26);
    }

    void roomsAndDoorsKnowEachOther()
    {
        const FloorPlan plan = floorPlanOf(threeRooms());
        QCOMPARE(plan.rooms[1].box, (Rect{9, 1, 3, 3}));
        QCOMPARE(plan.rooms[1].centre, (Point{10, 2}));
        QCOMPARE(plan.rooms[1].doors, (std::vector{1, 2}));
        QCOMPARE(plan.doors[0].rooms, std::vector{0});
    }

    void solidRockHasNothing()
    {
        const LevelAnalysis analysis = analyzeLevel(Level({5, 4}, Terrain::Rock));
        QVERIFY(!analysis.route.start && !analysis.route.exit);
        for (const LevelMetric& metric : levelMetrics())
            QVERIFY(metric.name == "exit_distance" ? std::isnan(metric.valueIn(analysis.metrics))
                                                   : metric.valueIn(analysis.metrics) == 0);
    }

    void pillarsAreNoBigLoops()
    {
        Level level({30, 16}, Terrain::Floor);
        const auto fill = [&](Rect area) {
            forEachCell(area, [&](Point cell) { level[cell] = Terrain::Rock; });
        };
        for (const Rect pillar : {Rect{2, 2, 1, 1}, Rect{6, 2, 2, 2}, Rect{2, 6, 3, 3}, Rect{7, 6, 3, 4}})
            fill(pillar);
        QCOMPARE(analyzeLevel(level).metrics.loops, 4);
        QCOMPARE(analyzeLevel(level).metrics.bigLoops, 0);
        fill({14, 2, 4, 4});
        fill({22, 2, 1, 7});
        QCOMPARE(analyzeLevel(level).metrics.loops, 6);
        QCOMPARE(analyzeLevel(level).metrics.bigLoops, 2);
    }

    void loopsAgreeWithEulersFormula()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Level level = noise(seed);
            const LevelMetrics metrics = analyzeLevel(level).metrics;
            const CellSet blocks = blocksIn(cellsWhere(level, isOpen));
            QCOMPARE(metrics.loops, metrics.cycleRank - std::ranges::count(blocks.cells(), 1));
        }
    }

    void chokesAreWhatBlockingShows()
    {
        int found = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Level level = noise(seed);
            const LevelAnalysis analysis = analyzeLevel(level);
            forEachCell(wholeOf(level.size()), [&](Point cell) {
                const bool chokes =
                    isOpen(level[cell]) && cutOffBy(level, analysis.regions, cell) >= kMinCutOff;
                QCOMPARE(analysis.chokes.cells[cell] == 1, chokes);
            });
            for (const ChokePoint& point : analysis.chokes.points)
                QCOMPARE(point.cutOff, cutOffBy(level, analysis.regions, point.cell));
            found += analysis.metrics.chokePoints;
        }
        QVERIFY(found > 20);
    }

    void followsOneVeryLongPassage()
    {
        Level level({512, 511}, Terrain::Floor);
        forEachCell(wholeOf(level.size()), [&](Point cell) {
            if (cell.y % 2 == 1 && cell.x != (cell.y % 4 == 1 ? 511 : 0))
                level[cell] = Terrain::Rock;
        });
        const LevelMetrics metrics = analyzeLevel(level).metrics;
        QCOMPARE(metrics.exitDistance, metrics.openCells - 1);
        QCOMPARE(metrics.chokePoints, 1);
    }

    void aPlacedEndWins()
    {
        const std::vector<Marker> start{{"start", {10, 2}}};
        const Route route = analyzeLevel(threeRooms(), start).route;
        QCOMPARE(route.cells.front(), (Point{10, 2}));
        QCOMPARE(route.cells.size(), 12);
        const std::vector<Marker> both{{"exit", {1, 2}}, {"start", {5, 2}}};
        QCOMPARE(analyzeLevel(threeRooms(), both).metrics.exitDistance, 4);
        const std::vector<Marker> exit{{"exit", {1, 1}}};
        QCOMPARE(analyzeLevel(threeRooms(), exit).metrics.exitDistance, 20);
    }

    void unreachableMarkersAreReported()
    {
        const std::vector<Marker> markers{
            {"start", {1, 1}}, {"exit", {15, 6}}, {"key", {0, 0}}, {"boss", {99, 1}}, {"chest", {18, 2}}};
        const LevelAnalysis analysis = analyzeLevel(threeRooms(), markers);
        QCOMPARE(analysis.route.exit, (Point{15, 6}));
        QCOMPARE(analysis.metrics.exitDistance, kNoRoute);
        QCOMPARE(analysis.route.warnings,
                 (std::vector<std::string>{"'exit' at 15,6 is unreachable: no way leads there from the start",
                                           "'key' at 0,0 is unreachable: it is in rock",
                                           "'boss' at 99,1 is unreachable: it is outside the level"}));
        QVERIFY(!meetsAll(surveyOf({{{threeRooms(), {{"start", {1, 1}}, {"exit", {15, 6}}}}}, {{}}}),
                          parseConditions("exit at most 50 steps away")));
    }

    void conditionsReadInWordsAndSigns()
    {
        Survey survey;
        survey.floors.emplace_back().metrics = {
            .openFraction = 0.25, .components = 1, .rooms = 30, .loops = 3, .exitDistance = 150};
        survey.whole.play.exitDistance = 150;
        for (const char* met :
             {"", "one region, 20 to 30 rooms, at least 3 loops, exit at least 150 steps away",
              "components=1,rooms=30..40,loops>=3", "No dead ends", "open_fraction 20%-25%",
              "open fraction < .3", "between 1 and 3 loops", "dead_ends_per_100_open<1", "3 or more loops"})
            QVERIFY2(meetsAll(survey, parseConditions(met)), met);
        for (const char* missed :
             {"two regions", "one region, fewer than 30 rooms", "loops>3", "exit_distance<=149"})
            QVERIFY2(!meetsAll(survey, parseConditions(missed)), missed);
        for (const char* bad : {"rooms", "20", "30 to 20 rooms", "3 lops", "rooms != 3", "1,000 open cells",
                                "no more than 3 loops", "rooms>=-1", "3 rooms and 2 loops"})
            QVERIFY_THROWS_EXCEPTION(InputError, parseConditions(bad));
    }
};

} // namespace

WARREN_TEST(LevelAnalysisTest)
#include "level_analysis_test.moc"
