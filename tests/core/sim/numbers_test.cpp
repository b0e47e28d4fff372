// Expressions, memories, states, heredity, fields and turns that are taken together.
#include "core/sim/individuals.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

#include <numeric>

using namespace warren;
using namespace warren::test;

namespace {

Simulation after(Tick ticks, const std::string& scenario, const Settings& settings = {})
{
    Simulation simulation(designFrom(scenario, settings), 1);
    run(simulation, ticks);
    return simulation;
}

Statistics statisticsOf(Simulation& simulation, const std::string& key)
{
    const Design& design = *simulation.design();
    return statisticsOf(simulation.world(), design, numberWithKey(ownNumbersOf(design), key, "number"));
}

QString refusalOfDesign(const std::string& scenario)
{
    return refusalOf([&] { designFrom(scenario); });
}

const Grid<std::int32_t>& firstField(Simulation& simulation)
{
    return simulation.world()[kFields].front().amounts;
}

const std::string kRoom = "size: 9x9\nlevel: open\n";

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void anExpressionHasItsValue_data()
    {
        QTest::addColumn<double>("value");
        for (const auto& [text, value] :
             std::initializer_list<std::pair<const char*, double>>{{"1 + 2 * $three", 7},
                                                                   {"(1 + 2) * $three", 9},
                                                                   {"10 - $three - 2", 5},
                                                                   {"-$three / 2", -1.5},
                                                                   {"1 / $three", 0.333333333},
                                                                   {"2 / $three", 0.666666667},
                                                                   {"5 / ($three - 3)", 0},
                                                                   {"min($three, 2) + max($three, 2)", 5},
                                                                   {"abs(1 - $three)", 2},
                                                                   {"$three * 1e9 * 1e9", 9e9},
                                                                   {"-$three * 1e9 * 1e9 - 1e9", -9e9},
                                                                   {"$tick + $age", 2},
                                                                   {"$energy", 12.5},
                                                                   {"$wide + $season + $damp", 111},
                                                                   {"count(post)", 1},
                                                                   {"count(post within 2)", 2},
                                                                   {"$target.height", 4},
                                                                   {"$target.three", 0},
                                                                   {"$target.damp", 100}})
            QTest::newRow(text) << value;
    }

