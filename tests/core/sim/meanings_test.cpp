// The finer points of what the reference says.
#include "core/engine/engine.h"
#include "core/sim/why_not.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

using namespace warren;
using namespace warren::test;

namespace {

class MeaningsTest : public QObject {
    Q_OBJECT

private slots:
    /// On each of several seeds, this many of the species `x` are there after so many ticks.
    void counts_data()
    {
        QTest::addColumn<std::string>("scenario");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, const std::string& species, const std::string& start, int ticks,
                            int count, const std::string& rest = "size: 9x9\nlevel: open") {
            QTest::newRow(name) << fmt::format("{}\nspecies: [{}]\nstart: [{}]", rest, species, start)
                                << ticks << count;
        };
        const std::string diesOnSight =
            "{name: x, rules: [{target: {seen: y, within: 8}, do: die}]}, {name: y}";
        const std::string nook = "level: |\n  #####\n  #.#.#\n  #...#\n  #####";
        row("sight round a corner, one way", diesOnSight,
            "{release: x, at: [1, 1]}, {release: y, at: [3, 2]}", 1, 0, nook);
        row("and the other", diesOnSight, "{release: y, at: [1, 1]}, {release: x, at: [3, 2]}", 1, 0, nook);
        const std::string rooms = "level: |\n  ######\n  #..###\n  #..###\n  ###..#\n  ###..#\n  ######";
        row("rooms that meet at a corner", diesOnSight, "{release: x, at: [1, 1]}, {release: y, at: [4, 4]}",
            1, 1, rooms);
        row("even at the corner", diesOnSight, "{release: x, at: [2, 2]}, {release: y, at: [3, 3]}", 1, 1,
            rooms);
        row("an invisible plant",
            "{name: x, rules: [{target: {seen: y, within: 8}, do: die}]}, {name: y, kind: plant, visible: "
            "false}",
            "{release: x}, {release: y, density: 1}", 1, 1);
        row("one that comes out of hiding is seen again",
            "{name: x, rules: [{if: {age: {min: 2}}, target: {seen: y, within: 8}, do: die}]},"
            "{name: y, rules: [{if: {age: {min: 5}}, do: {hide: false}}, {do: hide}]}",
            "{release: x, at: [0, 0]}, {release: y, at: [3, 3]}", 6, 0);

        for (const char* target : {"{seen: x, within: 5}", "{neighbour: x}"})
            row(target,
                fmt::format("{{name: x, lifespan: 100}}, {{name: cat, rules: [{{target: {}, where: {{age: "
                            "{{max: 5}}}}, do: {{eat: 1}}}}]}}",
                            target),
                "{release: x, count: 20, at: [5, 1], age: 98}, {release: x, at: [5, 1]}, {release: x, count: "
                "2000, at: [5, 1], age: 98}, {release: cat, at: [4, 1]}",
                3, 0);
        row("one that fails where is not eaten in place of a plant that passes",
            "{name: x}, {name: p, kind: plant}, {name: cat, rules: [{target: {here: [x, p]}, where: {age: "
            "{min: 50}}, do: {eat: 1}}]}",
            "{release: p, at: centre, age: 60}, {release: x, at: centre}, {release: cat, at: centre}", 3, 1);
        row("a target's timer is read by its name",
            "{name: x, rules: [{if: {timer: aaa, min: 1000}, do: wait}, {do: {reset: calm}}]},"
            "{name: cat, rules: [{target: {here: x}, where: {timer: calm, min: 5}, do: {eat: 1}}]}",
            "{release: x, at: centre}, {release: cat, at: centre}", 20, 1);
        const std::string pasture = "{name: clover, kind: plant}, {name: x, kind: plant}, ";
        const std::string noClover = "size: 3x3\nlevel: open\nwithout: clover";
        row("what that is left out matches nothing",
            pasture + "{name: cow, rules: [{target: {neighbour: plant}, do: {eat: 1, what: clover}}]}",
            "{release: x, density: 1}, {release: cow, at: centre}", 20, 9, noClover);
        row("nor does such a diet",
            pasture + "{name: cow, diet: clover, rules: [{target: {neighbour: plant}, do: {eat: 1}}]}",
            "{release: x, density: 1}, {release: cow, at: centre}", 20, 9, noClover);
        row("nor such a pick_up",
            pasture + "{name: cow, rules: [{target: {neighbour: plant}, do: {pick_up: clover}}]}",
            "{release: x, density: 1}, {release: cow, at: centre}", 20, 9, noClover);
        for (const char* action : {"{eat: 1, what: y}", "{eat: 1}", "{pick_up: y}"})
            row(action,
                fmt::format("{{name: x}}, {{name: y}}, {{name: cat, diet: y, rules: [{{target: {{here: "
                            "creature}}, do: {}}}]}}",
                            action),
                "{release: x, at: centre}, {release: cat, at: centre}", 5, 1);

