// Contests between equals, which each has to win half of the time.
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>
#include <set>

using namespace warren;
using namespace warren::test;

namespace {

Simulation after(const std::string& scenario, std::uint64_t seed, Tick ticks)
{
    Simulation simulation(designFrom(scenario, {.seed = seed}));
    run(simulation, ticks);
    return simulation;
}

/// Within four standard deviations of a fair coin's.
bool isHalf(std::int64_t count, std::int64_t total)
{
    return total > 0 && (2 * count - total) * (2 * count - total) <= 16 * total;
}

std::string twins(const std::string& turns)
{
    std::string text = "size: 40x40\nlevel: open\nturns: " + turns + "\nspecies:\n  - cave_grass\n";
    std::string start = "start:\n  - {release: cave_grass, density: 1, ripe: 0.5}\n";
    for (const char* name : {"first", "second"}) {
        text += fmt::format(
            "  - {{name: {}, tags: [grazer], pace: 4, lifespan: 3000, energy: {{start: 150, upkeep: 0.5}}, "
            "solid: true, swaps_with: grazer, diet: cave_grass, rules: [{{use: grazing}}, {{use: roam}}]}}\n",
            name);
        start += fmt::format("  - {{release: {}, count: 100, age: {{min: 0, max: 1500}}}}\n", name);
    }
    return text + start;
}

class FairnessTest : public QObject {
    Q_OBJECT

private slots:
    void theTwinThatIsListedFirstLeadsOnlyIfTurnsAreListed()
    {
        const auto leads = [](const std::string& turns, int seeds) {
            int count = 0;
            for (int seed = 1; seed <= seeds; ++seed) {
                const Simulation simulation = after(twins(turns), seed, 3000);
                count += int{countOf(simulation, "first") > countOf(simulation, "second")};
            }
            return count;
        };
        QVERIFY(isHalf(leads("shuffled", 40), 40));
        QCOMPARE(leads("listed", 5), 5);
    }

    void aContestAcrossTheEdgeOfABandIsEven_data()
    {
        QTest::addColumn<std::string>("size");
        QTest::addColumn<int>("bystanders");
        QTest::newRow("in one order") << std::string("1000x128") << 0;
        QTest::newRow("in bands") << std::string("1000x192") << 5000;
    }

    void aContestAcrossTheEdgeOfABandIsEven()
    {
        const QFETCH(std::string, size);
        const QFETCH(int, bystanders);
        const std::string scenario = "size: " + size + R"(
level: open
species:
  - {name: eater, diet: crumb, rules: [{target: {neighbour: food}, do: [{eat: 1}, {become: winner}]}]}
  - {name: winner}
  - {name: crumb, kind: plant}
start:
  - {release: crumb, density: 1, area: [0, 63, 1000, 1]}
  - {release: eater, density: 1, area: [0, 62, 1000, 1]}
  - {release: eater, density: 1, area: [0, 64, 1000, 1]}
  - {release: eater, area: [0, 100, 1000, 20], count: )" +
                                     std::to_string(bystanders) + "}";
        std::int64_t above = 0;
        for (int seed = 1; seed <= 40; ++seed) {
            Simulation simulation = after(scenario, seed, 1);
            const auto wins = std::ranges::count(creaturesOf(simulation, "winner"), 62,
                                                 [](const Creature& one) { return one.cell.y; });
            QVERIFY(wins > 380 && wins < 620);
            above += wins;
        }
        QVERIFY(above > 19'000 && above < 21'000);
    }

