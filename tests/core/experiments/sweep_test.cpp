// Sweeps: their values, their rows, resuming, and shards.
#include "core/experiments/chosen_run.h"
#include "core/experiments/sweep_results.h"
#include "core/experiments/sweep_table.h"
#include "core/io/disk.h"
#include "tests/support/folder.h"
#include "tests/support/pond.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <cmath>

using namespace warren;
using namespace warren::test;

namespace {

Sweep pondSweep()
{
    return {{designFrom(kPond)}, {1, 2, 7}, {{"frog", "breed", {0, 0.3}}, {"frog", "life", {10, 20}}}, 60};
}

QString tableOf(const Sweep& sweep, int threads = 2)
{
    const Folder folder;
    SweepProgress progress(sweep, {}, folder.path("journal"));
    progress.run(threads);
    saveTable(progress, folder.path("table.csv"));
    return folder.read("table.csv");
}

std::string writeShard(const Folder& folder, const Sweep& sweep, Shard shard, const std::string& name = "")
{
    std::string path = folder.path(name + std::to_string(shard.number) + ".csv");
    SweepProgress progress(sweep, shard, path + ".progress");
    progress.run(2);
    saveShard(progress, path);
    progress.discard();
    return path;
}

SweepResults resultsOf(const Sweep& sweep)
{
    const Folder folder;
    SweepProgress progress(sweep, {}, folder.path("journal"));
    progress.run(2);
    SweepResults results(sweep);
    progress.forEachFinished([&](RunResult run) { results.add(std::move(run)); });
    return results;
}

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void readsListsAndRanges()
    {
        QCOMPARE(valuesIn(" 3, 1..2 ,-0.5,+4"), (std::vector<double>{3, 1, 2, -0.5, 4}));
        QCOMPARE(valuesIn("0.1..0.7:0.2"), (std::vector{0.1, 0.3, 0.5, 0.7}));
        QCOMPARE(valuesIn("-0.3..0.15:0.1"), (std::vector{-0.3, -0.2, -0.1, 0.0, 0.1}));
    }

