// A designer builds a plant, a grazer and a predator from the templates, without any YAML.
#include "core/files/design_files.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"

using namespace warren;
using namespace warren::test;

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

        int survived = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Simulation simulation(restoreDesign(design->sources, {.seed = seed}));
            run(simulation, 10'000);
            survived += std::min({countOf(simulation, "clover"), countOf(simulation, "hare"),
                                  countOf(simulation, "lynx")}) > 0;
        }
        qInfo("all three survived on %d of 10 seeds", survived);
        QVERIFY(survived >= 8);
    }
};

WARREN_TEST(FoodChainTest)
#include "food_chain_test.moc"