    void aCrowdIsAsDenseOnEveryRow()
    {
        Simulation simulation(designFrom(R"(
size: 1024x192
level: open
species: [{name: walker, solid: true, rules: [{target: {neighbour: free}, do: move}]}]
start: [{release: walker, density: 0.7}])"));
        constexpr int kTicks = 200;
        std::vector<int> rows(192);
        for (int tick = 0; tick < kTicks; ++tick) {
            simulation.step();
            forEachCreature(simulation.world(), [&](SpeciesId, const Creature& one) { ++rows[one.cell.y]; });
        }
        // Slow swells remain from the start, so each row is held against those around it. The level's own
        // edges crowd.
        for (int y = 8; y < 184; ++y)
            QVERIFY(std::abs(4.0 * rows[y] / (rows[y - 2] + rows[y - 1] + rows[y + 1] + rows[y + 2]) - 1) <
                    0.01);
    }

    void noSwapIsRefusedOrTurnLostAtTheEdgeOfABand()
    {
        const DesignPtr design = designFrom(R"(
size: 60x300
level: open
species:
  - {name: a, solid: true, swaps_with: kin, rules: [{if: {is: wall, at: [30, 0]}, do: {turn: back}}, {do: {move: [30, 0]}}]}
start: [{release: a, density: 1, facing: north}])");
        Simulation alone(design, 1);
        Simulation shared(design, 3);
        run(alone, 5);
        run(shared, 5);
        QCOMPARE(totalOf(alone.world().census, Figure::RuleFired, 0), 5 * 60 * 300);
        QCOMPARE(hashOf(shared.floors()), hashOf(alone.floors()));
        checkWorld(shared.world(), *design);
    }

    void slowPlantsSpreadAsFastEachWay()
    {
        const std::string scenario = R"(
size: 1001x3
level: rock
species:
  - {name: west, kind: plant, pace: 20, rules: [{target: {neighbour: bare}, where: {is: floor}, do: {put: west}}]}
  - {name: east, kind: plant, pace: 20, rules: [{target: {neighbour: bare}, where: {is: floor}, do: {put: east}}]}
start: [{release: west, at: [1, 1]}, {release: east, at: [999, 1]}, {paint: floor, area: [1, 1, 999, 1]}])";
        std::set<std::int64_t> results;
        std::int64_t total = 0;
        for (int seed = 1; seed <= 40; ++seed)
            total += *results.insert(countOf(after(scenario, seed, 7000), "west")).first;
        QVERIFY(std::abs(total - 40 * 999 / 2) < 40 * 6);
        QVERIFY(results.size() > 10);
    }

    void aDiagonalIsSplitEvenly_data()
    {
        QTest::addColumn<std::string>("action");
        for (const char* action : {"approach", "flee", "{turn: target}", "move"})
            QTest::newRow(action) << std::string(action);
    }

    void aDiagonalIsSplitEvenly()
    {
        const QFETCH(std::string, action);
        for (const char* post : {"[13, 13]", "[7, 13]", "[13, 7]", "[7, 7]"}) {
            Simulation simulation = after(fmt::format(R"(
size: 21x21
level: open
species: [{{name: walker, rules: [{{target: {{seen: post, within: 8}}, do: {}}}]}}, {{name: post}}]
start: [{{release: walker, count: 4000, at: [10, 10]}}, {{release: post, at: {}}}])",
                                                      action, post),
                                          1, 1);
            QVERIFY(isHalf(std::ranges::count_if(creaturesOf(simulation, "walker"),
                                                 [](const Creature& one) { return one.facing % 2 == 0; }),
                           4000));
        }
    }

    void thoseThatStartTogetherSpreadEveryWay()
    {
        std::set<std::pair<int, int>> cells;
        for (int seed = 1; seed <= 40; ++seed) {
            Simulation simulation = after("size: 5x5\nlevel: open\nspecies: [{name: a, solid: true}]\nstart: "
                                          "[{release: a, count: 2, at: centre}]",
                                          seed, 0);
            for (const Creature& one : creaturesOf(simulation, "a"))
                cells.emplace(one.cell.x, one.cell.y);
        }
        QCOMPARE(cells.size(), 5);
    }

    void eachInACrowdIsAsLikelyToBeEaten()
    {
        const std::string scenario = R"(
size: 3x3
level: open
species: [{name: a}, {name: b}, {name: cat, diet: [a, b], rules: [{do: {eat: 1}}]}]
start:
  - {release: a, count: 150, at: centre, age: 100}
  - {release: a, count: 100, at: centre}
  - {release: b, count: 50, at: centre}
  - {release: cat, count: 100, at: centre})";
        std::int64_t oldOnesEaten = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            Simulation simulation = after(scenario, seed, 1);
            oldOnesEaten += 150 - std::ranges::count(creaturesOf(simulation, "a"), -100, &Creature::bornAt);
        }
        QVERIFY(isHalf(oldOnesEaten, 2000));
    }
};

WARREN_TEST(FairnessTest)

} // namespace

#include "fairness_test.moc"