        const std::string fox =
            "{name: x}, {name: y}, {name: z}, {name: fox, diet: [y, z], rules: [{target: {here: ";
        const std::string meeting = "{release: x, at: centre}, {release: fox, at: centre}";
        row("a target that is never food is eaten", fox + "x}, do: {eat: 1}}]}", meeting, 1, 0);
        row("one that may be is not", fox + "[x, y]}, do: {eat: 1}}]}", meeting, 1, 1,
            "size: 3x3\nlevel: open\nwithout: y");

        for (const std::string kind : {"plant", "creature"}) {
            const std::string slow =
                "{name: x, pace: 100, lifespan: 10, rules: [{do: wait}], kind: " + kind + "}";
            row(("a slow " + kind + " lives to its lifespan").c_str(), slow, "{release: x, count: 50}", 10,
                50);
            row(("a slow " + kind + " lives no longer").c_str(), slow, "{release: x, count: 50}", 11, 0);
        }
        row("nor one that has become it",
            "{name: y, rules: [{do: [{wait: 50}, {become: x}]}]}, {name: x, lifespan: 10}", "{release: y}",
            11, 0);
        for (const int pace : {7, 300})
            row(fmt::format("a plant of pace {} keeps it as it moves", pace).c_str(),
                fmt::format("{{name: p, kind: plant, pace: {}, rules: [{{target: {{neighbour: free}}, do: "
                            "[move, {{put: x}}]}}]}}, {{name: x}}",
                            pace),
                "{release: p}", 10 * pace, 10);
        row("the takes of a rule that continues",
            "{name: y, rules: [{takes: 5, continue: true, do: {put: x}}, {do: wait}]}, {name: x}",
            "{release: y}", 20, 4);
        row("a later one's wins",
            "{name: y, rules: [{takes: 5, continue: true, do: {put: x}}, {takes: 1, do: wait}]}, {name: x}",
            "{release: y}", 20, 20);
        row("a child holds no more than its max",
            "{name: y, energy: {start: 100}, rules: [{do: [{breed: x}, die]}]}, {name: x, pace: 9, energy: "
            "{max: 10, upkeep: 1}}",
            "{release: y}", 11, 0);
        row("becoming solid is impossible where another is",
            "{name: y, rules: [{do: {become: z}}, {do: {put: x}}]}, {name: z, solid: true}, {name: x}",
            "{release: y, at: centre}, {release: z, at: centre}", 3, 3);
        row("a replacing that leaves no room kills nobody",
            "{name: y, rules: [{do: {put: z, replaces: x}}]}, {name: z, solid: true}, {name: x}",
            "{release: y, at: centre}, {release: z, at: centre}, {release: x, at: centre}", 3, 1);
        row("a replacing takes the target",
            "{name: y, rules: [{target: {here: x}, where: {age: {min: 100}}, do: [{put: z, replaces: x}, "
            "die]}]},"
            "{name: z}, {name: x, lifespan: 101}",
            "{release: y, density: 1}, {release: x, density: 1}, {release: x, density: 1, age: 100}", 3, 81);
        row("or the solid one in its way",
            "{name: y, rules: [{do: [{put: x, replaces: [b, s]}, die]}]}, {name: x, solid: true}, {name: b}, "
            "{name: s, solid: true}",
            "{release: y, density: 1}, {release: b, density: 1}, {release: s, density: 1}", 1, 81);
        row("removing the ripe spares the others", "{name: x, kind: plant, regrow: 2}",
            "{release: x, count: 30, ripe: 0}, {release: x, count: 30}, {remove: ripe x}", 0, 30);
        row("a plant faces up again after a rule that rotates",
            "{name: x, kind: plant, rules: [{rotate: true, do: wait, continue: true}, {if: {is: wall, at: "
            "ahead}, do: die}]}",
            "{release: x, density: 1}", 1, 72);
        row("a plant that moves knows its own mark",
            "{name: x, kind: plant, rules: [{if: {is: foreign m, at: back}, do: die}, {do: [{mark: m, for: "
            "9}, move]}]}",
            "{release: x, at: centre}", 3, 1);
        row("a plant that has moved dies in time",
            "{name: x, kind: plant, pace: 7, lifespan: 40, rules: [{if: {age: {max: 20}}, target: "
            "{neighbour: free}, do: move}]}",
            "{release: x, count: 9}", 41, 0);
        row("a habitat sees the one that sows",
            "{name: y, rules: [{do: {put: x, at: ahead}}]}, {name: x, kind: plant, pace: 99, habitat: "
            "{count: y}}",
            "{release: y, at: centre}", 1, 1);
        row("a pattern of no signs fits every way",
            "{name: x, rules: [{if: {pattern: \"?@\", rotate: true}, do: die}]}", "{release: x}", 1, 0);
        row("a plant tells its mark from another's",
            "{name: x, kind: plant, rules: [{if: {count: foreign m}, do: die}, {do: {mark: m, for: 9}}]}",
            "{release: x, at: [0, 0]}, {release: x, at: [0, 1]}, {release: x, at: [5, 5]}", 4, 2);
        row("a release faces as it is told",
            "{name: x, rules: [{do: move}, {if: {is: door}, do: wait}, {do: die}]}",
            "{paint: door, area: [8, 4, 1, 1]}, {release: x, count: 9, at: centre, facing: east}", 9, 9);
    }

