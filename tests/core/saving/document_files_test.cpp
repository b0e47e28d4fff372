#include "core/design/design_files.h"
#include "core/design/species_set.h"
#include "core/io/disk.h"
#include "core/saving/document_files.h"
#include "core/saving/snapshot.h"
#include "core/yaml/writing.h"
#include "tests/support/pond_files.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

namespace {

DesignPtr withPace(const DesignPtr& design, const std::string& species, int pace)
{
    return edited(design,
                  [&](Draft& draft) { draft.set(draft.species(species) / "pace", numberNode(pace)); });
}

class DocumentFilesTest : public QObject {
    Q_OBJECT

private slots:
    void savingChangesOnlyWhatWasEdited()
    {
        const Folder folder;
        const std::string pond = writePond(folder);
        const QStringList names = folder.names();
        const DesignPtr design = openDesign(pond);
        DocumentFiles::ofScenario(*design).saveScenario({withHaste(design, 0.25)}, pond);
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
            DocumentFiles::ofScenario(*opened).saveScenario({design}, folder->path("copy.yaml"));
            QCOMPARE(hashAfterRun(openDesign(folder->path("copy.yaml"))), hashAfterRun(design));
        }
        DocumentFiles moved = DocumentFiles::ofScenario(*opened);
        away.write("newt.yaml", "name: another\n");
        moved.saveScenario({opened}, away.path("moved.yaml"));
        moved.follow(*opened);
        moved.saveScenario({design}, away.path("moved.yaml"));
        QCOMPARE(hashAfterRun(openDesign(away.path("moved.yaml"))), hashAfterRun(design));
        QCOMPARE(home.read("newt.yaml"), QString::fromStdString(kNewt));
        QCOMPARE(away.read("weed.yaml"), "group: wander\n");
    }

