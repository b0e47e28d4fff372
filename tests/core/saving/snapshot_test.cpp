// Snapshots hold a whole run, outlive changes to the program, and are checked before they are believed.
#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/history/compression.h"
#include "core/history/keyframe.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "core/saving/snapshot_contents.h"
#include "core/world/encoding.h"
#include "tests/support/folder.h"
#include "tests/support/histories.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

using Tampering = std::function<void(Recording&)>;

/// Two branches with every kind of edit, and the playhead in the past of the second.
History branchedRun()
{
    History history(busyDesign());
    play(history, 20);
    history.apply(floorAt({2, 2}), "Dig");
    play(history, 20);
    history.seek(39); // Leaves a keyframe at tick 40.
    play(history, 41);
    history.seek(50);
    history.apply(withRatBreeding(*history.simulation().design(), 0.2), "Breed faster");
    history.nameBranch(history.branch(), "Plague");
    play(history, 5);
    history.apply(Change(Release{.species = 2, .count = 4, .at = Point{9, 9}}), "Place");
    history.apply(Change(Removal{SpeciesSet(1), {{0, 0, 12, 12}}}), "Remove");
    history.apply(Reseed{77}, "Seed");
    play(history, 15);
    history.seek(60);
    return history;
}

Recording savedRun()
{
    return parseSnapshot(snapshotBytes(branchedRun().recording()));
}

void changeWorld(Recording& recording, const std::function<void(World&)>& change)
{
    change(recording.floors[0]);
    recording.branches[recording.current].keyframes[recording.playhead] = packed(recording.floors[0]);
}

void changeDesign(Recording& recording, const std::function<void(Design&)>& change)
{
    Design design = *recording.branches[0].firstDesign;
    change(design);
    recording.branches[0].firstDesign = std::make_shared<const Design>(design);
}

