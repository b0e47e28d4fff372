// Whatever way a design with floors, terrains and vaults is saved, it opens as the same design.
#include "core/design/design_files.h"
#include "core/formats/level_text.h"
#include "core/saving/document_files.h"
#include "core/saving/scenario_text.h"
#include "core/saving/snapshot.h"
#include "core/yaml/writing.h"
#include "tests/support/pond_files.h"
#include "tests/support/test.h"

#include "core/io/disk.h"
#include <QFile>

using namespace warren;
using namespace warren::test;

namespace {

std::string writeKeep(const Folder& folder)
{
    folder.write("tar.yaml", "terrain: tar  # Sticky.\nlike: gap\nsign: t\n");
    folder.write("nook.yaml", "vault: nook\nmap: |\n  $E\nlegend: {$: {object: chest, gold: 5}}\n");
    folder.write("top.txt", "#########\n#..t..>.#\n#.......#\n#.......#\n#########\n");
    folder.write(
        "top.yaml",
        "name: top\nlevel: top.txt\nterrains: [tar]\nstart: [{vault: nook, at: [2, 2], as_drawn: true}]\n");
    folder.write("deep/cellar.json", R"({"legend": {"q": {"name": "tar", "like": "gap"}},
        "cells": ["#########", "#q....<.#", "#qq.....#", "#.......#", "#########"]})");
    folder.write("deep/cellar.yaml", "name: cellar\nlevel: cellar.json\nmarkers: {exit: [3, 3]}\n");
    return folder.write("keep.yaml", "name: keep\nfloors: [top, deep/cellar.yaml]\nfloor_seeds: {2: 7}\n");
}

QString drawingOf(const DesignPtr& design)
{
    Simulation simulation(design);
    run(simulation, 100);
    std::string text;
    for (const World& world : simulation.floors())
        text += levelText(world, *design);
    return QString::fromStdString(text);
}

DesignPtr withSourceEdited(const DesignPtr& design, Source::Kind kind, const char* key, const char* value)
{
    return edited(design,
                  [&](Draft& draft) { draft.set(draft.all(kind).front() / key, Node::scalar(value)); });
}

class SavingDungeonsTest : public QObject {
    Q_OBJECT

private slots:
    void drawnFloorsKeepTheirKindsAndTheirStairs()
    {
        const Folder folder;
        const QStringList rows = drawingOf(openDesign(writeKeep(folder))).split('\n');
        QCOMPARE(rows[1][6], '>');
        QCOMPARE(rows[6], "#t....<.#");
    }

    void savingInPlaceKeepsEveryLink()
    {
        const Folder folder;
        const std::string keep = writeKeep(folder);
        const QString before = folder.read("keep.yaml");
        const DesignPtr opened = openDesign(keep);
        DocumentFiles files = DocumentFiles::ofScenario(*opened);
        const std::vector<std::string> watched = files.paths();
        QCOMPARE(watched.size(), 7);
        const DesignPtr design =
            withSourceEdited(withSourceEdited(opened, Source::Kind::Terrain, "about", "Black."),
                             Source::Kind::Floor, "about", "High.");
        QVERIFY(files.saveScenario({design}, keep).empty());
        QCOMPARE(files.paths(), watched);
        QCOMPARE(folder.read("keep.yaml"), before);
        QVERIFY(folder.read("tar.yaml").contains("# Sticky.") && folder.read("tar.yaml").contains("Black."));
        QVERIFY(folder.read("top.yaml").contains("High."));
        QCOMPARE(hashAfterRun(openDesign(keep)), hashAfterRun(design));
    }

    void everyCopyRunsAlike()
    {
        const Folder home;
        const DesignPtr design = openDesign(writeKeep(home));
        const Folder away;
        const Folder misleading;
        writeKeep(misleading);
        misleading.write("top.txt", "#########\n#.......#\n#.......#\n#.......#\n#########\n");
        for (const Folder* folder : {&home, &away, &misleading}) {
            DocumentFiles::ofScenario(*design).saveScenario({design}, folder->path("copy.yaml"));
            QCOMPARE(drawingOf(openDesign(folder->path("copy.yaml"))), drawingOf(design));
            QCOMPARE(hashAfterRun(openDesign(folder->path("copy.yaml"))), hashAfterRun(design));
        }
        const Folder bare;
        QCOMPARE(hashAfterRun(openDesign(bare.write("one.yaml", bundledDesign(*design)))),
                 hashAfterRun(design));

        History history(design);
        saveSnapshot(history, bare.path("a.warren"));
        OpenedDocument snapshot = openDocument(bare.path("a.warren"));
        snapshot.files.saveScenario({snapshot.history.simulation().design()}, bare.path("again.yaml"));
        QCOMPARE(hashAfterRun(openDesign(bare.path("again.yaml"))), hashAfterRun(design));
    }

