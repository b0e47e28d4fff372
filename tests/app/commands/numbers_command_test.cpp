// What `run` and `sweep` say of traits, memories, states and fields.
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>

#include <numeric>

using namespace warren::test;

namespace {

constexpr const char* kMeadow = R"(size: 12x8
level: open
ticks: 40
traits: {many: 6}
fields: {damp: {start: 0.5}}
species:
  - name: moth
    lifespan: 30
    energy: {start: 1.25}
    traits: {wing: {value: 5, min: 0, max: 9, varies: 4}}
    memory: {load: -0.5}
    states: {"=up": {}, down: {color: "#ff0000"}}
    rules: {if: {value: $tick, min: 20}, do: [{enter: down}, {set: damp, to: 3}]}
  - {name: fern, kind: plant, memory: {x: 7}}
start:
  - {release: moth, count: $many, age: {min: 0, max: 4}}
  - {release: fern, at: [2, 3]}
)";

struct MeadowFolder : Folder {
    MeadowFolder() { write("meadow.yaml", kMeadow); }

    QList<QStringList> table(const std::string& name) const
    {
        QList<QStringList> rows;
        for (const QString& line : read(name).trimmed().split('\n'))
            rows << line.split(',');
        return rows;
    }
};

QJsonValue wingIn(const QJsonObject& summary)
{
    return summary["species"]["moth"]["traits"]["wing"];
}

class NumbersCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theIndividualsAddUpToTheSummary()
    {
        const MeadowFolder folder;
        const QJsonObject json =
            warrenIn(folder, "run meadow.yaml --ticks 3 --set many=9 --individuals all.csv --json").json();
        const QList<QStringList> rows = folder.table("all.csv");
        QCOMPARE(rows.size(), 11);
        QCOMPARE(rows.front().join(','), "species,id,floor,x,y,age,energy,state,wing,load,x_2");
        QCOMPARE(rows.back().join(','), "fern,,1,2,3,3,,,,,7");
        QCOMPARE(rows[1].mid(6, 2).join(',') + ',' + rows[1][9], "1.25,'=up,-0.5");

        std::vector<double> wings;
        for (const QStringList& row : rows.mid(1, 9))
            wings.push_back(row[8].toDouble());
        const double mean = std::accumulate(wings.begin(), wings.end(), 0.) / 9;
        const double squares = std::inner_product(wings.begin(), wings.end(), wings.begin(), 0.);
        const QJsonValue wing = wingIn(json);
        QVERIFY(std::abs(wing["mean"].toDouble() - mean) < 1e-8);
        QVERIFY(std::abs(wing["sd"].toDouble() - std::sqrt(squares / 9 - mean * mean)) < 1e-8);
        QCOMPARE(wing["min"].toDouble(), std::ranges::min(wings));
        QCOMPARE(wing["max"].toDouble(), std::ranges::max(wings));
        QCOMPARE(json["fields"]["damp"].toObject(), QJsonObject({{"total", 48}, {"max", 0.5}}));
        QVERIFY(wingIn(warrenIn(folder, "run meadow.yaml --json").json())["mean"].isNull());
    }

    void aMeasureIsWhatTheRunsTableGives()
    {
        const MeadowFolder folder;
        const QString sweep = "sweep meadow.yaml --seeds 1..2 --vary many=6,8 --measure mean:moth --measure "
                              "min:moth --measure max:moth "
                              "--measure extinct_at:moth --measure extinct_at:fern --measure trait:moth.wing "
                              "--measure trait:fern.x --measure level:open_cells";
        QCOMPARE(warrenIn(folder, sweep + " --out all.csv").status, 0);
        const QList<QStringList> rows = folder.table("all.csv");
        QCOMPARE(rows[0].mid(7, 2).join(','), "mean:moth,min:moth");

        warrenIn(folder, "run meadow.yaml --seed 2 --set many=8 --out run.csv");
        int sum = 0;
        QString diedOut;
        for (const QStringList& row : folder.table("run.csv").mid(21)) {
            sum += row[1].toInt();
            diedOut = diedOut.isEmpty() && row[1] == "0" ? row[0] : diedOut;
        }
        QVERIFY(std::abs(rows[4][7].toDouble() - sum / 21.) < 1e-8);
        QCOMPARE(rows[4].mid(8).join(','), "0,8," + diedOut + ",,,7,96");

        warrenIn(folder, "run meadow.yaml --seed 2 --set many=8 --out late.warren");
        warrenIn(folder, "sweep late.warren --ticks 1 --seeds 1 --measure extinct_at:moth --out late.csv");
        QCOMPARE(folder.table("late.csv")[1].back(), diedOut);

        for (const QString shard : {"1", "2"})
            warrenIn(folder, sweep + " --shard " + shard + "/2 --out " + shard + ".csv");
        warrenIn(folder, "merge 1.csv 2.csv --out merged.csv");
        QCOMPARE(folder.read("merged.csv"), folder.read("all.csv"));
    }

    void aTraitsChartSurvivesASnapshot()
    {
        const MeadowFolder folder;
        const QString chart = " --chart-of moth.wing --chart ";
        warrenIn(folder, "run meadow.yaml --ticks 24" + chart + "whole.csv");
        warrenIn(folder, "run meadow.yaml --ticks 11 --out half.warren");
        warrenIn(folder, "run half.warren --ticks 13" + chart + "resumed.csv");
        QCOMPARE(folder.read("resumed.csv"), folder.read("whole.csv"));
        const QStringList last = folder.table("whole.csv").back();
        const auto add = [](double sum, const QString& cell) { return sum + cell.toDouble(); };
        QCOMPARE(std::round(std::accumulate(last.begin() + 1, last.end() - 1, 0., add)), 100);
    }

    void picturesShowStatesAndOverlays()
    {
        const MeadowFolder folder;
        const auto redPixels = [&](const QString& options) {
            warrenIn(folder, "run meadow.yaml --scale 1 --out map.png " + options);
            const QImage image(QString::fromStdString(folder.path("map.png")));
            int red = 0;
            for (int at = 0; at < 96; ++at)
                red += int{image.pixelColor(at % 12, at / 12).red() > 240 &&
                           image.pixelColor(at % 12, at / 12).green() < 60};
            return red;
        };
        QCOMPARE(redPixels("--ticks 19"), 0);
        QVERIFY(redPixels("--ticks 20") > 0);
        QCOMPARE(redPixels("--ticks 20 --overlay damp"), 0);
    }

    void refusesWhatItDoesNotKnow_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("run meadow.yaml --set wing=1") << "did you mean 'moth.wing'";
        QTest::newRow("run meadow.yaml --overlay dump --out a.png") << "damp";
        QTest::newRow("run meadow.yaml --chart-of moth.load --chart a.png") << "moth.wing";
        QTest::newRow("run meadow.yaml --individuals meadow.yaml") << "meadow.yaml";
        QTest::newRow("run meadow.yaml --individuals a.csv --out a.csv") << "named twice";
        QTest::newRow("sweep meadow.yaml --seeds 1 --out a.csv --measure median:moth") << "mean:SPECIES";
        QTest::newRow("sweep meadow.yaml --seeds 1 --out a.csv --measure level:room") << "rooms";
        QTest::newRow("sweep meadow.yaml --seeds 1 --out a.csv --measure min:moth --measure min:moth")
            << "twice";
    }

    void refusesWhatItDoesNotKnow()
    {
        const QFETCH(QString, cause);
        const MeadowFolder folder;
        const Finished refused = warrenIn(folder, QTest::currentDataTag());
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(cause), qPrintable(refused.err));
        QCOMPARE(folder.names(), QStringList{"meadow.yaml"});
    }
};

WARREN_TEST(NumbersCommandTest)

} // namespace

#include "numbers_command_test.moc"
