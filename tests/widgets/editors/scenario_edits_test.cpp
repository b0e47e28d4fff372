// Sizes, markers and hand-made changes, written into a scenario's text.
#include "core/design/design_files.h"
#include "core/design/scenario_edits.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

const std::string kYard =
    "size: 32x24 # Small.\nspecies: [ant]\ninclude: [dungeon-life]\nwithout: [hound]\nstart:\n"
    "  - {release: hound, count: 3, at: [30, 20]}\n  - {paint: floor, area: [4, 4, 20, 12]}\n"
    "  - {release: ant, at: centre}\n  - {release: rabbit, count: 6, area: [4, 4, 8, 8]}\n"
    "events: [{at: 20, do: {paint: door, area: [[1, 1, 2, 2], [28, 20, 3, 3]]}}]\n"
    "markers: {exit: [31, 23]}\n";

std::string hashAfter(const DesignPtr& design, const std::vector<Change>& changes = {})
{
    Simulation simulation(design, 1);
    for (const Change& change : changes)
        simulation.apply(change);
    run(simulation, 60);
    return hashOf(simulation.floors());
}

} // namespace

class ScenarioEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aResizedTextRunsAsTheSettingDoes()
    {
        for (const Size size : {Size{9, 7}, Size{32, 24}, Size{100, 51}}) {
            Draft draft(*designFrom(kYard));
            resizeScenario(draft, size);
            const DesignPtr scaled = designFrom(kYard, {.size = size});
            QCOMPARE(hashAfter(draft.design()), hashAfter(scaled));
            QVERIFY(draft.design()->scenario.markers[0].cell == scaled->scenario.markers[0].cell);
            QVERIFY(draft.sources.files[0].text.find("# Small.") != std::string::npos);
        }
    }

    void aMarkerLandsOnItsCellAtAnySize()
    {
        const auto drawn = std::make_shared<const Level>(Size{200, 150}, Terrain::Floor);
        for (const Settings& settings : {Settings{.size = Size{200, 150}}, Settings{.level = drawn}}) {
            const DesignPtr design = designFrom(kYard, settings);
            Draft draft(*design);
            setMarker(draft, *design, {"start", {101, 77}});
            removeMarker(draft, "exit");
            const DesignPtr marked = draft.design();
            QVERIFY(marked->scenario.markers.size() == 1 &&
                    marked->scenario.markers[0].cell == Point(101, 77));
            QCOMPARE(hashAfter(marked), hashAfter(design));
        }
    }

    void keptChangesGiveTheWorldThatTheyMade()
    {
        const DesignPtr design = designFrom(kYard, {.size = Size{50, 40}});
        const SpeciesId rabbit = design->speciesNamed("rabbit");
        const std::vector<Change> changes{
            Paint{Brush::Floor, {{-3, 30, 12, 40}}},
            Paint{Brush::Floor, {{20, 33, 5, 2}, {90, 90, 2, 2}}},
            Paint{Brush::Lock, {{0, 0, 50, 3}}},
            Release{.species = rabbit, .count = 4, .at = Point{3, 33}},
            Release{.species = design->speciesNamed("moss"), .density = kCertain, .area = Rect{0, 30, 9, 9}},
            Removal{SpeciesSet().set(rabbit), {{6, 6, 7, 14}}}};
        Draft draft(*design);
        QVERIFY(keepChanges(draft, *design, changes));
        QCOMPARE(hashAfter(draft.design()), hashAfter(design, changes));
    }

    void tooMuchPaintingLeavesTheTextAlone()
    {
        const DesignPtr design = designFrom(kYard);
        Draft draft(*design);
        const std::vector<Change> changes{Paint{Brush::Floor, std::vector(5000, Rect{1, 1, 1, 1})}};
        QVERIFY(!keepChanges(draft, *design, changes));
        QVERIFY(draft.sources == design->sources);
    }
};

WARREN_TEST(ScenarioEditsTest)
#include "scenario_edits_test.moc"