    void aShippedDungeonIsSavedAndBundled()
    {
        const Folder folder;
        const DesignPtr design = openDesign("deep-dungeon");
        DocumentFiles(*design).saveScenario({design}, folder.path("mine.yaml"));
        for (const std::string& path :
             {folder.path("mine.yaml"), folder.write("one.yaml", bundledDesign(*design))})
            QCOMPARE(drawingOf(openDesign(path)), drawingOf(design));
    }

    void aFloorWhoseLevelHasGoneIsSavedWithIt()
    {
        const Folder folder;
        const DesignPtr design = openDesign(writeKeep(folder));
        DocumentFiles files = DocumentFiles::ofScenario(*design);
        QVERIFY(QFile::remove(QString::fromStdString(folder.path("deep/cellar.json"))));
        QVERIFY(files.saveScenario({design}, files.path())
                    .at(0)
                    .cause.starts_with("keep.yaml no longer uses cellar.json"));
        QCOMPARE(hashAfterRun(openDesign(files.path())), hashAfterRun(design));
    }

    void aFloorThatAnotherDungeonHasIsLeftAlone()
    {
        const Folder folder;
        const DesignPtr opened = openDesign(writeKeep(folder));
        folder.write("tower.yaml", "floors: [top, top]\n");
        const QString before = folder.read("top.yaml");
        DocumentFiles files = DocumentFiles::ofScenario(*opened);
        const DesignPtr design = withSourceEdited(opened, Source::Kind::Floor, "name", "roof");
        QVERIFY(files.saveScenario({design}, files.path())
                    .back()
                    .cause.starts_with("top.yaml is left as it was"));
        QCOMPARE(folder.read("top.yaml"), before);
        QCOMPARE(openDesign(files.path())->scenario.floors[0].title, "roof");
        QVERIFY_THROWS_EXCEPTION(SaveError, files.saveScenario({design}, folder.path("top.yaml")));
    }

    void eachFileIsReloaded()
    {
        const Folder folder;
        DesignPtr design = openDesign(writeKeep(folder));
        DocumentFiles files = DocumentFiles::ofScenario(*design);
        for (const auto& [name, from, to] :
             {std::tuple("tar.yaml", "gap", "rock"),
              {"nook.yaml", "5", "6"},
              {"top.txt", ">.", ">t"},
              {"deep/cellar.json", "qq.", "qqq"},
              {"deep/cellar.yaml", "markers: {exit: [3, 3]}", "start: [{place: urn}]"}}) {
            const std::string before = hashAfterRun(design);
            folder.write(name, folder.read(name).replace(from, to).toStdString());
            QCOMPARE(files.changes(*design).size(), 1);
            design = files.reload(*design, files.changes(*design), design->roster);
            QVERIFY2(hashAfterRun(design) != before, name);
            QCOMPARE(hashAfterRun(design), hashAfterRun(openDesign(files.path())));
        }
    }

    void thePresentLevelAsAStartKeepsItsKinds()
    {
        const Folder folder;
        const std::string path = folder.write(
            "pool.yaml",
            "level: open\nsize: 4x3\nterrains: [lava, water]\nstart: [{paint: water, area: [1, 1, 2, 1]}]\n");
        Simulation painted(openDesign(path));
        const DesignPtr design = edited(painted.design(), [&](Draft& draft) {
            draft.remove(Address{} / "start");
            draft.set(Address{} / "terrains" / 0, Node::scalar("water"));
            startFrom(draft.settings, drawnLevelOf(painted.world(), *painted.design()));
        });
        DocumentFiles(*design).saveScenario({design}, folder.path("kept.yaml"));
        History history(design);
        saveSnapshot(history, folder.path("kept.warren"));
        for (const DesignPtr& kept : {design, openDesign(folder.path("kept.yaml")),
                                      openSnapshot(folder.path("kept.warren")).simulation().design()})
            QCOMPARE(drawingOf(kept), "....\n.~~.\n....\n");
    }
};

} // namespace

WARREN_TEST(SavingDungeonsTest)
#include "saving_dungeons_test.moc"
