#include "core/analysis/level_conditions.h"
#include "tests/support/cellars.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

/// The drawn cellar, with more changes at its start.
struct Cellar {
    explicit Cellar(const std::string& changes = {})
        : simulation(designFrom(kDrawnCellar + changes), 1), inventory(*simulation.design()),
          survey(surveyOf(simulation.floors(), *simulation.design()))
    {
    }

    bool meets(const char* text) const { return meetsAll(survey, parseConditions(text, inventory)); }
    bool passes(const char* text) const
    {
        return meetsAll(survey, withAllReachable(parseConditions(text, inventory), inventory));
    }
    QString refusalFor(const char* text) const
    {
        return refusalOf([&] { parseConditions(text, inventory); });
    }

    Simulation simulation;
    Inventory inventory;
    Survey survey;
};

constexpr const char* kWalledInKey = "  - {paint: rock, area: [1, 2, 1, 1], floor: 1}\n";

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void measuresTheWholeAndEachFloor()
    {
        const Survey survey = Cellar().survey;
        QCOMPARE(survey.whole.play.steps, 19);
        QCOMPARE(survey.whole.play.exitDistance, 11);
        QCOMPARE(survey.whole.play.objects.at("boss").nearest, 12);
        QCOMPARE(survey.whole.kinds, (KindCounts{{"deep_pool", 2}, {"stairs_down", 1}, {"stairs_up", 1}}));
        QCOMPARE(survey.floors[0].metrics.exitDistance, 4);
        QCOMPARE(survey.floors[1].metrics.openCells, 13);
        QCOMPARE(survey.floors[1].play.steps, 6); // With the key from above.
        QCOMPARE(summaryOf(survey), "2 floors, 1 room, 19 steps");
        QVERIFY(survey.warnings.empty());
    }

    void saysWhatIsLostWithAKey()
    {
        const Cellar cellar(kWalledInKey);
        QCOMPARE(verdictOf(cellar.survey).front(),
                 "The dungeon cannot be finished: a gate's key cannot be reached.");
        QCOMPARE(cellar.survey.warnings.front(), "the object 'key' at 1,3 on floor 1 is unreachable");
        QVERIFY(cellar.meets("not solvable, 6 unreachable objects, 3 chests"));
        QVERIFY(!cellar.meets("at most 999 steps") && !cellar.meets("boss at least 1 step away"));
        QVERIFY(!cellar.passes("3 chests"));
        QVERIFY(cellar.passes("at most 6 unreachable objects") && cellar.passes("unsolvable"));
    }

    void namesAGateWithAWayRound()
    {
        const Cellar cellar("  - {paint: floor, area: [4, 2, 3, 1], floor: 2}\n");
        QCOMPARE(verdictOf(cellar.survey),
                 (std::vector<std::string>{"The dungeon can be finished, in 13 steps.",
                                           "The gate 'red' has a way round."}));
        QVERIFY(!cellar.meets("no gates with a way round") && Cellar().meets("no gates with a way round"));
    }

    void aGapIsNeitherOpenNorRock()
    {
        Level level({7, 5}, Terrain::Floor);
        level[{1, 1}] = level[{5, 1}] = Terrain::Gap;
        level[{5, 2}] = Terrain::Door;
        level[{5, 3}] = Terrain::Rock;
        const LevelAnalysis analysis = analyzeLevel(level, std::vector<Marker>{{"chest", {1, 1}}});
        QCOMPARE(analysis.metrics.openCells, 32);
        QCOMPARE(analysis.metrics.loops, 3);
        QCOMPARE(analysis.metrics.islands, 1);
        QCOMPARE(analysis.metrics.goodDoorShare, 0.0);
        QVERIFY(analysis.route.warnings.at(0).ends_with("it is in a gap"));
    }

    void conditionsCoverTheWholeOrOneFloor()
    {
        const Cellar cellar;
        for (const char* met : {"solvable",
                                "Solvable on floor 2",
                                "at least 3 chest",
                                "3 chests",
                                "chest=1 on floor 1",
                                "on floor two at least 2 chests",
                                "at least 1 chest on every floor",
                                "boss at least 12 steps away",
                                "boss_distance=7 on floor 2",
                                "one boss",
                                "no bosses on floor 1",
                                "19 steps",
                                "steps>=19",
                                "at most 19 steps to finish",
                                "solvable in 10 to 19 steps",
                                "exit 11 steps away",
                                "exit_distance=4..6",
                                "at least 2 deep_pool",
                                "2 deep pools",
                                "deep-pool cells<3",
                                "2 gap",
                                "one region",
                                "1 room on floor 2",
                                "1 stairs down"})
            QVERIFY2(cellar.meets(met), met);
        for (const char* missed :
             {"unsolvable", "at least 4 chests", "2 chests on every floor", "1 room",
              "boss at least 13 steps away", "fewer than 19 steps", "at least 3 deep pool",
              "at least 1 deep pool on floor 1", "boss at least 1 step away on floor 1"})
            QVERIFY2(!cellar.meets(missed), missed);
    }

    void aNameCanHoldWordsAndNumbers()
    {
        const Cellar cellar("  - {place: tier-2-chest, at: [4, 1], floor: 1}\n"
                            "  - {place: one_ring, at: [5, 1], floor: 1}\n"
                            "  - {place: room, at: [6, 1], floor: 1}\n"
                            "  - {place: ruby, at: [3, 3], floor: 2}\n");
        for (const char* met : {"1 tier-2-chest", "at most 1 tier 2 chests", "tier_2_chest 1 step away",
                                "tier-2-chest_distance=1", "3 chests", "one one ring", "fewer than 2 rubies",
                                "no room on floor 1", "1 room object on floor 1", "room 3 steps away"})
            QVERIFY2(cellar.meets(met), met);
        for (const LevelFigure& figure : figuresOf(cellar.inventory))
            QVERIFY2(figureNamed(figure.name, cellar.inventory).of == figure.of, figure.name.c_str());
    }

    void anUnknownNameSuggestsTheNearest()
    {
        const Cellar cellar;
        for (const auto& [text, cause] : {std::pair{"at least 3 chets", "did you mean 'chest'"},
                                          {"solveable", "did you mean 'solvable'"},
                                          {"50 deep-pol", "did you mean 'deep_pool'"},
                                          {"1 dragon", "unknown metric, object or terrain 'dragon'"},
                                          {"solvable on floor 3", "there is no floor 3: the last is 2"},
                                          {"solvable on floor 0", "the number of one floor"},
                                          {"solvable on floor", "the number of one floor"},
                                          {"chests", "is not a condition"},
                                          {"deep pool 3 steps away", "only objects"}})
            QVERIFY2(cellar.refusalFor(text).contains(cause), qPrintable(cellar.refusalFor(text)));
    }

    void theTallySpansTheFloors()
    {
        const Cellar cellar;
        ConditionTally tally(
            parseConditions("solvable, 1 room, at least 3 chests, 20 steps", cellar.inventory));
        tally.add(Cellar(kWalledInKey).survey);
        tally.add(cellar.survey);
        QCOMPARE(tally.lines(), (std::vector<std::string>{"solvable: 1 of 2", "1 room: 0 of 2 (from 0 to 1)",
                                                          "at least 3 chests: 2 of 2 (from 3 to 3)",
                                                          "20 steps: 0 of 2 (from 19 to 19)"}));
    }
};

} // namespace

WARREN_TEST(SurveyTest)
#include "survey_test.moc"
