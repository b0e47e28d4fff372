// What the charts of a run hold, and the files that they are saved as.
#include "core/io/disk.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/widgets/charts/sample_run.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/run_plots.h"

#include <QImage>
#include <QXmlStreamReader>

#include <cmath>

using namespace warren;
using namespace warren::test;

namespace {

QString valuesAt(const Plot& plot, double x)
{
    QStringList values;
    for (const Series& series : plot.series)
        values.append(QString("%1 %2").arg(series.name).arg(pointAt(plot, series, x)->y));
    return values.join(", ");
}

/// Empty unless it is well formed.
QStringList textsOfSvg(const QString& svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts.append(reader.readElementText());
    return reader.hasError() ? QStringList() : texts;
}

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void deathsAreCountedOnceByCauseOrKiller()
    {
        const Plot plot = deathsPlot(sampleChart(), *sampleDesign(), kRabbit);
        QCOMPARE(valuesAt(plot, 100'000), "births 30, starved 5, killed by hound 0");
        QCOMPARE(valuesAt(plot, 1'000'000), "births 30, starved 5, killed by hound 20");
        QVERIFY(deathsPlot(sampleChart(), *sampleDesign(), kHound).series.empty());
    }

    void aPlantThatIsDugOutIsNotAlsoCountedAsUnsuited()
    {
        const Census deaths{{{Figure::Deaths, kGrass, static_cast<std::uint8_t>(Cause::Eaten)}, 4},
                            {{Figure::Deaths, kGrass, static_cast<std::uint8_t>(Cause::Unsuited)}, 10},
                            {{Figure::KilledBy, kGrass, kRabbit}, 4},
                            {{Figure::KilledBy, kGrass, kHound}, 7}};
        const Plot plot =
            deathsPlot({.last = 1000, .census = {{0, {}}, {1000, deaths}}}, *sampleDesign(), kGrass);
        QCOMPARE(valuesAt(plot, 1), "unsuited 3, killed by rabbit 4, killed by hound 7");
    }

    void activitiesShareTheTime()
    {
        QCOMPARE(valuesAt(activityPlot(sampleChart(), *sampleDesign(), kRabbit), 5), "graze 25, other 75");
    }

    void theFoodWebHoldsWhatWasEatenInItsSpan()
    {
        const FoodWeb early = foodWebOf(sampleChart(), {1, 9999});
        QCOMPARE(early.ticks, (Range{0, 10'000}));
        QCOMPARE(early.links, (std::vector<FoodWeb::Link>{{kRabbit, kGrass, 4000}}));
        const FoodWeb late = foodWebOf(sampleChart(), {900'000, 2'000'000});
        QCOMPARE(late.links,
                 (std::vector<FoodWeb::Link>{{kRabbit, kGrass, 40'000}, {kHound, kRabbit, 2000}}));
        QCOMPARE(late.members[kHound].trophicLevel, 3);
        QVERIFY(foodWebOf({}, {0, 5}).links.empty());
    }

    void omnivoresCannibalsAndRingsGetFiniteLevels()
    {
        const Census meals{{{Figure::Meals, 1, 0}, 5}, {{Figure::Meals, 2, 0}, 5},
                           {{Figure::Meals, 2, 1}, 5}, {{Figure::Meals, 2, 2}, 9},
                           {{Figure::Meals, 3, 4}, 1}, {{Figure::Meals, 4, 3}, 1}};
        const FoodWeb web = foodWebOf({.last = 1, .census = {{0, {}}, {1, meals}}}, {0, 1});
        QCOMPARE(web.members[2].trophicLevel, 2.5);
        QCOMPARE(web.members[3].trophicLevel, 5);
    }

    void everyChartSavesInEveryFormat()
    {
        const Folder folder;
        const DesignPtr design = sampleDesign("<i>grass & co", "<b>rabbit");
        const Chart chart = sampleChart();
        const std::vector plots{populationPlot(chart, *design, 1), deathsPlot(chart, *design, kRabbit),
                                activityPlot(chart, *design, kRabbit)};
        for (std::size_t i = 0; i <= plots.size(); ++i) {
            for (const char* name : {"c.PNG", "c.svg", "c.pdf"}) {
                if (i < plots.size())
                    saveChart(plots[i], folder.path(name), {480, 270});
                else
                    saveChart(foodWebOf(chart, {0, chart.last}), *design, folder.path(name), {480, 270});
            }
            const QImage image(folder.path("c.PNG").c_str());
            QCOMPARE(image.size(), QSize(960, 540));
            QCOMPARE(image.pixelColor(0, 0), Qt::white);
            QVERIFY(!textsOfSvg(folder.read("c.svg")).filter("<b>rabbit").isEmpty());
            QVERIFY(!folder.read("c.svg").contains("<image"));
            QVERIFY(readFile(folder.path("c.pdf"), 1 << 20).find("%%EOF") != std::string::npos);
        }
    }

    void exportsNameEachLineOnceAtItsEnd()
    {
        const Folder folder;
        Plot plot = populationPlot(sampleChart(), *sampleDesign(), 1);
        std::ranges::reverse(plot.series);
        addComparison(plot, Plot(plot), "wet year");
        saveChart(plot, folder.path("c.svg"));
        const QStringList texts = textsOfSvg(folder.read("c.svg"));
        QCOMPARE(texts.last(3), QStringList({"grass", "rabbit", "hound"}));
        QCOMPARE(texts.filter("rabbit").size(), 1);
        QVERIFY(texts.contains("Faint lines: wet year"));
    }

    void numbersAreTheSameInEveryLocaleAndNamesStayText()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const Folder folder;
        const DesignPtr design = sampleDesign("=1+1", "a,\"b\"");
        saveChart(populationPlot(sampleChart(), *design, 1), folder.path("c.csv"));
        const QStringList rows = folder.read("c.csv").split('\n');
        QCOMPARE(rows[0], "tick,'=1+1,\"a,\"\"b\"\"\",\"a,\"\"b\"\" low\",\"a,\"\"b\"\" high\",hound");
        QCOMPARE(rows[151], "300999.5,1000,100,100,50000,10");

        saveChart(foodWebOf(sampleChart(), {0, 2000}), *design, folder.path("c.csv"));
        QCOMPARE(folder.read("c.csv"),
                 "eater,food,meals,first_tick,last_tick\n\"a,\"\"b\"\"\",'=1+1,800,0,2000\n");

        saveChart({.kind = Plot::Kind::HeatMap,
                   .xTitle = "x",
                   .yTitle = "y",
                   .valueTitle = "v",
                   .categories = {"-0.5", "@a"},
                   .series = {{"2", {}, {{0, 0.25}, {1, NAN}}}}},
                  folder.path("c.csv"));
        QCOMPARE(folder.read("c.csv"), "x,y,v\n-0.5,2,0.25\n'@a,2,\n");
    }

    void aChartThatCannotBeSavedSaysSo()
    {
        const Folder folder;
        QVERIFY(refusalOf([&] { saveChart(Plot(), folder.path("c.jpg")); }).contains(".svg"));
        QVERIFY_THROWS_EXCEPTION(SaveError, saveChart(Plot(), folder.path("missing/c.png")));
        QVERIFY(folder.names().isEmpty());
    }
};

} // namespace

WARREN_TEST(PlotsTest)
#include "plots_test.moc"