    void counts()
    {
        const QFETCH(std::string, scenario);
        const QFETCH(int, ticks);
        for (int seed = 1; seed <= 12; ++seed) {
            Simulation simulation(designFrom(scenario, {.seed = seed}), 1);
            run(simulation, ticks);
            QTEST(static_cast<int>(countOf(simulation, "x")), "count");
        }
    }

    void aKeyWithNoEffectGetsAWarning_data()
    {
        QTest::addColumn<std::string>("keys");
        for (const char* keys : {"kind: plant, roots: 0.5", "swaps_with: kin", "energy: {start: 9, max: 5}",
                                 "rules: [{do: [die, wait]}]", "rules: [{legend: {a: rock}, do: wait}]",
                                 "rules: [{if: {is: ripe a}, do: wait}]",
                                 "rules: [{if: {count: a, within: 3, sides: true}, do: wait}]",
                                 "rules: [{do: {put: grass, replaces: a}}]"})
            QTest::newRow(keys) << std::string(keys);
    }

    void aKeyWithNoEffectGetsAWarning()
    {
        const QFETCH(std::string, keys);
        QCOMPARE(designFrom("species: [{name: a, " + keys + "}]")->warnings.size(), 1);
    }

    void aMarkerIsNotBuried()
    {
        const std::string scenario =
            "size: 3x3\nlevel: open\nspecies: [{name: a, rules: [{target: {neighbour: floor}, do: fill}]}]\n"
            "start: [{release: a, at: centre}]\n";
        Simulation simulation(designFrom(scenario + "markers: {start: [1, 0]}"), 1);
        run(simulation, 100);
        QCOMPARE(terrainOf(simulation).join(' '), "... #.# .#.");
        QVERIFY(simulation.design()->fingerprint !=
                designFrom(scenario + "markers: {start: [0, 1]}")->fingerprint);
    }

    void aLongRuleRunsToItsEnd()
    {
        std::string actions;
        for (int count = 0; count < 50'000; ++count)
            actions += "{gain: 1}, ";
        Simulation simulation(
            designFrom("size: 3x3\nlevel: open\nstart: [{release: a}]\nspecies: [{name: a, rules: [{do: [" +
                       actions + "wait]}]}]"),
            1);
        simulation.step();
        QCOMPARE(creaturesOf(simulation, "a")[0].energy, 50'000 * kEnergyUnit);
    }

    void whatCannotBeSeenIsNotLookedAt()
    {
        const auto candidates = [](const std::string& keys) {
            Simulation simulation(
                designFrom(
                    "size: 40x40\nlevel: open\nstart: [{release: a, density: 0.5}]\nspecies: [{name: a, " +
                    keys + "{target: {seen: a, within: 31}, do: wait}]}]"),
                1);
            run(simulation, 3);
            int count = 0;
            for (const Bitboard* board :
                 simulation.engine().populations[0].program.rules.back().target->matcher.boards)
                forEachCell({0, 0, 40, 40}, [&](Point cell) { count += int{(*board)[cell]}; });
            return count;
        };
        QVERIFY(candidates("rules: [") > 700);
        QCOMPARE(candidates("visible: false, rules: ["), 0);
        QCOMPARE(candidates("rules: [{do: hide, continue: true}, "), 0);
        QCOMPARE(candidates("solid: true, rules: [{do: hide, continue: true}, "), 0);
    }

    void whyNotNamesTheNextTurnOfAGrazerOnFoodOfAnotherKind()
    {
        Simulation simulation(designFrom(R"(
size: 3x3
level: open
species:
  - {name: a, diet: moss, rules: [{do: {eat: 1}}, {do: {move: [5, 0]}}, {if: {age: {min: 3}}, do: wait}, {do: wait}]}
  - {name: moss, kind: plant}
  - {name: fungus, kind: plant}
start: [{release: fungus, density: 1}, {release: a}])"),
                              1);
        run(simulation, 2);
        const std::vector<Verdict> verdicts = whyNot(simulation, 0, creaturesOf(simulation, "a")[0]).verdicts;
        QCOMPARE(verdicts[0].outcome, Verdict::Outcome::Impossible);
        QCOMPARE(verdicts[1].outcome, Verdict::Outcome::Impossible);
        QVERIFY(verdicts[2].isFollowed && !verdicts[3].isFollowed);
    }
};

WARREN_TEST(MeaningsTest)

} // namespace

#include "meanings_test.moc"
