// `sweep`, `merge`, `invade` and `balance`, as a script runs them.
#include "tests/support/pond.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QProcess>

#include <csignal>

using namespace warren::test;

namespace {

struct PondFolder : Folder {
    PondFolder() { write("pond.yaml", kPond); }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        process.setWorkingDirectory(QString::fromStdString(path("")));
        process.start(program, arguments);
    }
    qsizetype linesIn(const std::string& name) const
    {
        return names().contains(name.c_str()) ? read(name).count('\n') : 0;
    }
};

/// Frogs that do not breed are gone at once, so the first runs finish long before the last.
const QString kUnevenSweep = "sweep pond.yaml --seeds 1..6 --vary frog.breed=0,0.3 --ticks 10000 --threads 1";

class ExperimentCommandsTest : public QObject {
    Q_OBJECT

    QString unevenTable_;

private slots:
    void initTestCase()
    {
        const PondFolder folder;
        QCOMPARE(warrenIn(folder, kUnevenSweep + " --out table.csv").status, 0);
        QCOMPARE(folder.names(), QStringList({"pond.yaml", "table.csv"}));
        unevenTable_ = folder.read("table.csv");
    }

    void aRowRerunsAloneFromAScenarioOrASnapshot()
    {
        const PondFolder folder;
        warrenIn(folder, "run pond.yaml --ticks 9 --out pond.warren");
        for (const QString source : {"pond.yaml --size 20x12", "pond.warren"}) {
            const QString shared = source + " --ticks 40 --set frog.life=15 --without newt";
            warrenIn(folder, "sweep " + shared + " --seeds 1,4 --vary frog.breed=0.1..0.3:0.2 --out t.csv");
            const QStringList rows = folder.read("t.csv").trimmed().split('\n').mid(1);
            QCOMPARE(rows.size(), 4);
            for (const QString& row : rows) {
                const QStringList cells = row.split(',');
                const QString alone =
                    QString("run %1 --seed %2 --set frog.breed=%3 --json").arg(shared, cells[0], cells[1]);
                QCOMPARE(warrenIn(folder, alone).json()["hash"].toString(), cells[2]);
            }
        }
    }

