// Each word of the rule language, on a world drawn as text.
#include "core/sim/why_not.h"
#include "core/words/words.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

/// A species named by its glyph.
std::string creature(const std::string& glyph, const std::string& keys = "rules: []")
{
    return "  - {name: " + glyph + ", kind: creature, glyph: " + glyph + ", " + keys + "}\n";
}

std::string plant(const std::string& glyph, const std::string& keys = "rules: []")
{
    return "  - {name: " + glyph + ", kind: plant, glyph: " + glyph + ", " + keys + "}\n";
}

std::string rule(const std::string& keys)
{
    return "rules: [{name: r, " + keys + "}]";
}

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void scenes_data()
    {
        QTest::addColumn<std::string>("species");
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const std::string& species, const char* before, int ticks,
                            const char* after) {
            QTest::newRow(name) << species << QString(before) << ticks << QString(after);
        };
        const auto a = [](const std::string& keys) { return creature("a", rule(keys)); };
        const std::string b = creature("b");

        row("dig and move", a("do: [dig, move]"), "#X# ### #a#", 5, "#X# #a# #.#");
        row("move stops at the edge", a("do: move"), "... ... .a.", 5, ".a. ... ...");
        row("move by an offset", a("do: {move: [0, 1]}"), "... a.. ...", 2, "... ..a ...");
        row("turn", a("do: [{turn: right}, move]"), "... a.. ...", 2, "... ... .a.");
        row("a door", a("do: [door, move, move]"), "... ... .a.", 1, ".a. .+. ...");
        row("fill", a("do: fill"), "... ... .a.", 1, "... .#. .a.");
        row("fill spares a creature", a("do: fill") + b, "... .b. .a.", 1, "... .b. .a.");
        row("pace", creature("a", "pace: 3, " + rule("do: move")), "... ... ... .a.", 4, "... .a. ... ...");
        row("takes and wait", a("takes: 2, do: [move, {wait: 2}]"), "... ... ... .a.", 4, "... ... .a. ...");
        row("a pattern turns it", a("pattern: \"%\\n@\", rotate: true, do: dig"), "XXX .a# ...", 1,
            "XXX .a. ...");
        row("a mirrored pattern mirrors the action", a("pattern: \"%@.\", mirror: true, do: {dig: left}"),
            "... .a# ...", 1, "... .a. ...");
        row("an unmirrored one does not match", a("pattern: \"%@.\", do: {dig: right}"), "... .a# ...", 1,
            "... .a# ...");
        row("a maze digger makes no second connection",
            a("pattern: \"###\\n#%#\\n?@?\", rotate: true, do: [dig, move]"), "XXXXX Xa#.X XXXXX", 50,
            "XXXXX Xa#.X XXXXX");
        row("a count ahead", a("if: {count: rock, within: 1, at: [2, 0], min: 3}, do: move"),
            "### ... ... .a.", 5, "### .a. ... ...");
        row("a count leaves the counter out", a("if: {count: a, within: 1, max: 0}, do: die"),
            "aa.. .... ...a", 1, "aa.. .... ....");
        row("a count of the sides", a("if: {count: rock, sides: true, max: 0}, do: die"), "#.# .a. #.#", 1,
            "#.# ... #.#");
        row("outside is bedrock", a("if: {count: bedrock, min: 5}, do: die"), "a.. .a. ...", 1,
            "... .a. ...");
        row("not and any", a("if: {not: {any: [{is: door, at: left}, {is: b, at: right}]}}, do: die") + b,
            "+a. .ab .a.", 1, "+a. .ab ...");
        row("age", a("if: {age: {min: 3}}, do: move"), "... ... .a.", 3, "... .a. ...");
        row("a timer", a("if: {timer: t, min: 2}, do: [move, {reset: t}]"), "... ... ... .a.", 5,
            "... .a. ... ...");
        row("lifespan", creature("a", "lifespan: 2, rules: []"), "... .a. ...", 3, "... ... ...");
        row("starving", creature("a", "energy: {start: 2, upkeep: 1}, rules: []"), "... .a. ...", 3,
            "... ... ...");
        row("no energy left is not starving", creature("a", "energy: {start: 2, upkeep: 1}, rules: []"),
            "... .a. ...", 2, "... .a. ...");
        row("eat a neighbour", a("target: {neighbour: b}, do: {eat: 1}") + b, "b.. .ab ...", 2,
            "b.. .a. ...");
        row("where", a("target: {neighbour: b}, where: {is: door, at: ahead}, do: {eat: 1}") + b,
            "+.. bab ...", 2, "+.. .ab ...");
        row("approach the nearest", a("target: {seen: b, within: 5}, do: approach") + b,
            "....... b..a.b. .......", 1, "....... b...ab. .......");
        row("a door blocks sight", a("target: {seen: b, within: 5}, do: approach") + b,
            "####### b..a+b. #######", 1, "####### b.a.+b. #######");
        row("the hidden are not seen",
            creature("b", rule("do: hide")) +
                a("if: {age: {min: 2}}, target: {seen: b, within: 5}, do: approach"),
            "#### a..b ####", 4, "#### a..b ####");
        row("flee", a("target: {seen: b, within: 2}, do: flee") + b, "##### ba... #####", 5,
            "##### b..a. #####");
        row("solids block", creature("a", "solid: true, " + rule("do: move")) + creature("b", "solid: true"),
            "... .b. .a.", 2, "... .b. .a.");
        row("solids swap",
            creature("a", "solid: true, swaps_with: b, " + rule("do: move")) + creature("b", "solid: true"),
            "... .b. .a.", 2, ".a. ... .b.");
        row("a solid child goes beside", creature("a", "solid: true, " + rule("do: breed")), "### a.. ###", 1,
            "### aa. ###");
        row("become", a("do: [move, {become: b}]") + b, "... ... .a.", 3, "... .b. ...");
        row("a mark expires",
            creature("a", "rules: [{name: lay, if: {age: {max: 1}}, do: {mark: m, for: 3}},"
                          " {name: go, if: {not: {is: own m}}, do: move}]"),
            "... ... .a.", 4, "... .a. ...");
        row("carry a creature",
            creature("a", "rules: [{name: lift, do: {pick_up: b, at: left}},"
                          " {name: drop, if: {carries: b}, do: {put_down: right}}]") +
                b,
            "... ba. ...", 2, "... .ab ...");
        row("carry a seed", a("do: [{take_seed: left}, {put_down: right}]") + plant("p"), "... pa. ...", 1,
            "... pap ...");
        row("a plant spreads", plant("p", rule("target: {neighbour: free}, do: {put: p}")), "#### p..# ####",
            1, "#### pp.# ####");
        row("a habitat",
            plant("p", "habitat: {count: rock, min: 5}, " + rule("target: {neighbour: free}, do: {put: p}")),
            "##### #p... ###..", 9, "##### #pp.. ###..");
        row("a walk does not turn back",
            plant("p", rule("target: {walk: {min: 3, max: 3}}, do: {put: q}")) + plant("q"),
            "##### p.... #####", 3, "##### p..q. #####");
        row("put replaces only what it may",
            plant("p", rule("target: random_neighbour, do: {put: p, replaces: q}")) + plant("q") + plant("s"),
            "### qps ###", 60, "### pps ###");
        row("a plant moves", plant("p", rule("do: move")), "... ... .p.", 1, "... .p. ...");
        row("grazing kills a plant that does not regrow", a("do: {eat: 1, what: p, at: ahead}") + plant("p"),
            "... .p. .a.", 1, "... ... .a.");
        row("roots survive", a("do: {eat: 1, what: p, at: ahead}") + plant("p", "regrow: 5"), "... .p. .a.",
            3, "... .p. .a.");
        row("an impossible first action tries the next rule",
            creature("a", "rules: [{name: go, do: move}, {name: dig, do: dig}]"), "X#X X#X XaX", 3,
            "X.X XaX X.X");
        row("continue",
            creature("a", "rules: [{name: one, do: move, continue: true}, {name: two, do: move}]"),
            "... ... .a.", 1, ".a. ... ...");
    }

    void scenes()
    {
        QFETCH(std::string, species);
        QFETCH(QString, before);
        QFETCH(int, ticks);
        QFETCH(QString, after);
        for (const std::uint64_t seed : {1, 2, 3}) {
            Simulation simulation = worldFrom(species, before.split(' '), seed);
            run(simulation, ticks);
            QCOMPARE(sceneOf(simulation).join(' '), after);
        }
    }

    void breedingSharesEnergyAndNewbornsWait()
    {
        Simulation simulation =
            worldFrom(creature("a", "energy: {start: 5}, " + rule("do: breed")), {"...", ".a.", "..."});
        simulation.step();
        const std::vector<Creature> pair = creaturesOf(simulation, "a");
        QCOMPARE(pair.size(), 2);
        QCOMPARE(pair[0].energy, 2500);
        QCOMPARE(pair[1].energy, 2500);
        QVERIFY(pair[0].id < pair[1].id);
        QCOMPARE(figureOf(simulation.world().census, {Figure::Births, 0}), 1);
    }

    void aGrazedPlantIsRipeAgainAfterItsRegrowth()
    {
        Simulation simulation = worldFrom(creature("a", rule("do: {eat: 1, what: p, at: ahead}")) +
                                              plant("p", "regrow: 10, counts: ripe"),
                                          {"...", ".p.", ".a."});
        run(simulation, 10);
        QCOMPARE(countOf(simulation, "p"), 0);
        simulation.step();
        QCOMPARE(countOf(simulation, "p"), 1);
        QCOMPARE(creaturesOf(simulation, "a")[0].energy, kEnergyUnit);
        simulation.step();
        QCOMPARE(creaturesOf(simulation, "a")[0].energy, 2 * kEnergyUnit);
    }

    void aRulePastTheFilteredOnesStillApplies()
    {
        std::string rules;
        for (int door = 0; door < 70; ++door)
            rules += "{name: door " + std::to_string(door) + ", if: {is: door, at: ahead}, do: wait}, ";
        auto world =
            worldFrom(creature("a", "rules: [" + rules + "{name: last, pattern: \"%\\n@\", do: dig}]"),
                      {"###", "#a#", "###"});
        run(world, 1);
        QCOMPARE(terrainOf(world), QStringList({"#.#", "#.#", "###"}));
    }

    void aTimerKeepsItsTimeThroughAnEdit()
    {
        const auto withRules = [](const std::string& rules) {
            return "size: 3x3\nlevel: open\nstart: [{release: a}]\nspecies: [{name: a, rules: [" + rules +
                   "]}]";
        };
        const std::string ripens =
            "{if: {age: {min: 5, max: 5}}, do: {reset: m}}, {if: {timer: m, min: 9}, do: die}";
        for (const std::string& edited :
             {"{chance: 0, do: [{reset: a}, {reset: b}, {reset: c}]}, " + ripens,
              QString::fromStdString(ripens).replace(": m", ": renamed").toStdString()}) {
            Simulation simulation(designFrom(withRules(ripens)), 1);
            run(simulation, 7);
            simulation.adopt(designFrom(withRules(edited)));
            run(simulation, 6);
            QCOMPARE(simulation.creatures(), 1);
            simulation.step();
            QCOMPARE(simulation.creatures(), 0);
        }
    }

    void whyNotLooksAtTheTurnItself()
    {
        Simulation simulation = worldFrom(
            creature("a", "rules: [{do: move}, {if: {age: {min: 1}}, do: {door: back}, continue: true},"
                          " {if: {is: floor, at: back}, do: die}, {chance: 0, do: die}, {do: wait}]"),
            {"XXX", ".a.", "..."});
        const Forecast forecast = whyNot(simulation, 0, creaturesOf(simulation, "a")[0]);
        QCOMPARE(forecast.basis, Forecast::Basis::NextTurn);
        QCOMPARE(forecast.verdicts[0].outcome, Verdict::Outcome::Impossible);
        QVERIFY(forecast.verdicts[1].isFollowed);
        QCOMPARE(forecast.verdicts[2].outcome, Verdict::Outcome::TestFails);
        QVERIFY(!forecast.verdicts[3].isLucky && !forecast.verdicts[3].isFollowed);
        QVERIFY(forecast.verdicts[4].isFollowed);
    }

    void aLockKeepsDiggersOff()
    {
        Simulation simulation = worldFrom(creature("a", rule("do: [dig, move]")), {"###", "###", "#a#"});
        simulation.apply(Paint{Brush::Lock, {{1, 0, 1, 1}}});
        run(simulation, 5);
        QCOMPARE(sceneOf(simulation).join(' '), "### #a# #.#");
    }

    void theCensusNamesTheKillerAndWastedRules()
    {
        Simulation simulation = worldFrom(
            creature("a",
                     "rules: [{name: bite, target: {neighbour: b}, do: {eat: 1}}, {name: dig, do: dig}]") +
                creature("b"),
            {"...", ".ab", "..."});
        run(simulation, 4);
        const Census& census = simulation.world().census;
        QCOMPARE(figureOf(census, {Figure::KilledBy, 1, 0}), 1);
        QCOMPARE(figureOf(census, {Figure::Meals, 0, 1}), 1);
        QCOMPARE(figureOf(census, {Figure::RuleWasted, 0, 0}), 0);
        QCOMPARE(figureOf(census, {Figure::RuleFired, 0, 1}), 3);
        QCOMPARE(figureOf(census, {Figure::RuleWasted, 0, 1}), 3);
        QCOMPARE(simulation.world()[kKills][Point(2, 1)], 1);
    }

    void aPlantIsVisitedOnceInItsPace()
    {
        for (const int pace : {1, 7, 64, 150}) {
            Simulation simulation =
                worldFrom(plant("p", "pace: " + std::to_string(pace) + ", " + rule("do: wait")),
                          QStringList(3, QString(70, 'p')));
            run(simulation, 2 * pace);
            QCOMPARE(figureOf(simulation.world().census, {Figure::RuleFired, 0, 0}), 2 * 3 * 70);
        }
    }

    void whyNotNamesWhatFailed()
    {
        Simulation simulation = worldFrom(
            creature("a", "rules: [{name: old, if: [{is: floor}, {age: {min: 9}}], do: die},"
                          " {name: shape, pattern: \"##\\n@.\", do: dig},"
                          " {name: hunt, target: {neighbour: a}, do: wait}, {name: rest, do: wait}]"),
            {".#.", ".a.", "..."});
        const std::vector<Verdict> verdicts = whyNot(simulation, 0, creaturesOf(simulation, "a")[0]).verdicts;
        QCOMPARE(verdicts[0].outcome, Verdict::Outcome::TestFails);
        QCOMPARE(verdicts[0].test, 1);
        QCOMPARE(verdicts[1].outcome, Verdict::Outcome::PatternFails);
        QCOMPARE(verdicts[1].cell, Point(2, 0));
        QCOMPARE(verdicts[2].outcome, Verdict::Outcome::NoTarget);
        QCOMPARE(verdicts[3].outcome, Verdict::Outcome::Applies);
    }
};

WARREN_TEST(WordsTest)

} // namespace

#include "words_test.moc"
