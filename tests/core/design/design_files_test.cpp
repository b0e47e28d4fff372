#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/design/scenario_edits.h"
#include "core/design/species_set.h"
#include "core/farm/plan.h"
#include "core/io/disk.h"
#include "core/language/rescaling.h"
#include "core/saving/document_files.h"
#include "core/saving/scenario_text.h"
#include "core/yaml/writing.h"
#include "tests/support/folder.h"
#include "tests/support/pond_files.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace warren;
using namespace warren::test;

namespace {

} // namespace

class DesignFilesTest : public QObject {
    Q_OBJECT

private slots:
    void sourcesNeedNoOtherFile()
    {
        const DesignPtr design = openDesign(writePond(Folder()));
        QCOMPARE(namesIn(*design), (QStringList{"newt", "a,\"b\"", "weed"}));
        QCOMPARE(design->sources.outsideNames, std::vector<std::string>{"heron"});
        QCOMPARE(hashAfterRun(restoreDesign(design->sources, {})), hashAfterRun(design));
        Sources lacking = design->sources;
        std::erase_if(lacking.files, [](const Source& source) { return source.name == "weed"; });
        QVERIFY(refusalOf([&] { restoreDesign(lacking, {}); }).contains("unknown species 'weed'"));
    }

    void everyShippedFileChecksAlone()
    {
        for (const auto kind : {Source::Kind::Species, Source::Kind::Group, Source::Kind::Part}) {
            QVERIFY(!shippedSources(kind).empty());
            for (const Source& source : shippedSources(kind))
                QCOMPARE(refusalOf([&] { openAnyFile(WARREN_SOURCE_DIR "/" + source.path); }), "");
        }
    }