    void aNewSpeciesNeverOverwritesARemovedOneOfItsName()
    {
        for (const bool savedBetween : {false, true}) {
            const Folder folder;
            const std::string pond = writePond(folder);
            DesignPtr design = openDesign(pond);
            DocumentFiles disk = DocumentFiles::ofScenario(*design);
            design = edited(design, [](Draft& draft) { removeSpecies(draft, "newt"); });
            if (savedBetween)
                disk.saveScenario({design}, pond);
            design = edited(design, [](Draft& draft) { addSpecies(draft, "name: eft\npace: 7\n", "newt"); });
            disk.saveScenario({design}, pond);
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
            DocumentFiles disk = DocumentFiles::ofScenario(*revisions.back());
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
                disk.saveScenario({design}, path);
                const DesignPtr saved = openDesign(path);
                QCOMPARE(namesIn(*saved), namesIn(*design));
                QCOMPARE(hashAfterRun(saved), hashAfterRun(restoreDesign(design->sources, {})));
            }
        }
    }

    void aChangeByAnotherProgramIsNoticedAndKept()
    {
        const Folder folder;
        const std::string pond = writePond(folder);
        const DesignPtr design = openDesign(pond);
        DocumentFiles disk = DocumentFiles::ofScenario(*design);
        QVERIFY(disk.changes(*design).empty());
        folder.write("newt.yaml", kNewt + "pace: 2\n");
        QVERIFY(!disk.changes(*design).at(0).conflicts);
        const DesignPtr mine = withHaste(design, 0.25);
        QVERIFY(disk.changes(*mine).at(0).conflicts);
        QVERIFY_THROWS_EXCEPTION(SaveError, disk.saveScenario({mine}, pond));
        disk.keepMine(disk.changes(*mine).at(0));
        disk.saveScenario({mine}, pond);
        QVERIFY(folder.read("newt.yaml").contains("0.25"));
    }

    void aChangedShippedFileGoesInsideTheScenario()
    {
        const Folder folder;
        const DesignPtr base = openDesign("dwarf-halls", {.size = Size{40, 30}});
        DocumentFiles files(*base);
        files.saveScenario({base}, folder.path("base.yaml"));
        const DesignPtr changed = edited(withPace(base, "rabbit", 2), [](Draft& draft) {
            draft.set(draft.group("roam").value_or(Address{}) / "rules" / 0 / "disabled",
                      Node::scalar("true"));
            addSpecies(draft, "name: moss_2\nkind: plant\n", "sheep");
        });
        files.saveScenario({changed}, folder.path("low.yaml"));
        QCOMPARE(folder.names(), (QStringList{"base.yaml", "low.yaml"}));
        QCOMPARE(hashAfterRun(openDesign(folder.path("base.yaml"))), hashAfterRun(base));
        QCOMPARE(hashAfterRun(openDesign(folder.path("low.yaml"))),
                 hashAfterRun(restoreDesign(changed->sources, changed->settings)));
    }

    void aFileThatOthersUseIsLeftAsItWas_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("yaml");
        QTest::newRow("by name") << "home/other.yaml" << "species: [newt]";
        QTest::newRow("through a part") << "home/other.yaml" << "include: [newts]";
        QTest::newRow("half typed") << "home/other.yaml" << "species: [newt";
        QTest::newRow("only mentioned")
            << "home/other.yml" << "species: [{name: a, rules: [{if: {count: newt}, do: wait}]}]";
        QTest::newRow("from below") << "home/a/b/other.yaml" << "species: [../../newt.yaml]";
        QTest::newRow("from above") << "other.yaml" << "species: [home/newt.yaml]";
        QTest::newRow("from beside") << "away/other.yaml" << "species: [../home/newt.yaml]";
    }

    void aFileThatOthersUseIsLeftAsItWas()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, yaml);
        const Folder folder;
        const std::string newt = "name: newt\npace: 1\n";
        folder.write("home/newt.yaml", newt);
        folder.write("home/newts.yaml", "part: newts\nspecies: [newt]\n");
        folder.write(path.toStdString(), yaml.toStdString());
        const DesignPtr design = openDesign(folder.write("home/pond.yaml", "species: [newt]\n"));
        DocumentFiles files = DocumentFiles::ofScenario(*design);
        const Warnings told = files.saveScenario({withPace(design, "newt", 5)}, files.path());
        QVERIFY2(told.size() == 1 && told[0].cause.find("other.y") != std::string::npos, qPrintable(path));
        QCOMPARE(folder.read("home/newt.yaml").toStdString(), newt);
        QCOMPARE(openDesign(files.path())->species[0].pace, 5);
        QVERIFY_THROWS_EXCEPTION(SaveError, files.saveScenario({design}, folder.path("home/newt.yaml")));
    }

    void savingAsKeepsCommentsAndNamesTheScenarioAfterItsFile()
    {
        for (const std::string scenario :
             {"name: pond\nspecies: [newt]\n", "name: pond\nspecies:\n- newt\n- weed\n",
              "name: pond\nstart: [{release: newt}]\n", "{name: pond, species: [newt]}\n",
              "name: pond\nspecies: [weed,  # Green.\n  newt]\n",
              "name: pond\ninclude: [{part: p, species: [newt]}]\n"}) {
            const Folder folder;
            writePond(folder);
            const DesignPtr design = withPace(openDesign(folder.write("pond.yaml", scenario)), "newt", 2);
            DocumentFiles files = DocumentFiles::ofScenario(*design);
            for (int round = 0; round < 2; ++round) {
                files.saveScenario({design}, folder.path("slow.yaml"));
                const DesignPtr saved = openDesign(files.path());
                QCOMPARE(saved->scenario.name, "slow");
                QVERIFY2(folder.read("slow.yaml").contains("# Its habit."),
                         qPrintable(folder.read("slow.yaml")));
                QVERIFY(folder.read("slow.yaml").contains("# A comment on the newt."));
                const Draft draft(*saved);
                QVERIFY(draft.textAt(draft.species("newt")).find("# A comment on the newt.") !=
                        std::string::npos);
                QCOMPARE(folder.read("slow.yaml").count('#'), 2 + std::ranges::count(scenario, '#'));
            }
            files.saveScenario(
                {edited(design, [](Draft& draft) { draft.set(Address{} / "name", Node::scalar("Typed")); })},
                folder.path("other.yaml"));
            QCOMPARE(openDesign(files.path())->scenario.name, "Typed");
        }
    }

    void aLevelFileIsWatchedAndStaysLinked()
    {
        const Folder folder;
        const DesignPtr design = openDesign(writePond(folder));
        DocumentFiles files = DocumentFiles::ofScenario(*design);
        QCOMPARE(std::ranges::count(files.paths(), folder.path("pond.txt")), 1);
        folder.write("pond.txt", "####\n#..#\n####\n");
        QVERIFY_THROWS_EXCEPTION(SaveError, files.saveScenario({design}, files.path()));
        const DesignPtr reloaded = files.reload(*design, files.changes(*design), {});
        QCOMPARE(reloaded->scenario.size, (Size{4, 3}));
        files.saveScenario({reloaded}, files.path());
        QVERIFY(folder.read("pond.yaml").startsWith("level: pond.txt\n"));

        folder.write("pond.txt", "###\n#?#\n###\n");
        QVERIFY(files.changes(*reloaded).at(0).error.find("'?' is not a cell") != std::string::npos);
    }

    void aLinkThatASaveEndsIsTold()
    {
        const Folder folder;
        folder.write("pen.txt", "...\n...\n...\n");
        folder.write("pen.yaml", "level: pen.txt\nstart: [{release: sheep, count: 1}]\n");
        const DesignPtr design = openDesign(folder.path("pen.yaml"));
        DocumentFiles files = DocumentFiles::ofScenario(*design);
        QFile::remove(QString::fromStdString(folder.path("pen.txt")));
        folder.write("sheep.yaml", "name: sheep\nlifespan: 3\n");
        const Warnings told = files.saveScenario({design}, files.path());
        QCOMPARE(told.size(), 2);
        QVERIFY(told[0].cause.starts_with("sheep.yaml is not the sheep"));
        QVERIFY(told[1].cause.starts_with("pen.yaml no longer uses pen.txt"));
        QVERIFY(files.saveScenario({design}, files.path()).empty());
    }

    void theFileWinsOverASeedThatItWasSavedWith()
    {
        const Folder folder;
        const DesignPtr opened = openDesign(writePond(folder));
        const DesignPtr rolled = restoreDesign(opened->sources, {.seed = 7});
        DocumentFiles files = DocumentFiles::ofScenario(*opened);
        files.saveScenario({rolled}, files.path());
        folder.write("pond.yaml", folder.read("pond.yaml").replace("seed: 7", "seed: 42").toStdString());
        QVERIFY(!files.changes(*rolled).at(0).conflicts);
        QVERIFY(files.changes(*restoreDesign(opened->sources, {.seed = 8})).at(0).conflicts);
        files.saveScenario({files.reload(*rolled, files.changes(*rolled), {})}, files.path());
        QCOMPARE(openDesign(files.path())->scenario.seed, 42);
    }

    void aSnapshotThatHasChangedIsNotOverwritten()
    {
        const Folder folder;
        History history(openDesign("maze"));
        const std::string first = snapshotBytes(history.recording());
        OpenedDocument opened = openDocument(folder.write("a.warren", first));
        history.step();
        saveSnapshot(history, opened.files.path());
        QVERIFY_THROWS_EXCEPTION(SaveError, opened.files.saveSnapshot(first, opened.files.path()));
        opened.files.keepMine(opened.files.changes(*history.lastDesign()).at(0));
        opened.files.saveSnapshot(first, opened.files.path());
        QCOMPARE(openSnapshot(opened.files.path()).tick(), 0);
        QVERIFY(opened.files.changes(*history.lastDesign()).empty());
    }

    void aSnapshotOfTheFirstVersionKeepsItsStretchedDrawing()
    {
        History history = openSnapshot(WARREN_SOURCE_DIR "/tests/samples/version-1-resized.warren");
        const std::string stored = hashOf(history.simulation().floors());
        history.seek(0);
        Simulation again(history.simulation().design());
        run(again, 20);
        QCOMPARE(hashOf(again.floors()), stored);
    }
};

} // namespace

WARREN_TEST(DocumentFilesTest)
#include "document_files_test.moc"
