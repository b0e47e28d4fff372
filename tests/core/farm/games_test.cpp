// The shipped challenges and farms, on a few seeds. The farm benchmark runs twenty.
#include "core/design/design_files.h"
#include "core/farm/play/challenges.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/ledger.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

constexpr std::array<std::uint64_t, 3> kFarmSeeds{1, 2, 3};

GameOutcome outcomeOfGame(const std::string& name, const Node& moves, std::uint64_t seed)
{
    History history(openDesign(name, {.seed = seed}), {.threads = 1});
    playMoves(history, moves);
    return outcomeOf(history.simulation());
}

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
    void theChallengesLeadToOneAnother()
    {
        QStringList names;
        for (const Source& challenge : shippedChallenges())
            names << QString::fromStdString(challenge.name);
        QCOMPARE(names.join(' '),
                 "first-harvest slip-past borrowed-teeth hands-off pest-control hold-the-level");
    }

    void eachIsWonByItsSolutionAndNotByDoingNothing_data()
    {
        QTest::addColumn<QString>("name");
        for (const Source& challenge : shippedChallenges())
            QTest::newRow(challenge.name.c_str()) << QString::fromStdString(challenge.name);
    }

    void eachIsWonByItsSolutionAndNotByDoingNothing()
    {
        QFETCH(QString, name);
        const Node solution =
            readMoves((WARREN_SOURCE_DIR "/resources/challenges/" + name + ".moves").toStdString());
        for (const std::uint64_t seed : kFarmSeeds) {
            QCOMPARE(outcomeOfGame(name.toStdString(), solution, seed), GameOutcome::Won);
            QCOMPARE(outcomeOfGame(name.toStdString(), {}, seed), GameOutcome::Lost);
        }
    }

    void theLessonCannotBeSkipped_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("moves");
        for (const int wait : {0, 7, 50, 333, 3000})
            QTest::addRow("walking past the mastiffs after %d", wait)
                << "slip-past" << QString("[{wait: %1}, unbar, {walk: [33, 7]}]").arg(wait);
        QTest::newRow("walking to the vault")
            << "borrowed-teeth" << "[{repeat: 16, do: [{walk: [20, 12]}, {wait: 500}]}]";
        QTest::newRow("farming one room")
            << "hands-off" << "[{harvest: glowcap, times: 30}, keep, {hire: 4}]";
        for (const int sown : {40, 120})
            QTest::addRow("outsowing the slugs with %d", sown)
                << "pest-control"
                << QString("- order: [{do: {harvest: glowcap, in: West Hall}}, {do: {sow: glowcap, in: West "
                           "Hall, below: %1}}]")
                       .arg(sown);
        QTest::newRow("only barring the doors")
            << "hold-the-level" << "[{bar: [9, 10]}, {bar: [20, 5]}, {bar: [31, 11]}]";
    }

    void theLessonCannotBeSkipped()
    {
        QFETCH(QString, name);
        QFETCH(QString, moves);
        for (const std::uint64_t seed : kFarmSeeds)
            QCOMPARE(outcomeOfGame(name.toStdString(), parseMoves(moves.toStdString(), "test.moves"), seed),
                     GameOutcome::Lost);
    }

    void aTouchStartsTheUntouchedTimeAgain()
    {
        Node moves = readMoves(WARREN_SOURCE_DIR "/resources/challenges/hands-off.moves");
        const Node meddling = parseMoves("[{repeat: 5, do: [{wait: 4000}, {sow: glowcap}]}]", "test.moves");
        moves.items.push_back(meddling.items.front());
        QCOMPARE(outcomeOfGame("hands-off", moves, 1), GameOutcome::Lost);
    }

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