    void filesReadTheSameHoweverTheyWereSaved()
    {
        const Folder folder;
        const std::string pond = writePond(folder);
        const std::string clean = hashAfterRun(openDesign(pond));
        const QString newt = QString::fromStdString(kNewt);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {QString(newt).replace("\n", " \r\n").toUtf8(), QString(newt).replace('\n', '\r').toUtf8(),
              "\xef\xbb\xbf" + newt.toUtf8(), QByteArray(utf16(newt)), ("---\n" + newt + "---\n").toUtf8()}) {
            folder.write("newt.yaml", bytes.toStdString());
            QCOMPARE(hashAfterRun(openDesign(pond)), clean);
        }
        folder.write("newt.yaml", "# caf\xe9\n" + kNewt);
        QVERIFY(refusalOf([&] {
                    openDesign(pond);
                }).endsWith("newt.yaml:1:6: this is not UTF-8; save the file as UTF-8"));
    }

    void aBundleRunsTheSameAlone()
    {
        const Folder folder;
        const DesignPtr pond = openDesign(writePond(folder), {.seed = 9, .traits = {{"newt", "haste", 0.1}}});
        QVERIFY(bundledDesign(*pond).find("# Its habit.") != std::string::npos);
        std::vector<DesignPtr> designs{
            pond, openDesign("dwarf-halls", {.size = Size{40, 30}, .without = {"mason"}})};
        for (const Source& scenario : shippedSources(Source::Kind::Scenario))
            designs.push_back(openDesign(scenario.name));
        for (const DesignPtr& design : designs) {
            const DesignPtr alone = restoreDesign({{{.text = bundledDesign(*design)}}}, {});
            QCOMPARE(namesIn(*alone), namesIn(*design));
            QCOMPARE(hashAfterRun(alone), hashAfterRun(design));
        }
    }

    void referencesFollowARenamedSpecies()
    {
        const DesignPtr before = openDesign("wolf-sheep", {.traits = {{"sheep", "breed", 0.1}}});
        for (const std::string name : {"ewe", "../a: \"b\""}) {
            const DesignPtr after =
                edited(before, [&](Draft& draft) { renameSpecies(draft, "sheep", name); });
            QCOMPARE(after->speciesNamed(name), before->speciesNamed("sheep"));
            QCOMPARE(hashAfterRun(after), hashAfterRun(before));
            const Folder folder;
            DocumentFiles(*after).saveScenario({after}, folder.path("flock.yaml"));
            QCOMPARE(hashAfterRun(openDesign(folder.path("flock.yaml"))), hashAfterRun(before));
        }
        QCOMPARE(
            refusalOf([&] { edited(before, [](Draft& draft) { renameSpecies(draft, "sheep", "wolf"); }); }),
            "the name 'wolf' is in use");
    }

    void aRemovedSpeciesTakesItsReleasesWithIt()
    {
        const DesignPtr before = openDesign("dwarf-halls");
        const DesignPtr after = edited(before, [](Draft& draft) { removeSpecies(draft, "rabbit"); });
        QVERIFY(after->species[before->speciesNamed("rabbit")].deleted);
        const Folder folder;
        const DesignPtr pond = openDesign(writePond(folder));
        QVERIFY(refusalOf([&] {
                    edited(pond, [](Draft& draft) { removeSpecies(draft, "weed"); });
                }).contains("is made by the rule 'put' of 'newt'"));
    }

    void aCopyRefersToItself()
    {
        const DesignPtr design = edited(openDesign("maze"), [](Draft& draft) {
            addSpecies(draft, shippedSource(Source::Kind::Species, "moss")->text, "moss");
            addSpecies(draft, draft.textAt(draft.species("moss")), freeName(draft, "moss"));
        });
        const SpeciesId copy = design->speciesNamed("moss_2");
        QCOMPARE(design->species[copy].rules.back().actions[0].species, copy);
    }

    void importingAsksAboutClashes()
    {
        const Folder folder;
        const DesignPtr mine = openDesign(writePond(folder));
        const DesignPtr theirs = openAnyFile(folder.write("set.yaml", bundledDesign(*withHaste(mine, 0.9))));
        const Clash newt{Source::Kind::Species, "newt"};
        QCOMPARE(clashesBetween(*mine, *theirs), std::vector{newt});
        const auto imported = [&](Resolution resolution) {
            return edited(mine, [&](Draft& draft) { importSpecies(draft, *theirs, {{newt, resolution}}); });
        };
        QCOMPARE(imported(Resolution::KeepMine)->sources, mine->sources);
        QCOMPARE(imported(Resolution::TakeTheirs)->species[0].traits[0].value, 0.9);
        const DesignPtr both = imported(Resolution::KeepBoth);
        QCOMPARE(both->species[0].traits[0].value, 0.5);
        QCOMPARE(both->species[both->speciesNamed("newt_2")].traits[0].value, 0.9);
    }

    void rowsWithoutABarAreRefused()
    {
        const Folder folder;
        const auto refusal = [&](const std::string& yaml) {
            return refusalOf([&] { openAnyFile(folder.write("a.yaml", yaml)); });
        };
        const std::string rule = "name: mole\nrules:\n  - do: dig\n    pattern:";
        for (const char* rows : {"\n      ###\n      ?%?\n      ?@?", "\n      ?%?\n      ###\n      ?@?",
                                 "\n      ?@?\n      #.#", " ###\n      ?@?", " ?@? ###",
                                 "\n      %\n      @", "\n      #\n      @", "\r\n      #%#\r\n      ?@?\r"})
            QVERIFY2(refusal(rule + rows + '\n').contains("a.yaml:4:5: write 'pattern: |'"), rows);
        for (const char* rows : {" |\n      ###\n      ?@?", "\n      ?%?\n      ?@?", " ?%? ?@?  # Digs on.",
                                 " ['###', '?@?']", "\n      # Two rows.\n      - '###'\n      - '?@?'"})
            QCOMPARE(refusal(rule + rows + '\n'), "");
        QVERIFY(refusal("name: a\nsprite:\n  ........\n  ########\n").contains("'sprite: |'"));
        for (const char* rows :
             {"  #####\n  #...#\n  #####\n", "  XXXXX\n  X...X\n  XXXXX\n", "  ###\n  ...\n  ...\n"})
            QVERIFY2(refusal(std::string("ticks: 5\nlevel:\n") + rows).contains("'level: |'"), rows);
        QCOMPARE(refusal("level: open  #####\nspecies: [{name: a, traits: {level: 3}}]\n"), "");

        // A snapshot holds what ran.
        const std::string ran =
            "species:\n- name: mole\n  rules:\n  - do: dig\n    pattern:\n      ###\n      ?@?\n";
        QCOMPARE(restoreDesign({{{.text = ran}}}, {})->listed.size(), 1);
    }

    void anySignIsAGlyphOrIsToldToBeQuoted()
    {
        for (char sign = '!'; sign <= '~'; ++sign) {
            for (const std::string yaml : {"species:\n  - name: a\n    glyph: %1\n    pace: 2\n",
                                           "species: [{glyph: %1, name: a}]\n"}) {
                DesignPtr design;
                const QString refusal =
                    refusalOf([&] { design = designFrom(QString(yaml.c_str()).arg(sign).toStdString()); });
                QVERIFY2(design ? design->species[0].look.glyph == std::string{sign}
                                : refusal.contains("quote"),
                         qPrintable(sign + (": " + refusal)));
            }
        }
    }

    void aSpeciesThatIsNamedUnlikeItsFileIsSuggested()
    {
        const Folder folder;
        folder.write("mole.yaml", "name: Mole\npace: 2\n");
        for (const std::string listed : {"", "species: [mole]\n"})
            QVERIFY(refusalOf([&] {
                        openDesign(folder.write("a.yaml", listed + "start: [{release: mole}]\n"));
                    }).contains("did you mean 'Mole'?"));
    }

    void whatIsDrawnMovesAndKeepsItsShape()
    {
        const DesignPtr design =
            designFrom("size: 64x48\nspecies: [{name: a}]\nmarkers: {exit: [51, 31]}\nstart:\n"
                       "- {paint: floor, area: [[10, 10, 7, 5], [17, 12, 4, 1], [50, 30, 3, 3]]}\n"
                       "- {paint: rock, area: [13, 12, 1, 1]}\n- {release: a, at: [11, 11]}\n"
                       "- {paint: bedrock, area: [30, 0, 1, 48]}\n");
        const auto areasOf = [](const DesignPtr& sized, int change) {
            return std::get<Paint>(sized->scenario.setUp.at(change)).areas;
        };
        for (const Size size : {Size{96, 72}, {200, 30}, {24, 16}, {65, 49}}) {
            const DesignPtr sized = restoreDesign(design->sources, {.size = size});
            const std::vector<Rect> floor = areasOf(sized, 0);
            const auto [x, y, width, height] = floor[0];
            QCOMPARE(floor,
                     (std::vector<Rect>{{x, y, 7, 5}, {x + 7, y + 2, 4, 1}, {floor[2].x, floor[2].y, 3, 3}}));
            QCOMPARE(areasOf(sized, 1).at(0), (Rect{x + 3, y + 2, 1, 1}));
            QCOMPARE(std::get<Release>(sized->scenario.setUp.at(2)).at, (Point{x + 1, y + 1}));
            QCOMPARE(sized->scenario.markers.at(0).cell, (Point{floor[2].x + 1, floor[2].y + 1}));
            QCOMPARE(areasOf(sized, 3).at(0).height, size.height);
            QVERIFY(floor[2].x > size.width / 2 && floor[2].x + 3 < size.width && sized->warnings.empty());
            QCOMPARE(hashAfterRun(restoreDesign({{{.text = bundledDesign(*sized)}}}, {})),
                     hashAfterRun(sized));
        }
        QVERIFY(restoreDesign(design->sources, {.size = Size{9, 9}})
                    ->warnings.at(0)
                    .cause.ends_with("is squeezed"));
        const Rect room{20, 20, 10, 10};
        QCOMPARE(Rescaling({64, 64}, {64, 11}, {&room, 1})(room).height, 9);
    }

    void aResizedScenarioRunsAsThatSizeDoes()
    {
        const DesignPtr farm =
            designFrom("size: 20x20\nlevel: open\ninclude: [farming]\n"
                       "start: [{release: moss, density: 0}, {paint: door, area: [4, 4, 1, 1]}]\n"
                       "farm: {zones: [{zone: a, area: [2, 2, 5, 5]}], barred: [4, 4, 1, 1]}\n"
                       "events: [{open_cells: 300, open_fraction: 0.01, do: []}]\n");
        for (const Size other : {Size{70, 50}, Size{6, 6}}) {
            const DesignPtr scaled = restoreDesign(farm->sources, {.size = other});
            const DesignPtr resized = edited(farm, [&](Draft& draft) { resizeScenario(draft, other); });
            QCOMPARE(farmPlanOf(*resized)->zones.at(0).areas, farmPlanOf(*scaled)->zones.at(0).areas);
            QCOMPARE(resized->scenario.events.at(0).openCells, scaled->scenario.events.at(0).openCells);
            QCOMPARE(hashAfterRun(resized), hashAfterRun(scaled));
        }
    }
};

WARREN_TEST(DesignFilesTest)
#include "design_files_test.moc"
