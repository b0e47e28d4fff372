// Rules as sketches, and the shapes that the level tools cover.
#include "core/analysis/cell_groups.h"
#include "core/engine/layers.h"
#include "core/world/random.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"
#include "tests/support/test.h"
#include "widgets/editors/level/shapes.h"
#include "widgets/editors/patterns/sketch.h"

using namespace warren;

namespace {

Node ruleFrom(const std::string& yaml)
{
    return parseYaml(yaml, "rule");
}

std::string actionsAfter(const std::string& rule, const Word* word, Offset cell)
{
    return flowYaml(withActToggled(ruleFrom(rule), word, cell, {})["do"]);
}

/// How many of the areas cover each cell.
CellSet coverOf(const std::vector<Rect>& areas, Size size)
{
    CellSet cover(size);
    for (const Rect& area : areas)
        forEachCell(area, [&](Point cell) { ++cover[cell]; });
    return cover;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void actsLieWhereEarlierMovesAndTurnsPutThem()
    {
        const Sketch sketch =
            sketchOf(ruleFrom("do: [dig, move, {turn: right}, {door: [2, 1]}, {turn: side}, fill]"), {});
        QCOMPARE(sketch.acts.size(), 3U);
        QVERIFY(sketch.acts[2].word == wordNamed("door", Type::Actions) &&
                sketch.acts[2].cell == Offset(0, 2));
        QVERIFY(sketchOf(ruleFrom("{target: {neighbour: rock}, do: [dig, move]}"), {}).acts.empty());
    }

    void togglingAnActLeavesTheOthers()
    {
        QCOMPARE(actionsAfter("do: [wait]", wordNamed("dig", Type::Actions), {1, 0}), "[dig]");
        QCOMPARE(actionsAfter("do: dig", wordNamed("dig", Type::Actions), {1, 0}), "[wait]");
        QCOMPARE(actionsAfter("do: [dig, move, {gain: 2}]", wordNamed("door", Type::Actions), {1, 0}),
                 "[door, move, {gain: 2}]");
        QCOMPARE(actionsAfter("do: [dig, move]", wordNamed("dig", Type::Actions), {2, -1}),
                 "[dig, {dig: [2, -1]}, move]");
        QCOMPARE(actionsAfter("do: [dig, move]", wordNamed("move", Type::Actions), {0, 1}),
                 "[dig, {move: right}]");
        QCOMPARE(actionsAfter("{target: {at: left}, do: hide}", wordNamed("dig", Type::Actions), {1, 0}),
                 "[hide, {dig: ahead}]");
        QCOMPARE(actionsAfter("do: [move, {turn: left}]", wordNamed("fill", Type::Actions), {}),
                 "[move, {turn: left}, {fill: left}]");
    }

    void aPatternGrowsToItsLimitAndShrinksAgain()
    {
        Sketch sketch;
        sketch.paint({0, 5}, '#');
        sketch.paint({0, -1}, '.');
        sketch.paint({0, -2}, '+');
        sketch.paint({}, '+');
        QCOMPARE(withPattern(ruleFrom("do: dig"), sketch)["pattern"].text, ".@????#\n");
        sketch.paint({0, 5}, kAnySign);
        sketch.paint({0, -1}, kAnySign);
        QVERIFY(!withPattern(ruleFrom("{pattern: .@, do: dig}"), sketch).find("pattern"));
    }

    void countsAndVariantsFollowTheRule()
    {
        const Design design;
        const Species species{.traits = {{.name = "far", .value = 6}}};
        const std::string flags = "rotate: true, mirror: true, pattern: \"#@#\", do: dig";
        QCOMPARE(variantsOf(sketchOf(ruleFrom("{" + flags + "}"), {})).size(), 4U);
        const Sketch sketch =
            sketchOf(ruleFrom("{if: {not: {count: door, at: [2, 1], within: $far}}, " + flags + "}"),
                     scopeOfRules(design, &species));
        QCOMPARE(variantsOf(sketch).size(), 8U);
        QCOMPARE(sketch.reachOfCounts(), 8);
        QCOMPARE(sketch.counts.at(0).limits, "not door ≥ 1");
    }

    void everyLineCanBeWalkedAndHasNoSpareCell()
    {
        const Size size{15, 15};
        forEachCell(wholeOf(size), [&](Point to) {
            const CellSet line = coverOf(areasOf(lineBetween({7, 7}, to, 1), size), size);
            const CellGroups groups = groupsOf(line);
            QVERIFY(line[to] == 1 && line[Point(7, 7)] == 1);
            QCOMPARE(groups.list.size(), 1U);
            QCOMPARE(groups.list[0].area, std::abs(to.x - 7) + std::abs(to.y - 7) + 1);
        });
    }

    void aFloodCoversOnceWhatAWalkReaches()
    {
        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            World world{.terrain = Level({24, 16})};
            forEachCell(wholeOf(world.size()), [&](Point cell) {
                world.terrain[cell] = random.below(4) == 0 ? Terrain::Rock : Terrain::Floor;
                world.make(kLocks)[cell] = random.below(12) == 0 ? Lock::AgainstDiggers : Lock::None;
            });
            const Point start{random.below(24), random.below(16)};
            CellSet reached(world.size());
            const std::function<void(Point)> walk = [&](Point cell) {
                if (reached.valueOr(cell, 1) == 1 || world.terrain[cell] != world.terrain[start] ||
                    world[kLocks][cell] != world[kLocks][start])
                    return;
                reached[cell] = 1;
                for (const Point side : kSides)
                    walk(cell + side);
            };
            walk(start);
            QVERIFY(coverOf(floodFrom(world, start), world.size()) == reached);
        }
    }
};

WARREN_TEST(DrawingTest)
#include "drawing_test.moc"
