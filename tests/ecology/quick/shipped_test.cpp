// Every shipped file loads, and every species can be told from the others.
#include "core/design/design_files.h"
#include "core/design/library.h"
#include "tests/support/test.h"

#include <map>
#include <set>

using namespace warren;

class ShippedTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileLoadsAndHasASentence()
    {
        using Kind = Source::Kind;
        for (const Kind kind :
             {Kind::Scenario, Kind::Part, Kind::Species, Kind::Group, Kind::Terrain, Kind::Vault}) {
            QVERIFY(!shippedSources(kind).empty());
            for (const Source& source : shippedSources(kind)) {
                openAnyFile(WARREN_SOURCE_DIR "/" + source.path);
                QVERIFY2(aboutOf(source).find('.') != std::string::npos, source.path.c_str());
            }
        }
    }

    void everySpeciesHasItsOwnSprite()
    {
        for (const Source& source : shippedSources(Source::Kind::Species))
            QVERIFY2(source.text.find("\nsprite:") != std::string::npos, source.path.c_str());

        std::map<std::optional<Sprite>, std::string> owners;
        for (const Source& scenario : shippedSources(Source::Kind::Scenario)) {
            const DesignPtr design = openDesign(scenario.name);
            for (const Species& species : design->species)
                QCOMPARE(owners.emplace(species.look.sprite, species.name).first->second, species.name);
        }
    }

    void noScenarioRepeatsAColourOrAGlyph()
    {
        for (const Source& scenario : shippedSources(Source::Kind::Scenario)) {
            const DesignPtr design = openDesign(scenario.name);
            std::set<std::uint32_t> colours;
            std::set<std::string> glyphs;
            for (const Species& species : design->species)
                QVERIFY2(species.absent || (colours.insert(species.look.color).second &&
                                            glyphs.insert(species.look.glyph).second),
                         (species.name + " in " + scenario.name).c_str());
        }
    }
};

WARREN_TEST(ShippedTest)
#include "shipped_test.moc"
