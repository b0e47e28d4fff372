// The shipped farms, on a few seeds. The farm benchmark runs twenty.
#include "core/design/design_files.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/ledger.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

constexpr std::array<std::uint64_t, 3> kFarmSeeds{1, 2, 3};

std::int64_t harvestIn(Simulation& simulation, Tick ticks)
{
    const std::int64_t before = ledgerTotal(simulation.world().census, Account::Harvested);
    run(simulation, ticks);
    return ledgerTotal(simulation.world().census, Account::Harvested) - before;
}

std::int64_t secondHalfOf(const std::string& name, const Settings& settings)
{
    Simulation simulation(openDesign(name, settings), 1);
    run(simulation, 10'000);
    return harvestIn(simulation, 10'000);
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void theAutoFarmOwesItsYieldToRestraintAndToPredators()
    {
        for (const std::uint64_t seed : kFarmSeeds) {
            const std::int64_t yield = secondHalfOf("auto-farm", {.seed = seed});
            QVERIFY(yield > 2 * secondHalfOf("greedy-farm", {.seed = seed}));
            QVERIFY(2 * yield > 3 * secondHalfOf("auto-farm", {.seed = seed, .without = {"predator"}}));
        }
    }

    void theGreedyFarmDiffersOnlyInItsOrders()
    {
        const auto apartFromOrders = [](const char* name) {
            const Sources sources = openDesign(name)->sources;
            const std::string& text = sources.files.front().text;
            const std::size_t from = text.find("size:");
            return std::pair(text.substr(from, text.find("groups:") - from),
                             std::vector(sources.files.begin() + 1, sources.files.end()));
        };
        QVERIFY(apartFromOrders("auto-farm") == apartFromOrders("greedy-farm"));
    }

    void theRecordedHomesteadReachesEveryMilestone()
    {
        History history(openDesign("homestead"));
        const PlayedGame game =
            playMoves(history, readMoves(WARREN_SOURCE_DIR "/resources/scenarios/homestead.moves"));
        QCOMPARE(game.refusals.size(), 0);
        QCOMPARE(reportOn(history.simulation()).reachedAt.size(), 10);
    }

    void theHomesteadsMovesOfTheFirstVersionStillRun()
    {
        History history(openDesign("homestead"));
        const PlayedGame game =
            playMoves(history, readMoves(WARREN_SOURCE_DIR "/tests/samples/version-1.moves"));
        QCOMPARE(game.stages.size(), 4);
        QVERIFY(game.stages.back().yield > 0);
    }

    void theAutoFarmRecoversFromLosingHalfItsFarmhands()
    {
        Simulation simulation(openDesign("auto-farm"), 1);
        run(simulation, 4000);
        const std::int64_t before = harvestIn(simulation, 3000);
        const std::int64_t hands = countOf(simulation, "farmhand");
        World world = simulation.world();
        Band& herd = world.herds[simulation.design()->speciesNamed("farmhand")].at(0);
        for (std::size_t slot = herd.size() / 2; slot < herd.size(); ++slot)
            herd[slot].set(Creature::Gone, true);
        Simulation bereft(simulation.design(), world, 1);
        QCOMPARE(countOf(bereft, "farmhand"), hands / 2);
        run(bereft, 500);
        QCOMPARE(countOf(bereft, "farmhand"), hands);
        QVERIFY(harvestIn(bereft, 3000) * 10 > before * 8);
    }
};

WARREN_TEST(GamesTest)

} // namespace warren::test

#include "games_test.moc"
