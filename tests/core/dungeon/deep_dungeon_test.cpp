// `deep-dungeon` as a game gets it. `./dev ecology deep-dungeon` plays it on 100 seeds.
#include "core/design/design_files.h"
#include "core/formats/level_json.h"
#include "tests/support/dungeon_solver.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

/// The start and the exit are at the left of the upper and the lower row. The gate is third in the lower.
DungeonSolver twoRows(const QString& upper, const QString& lower, int keyFloor, int keyX)
{
    const auto floor = [&](int index, const QString& row) {
        const QString key = index == keyFloor ? "key" : "bone";
        return QString(R"({"cells": ["%1"], "start": {"x": 0, "y": 0}, "exit": {"x": 0, "y": 0},
            "legend": {".": {"name": "floor", "like": "floor"}, "~": {"name": "water", "like": "gap"},
                       ">": {"name": "stairs_down", "like": "floor"}, "<": {"name": "stairs_up", "like": "floor"}},
            "objects": [{"type": "%2", "x": %3, "y": 0, "properties": {"name": "red"}},
                        {"type": "%4", "x": 2, "y": 0, "properties": {"name": "red"}}]})")
            .arg(row, key, QString::number(keyX), index == 1 ? "gate" : "bone");
    };
    return DungeonSolver(QString(R"({"floors": [%1, %2]})").arg(floor(0, upper), floor(1, lower)).toUtf8());
}

class DeepDungeonTest : public QObject {
    Q_OBJECT

private slots:
    void theSolverTellsGoodDungeonsFromBad()
    {
        const DungeonSolver good = twoRows("...>.", "...<.", 0, 4);
        QVERIFY(good.canFinish() && good.needsEveryKey() && good.stairsLineUp());
        QVERIFY(!twoRows("...>.", "...<.", 1, 1).canFinish());     // The key is behind its gate,
        QVERIFY(!twoRows(".~.>.", "...<.", 0, 4).canFinish());     // water is in the way,
        QVERIFY(!twoRows(".>...", ".<...", 0, 4).needsEveryKey()); // the stairs go round the gate,
        QVERIFY(!twoRows("...>.", "....<", 0, 4).stairsLineUp());  // and here they are a cell apart.
    }

    void itNeedsEveryKeyEvenIfTheRunGoesOn()
    {
        for (const std::uint64_t seed : {1, 2}) {
            Simulation simulation(openDesign("deep-dungeon", {.seed = seed}), 1);
            const Tick ticks = simulation.design()->scenario.ticks;
            run(simulation, ticks + 2000);
            QCOMPARE(simulation.terrainChangedAt(), ticks);

            const Folder folder;
            Warnings warnings = simulation.takeWarnings();
            saveDungeonJson(folder.path("dungeon.json"), simulation.floors(), *simulation.design(), warnings);
            QVERIFY(warnings.empty());
            const DungeonSolver solver(folder.read("dungeon.json").toUtf8());
            QCOMPARE(solver.floors(), 8);
            QCOMPARE(solver.things("key").size(), std::size_t{4});
            QVERIFY(solver.stairsLineUp());
            QVERIFY(solver.canFinish());
            QVERIFY(solver.needsEveryKey());
        }
    }
};

WARREN_TEST(DeepDungeonTest)

} // namespace

#include "deep_dungeon_test.moc"
