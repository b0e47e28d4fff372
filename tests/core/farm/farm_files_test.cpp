#include "core/design/design_files.h"
#include "core/farm/play/order_edits.h"
#include "core/io/disk.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

void addErrorColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("cause");
}

void addError(const char* text, const char* place, const char* cause)
{
    QTest::newRow(cause) << text << place << cause;
}

void expectError(const std::function<void(const std::string& text)>& read)
{
    QFETCH(QString, text);
    QFETCH(QString, place);
    QFETCH(QString, cause);
    const QString error = refusalOf([&] { read(text.toStdString()); });
    QVERIFY2(error.contains(place) && error.contains(cause), qPrintable(error));
}

} // namespace

class FarmFilesTest : public QObject {
    Q_OBJECT

private slots:
    void badMoves_data()
    {
        addErrorColumns();
        addError("- wait: 5\n- harvst", "test.moves:2:", "unknown move 'harvst'");
        addError("walk: [1, 1]", "test.moves:1:", "is a list");
        addError("- wait: 5\n- walk: 3", "test.moves:2:", "takes [x, y]");
        addError("- wait: 5\n- walk: [3, 400]", "test.moves:2:", "not on a level of 22x12");
        addError("- wait: 5\n- step: est", "test.moves:2:", "'east'");
        addError("- wait: 5\n- new_orders: [{do: {sow: glocap}}]", "test.moves:2:", "'glocap'");
        addError("- wait: 5\n- wait: soon", "test.moves:2:", "soon");
        addError("- wait: 5\n- {harvest: glowcap, time: 3}", "test.moves:2:", "'times'");
        addError("- wait: 5\n- sow: glocap", "test.moves:2:", "'glowcap'");
        addError("- wait: 5\n- order: {do: {harvst: glowcap}}", "test.moves:2:", "unknown action 'harvst'");
        addError("- wait: 5\n- orders: missing.yaml", "test.moves:2:", "missing.yaml");
        addError("- wait: 5\n- zone: Yard", "test.moves:2:", "'area' is missing");
        addError("- repeat: 2\n  do: [{repeat: 2, do: hire}]", "test.moves:2:", "cannot hold another");
    }

    void badMoves()
    {
        History history(openDesign("first-harvest"));
        expectError([&](const std::string& text) { play(history, text); });
        QCOMPARE(history.tick(), 0);
    }

    void aRefusedMoveIsReportedAtItsLineAndPassedOver()
    {
        History history(smallFarm({"####", "#@c#", "####"}));
        const PlayedGame game = play(history, "- wait: 5\n- hire\n- harvest");
        QCOMPARE(game.refusals.size(), 1);
        QCOMPARE(game.refusals[0].place().line, 2);
        QCOMPARE(stockOf(history.simulation()), 3);
    }

    void badOrders_data()
    {
        addErrorColumns();
        addError("- do: {hire: 3}", "mine.yaml:1:", "starts with 'group: orders'");
        addError("group: orders\nrules:\n  - do: {harvest: glocap}", "mine.yaml:3:", "'glowcap'");
        addError("group: orders\nrules:\n  - do: {sow: farmhand}",
                 "mine.yaml:3:", "only a plant can be sown");
        addError("group: orders\nrules:\n  - do: {harvest: glowcap, abov: 3}", "mine.yaml:3:", "'above'");
        addError("group: orders\nrules:\n  - do: {hire: -1}", "mine.yaml:3:", "-1");
    }

    void badOrders()
    {
        const Folder folder;
        const std::string path = folder.path("mine.yaml");
        // The first has its orders in a file, and the second inside itself.
        for (const char* scenario : {"first-harvest", "auto-farm"})
            expectError([&](const std::string& text) {
                saveFile(path, text);
                withOrdersFile(*openDesign(scenario), path);
            });
    }

    void badChallenges_data()
    {
        addErrorColumns();
        addError("ticks: 9\ngoal: {win: {stock: {min: 1}}}",
                 "test.yaml:2:", "needs a 'farm' with a 'keeper'");
        addError("include: farming\ngoal: {win: {age: {min: 1}}}", "test.yaml:2:", "can test only");
        addError("include: farming\ngoal: {win: {inside: exit}}", "test.yaml:2:", "unknown zone 'exit'");
        addError("include: farming\ngoal: {intro: Hello}", "test.yaml:2:", "'win' is missing");
        addError("include: farming\ngoal: {win: {stock: {min: 1}}, for: 99999}",
                 "test.yaml:2:", "time limit");
        addError("ticks: 9\nfarm: {keeper: moss}", "test.yaml:2:", "takes a creature");
        addError("ticks: 9\nfarm: {keeper: keeper, orders: chores}",
                 "test.yaml:2:", "rule group named 'chores'");
        addError("ticks: 9\nfarm: {knows: [sew]}", "test.yaml:2:", "unknown chore 'sew'");
        addError("size: 9x9\nfarm: {zones: [{zone: A, area: [5, 5, 9, 1]}]}", "test.yaml:2:", "width");
    }

    void badChallenges()
    {
        expectError([](const std::string& text) { designFrom(text); });
    }
};

WARREN_TEST(FarmFilesTest)

} // namespace warren::test

#include "farm_files_test.moc"
