// The shipped challenges, on a few seeds. The farm benchmark runs twenty.
#include "core/design/design_files.h"
#include "core/farm/plan.h"
#include "core/farm/play/challenges.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/moves.h"
#include "tests/support/test.h"

#include <array>

namespace warren::test {
namespace {

constexpr std::array<std::uint64_t, 3> kChallengeSeeds{1, 2, 3};
constexpr std::array kPuzzles{"long-haul", "firebreak", "toad-hall", "toll-bridge"};

struct Ending {
    GameOutcome outcome = GameOutcome::Open;
    Score score;
    std::string refusal; // The first.
};

Ending endingOf(const std::string& name, const Node& moves, std::uint64_t seed)
{
    History history(openDesign(name, {.seed = seed}), {.threads = 1});
    const PlayedGame game = playMoves(history, moves);
    const FarmReport report = reportOn(history.simulation());
    return {report.outcome, report.score, game.refusals.empty() ? "" : game.refusals.front().what()};
}

std::string pathOf(const std::string& file)
{
    return WARREN_SOURCE_DIR "/resources/challenges/" + file;
}

void addEveryChallenge()
{
    QTest::addColumn<QString>("name");
    for (const Source& challenge : shippedChallenges())
        QTest::newRow(challenge.name.c_str()) << QString::fromStdString(challenge.name);
}

bool meetsPar(const Score& score, const Score& par)
{
    return score.ticks <= par.ticks && score.farmhands <= par.farmhands && score.orders <= par.orders;
}

} // namespace

class ChallengesTest : public QObject {
    Q_OBJECT

private slots:
    void theyLeadToOneAnother()
    {
        QStringList names;
        for (const Source& challenge : shippedChallenges())
            names << QString::fromStdString(challenge.name);
        QCOMPARE(names.join(' '), "first-harvest slip-past borrowed-teeth hands-off pest-control "
                                  "hold-the-level long-haul firebreak toad-hall toll-bridge");
    }

    void everySolutionWinsWithNoMoveRefused_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        const auto add = [](const std::string& name, const std::string& file) {
            QTest::newRow(file.c_str()) << QString::fromStdString(name) << QString::fromStdString(file);
        };
        for (const Source& challenge : shippedChallenges())
            add(challenge.name, challenge.name + ".moves");
        for (const std::string name : kPuzzles)
            add(name, name + ".2.moves");
    }

    void everySolutionWinsWithNoMoveRefused()
    {
        QFETCH(QString, name);
        QFETCH(QString, file);
        for (const std::uint64_t seed : kChallengeSeeds) {
            const Ending ending = endingOf(name.toStdString(), readMoves(pathOf(file.toStdString())), seed);
            QCOMPARE(ending.outcome, GameOutcome::Won);
            QCOMPARE(ending.refusal, "");
        }
    }

    void doingNothingLoses_data() { addEveryChallenge(); }

    void doingNothingLoses()
    {
        QFETCH(QString, name);
        for (const std::uint64_t seed : kChallengeSeeds)
            QCOMPARE(endingOf(name.toStdString(), {}, seed).outcome, GameOutcome::Lost);
    }

    void eachHasHintsAndAParThatItsSolutionMeets_data() { addEveryChallenge(); }

    void eachHasHintsAndAParThatItsSolutionMeets()
    {
        QFETCH(QString, name);
        const DesignPtr design = openDesign(name.toStdString());
        const Goal goal = farmPlanOf(*design)->goal.value_or(Goal{});
        QVERIFY(goal.hints.size() >= 2);
        const Ending ending = endingOf(name.toStdString(), readMoves(pathOf(name.toStdString() + ".moves")),
                                       design->scenario.seed);
        QVERIFY(goal.par && meetsPar(ending.score, *goal.par));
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
        QTest::newRow("hiring more haulers") << "long-haul" << "[{hire: 2}]";
        QTest::newRow("sowing the road")
            << "long-haul"
            << "[{zone: Road, area: [2, 2, 39, 19]}, {erase: [25, 2, 19, 10]}, {zone: Far Field, area: [25, "
               "2, "
               "19, 10]}, {hire: 2}, {new_orders: [{do: {harvest: glowcap, in: Road}}, {do: {sow: glowcap, "
               "in: Road}}, {do: {harvest: glowcap, in: Far Field, above: 40}}]}]";
        QTest::newRow("fighting fire with fire")
            << "firebreak"
            << "[{harvest: glowcap, times: 40}, light, {zone: Plain, area: [20, 2, 24, 20]}, {order: {do: "
               "{light: Plain}}}, hire]";
        QTest::newRow("luring slugs without a way through")
            << "toad-hall" << "[{go_down: [30, 12]}, {bait: [29, 13]}]";
        for (const char* first : {"{wait: 1}", "{unbar: [10, 10]}"})
            QTest::addRow("paying the toll in farmhands after %s", first)
                << "toll-bridge"
                << QString("[%1, {unbar: [23, 6]}, {walk: [13, 6]}, {order: [{do: {hire: 4}}, {do: {harvest: "
                           "glowcap, in: Far Field, above: 30}}]}, hire]")
                       .arg(first);
    }

    void theLessonCannotBeSkipped()
    {
        QFETCH(QString, name);
        QFETCH(QString, moves);
        for (const std::uint64_t seed : kChallengeSeeds)
            QCOMPARE(
                endingOf(name.toStdString(), parseMoves(moves.toStdString(), "test.moves"), seed).outcome,
                GameOutcome::Lost);
    }

    void aTouchStartsTheUntouchedTimeAgain()
    {
        Node moves = readMoves(pathOf("hands-off.moves"));
        const Node meddling = parseMoves("[{repeat: 5, do: [{wait: 4000}, {sow: glowcap}]}]", "test.moves");
        moves.items.push_back(meddling.items.front());
        QCOMPARE(endingOf("hands-off", moves, 1).outcome, GameOutcome::Lost);
    }
};

WARREN_TEST(ChallengesTest)

} // namespace warren::test

#include "challenges_test.moc"
