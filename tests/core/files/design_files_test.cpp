#include "core/files/design_files.h"
#include "core/files/design_saving.h"
#include "core/files/disk.h"
#include "core/files/library.h"
#include "core/files/scenario_edits.h"
#include "core/files/species_set.h"
#include "core/files/tileset_file.h"
#include "core/files/yaml_writing.h"
#include "core/rules/farm_plan.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kNewt = R"(# A comment on the newt.
name: newt
traits: {haste: 0.5}
rules:
  - {chance: $haste, if: {not: {count: heron}}, do: {put: weed}}  # Its habit.
  - use: paddle
)";

std::string writePond(const Folder& folder)
{
    folder.write("newt.yaml", kNewt);
    folder.write("heron.yaml", "name: heron\nkind: creature\n");
    folder.write("weed.yaml", "name: weed\nkind: plant\n");
    folder.write("paddle.yaml", "group: paddle\nrules: [{target: {neighbour: free}, do: move}]\n");
    folder.write("sub/odd.yaml", "name: 'a,\"b\"'\nrules: [{use: wander}]\n");
    folder.write("pond.txt", "#######\n#.....#\n#..X..#\n#######\n");
    return folder.write("pond.yaml", "level: pond.txt\nspecies: [newt, ./sub/odd.yaml]  # In play.\n"
                                     "start:\n  - {release: newt, count: 2}\n  - {release: 'a,\"b\"'}\n");
}

std::string hashAfterRun(const DesignPtr& design)
{
    Simulation simulation(design);
    run(simulation, 40);
    return hashOf(simulation.world());
}

QStringList namesIn(const Design& design)
{
    QStringList names;
    for (const SpeciesId id : design.order)
        names << QString::fromStdString(design.species[id].name);
    return names;
}

DesignPtr edited(const DesignPtr& design, const std::function<void(Draft&)>& edit)
{
    Draft draft(*design);
    edit(draft);
    return draft.design();
}