    void anExpressionHasItsValue()
    {
        const QFETCH(double, value);
        Simulation simulation = after(1, kRoom + fmt::format(R"(
traits: {{wide: 1}}
memory: {{season: 10}}
fields: {{damp: {{start: 100}}}}
species:
  - {{name: post, kind: plant, traits: {{height: 4}}}}
  - {{name: a, energy: {{start: 12.5}}, memory: {{three: 3, out: 0}}, rules: {{target: {{neighbour: post}}, do: {{set: out, to: "{}"}}}}}}
start: [{{release: a, at: [4, 4]}}, {{release: post, at: [5, 4]}}, {{release: post, at: [2, 2]}}]
)",
                                                             QTest::currentDataTag()));
        QCOMPARE(statisticsOf(simulation, "a.out").mean, value);
    }

    void aBadExpressionIsRefusedAtItsColumn_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("told");
        const auto row = [](const QString& rule, const char* told) {
            QTest::newRow(qPrintable(rule.left(60))) << rule << told;
        };
        row("{chance: $m + * 2, do: wait}", ":5:24: ");
        row("{chance: 1 + $nope, do: wait}", ":5:24: unknown trait 'nope'");
        row("{chance: min($m, 1), do: wait}", "needs quotes");
        row("{chance: 2 * 0.6, do: wait}", "from 0 to 1");
        row("{chance: $target.m, do: wait}", "cannot read a target");
        row("{chance: count(kin within 40), do: wait}", "from 0 to 31");
        row("{target: {seen: kin, within: $m}, do: [move, {dig: [2, 0]}]}", "the limit is 32");
        row("{chance: 0.1 * m, do: wait}", "write $m");
        row("{do: {set: t, to: 1}}", "'t' is not one");
        row("{do: {enter: lost}}", "unknown state 'lost'");
        row("{chance: " + QString(17, '(') + "$m" + QString(17, ')') + ", do: wait}", "at most 16 deep");
        row("{chance: $m" + QString(" + $m").repeated(100) + ", do: wait}", "at most 500 characters");
    }

    void aBadExpressionIsRefusedAtItsColumn()
    {
        const QFETCH(QString, rule);
        const QFETCH(QString, told);
        const QString refusal = refusalOfDesign(
            "species:\n- name: a\n  traits: {t: 1}\n  memory: {m: 0}\n  rules: " + rule.toStdString());
        QVERIFY2(refusal.contains(told), qPrintable(refusal));
    }

    void whatVariesIsKeptInItsKeysRange()
    {
        Simulation simulation = after(10, kRoom + R"(
species:
  - {name: a, memory: {far: 7, turns: 0}, pace: -$far, rules: {chance: $far, do: {add: turns}}}
start: {release: a}
)");
        QCOMPARE(statisticsOf(simulation, "a.turns").mean, 10);
    }

    void anEventRepeatsAndAScenariosTraitCanBeSet()
    {
        const std::string scenario = kRoom + R"(
traits: {many: 2}
memory: {winter: 0, years: 0}
species: {name: a}
start: {release: a, count: 3 * $many}
events:
  - {every: 10, do: {set: winter, to: 1 - $winter}}
  - {at: 3, every: 10, do: {add: years}}
)";
        for (const auto& [ticks, winter, years] :
             {std::tuple{2, 0, 0}, {9, 0, 1}, {10, 1, 1}, {13, 1, 2}, {20, 0, 2}}) {
            Simulation simulation = after(ticks, scenario);
            QCOMPARE(simulation.world()[kSharedNumbers][0].value, winter * kOne);
            QCOMPARE(simulation.world()[kSharedNumbers][1].value, years * kOne);
        }
        QCOMPARE(countOf(after(0, scenario, {.traits = {{"", "many", 5}}}), "a"), 15);
    }

    void aRepeatingReleaseIsWarnedOfOnce()
    {
        Simulation simulation =
            after(9, "size: 9x9\nspecies: {name: a}\nevents: {every: 1, do: {release: a}}");
        QCOMPARE(simulation.takeWarnings().size(), 1U);
    }

    void aStateHasItsOwnPaceAndTags_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("creature") << "creature";
        QTest::newRow("plant") << "plant";
    }

    void aStateHasItsOwnPaceAndTags()
    {
        const QFETCH(QString, kind);
        Simulation simulation = after(105, kRoom + fmt::format(R"(
turns: listed
groups: {{group: counting, rules: {{do: {{add: turns}}}}}}
species:
  - name: dog
    kind: {}
    tags: [fierce]
    memory: {{turns: 0}}
    states: {{awake: {{}}, asleep: {{pace: 10, tags: []}}}}
    rules: [{{if: {{age: {{min: 5, max: 5}}}}, do: {{enter: asleep}}}}, {{use: counting, if: {{state: asleep}}}}]
  - name: cat
    memory: {{fierce: 0, asleep: 0}}
    rules: {{do: [{{add: fierce, amount: count(fierce)}}, {{add: asleep, amount: count(asleep dog)}}]}}
start: [{{release: dog, at: [4, 4]}}, {{release: cat, at: [5, 4]}}]
)",
                                                               kind.toStdString()));
        QCOMPARE(statisticsOf(simulation, "cat.fierce").mean, 4);
        QCOMPARE(statisticsOf(simulation, "cat.asleep").mean, 101);
        QCOMPARE(statisticsOf(simulation, "dog.turns").mean, 10);
    }

    void aChildStartsAfreshAndBecomeKeepsWhatHasTheSameName()
    {
        Simulation simulation = after(2, kRoom + R"(
species:
  - name: a
    memory: {load: 1, lost: 1}
    traits: {size: {value: 5, min: 0, max: 9, varies: 4}}
    states: {young: {}, old: {}}
    rules: {if: {value: $tick, max: 1}, do: [{set: load, to: 7}, {enter: old}, breed, {become: b}]}
  - {name: b, memory: {load: 2, fresh: 3}, traits: {size: {value: 0, min: 0, max: 9, varies: 0}}, states: {new: {}, old: {}}}
start: {release: a}
)");
        const auto stateOf = [&](const char* species) {
            return simulation.design()->roster.states[creaturesOf(simulation, species).at(0).state];
        };
        QCOMPARE(statisticsOf(simulation, "a.load").mean, 1);
        QCOMPARE(stateOf("a"), "young");
        QCOMPARE(statisticsOf(simulation, "b.load").mean, 7);
        QCOMPARE(statisticsOf(simulation, "b.fresh").mean, 3);
        QCOMPARE(stateOf("b"), "old");
        QVERIFY(statisticsOf(simulation, "b.size").mean >= 1 && statisticsOf(simulation, "b.size").mean != 5);
        QCOMPARE(statisticsOf(simulation, "b.size").mean, statisticsOf(simulation, "a.size").mean);
    }

    void aReleaseSpreadsATraitEvenly()
    {
        Simulation simulation =
            after(0, "size: 100x100\nlevel: open\nspecies: {name: a, traits: {t: {value: 0.5, min: 0, max: "
                     "1, varies: 0.3}}}\nstart: {release: a, count: 10000}");
        const Statistics found = statisticsOf(simulation, "a.t");
        QVERIFY(found.min >= 0.2 && found.min < 0.201 && found.max <= 0.8 && found.max > 0.799);
        QVERIFY(std::abs(found.mean - 0.5) < 0.01 && std::abs(found.sd - 0.3 / std::sqrt(3)) < 0.005);
    }

    void childrenMutateAsOftenAndAsFarAsIsWritten_data()
    {
        QTest::addColumn<QString>("way");
        QTest::newRow("bred") << "rules: {if: {age: {min: 1}}, do: [breed, die]}";
        QTest::newRow("put") << "kind: plant, rules: {do: {put: a, at: ahead}}";
    }

    void childrenMutateAsOftenAndAsFarAsIsWritten()
    {
        const QFETCH(QString, way);
        Simulation simulation =
            after(1, "size: 4000x3\nlevel: open\nstart: {release: a, density: 1, area: [0, 1, 4000, 1]}\n"
                     "species: {name: a, traits: {t: {value: 0.5, min: 0, max: 0.55, mutation: {chance: "
                     "0.25, by: 0.1}}}, " +
                         way.toStdString() + "}");
        int mutants = 0;
        forEachIndividual(simulation.world(), *simulation.design(), 0,
                          [&](const Individual& one) { mutants += int{one.values[0] != kOne / 2}; });
        QVERIFY2(mutants > 900 && mutants < 1100, qPrintable(QString::number(mutants)));
        const Statistics found = statisticsOf(simulation, "a.t");
        QVERIFY(found.min >= 0.4 && found.min < 0.402);
        QCOMPARE(found.max, 0.55);
    }

    void aCarriedSeedKeepsItsPlantsTraits()
    {
        Simulation simulation = after(2, kRoom + R"(
species:
  - {name: p, kind: plant, traits: {t: {value: 5, min: 0, max: 9, varies: 4}}}
  - {name: a, rules: [{do: put_down}, {do: [take_seed, move]}]}
start: [{release: p, at: [4, 4]}, {release: a, at: [4, 4]}]
)");
        const Statistics found = statisticsOf(simulation, "p.t");
        QCOMPARE(found.count, 2);
        QVERIFY(found.min == found.max && found.min != 5);
    }

    void aFieldSpreadsThenFadesThenGrows()
    {
        Simulation simulation = after(1, kRoom + R"(
fields: {f: {spreads: 0.4, fades: 0.5, grows: 1}}
start: [{paint: rock, area: [5, 4, 1, 1]}, {set: f, to: 100, area: [4, 4, 1, 1]}]
)");
        const Grid<std::int32_t>& amounts = firstField(simulation);
        for (const auto& [cell, amount] : {std::pair{Point{4, 4}, 36'000},
                                           {{3, 4}, 6000},
                                           {{4, 3}, 6000},
                                           {{4, 5}, 6000},
                                           {{5, 4}, 0},
                                           {{3, 3}, 1000}})
            QCOMPARE(amounts[cell], amount);
    }

    void spreadingLosesNothingAndFavoursNoSide()
    {
        Simulation simulation = after(300, "size: 141x141\nlevel: open\nfields: {f: {spreads: 0.9}}\nstart: "
                                           "{set: f, to: 777777.777, area: [70, 70, 1, 1]}");
        const Grid<std::int32_t>& amounts = firstField(simulation);
        QCOMPARE(std::accumulate(amounts.cells().begin(), amounts.cells().end(), 0), 777'777'777);
        QVERIFY((amounts[{70, 40}] > 0));
        int differing = 0;
        forEachCell(wholeOf(amounts.size()), [&](Point at) {
            differing +=
                int{amounts[at] != amounts[{140 - at.y, at.x}] || amounts[at] != amounts[{at.y, at.x}]};
        });
        QCOMPARE(differing, 0);
    }

    void aFieldFadesToNothing()
    {
        Simulation simulation = after(1000, kRoom + "fields: {f: {start: 1, fades: 0.0001}}");
        QCOMPARE(figuresOf(simulation.world(), 0).total, 0);
    }

    void mostPicksAmongTheCellsThatPass()
    {
        Simulation simulation = after(1, kRoom + R"(
fields: {f: {}}
species: {name: a, rules: {target: {most: f, within: 2}, where: {not: {is: door}}, do: move}}
start:
  - {set: f, to: 9, area: [[4, 4, 1, 1], [6, 5, 1, 1], [4, 3, 1, 1]]}
  - {paint: door, area: [4, 3, 1, 1]}
  - {set: f, to: 2, area: [3, 5, 1, 1]}
  - {release: a, at: [4, 4]}
)");
        QCOMPARE(Point(creaturesOf(simulation, "a").at(0).cell), (Point{3, 5}));
    }

    void plantsThatTakeTheirTurnsTogetherAreAnAutomaton()
    {
        Simulation simulation = after(0, kRoom + R"(
turns: together
species:
  - {name: live, kind: plant, glyph: o, rules: {if: {not: {count: live, min: 2, max: 3}}, do: {become: dead}}}
  - {name: dead, kind: plant, glyph: "-", rules: {if: {count: live, min: 3, max: 3}, do: {become: live}}}
start:
  - {release: live, at: [1, 0]}
  - {release: live, at: [2, 1]}
  - {release: live, density: 1, area: [0, 2, 3, 1]}
  - {release: dead, density: 1}
)");
        run(simulation, 12);
        QCOMPARE(sceneOf(simulation).mid(3, 3).join(' '), "----o---- -----o--- ---ooo---");
        QCOMPARE(countOf(simulation, "live"), 5);
    }

    void anEditKeepsTheNumbersThatItKeepsOrRenames()
    {
        const auto scenario = [](const char* memory, const char* field) {
            return kRoom +
                   fmt::format("fields: {{{}}}\nspecies: {{name: a, memory: {{{}}}}}\nstart: {{release: a}}",
                               field, memory);
        };
        Simulation simulation = after(1, scenario("b: 1, m: 2", "f: {start: 5}"));
        simulation.adopt(designFrom(scenario("z: 0, m: 0", "g: {max: 4}")));
        QCOMPARE(statisticsOf(simulation, "a.z").mean, 1);
        QCOMPARE(statisticsOf(simulation, "a.m").mean, 2);
        QCOMPARE((firstField(simulation)[{3, 3}]), 4000);
    }

    void plantsAndCreaturesAgree_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("out");
        const auto row = [](const char* name, const char* keys, int out) {
            QTest::newRow(name) << keys << out;
        };
        row("a pace that grows", "pace: 1 + $n, memory: {n: 0}, rules: {do: [{add: n}, {add: out}]}", 13);
        row("a slow state", "states: {up: {}, down: {pace: 60}}, rules: {do: [{enter: down}, {add: out}]}",
            2);
        row("reading after become",
            "memory: {wood: 4}, rules: {do: [{become: b}, {add: out, amount: $wood}]}", 4);
        row("writing after become",
            "memory: {heat: 0}, states: {x: {}, y: {}}, rules: {do: [{become: b}, {set: heat, to: 5}, "
            "{enter: y}]}",
            495);
        row("a lifespan that falls", "pace: 200, lifespan: 300 - 3 * $tick", 0);
        row("a target that is replaced",
            "rules: {target: {neighbour: herb}, do: [{put: weed, replaces: herb}, {add: out, amount: "
            "$target.sap}]}",
            3);
        row("putting another kind",
            "traits: {sap: {value: 9, min: 0, max: 9, varies: 0}}, rules: [{target: {neighbour: herb}, do: "
            "{put: weed, replaces: herb}}, "
            "{if: {value: $tick, min: 100}, target: {neighbour: weed}, do: {add: out, amount: $target.sap}}]",
            1);
        row("a count that reaches farther",
            "rules: {do: {add: out, amount: \"count(herb within min($tick, 3) - 2)\"}}", 98);
    }

    void plantsAndCreaturesAgree()
    {
        const QFETCH(QString, keys);
        const QFETCH(int, out);
        for (const char* kind : {"creature", "plant"}) {
            Simulation simulation = after(100, kRoom + fmt::format(R"(
fields: {{out: {{}}}}
species:
  - {{name: a, kind: {0}, {1}}}
  - {{name: b, kind: {0}, memory: {{heat: 77}}, states: {{x: {{}}, y: {{}}}}, rules: {{if: {{state: y}}, do: {{add: out, amount: $heat}}}}}}
  - {{name: herb, kind: plant, memory: {{sap: 3}}}}
  - {{name: weed, kind: plant, traits: {{sap: {{value: 1, min: 0, max: 9, varies: 0}}}}}}
start: [{{release: a, at: [4, 4]}}, {{release: herb, at: [5, 4]}}]
)",
                                                                   kind, keys.toStdString()));
            QCOMPARE(figuresOf(simulation.world(), 0).total, out);
            QCOMPARE(countOf(simulation, "a"), int{!keys.contains("become") && !keys.contains("lifespan")});
        }
    }

    void habitatsAreAskedTogetherToo()
    {
        Simulation simulation = after(
            0, kRoom + "turns: together\nspecies: {name: p, kind: plant}\nstart: {release: p, density: 1}");
        simulation.adopt(designFrom(
            kRoom + "turns: together\nspecies: {name: p, kind: plant, habitat: {count: kin, max: 7}}"));
        run(simulation, 1);
        QCOMPARE(countOf(simulation, "p"), 32);
    }

    void aReleaseCanChooseAStateAndAMutationReadATrait()
    {
        Simulation simulation = after(0, kRoom + R"(
traits: {rate: 0.1}
species:
  - {name: a, states: {up: {}, down: {}}, traits: {t: {value: 1, min: 0, max: 2, mutation: {chance: $rate, by: 1}}}}
  - {name: p, kind: plant, states: {up: {}, down: {}}}
start: [{release: a, count: 2, state: down}, {release: a}, {release: p, count: 3, state: down}]
)",
                                      {.traits = {{"", "rate", 0.5}}});
        using Counts = std::vector<std::pair<std::string, std::int64_t>>;
        QVERIFY(countsByState(simulation.world(), *simulation.design(), 0) ==
                Counts({{"up", 1}, {"down", 2}}));
        QVERIFY(countsByState(simulation.world(), *simulation.design(), 1) ==
                Counts({{"up", 0}, {"down", 3}}));
        QCOMPARE(inheritedTraitsOf(*simulation.design()).at(0).heredity.value_or(Heredity{}).chance,
                 kCertain / 2);
    }

    void aSpeciesThatIsAStateIsNamedAsOne()
    {
        for (const char* scenario :
             {"species: [mastiff_asleep]", "species: [mastiff]\nset: {mastiff_asleep.nap: 60}",
              "species: [mastiff, {name: a, diet: mastiff_asleep}]",
              "species: {name: a, rules: {do: {become: mastiff_asleep}}}"})
            QVERIFY2(refusalOfDesign(scenario).contains("look for 'asleep mastiff'"),
                     qPrintable(refusalOfDesign(scenario)));
    }
};

WARREN_TEST(NumbersTest)

} // namespace

#include "numbers_test.moc"