std::map<std::string, Tampering> tamperings()
{
    const auto edit = [](Tick tick, const Edit& what) {
        return [=](Recording& run) {
            run.branches[0].edits[0] = std::make_shared<const LoggedEdit>(LoggedEdit{tick, what});
        };
    };
    const auto world = [](void (*change)(World&)) {
        return [=](Recording& run) { changeWorld(run, change); };
    };
    const auto design = [](void (*change)(Design&)) {
        return [=](Recording& run) { changeDesign(run, change); };
    };
    return {
        {"no branches", [](Recording& run) { run.branches.clear(); }},
        {"current branch", [](Recording& run) { run.current = 2; }},
        {"playhead", [](Recording& run) { run.playhead.edits = 99; }},
        {"same ids", [](Recording& run) { run.branches[1].id = 0; }},
        {"fork", [](Recording& run) { run.branches[1].fork.edits = -1; }},
        {"no design", [](Recording& run) { run.branches[0].firstDesign = {}; }},
        {"no first keyframe", [](Recording& run) { run.branches[0].keyframes.erase(Moment{}); }},
        {"short chart", [](Recording& run) { run.branches[0].record.tallies[1].pop_back(); }},
        {"no stride", [](Recording& run) { run.branches[0].record.tallyTicks = 0; }},
        {"census", [](Recording& run) { run.branches[0].record.lastCensus.entries[0].key.species = 9; }},
        {"milestone", [](Recording& run) { run.branches[0].record.milestones[0].species = 9; }},
        {"edit's tick", edit(500, Reseed{})},
        {"edit's species", edit(20, Change(Release{.species = 200}))},
        {"edit's brush", edit(20, Change(Paint{static_cast<Brush>(40)}))},
        {"world's tick", world([](World& changed) { ++changed.tick; })},
        {"world's layer", world([](World& changed) { changed.make(kPlants) = Grid<SpeciesId>({5, 5}); })},
        {"creature",
         world([](World& changed) { changed.herds[0][0].creatures.push_back({.cell = Point{900, 2}}); })},
        {"huge level", design([](Design& changed) { changed.settings.size = Size{5000, 5000}; })},
        {"many species", design([](Design& changed) { changed.roster.species.resize(251, "x"); })},
        {"bad text", design([](Design& changed) { changed.sources.files[0].text = "size: ["; })},
    };
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void holdsEveryBranchAndTick()
    {
        History saved = branchedRun();
        History opened(savedRun());
        QCOMPARE(stateOf(opened), stateOf(saved));
        QCOMPARE(opened.branch(), saved.branch());
        QCOMPARE(opened.branches().back().name, "Plague");
        for (const BranchInfo& branch : saved.branches()) {
            saved.switchTo(branch.id);
            opened.switchTo(branch.id);
            QVERIFY(wholeChart(opened) == wholeChart(saved));
            for (const Tick tick : {55, 0, 21, 49, branch.lastTick}) {
                saved.seek(tick);
                opened.seek(tick);
                QCOMPARE(stateOf(opened), stateOf(saved));
            }
            play(saved, 30);
            play(opened, 30);
            QCOMPARE(stateOf(opened), stateOf(saved));
            QVERIFY(wholeChart(opened) == wholeChart(saved));
        }
    }

    void thisMomentOnlyHasNoPast()
    {
        History saved = branchedRun();
        History moment(parseSnapshot(snapshotBytes(saved.recording(), SnapshotScope::ThisMoment)));
        QCOMPARE(moment.branches().size(), 1);
        QCOMPARE(moment.firstTick(), 60);
        QVERIFY(moment.differsFromFreshRun());
        play(moment, 25);
        play(saved, 25);
        moment.seek(61);
        moment.seek(85);
        QCOMPARE(stateOf(moment), stateOf(saved));
        QCOMPARE(moment.branches().size(), 1);
    }

    void aWorldWithNoSpeciesOpens()
    {
        History saved(designFrom("size: 16x16\n"));
        play(saved, 3);
        History opened(parseSnapshot(snapshotBytes(saved.recording(), SnapshotScope::ThisMoment)));
        QCOMPARE(stateOf(opened), stateOf(saved));
    }

    void holdsAtMost32MiBOfSpareKeyframes()
    {
        Recording recording = savedRun();
        const std::string large(1 << 20, 0);
        for (Tick tick = 21; tick < 80; ++tick)
            recording.branches[0].keyframes.emplace(Moment{tick, 1},
                                                    std::make_shared<const std::string>(large));
        const std::size_t bytes = unwrappedSnapshot(snapshotBytes(recording)).size();
        QVERIFY(bytes > 28 << 20 && bytes < 33 << 20);
    }

    void aPastThatVersionOneRanIsGivenAsStored()
    {
        History old = openSnapshot(WARREN_SOURCE_DIR "/tests/samples/version-1-timer-edit.warren");
        QCOMPARE(old.firstExactTick(), 22);
        std::vector<std::int64_t> eggs;
        old.visitCounts(22, [&](Tick, std::span<const std::int64_t> counts) {
            return eggs.emplace_back(counts[1]) >= 0;
        });
        QVERIFY(eggs.at(15) == 1 && eggs.at(16) == 2);
    }

    void olderBehaviourStillOpensWhole()
    {
        // This one's rules would not lead to its keyframes, just as an older engine's would not.
        Recording recording = savedRun();
        changeWorld(recording, [](World& world) { world.seed = 12345; });
        const std::string atPlayhead = hashOf(recording.floors[0]);
        History old(decodedRecording(encodedRecording(recording, kBehaviourVersion - 1)));
        History current = branchedRun();

        QCOMPARE(hashOf(old.simulation().floors()), atPlayhead);
        QCOMPARE(old.branches().size(), 2);
        QVERIFY(wholeChart(old) == wholeChart(current));
        QCOMPARE(old.firstExactTick(), 70);
        old.seek(64);
        QVERIFY(old.tick() >= 60 && recording.branches[1].keyframes.contains({old.tick(), 5}));

        old.seek(60);
        const BranchId sealed = old.branch();
        Simulation expected(old.simulation().design(), recording.floors[0]);
        play(old, 4);
        run(expected, 4);
        QVERIFY(old.branch() != sealed);
        QCOMPARE(old.chartOf(sealed, 0, 100, 100).last, 70);

        History again(parseSnapshot(snapshotBytes(old.recording())));
        QCOMPARE(again.firstExactTick(), 60);
        again.seek(60);
        QCOMPARE(hashOf(again.simulation().floors()), atPlayhead);
        again.seek(64);
        QCOMPARE(stateOf(again), stateOf(expected));
    }

    /// The sample stands for users' files, so it is remade only with a new format, under a new name:
    /// WARREN_NEW_SAMPLE=FILE test_core_files snapshot_test versionOneStillOpens
    void versionOneStillOpens()
    {
        if (const QByteArray path = qgetenv("WARREN_NEW_SAMPLE"); !path.isEmpty())
            saveFile(path.toStdString(), snapshotBytes(branchedRun().recording()));
        History history = openSnapshot(WARREN_SOURCE_DIR "/tests/samples/version-1.warren");
        QCOMPARE(history.tick(), 60);
        QCOMPARE(history.branches().back().name, "Plague");
        QCOMPARE(history.handMadeChanges().size(), 3);
        QCOMPARE(history.simulation().world().seed, 77);
        QCOMPARE(history.simulation().design()->species[2].traits[0].value, 0.2);
        QCOMPARE(history.simulation().counts()[2], wholeChart(history).populations[2][60].sum);
        history.switchTo(0);
        history.seek(80);
        QCOMPARE(history.simulation().counts()[2], wholeChart(history).populations[2][80].sum);
        play(history, 5);
        QCOMPARE(history.tick(), 85);
    }

    void anyCutOrChangedByteIsRefused()
    {
        const std::string good = snapshotBytes(branchedRun().recording());
        for (std::size_t place = 0; place < good.size(); place += place < 40 ? 1 : 37) {
            std::string changed = good;
            changed[place] ^= 4;
            QVERIFY(!refusalOf([&] { parseSnapshot(changed); }).isEmpty());
            QVERIFY(!refusalOf([&] { parseSnapshot(good.substr(0, place)); }).isEmpty());
        }
        const Folder folder;
        const std::string path = folder.write("cut.warren", good.substr(0, good.size() - 1));
        QVERIFY(refusalOf([&] { openSnapshot(path); }).contains("cut.warren: the snapshot is damaged"));
    }

    void moreRepeatedTextThanCanBeReadIsNotWritten()
    {
        std::string text(RepeatedText::kMaxBytes / 256, '#');
        Encoder encoder;
        for (int copy = 0; copy < 256; ++copy)
            encoder(1, RepeatedText{text});
        QVERIFY_THROWS_EXCEPTION(std::length_error, encoder(1, RepeatedText{text}));
    }

    void impossibleContentsAreRefused()
    {
        const Recording good = savedRun();
        for (const auto& [name, tamper] : tamperings()) {
            Recording recording = good;
            tamper(recording);
            const std::string bytes = wrappedSnapshot(encodedRecording(recording));
            QVERIFY2(!refusalOf([&] { parseSnapshot(bytes); }).isEmpty(), name.c_str());
        }
    }

    void aBadKeyframeLeavesThePlayheadAlone()
    {
        Recording recording = savedRun();
        recording.branches[1].keyframes[{}] = std::make_shared<const std::string>("not a world");
        History history(decodedRecording(encodedRecording(recording)));
        const QString before = stateOf(history);
        QVERIFY(refusalOf([&] { history.seek(0); }).contains("damaged"));
        QCOMPARE(stateOf(history), before);
    }

    void dataMayNotExpandPastItsDeclaredSize()
    {
        std::string frame = compressed(std::string(200, 'x'));
        QCOMPARE(expanded(frame, 200).size(), 200);
        QVERIFY(refusalOf([&] { expanded(frame, 199); }).contains("past the limit"));
        frame[5] = 100; // So short a frame declares its size in this byte.
        QVERIFY(refusalOf([&] { expanded(frame, 200); }).contains("declared size"));
    }

    void namesNoFileOnAnyDisk()
    {
        const Folder folder;
        const std::string species = folder.write("secret/newt.yaml", "name: newt\nkind: creature\n");
        const std::string scenario =
            folder.write("pond.yaml", "species: ['" + species + "', sheep, grass]\n");
        History saved(openDesign(scenario));
        QVERIFY(unwrappedSnapshot(snapshotBytes(saved.recording())).find("pond.yaml") == std::string::npos);

        Recording recording = parseSnapshot(snapshotBytes(saved.recording()));
        changeDesign(recording, [](Design& design) {
            for (Source& source : design.sources.files)
                source.shipped = true;
        });
        QVERIFY(QFile::remove(QString::fromStdString(species)));
        recording = decodedRecording(encodedRecording(recording));
        for (const Source& source : recording.branches[0].firstDesign->sources.files) {
            QCOMPARE(source.shipped, source.name == "sheep" || source.name == "grass");
            QCOMPARE(source.path.find('/') != std::string::npos, source.shipped);
        }

        // A text that names a file which the snapshot does not hold gets nothing from the disk.
        folder.write("secret/newt.yaml", "name: newt\nkind: creature\n");
        changeDesign(recording, [](Design& design) { design.sources.files.resize(1); });
        QVERIFY(refusalOf([&] { decodedRecording(encodedRecording(recording)); }).contains("no file"));
    }
};

WARREN_TEST(SnapshotTest)
#include "snapshot_test.moc"
