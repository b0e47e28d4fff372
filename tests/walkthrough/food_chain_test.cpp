// A designer builds a plant, a grazer and a predator from the templates, without any YAML.
#include "core/design/design_files.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"

#include <QLabel>

using namespace warren;
using namespace warren::test;

namespace {

/// On how many of ten seeds every species is alive after 10,000 ticks.
int seedsSurvived(const Design& design)
{
    int survived = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Simulation simulation(restoreDesign(design.sources, {.seed = seed}));
        run(simulation, 10'000);
        survived += std::ranges::all_of(
            design.roster.species, [&](const std::string& name) { return countOf(simulation, name) > 0; });
    }
    return survived;
}

} // namespace

class FoodChainTest : public QObject {
    Q_OBJECT

private slots:
    void aChainFromTheTemplatesSurvives()
    {
        Driver driver("maze");
        driver.choose("newOpen");
        const auto add = [&](const QString& kind, const QString& name) {
            pickFromMenu(driver, driver.find<QWidget>("addSpecies"), kind);
            showEditorTab(driver, "Look");
            fillIn(driver, driver.window(), "name", name);
        };
        add("Plant", "clover");
        add("Grazer", "hare");
        showEditorTab(driver, "Body");
        pickFromMenu(driver, shownPart(shownPart(driver.window(), "dietField"), "choose"), "clover");
        pickFromMenu(driver, shownPart(shownPart(driver.window(), "dietField"), "choose"), "plant");
        add("Predator", "lynx");
        showEditorTab(driver, "Body");
        fillIn(driver, driver.window(), "diet", "hare");

        const DesignPtr design = driver.document().design();
        QCOMPARE(design->roster.species, (std::vector<std::string>{"clover", "hare", "lynx"}));
        QCOMPARE(design->species[2].diet.fauna, std::vector<SpeciesId>{1});
        QVERIFY(driver.document().isModified());
        QVERIFY(std::ranges::min(driver.frame().living) > 0);

        QVERIFY(seedsSurvived(*design) >= 8);
    }

    void soDoesOneThatWaitsForItsDigger()
    {
        Driver driver("maze");
        for (const char* command : {"newRock", "newDigger", "newPlant", "newGrazer", "newPredator"})
            driver.choose(command);
        QVERIFY(driver.find<QWidget>("notice").isVisible());
        QVERIFY(driver.find<QWidget>("notice").findChild<QLabel*>()->text().startsWith("fox arrives"));
        QCOMPARE(seedsSurvived(*driver.document().design()), 10);
    }
};

WARREN_TEST(FoodChainTest)
#include "food_chain_test.moc"