    void refusesBadInputBeforeAnythingStarts_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const QString sweep = "sweep pond.yaml --out t.csv ";
        QTest::newRow("trait") << sweep + "--seeds 1..2 --vary frog.bred=0.1" << "frog.breed";
        QTest::newRow("range") << sweep + "--seeds 1..2 --vary frog.life=9..6" << "empty";
        QTest::newRow("seeds") << sweep + "--seeds 5..1" << "5..1";
        QTest::newRow("runs") << sweep + "--seeds 1..1001 --vary frog.croak=1..1000" << "1001000 runs";
        QTest::newRow("shard") << sweep + "--seeds 1..2 --shard 0/2" << "--shard";
        QTest::newRow("name") << "sweep pond.yaml --seeds 1..2 --out pond.yaml" << ".csv";
        QTest::newRow("merge") << "merge pond.yaml --out t.csv" << "not a shard";
        QTest::newRow("invader") << "invade pond.yaml --seeds 1..2 --invader nwet" << "newt";
        QTest::newRow("late") << "invade pond.yaml --seeds 1..2 --invader newt --ticks 90" << "tick 5000";
        QTest::newRow("move") << "balance pond.yaml --move frog.bred" << "frog.breed";
        QTest::newRow("keep") << "balance pond.yaml --move frog --keep forg" << "frog";
    }

    void refusesBadInputBeforeAnythingStarts()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const PondFolder folder;
        const Finished finished = warrenIn(folder, arguments);
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
        QCOMPARE(folder.names(), QStringList("pond.yaml"));
    }

    void anInterruptedSweepResumesButNotUnderAnotherDesign()
    {
        const PondFolder folder;
        const QString command = kUnevenSweep + " --out t.csv --json";
        folder.write("t.csv", "old");
        QProcess sweep;
        folder.start(sweep, WARREN_PROGRAM, command.split(' '));
        QVERIFY(QTest::qWaitFor([&] { return folder.linesIn("t.csv.progress") > 3; }, 60'000));
        kill(static_cast<pid_t>(sweep.processId()), SIGINT);
        sweep.waitForFinished();
        QCOMPARE(sweep.exitCode(), 1);
        QCOMPARE(folder.read("t.csv"), "old");

        QCOMPARE(warrenIn(folder, command + " --set frog.life=19").status, 2);
        QVERIFY(warrenIn(folder, command).json()["resumed"].toInt() >= 3);
        QCOMPARE(folder.read("t.csv"), unevenTable_);
    }

    void shardsUnderGnuParallelSurviveOneBeingKilled()
    {
        const PondFolder folder;
        const QString job =
            "echo $$ > {}.pid; exec \"$WARREN\" " + kUnevenSweep + " --shard {}/3 --out {}.csv";
        const QStringList jobs{"--jobs", "2",   "--joblog", "jobs.log", "--resume-failed",
                               job,      ":::", "1",        "2",        "3"};
        qputenv("WARREN", WARREN_PROGRAM);
        qputenv("PARALLEL_HOME", folder.path("").c_str());
        QProcess parallel;
        folder.start(parallel, "parallel", jobs);
        QVERIFY2(parallel.waitForStarted(), "GNU parallel is not installed");
        QVERIFY(QTest::qWaitFor([&] { return folder.linesIn("2.csv.progress") > 1; }, 60'000));
        const int pid = folder.read("2.pid").toInt();
        QVERIFY(pid > 0);
        kill(pid, SIGKILL);
        parallel.waitForFinished(60'000);
        QVERIFY(!folder.names().contains("2.csv"));
        QVERIFY(warrenIn(folder, "merge 1.csv 3.csv --out t.csv").err.contains("shard 2/3 is missing"));

        folder.start(parallel, "parallel", jobs);
        parallel.waitForFinished(60'000);
        QVERIFY(parallel.readAllStandardError().contains("Resuming"));
        QCOMPARE(warrenIn(folder, "merge 3.csv 1.csv 2.csv --out t.csv").status, 0);
        QCOMPARE(folder.read("t.csv"), unevenTable_);
    }

    void invadeGivesTheResistanceAndItsInterval()
    {
        const PondFolder folder;
        const QJsonObject json =
            warrenIn(folder, "invade pond.yaml --invader newt --set newt.breed=0 --seeds 1..20 --at 5 "
                             "--ticks 40 --json --out runs.csv --chart curves.svg")
                .json();
        QCOMPARE(json["runs"].toInt(), 20);
        QCOMPARE(json["established"].toInt(-1), 0);
        QCOMPARE(json["resistance"].toDouble(), 1);
        QCOMPARE(qRound(json["interval"][0].toDouble() * 10'000), 8389);
        QCOMPARE(folder.linesIn("runs.csv"), 21);
        QVERIFY(folder.read("curves.svg").contains("newt after 10 are released"));
    }

    void balanceGivesValuesThatRunAccepts()
    {
        const PondFolder folder;
        const Finished found =
            warrenIn(folder, "balance pond.yaml --set frog.breed=0.01 --move frog --keep native");
        QCOMPARE(found.status, 0);
        const QString settings = found.out.section("To try them:", 1).trimmed();
        const QJsonObject run =
            warrenIn(folder, "run pond.yaml --set frog.breed=0.01 --seed 6 --json " + settings).json();
        QVERIFY(run["species"]["frog"]["count"].toInt() > 0);

        const Finished lost =
            warrenIn(folder, "balance pond.yaml --set frog.breed=0 --move frog.croak --rounds 2 --json");
        QCOMPARE(lost.status, 1);
        QCOMPARE(lost.json()["outcome"].toString(), "not_found");
    }
};

} // namespace

WARREN_TEST(ExperimentCommandsTest)
#include "experiment_commands_test.moc"