DesignPtr withHaste(const DesignPtr& design, double haste)
{
    return edited(design, [&](Draft& draft) { draft.setTrait(design->species[0], "haste", haste); });
}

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
                QCOMPARE(refusalOf([&] { checkFile(WARREN_SOURCE_DIR "/" + source.path); }), "");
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
            DesignOnDisk().save(*after, folder.path("flock.yaml"));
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

    void savingChangesOnlyWhatWasEdited()
    {
        const Folder folder;
        const std::string pond = writePond(folder);
        const QStringList names = folder.names();
        const DesignPtr design = openDesign(pond);
        DesignOnDisk(*design).save(*withHaste(design, 0.25), pond);
        QCOMPARE(folder.read("newt.yaml"), QString::fromStdString(kNewt).replace("0.5", "0.25"));
        QCOMPARE(folder.names(), names);
    }

    void savingElsewhereOverwritesNoOtherFile()
    {
        const Folder home;
        const DesignPtr opened = openDesign(writePond(home));
        const DesignPtr design = withHaste(opened, 0.25);
        const Folder away;
        for (const char* name : {"weed.yaml", "wander.yaml"})
            away.write(name, "group: wander\n");
        for (const Folder* folder : {&home, &away}) {
            DesignOnDisk(*opened).save(*design, folder->path("copy.yaml"));
            QCOMPARE(hashAfterRun(openDesign(folder->path("copy.yaml"))), hashAfterRun(design));
        }
        DesignOnDisk moved(*opened);
        away.write("newt.yaml", "name: another\n");
        moved.save(*opened, away.path("moved.yaml"));
        moved.follow(*opened);
        moved.save(*design, away.path("moved.yaml"));
        QCOMPARE(hashAfterRun(openDesign(away.path("moved.yaml"))), hashAfterRun(design));
        QCOMPARE(home.read("newt.yaml"), QString::fromStdString(kNewt));
        QCOMPARE(away.read("weed.yaml"), "group: wander\n");
    }

    void anEditedShippedFileIsSavedAsTheUsersOwn()
    {
        const Folder folder;
        const DesignPtr design = edited(openDesign("wolf-sheep"), [](Draft& draft) {
            draft.set(draft.species("wolf") / "pace", Node::scalar("2"));
        });
        DesignOnDisk().save(*design, folder.path("slow.yaml"));
        QCOMPARE(folder.names(), (QStringList{"slow.yaml", "wolf.yaml"}));
        QCOMPARE(hashAfterRun(openDesign(folder.path("slow.yaml"))), hashAfterRun(design));
    }

    void aNewSpeciesNeverOverwritesARemovedOneOfItsName()
    {
        for (const bool savedBetween : {false, true}) {
            const Folder folder;
            const std::string pond = writePond(folder);
            DesignPtr design = openDesign(pond);
            DesignOnDisk disk(*design);
            design = edited(design, [](Draft& draft) { removeSpecies(draft, "newt"); });
            if (savedBetween)
                disk.save(*design, pond);
            design = edited(design, [](Draft& draft) { addSpecies(draft, "name: eft\npace: 7\n", "newt"); });
            disk.save(*design, pond);
            QCOMPARE(folder.read("newt.yaml"), QString::fromStdString(kNewt));
            const DesignPtr again = openDesign(pond);
            QCOMPARE(again->species[again->speciesNamed("newt")].pace, 7);
        }
    }

    void whateverIsEditedAndUndoneIsSavedAsItRuns()
    {
        QRandomGenerator random(qEnvironmentVariableIntValue("WARREN_SEED"));
        const std::array<std::string, 5> names{"newt", "weed", "heron", "pond", "a/b"};
        const auto anyName = [&] { return names.at(random.bounded(int(names.size()))); };
        for (int round = 0; round < 15; ++round) {
            const Folder folder;
            std::string path = writePond(folder);
            std::vector<DesignPtr> revisions{openDesign(path)};
            DesignOnDisk disk(*revisions.back());
            for (int step = 0; step < 12; ++step) {
                const DesignPtr design = revisions.back();
                const std::array<std::function<void(Draft&)>, 5> edits{
                    [&](Draft& draft) { renameSpecies(draft, anyName(), anyName()); },
                    [&](Draft& draft) { removeSpecies(draft, anyName()); },
                    [&](Draft& draft) { addSpecies(draft, kNewt, anyName()); },
                    [&](Draft& draft) { draft.set(draft.species(anyName()) / "pace", numberNode(step + 1)); },
                    [&](Draft& draft) { importSpecies(draft, *revisions.front()); }};
                const int choice = random.bounded(8);
                if (choice < std::ssize(edits))
                    refusalOf([&] { revisions.push_back(edited(design, edits.at(choice))); });
                else if (choice == 5 && revisions.size() > 1)
                    revisions.pop_back();
                disk.follow(*revisions.back());
                if (choice < 6)
                    continue;
                path =
                    choice == 6 ? path : folder.path(random.bounded(2) == 0 ? "copy.yaml" : "sub/pond.yaml");
                disk.save(*design, path);
                const DesignPtr saved = openDesign(path);
                QCOMPARE(namesIn(*saved), namesIn(*design));
                QCOMPARE(hashAfterRun(saved), hashAfterRun(restoreDesign(design->sources, {})));
            }
        }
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
            QCOMPARE(resized->scenario.farm->zones.at(0).areas, scaled->scenario.farm->zones.at(0).areas);
            QCOMPARE(resized->scenario.events.at(0).openCells, scaled->scenario.events.at(0).openCells);
            QCOMPARE(hashAfterRun(resized), hashAfterRun(scaled));
        }
    }

    void aTilesetIsReplacedUnlessItHasBeenDrawnOn()
    {
        const Folder folder;
        const std::string path = folder.path("a.tileset.png");
        QVERIFY(saveTileset(path, "the first picture, and its end"));
        QVERIFY(saveTileset(path, "the second picture, and its end"));
        std::string art = readFile(path, 1000);
        QVERIFY(art.starts_with("the second"));
        art[0] = 'T';
        saveFile(path, art);
        QVERIFY(!saveTileset(path, "the third picture, and its end"));
        QCOMPARE(readFile(path, 1000), art);
    }

    void aChangeByAnotherProgramIsNoticedAndKept()
    {
        const Folder folder;
        const std::string pond = writePond(folder);
        const DesignPtr design = openDesign(pond);
        DesignOnDisk disk(*design);
        QVERIFY(disk.changes(*design).empty());
        folder.write("newt.yaml", kNewt + "pace: 2\n");
        QVERIFY(!disk.changes(*design).at(0).conflicts);
        const DesignPtr mine = withHaste(design, 0.25);
        QVERIFY(disk.changes(*mine).at(0).conflicts);
        QVERIFY_THROWS_EXCEPTION(SaveError, disk.save(*mine, pond));
        disk.settle(*mine, disk.changes(*mine).at(0), false);
        disk.save(*mine, pond);
        QVERIFY(folder.read("newt.yaml").contains("0.25"));
    }
};

WARREN_TEST(DesignFilesTest)
#include "design_files_test.moc"
