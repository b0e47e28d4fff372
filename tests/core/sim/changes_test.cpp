// Releases, painting, events and revisions of the design.
#include "core/design/design_files.h"
#include "core/words/words.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

const std::string kPebble = "species: [{name: pebble, kind: creature, glyph: p}]\n";

class ChangesTest : public QObject {
    Q_OBJECT

private slots:
    void diggersInSolidRockStartOnOneCarvedCell()
    {
        Simulation simulation(designFrom("name: t\nsize: 5x3\nlevel: rock\n" + kPebble +
                                         "start: [{release: pebble, count: 7, at: centre}]"));
        QCOMPARE(sceneOf(simulation).join(' '), "XXXXX X#p#X XXXXX");
        QCOMPARE(countOf(simulation, "pebble"), 7);
    }

    void anEventWaitsForItsConditionsAndItsDelay()
    {
        Simulation simulation(designFrom(
            "name: t\nsize: 9x9\nlevel: rock\n" + kPebble +
            "events: [{name: e, at: 2, open_cells: 4, delay: 3, do: [{release: pebble, count: 2}]}]"));
        run(simulation, 10);
        simulation.apply(Paint{Brush::Floor, {{2, 2, 2, 2}}});
        run(simulation, 3);
        QCOMPARE(countOf(simulation, "pebble"), 0);
        simulation.step();
        QCOMPARE(simulation.eventsJustFired().size(), 1);
        run(simulation, 10);
        QCOMPARE(countOf(simulation, "pebble"), 2);
    }

    void paintingRockRemovesWhatStoodThere()
    {
        Simulation simulation = worldFrom("  - {name: a, kind: creature, glyph: a}\n"
                                          "  - {name: p, kind: plant, glyph: p}\n",
                                          {"apa", "...", "..p"});
        simulation.apply(Paint{Brush::Rock, {{-5, -5, 7, 6}}});
        QCOMPARE(sceneOf(simulation).join(' '), "##a ... ..p");
        QCOMPARE(simulation.openCells(), 7);
        QCOMPARE(simulation.creatures(), 1);
    }

    void aSpeciesThatIsLeftOutIsRemovedAndNeverMade()
    {
        const std::string scenario = "name: t\nsize: 9x9\nlevel: open\nspecies:\n"
                                     "  - {name: hen, kind: creature, rules: [{name: lay, do: {put: egg}}]}\n"
                                     "  - {name: egg, kind: creature}\n"
                                     "start: [{release: hen, count: 1}]";
        Simulation simulation(designFrom(scenario));
        run(simulation, 3);
        QCOMPARE(countOf(simulation, "egg"), 3);
        simulation.adopt(designFrom(scenario, {.without = {"egg"}}));
        run(simulation, 3);
        QCOMPARE(countOf(simulation, "egg"), 0);
    }

    void creaturesThatBecomeSolidStepApart()
    {
        const auto scenario = [](const std::string& solid) {
            return "name: t\nsize: 3x3\nlevel: open\nspecies: [{name: a, kind: creature, glyph: a, solid: " +
                   solid + "}]\nstart: [{release: a, count: 5, at: centre}]";
        };
        Simulation simulation(designFrom(scenario("false")));
        simulation.adopt(designFrom(scenario("true")));
        QCOMPARE(sceneOf(simulation).join(' '), ".a. aaa .a.");
    }

    void aCrowdOnOneCellExplodesAndStops()
    {
        Simulation simulation(designFrom(
            "name: t\nsize: 3x3\nlevel: open\nspecies:\n"
            "  - {name: a, kind: creature, rules: [{name: split, if: {count: kin, min: 0}, do: breed}]}\n"
            "start: [{release: a, count: 1}]"));
        while (!simulation.exploded() && simulation.tick() < 25)
            simulation.step();
        QCOMPARE(simulation.tick(), 20);
    }

    void releasesStopOnePastTheLimit()
    {
        Simulation simulation(designFrom("name: t\nsize: 3x3\nlevel: open\n" + kPebble));
        for (int release = 0; release < 3; ++release)
            simulation.apply(Release{.count = 600'000});
        QCOMPARE(simulation.creatures(), simulation.creatureLimit() + 1);
    }

    void aWorldWithAnImpossibleIndexIsRefused()
    {
        Simulation simulation(openDesign("wolf-sheep"));
        const Design& design = *simulation.design();
        const SpeciesId sheep = design.speciesNamed("sheep");
        const std::vector<std::function<void(World&)>> damages{
            [&](World& world) { world.herds[sheep][0][0].cell = Point{100, 0}; },
            [&](World& world) { world.herds[sheep][0][0].cell = Point{0, 99}; },
            [&](World& world) { world.herds[sheep][0][0].facing = 4; },
            [&](World& world) { world.herds[sheep][0][0].carried = 9; },
            [&](World& world) { world.herds[sheep].pop_back(); },
            [&](World& world) { world.make(kPlants)[{0, 0}] = sheep; },
            [](World& world) { std::ranges::fill(world.make(kPlantRipeAt).cells(), kMaxTick); },
            [](World& world) { world.make(kKills) = Grid<std::uint16_t>({3, 3}); },
            [](World& world) { world.census[{Figure::Deaths, 0, 200}] = 1; },
        };
        for (const auto& damage : damages) {
            World world = simulation.world();
            damage(world);
            QVERIFY_THROWS_EXCEPTION(InputError, checkWorld(world, design));
        }
    }
};

WARREN_TEST(ChangesTest)

} // namespace

#include "changes_test.moc"