    void refusesBadValues_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        for (const auto& [text, cause] :
             std::initializer_list<std::pair<const char*, const char*>>{{"5..1", "is empty"},
                                                                        {"", "missing"},
                                                                        {"1,,2", "missing"},
                                                                        {"1..", "missing"},
                                                                        {"0.1..0.5", "needs a step"},
                                                                        {"1..2:0", "more than 0"},
                                                                        {"0..1:1e-9", "limit"},
                                                                        {"nan", "not a number"},
                                                                        {"1...3", "not a range"},
                                                                        {"0,05", "decimal comma"},
                                                                        {"0,1,0,2", "twice"}})
            QTest::addRow("[%s]", text) << text << cause;
    }

    void refusesBadValues()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        QVERIFY(refusalOf([&] { valuesIn(text.toStdString()); }).contains(cause));
    }

    void refusesABadSweepBeforeItStarts()
    {
        const auto refusal = [](std::vector<Variation> varied) {
            Sweep sweep = pondSweep();
            sweep.varied = std::move(varied);
            return refusalOf([&] {
                checkSweep(sweep);
                checkDesigns(sweep);
            });
        };
        QVERIFY(refusal({{"frog", "bred", {0}}}).contains("frog.breed"));
        QVERIFY(refusal({{"forg", "breed", {0}}}).contains("frog"));
        QVERIFY(refusal({{"frog", "breed", {}}}).contains("at least one"));
        QVERIFY(refusal({{"frog", "breed", {0}}, {"frog", "breed", {0.1}}}).contains("twice"));
        QVERIFY(refusal({{"frog", "breed", valuesIn("0..0.51:0.01")}}).contains("0.51"));
        QVERIFY(refusal({{"newt", "breed", {0.5, 2}}}).contains("chance"));
        QVERIFY(refusal({{"frog", "croak", valuesIn("1..333334")}}).contains("1000002 runs"));
        QCOMPARE(refusal({{"frog", "croak", valuesIn("1..333333")}}), "");
    }

    void everyRowRerunsAloneToItsHash()
    {
        const QString table = tableOf(pondSweep(), 1);
        QCOMPARE(tableOf(pondSweep(), 5), table);
        const QStringList rows = table.trimmed().split('\n');
        QCOMPARE(rows.front(), "seed,frog.breed,frog.life,hash,tick,exploded,frog,newt");
        QCOMPARE(rows.size(), 13);
        for (int run = 0; run < 12; ++run) {
            const QStringList cells = rows[run + 1].split(',');
            Simulation alone(designFrom(kPond, {.seed = cells[0].toULongLong(),
                                                .traits = {{"frog", "breed", cells[1].toDouble()},
                                                           {"frog", "life", cells[2].toDouble()}}}));
            test::run(alone, 60);
            QCOMPARE(hashOf(alone.floors()), cells[3].toStdString());
            QCOMPARE(countOf(alone, "frog"), cells[6].toInt());
            QCOMPARE(hashOf(historyOf(chosenRun(pondSweep(), run), {}).simulation().world()),
                     cells[3].toStdString());
        }
    }

    void aRunFromAMomentOpensWithoutTheOldFuture()
    {
        History history(designFrom(kPond));
        for (int tick = 0; tick < 20; ++tick)
            history.step();
        history.apply(Change(Release{.species = 1, .count = 9}), "newts");
        history.seek(10);
        for (const bool varied : {true, false}) {
            Sweep sweep = pondSweep();
            sweep.origin.past = std::make_shared<const Recording>(history.recording());
            sweep.varied.resize(varied ? 1 : 0);
            const SweepResults results = resultsOf(sweep);
            for (const RunResult& row : results.rows()) {
                QCOMPARE(row.tick, 70);
                QCOMPARE(hashOf(historyOf(chosenRun(sweep, row.run), {}).simulation().world()), row.hash);
            }
        }
    }

    void recordsAnExplodedRun()
    {
        Sweep sweep{{designFrom("name: t\nsize: 8x8\nlevel: open\nstart: [{release: germ, count: 600000}]\n"
                                "species: [{name: germ, kind: creature, energy: {start: 100},"
                                " rules: [{name: split, do: breed}]}]")},
                    {1},
                    {},
                    50,
                    11};
        const SweepResults results = resultsOf(sweep);
        QVERIFY(tableRow(sweep, results.rows()[0]).ends_with(",1,1,1200000"));
        QCOMPARE(results.meanCurve(0, 0).size(), 1);
        QCOMPARE(outcomesOf(sweep).front().of(results.rows()[0]), 0);
    }

    void resumesFromAJournalThatWasCutAnywhere()
    {
        const Folder folder;
        const QString whole = tableOf(pondSweep());
        SweepProgress(pondSweep(), {}, folder.path("whole")).run(1);
        const std::string journal = folder.read("whole").toStdString();
        for (std::size_t length = 0; length < journal.size(); length += 41) {
            const std::string kept = journal.substr(0, length);
            const std::string path = folder.write("cut", kept);
            {
                SweepProgress progress(pondSweep(), {}, path);
                const auto lines = std::max<std::int64_t>(std::ranges::count(kept, '\n') - 1, 0);
                QCOMPARE(progress.finished(), lines);
                int more = 0;
                QVERIFY(progress.run(2, {}, [&](const RunResult&) { ++more; }));
                QCOMPARE(more, 12 - lines);
            }
            SweepProgress reopened(pondSweep(), {}, path);
            saveTable(reopened, folder.path("table.csv"));
            QCOMPARE(folder.read("table.csv"), whole);
        }
    }

    void refusesToResumeAnotherSweep()
    {
        const Folder folder;
        const std::string path = folder.path("journal");
        SweepProgress(pondSweep(), {}, path).run(2);
        const QString before = folder.read("journal");
        std::vector others(7, pondSweep());
        others[0].ticks = 61;
        others[1].seeds.back() = 8;
        others[2].varied[1].values[0] = 11;
        others[3].origin.design = designFrom(QString(kPond).replace("max: 8", "max: 7").toStdString());
        others[4].origin.design = designFrom(kPond, {.size = Size{17, 16}});
        others[5].origin.design = designFrom(kPond, {.traits = {{"newt", "breed", 0.1}}});
        others[6].origin.design = designFrom(kPond, {.without = {"newt"}});
        for (const Sweep& other : others)
            QVERIFY(refusalOf([&] { SweepProgress(other, {}, path); }).contains("12 finished runs"));
        QCOMPARE(folder.read("journal"), before);

        const std::string notes = folder.write("notes", "my notes\n");
        QVERIFY(refusalOf([&] { SweepProgress(pondSweep(), {}, notes); }).contains("in the way"));
        const SweepProgress working(pondSweep(), {}, path);
        QVERIFY_THROWS_EXCEPTION(SaveError, SweepProgress(pondSweep(), {}, path));
    }

    void shardsMergeToTheSameBytes()
    {
        const QString whole = tableOf(pondSweep());
        for (const int count : {1, 5, 14}) {
            const Folder folder;
            std::vector<std::string> shards;
            for (int number = count; number > 0; --number)
                shards.push_back(writeShard(folder, pondSweep(), {number, count}));
            folder.write("1.csv",
                         "\xef\xbb\xbf" + folder.read("1.csv").replace("\n", "\r\n").toStdString() + "\r\n");
            QCOMPARE(mergeShards(shards, folder.path("all.csv")), 12);
            QCOMPARE(folder.read("all.csv"), whole);
        }
    }

    void aShardThatASpreadsheetSavedAgainMergesTheSame()
    {
        const Folder folder;
        const std::string path = writeShard(folder, pondSweep(), {1, 1});
        const QString clean = folder.read("1.csv");
        const QString quoted =
            QString('"' + clean.trimmed() + '"').replace(",", "\",\"").replace("\n", "\"\n\"");
        const QString german = QString(clean).replace(',', ';').replace(";0.3;", ";0,30;");
        const QString padded =
            "My sweep,,\n\n" + QString(clean).replace(",", " , ").replace("\n", ",,\r") + ",,\r";
        for (const QString& saved :
             {quoted, german, padded, QString(clean).replace(",0.3,", ",3E-01,").replace(",60,", ",60.0,")}) {
            folder.write("1.csv", saved.toStdString());
            mergeShards({path}, folder.path("all.csv"));
            QCOMPARE(folder.read("all.csv"), tableOf(pondSweep()));
        }
        const QString hash = clean.section('\n', 2, 2).section(',', 3, 3);
        folder.write("1.csv", QString(clean).replace(hash, "1.23E+15").toStdString());
        QVERIFY(refusalOf([&] {
                    mergeShards({path}, folder.path("all.csv"));
                }).contains("1.csv:3:1: '1.23E+15' is no hash"));
    }

    void mergeRefusesWrongShards()
    {
        const Folder folder;
        Sweep longer = pondSweep();
        ++longer.ticks;
        const std::string one = writeShard(folder, pondSweep(), {1, 2});
        const std::string two = writeShard(folder, pondSweep(), {2, 2});
        const QString text = folder.read("2.csv");
        const auto refusal = [&](const std::vector<std::string>& shards) {
            return refusalOf([&] { mergeShards(shards, folder.path("all.csv")); });
        };
        const auto with = [&](const QString& second) {
            return refusal({one, folder.write("x.csv", second.toStdString())});
        };
        QVERIFY(refusal({one}).contains("shard 2/2 is missing"));
        QVERIFY(refusal({one, two, one}).contains("repeats shard 1/2"));
        QVERIFY(refusal({one, writeShard(folder, longer, {2, 2}, "longer")}).contains("another sweep"));
        QVERIFY(refusal({one, writeShard(folder, pondSweep(), {2, 3}, "third")}).contains("one of 3 shards"));
        QVERIFY(with(tableOf(pondSweep())).contains("is not a shard"));
        QVERIFY(with("").contains("is not a shard"));
        QVERIFY(with(text.section('\n', 0, 3)).contains("has 3 of its 6 rows"));
        QVERIFY(with(text.chopped(4)).contains("x.csv:7:1: this row has been changed"));
        QVERIFY(with(QString(text).replace(",60,0,", ",61,0,")).contains("x.csv:2:"));
        QVERIFY(!folder.names().contains("all.csv"));
    }

    void resultsGiveMeanCurvesAndOutcomes()
    {
        Sweep sweep = pondSweep();
        sweep.samples = affordableSamples(sweep);
        const SweepResults results = resultsOf(sweep);
        const MeanCurve& curve = results.meanCurve(3, 0);
        const std::vector<int> ends{results.rows()[9].counts[0], results.rows()[10].counts[0],
                                    results.rows()[11].counts[0]};
        QCOMPARE(curve.size(), 61);
        QCOMPARE(curve.front().mean(), 12);
        QCOMPARE(curve.back().mean(), (ends[0] + ends[1] + ends[2]) / 3.0);
        QCOMPARE(curve.back().low, std::ranges::min(ends));
        QCOMPARE(curve.back().high, std::ranges::max(ends));

        // Newts are never released, so their absence is no loss.
        const SweepOutcome allAlive = outcomesOf(sweep).front();
        QCOMPARE(results.means(allAlive, 0, 1), (std::vector<std::vector<double>>{{0, 100}, {0, 100}}));
        QCOMPARE(results.means(allAlive, 1, 1), (std::vector<std::vector<double>>{{50, 50}}));
        QVERIFY(std::isnan(SweepResults(sweep).means(allAlive, 0, 1)[0][0]));

        const Folder folder;
        results.saveTable(folder.path("table.csv"));
        QCOMPARE(folder.read("table.csv"), tableOf(pondSweep()));
    }
};

} // namespace

WARREN_TEST(SweepTest)
#include "sweep_test.moc"
