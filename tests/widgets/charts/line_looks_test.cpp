// No two species' lines look alike, also with red-green colour blindness.
#include "core/design/design_files.h"
#include "core/design/library.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/charts/line_looks.h"
#include "widgets/charts/plot_painter.h"
#include "widgets/charts/run_plots.h"

#include <QImage>

using namespace warren;
using namespace warren::test;

namespace {

DesignPtr designOfMany(int count, const std::string& keys = "")
{
    std::string text = "name: many\nsize: 16x16\nlevel: open\nspecies:\n";
    for (int i = 0; i < count; ++i)
        text += "  - {name: s" + std::to_string(i) + ", kind: creature" + keys + "}\n";
    return designFrom(text);
}

std::vector<Series> linesOf(const Design& design, const SpeciesSet& hidden = {})
{
    Chart chart;
    chart.populations.resize(design.species.size());
    return populationPlot(chart, design, 1, true, hidden).series;
}

/// The pairs whose colours are nearer than `least`, or with the same dashes nearer than kDistinctColors.
QString lookAlikesIn(const std::vector<Series>& lines, double least)
{
    QStringList pairs;
    for (std::size_t i = 0; i < lines.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (const double distance = colorDistance(lines[i].color, lines[j].color);
                distance < (lines[i].dashes == lines[j].dashes ? kDistinctColors : least))
                pairs << QString("%1/%2 %3").arg(lines[i].name, lines[j].name).arg(distance);
    return pairs.join(", ");
}

class LineLooksTest : public QObject {
    Q_OBJECT

private slots:
    void theDistanceIsTheLeastThatAnyEyeSees()
    {
        // Greys look the same to all, and OKLab's lightness of one is the cube root of its luminance.
        QVERIFY(std::abs(colorDistance(0x808080, 0xa0a0a0) - (std::cbrt(0.35153) - std::cbrt(0.21586))) <
                1e-3);
        QVERIFY(colorDistance(0xff5f52, 0x86b84c) < 0.04);              // Red and green.
        QVERIFY(colorDistance(0xffffff, 0xc0c0c0) < kNoticeableColors); // On white, both are darkened.
        QVERIFY(colorDistance(0x0072b2, 0xe69f00) > 0.2);
    }

    void twentyDefaultColoursNeedNoDashes()
    {
        const std::vector<Series> lines = linesOf(*designOfMany(20));
        QCOMPARE(lines.size(), 20);
        QCOMPARE(lookAlikesIn(lines, 0.055), "");
        QCOMPARE(std::ranges::count(lines, 0, &Series::dashes), 20);
    }

    void dashesTellApartThoseOfOneColour()
    {
        QCOMPARE(lookAlikesIn(linesOf(*designOfMany(100)), 0), "");
        const DesignPtr twins = designOfMany(3, ", color: \"#ff0000\"");
        QCOMPARE(linesOf(*twins).back().dashes, 2);
        QCOMPARE(linesOf(*twins, SpeciesSet().set(0)).back().dashes, 2);
    }

    void dashesAreDrawnOnScreenAndInFiles()
    {
        for (const bool live : {false, true})
            for (const int dashes : {0, 1}) {
                QImage image(400, 200, QImage::Format_RGB32);
                PlotStyle style = printStyle();
                style.live = live;
                const Plot plot{.series = {{.color = Qt::red, .points = {{0, 5}, {1, 5}}, .dashes = dashes}}};
                const QRect axes = paintPlot(image, image.size(), plot, style).axes;
                int inked = 0;
                for (int x = axes.left() + 10; x < axes.left() + 110; ++x) {
                    bool red = false;
                    for (int y = axes.top(); y < axes.bottom(); ++y)
                        red = red || qRed(image.pixel(x, y)) > qBlue(image.pixel(x, y)) + 100;
                    inked += int{red};
                }
                QVERIFY2(dashes == 0 ? inked == 100 : inked > 55 && inked < 85,
                         qPrintable(QString::number(inked)));
            }
    }

    void theSpeciesOfEachShippedScenarioAreToldApart()
    {
        QStringList faults;
        for (const Source& scenario : shippedSources(Source::Kind::Scenario))
            if (const QString pairs = lookAlikesIn(linesOf(*openDesign(scenario.name)), kNoticeableColors);
                !pairs.isEmpty())
                faults << QString::fromStdString(scenario.name) + ": " + pairs;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));

        const DesignPtr halls = openDesign("dwarf-halls");
        const auto colorOf = [&](const char* name) {
            return plotColorOf(halls->species[halls->speciesNamed(name)]);
        };
        QVERIFY(colorDistance(colorOf("hound"), colorOf("cave_grass")) > kDistinctColors);
        QVERIFY(colorDistance(colorOf("moss"), colorOf("beetle")) > kDistinctColors);
    }

    void aTakenColourIsSwappedForADistinctOne()
    {
        const DesignPtr twins = designOfMany(2, ", color: \"#f19203\"");
        QVERIFY(colorDistance(distinctColorFor(*twins, twins->species[1]), 0xf19203) > 0.15);
        const DesignPtr alone = designOfMany(1, ", color: \"#123456\"");
        QCOMPARE(distinctColorFor(*alone, alone->species[0]), QColor(0x123456));
    }
};

} // namespace

WARREN_TEST(LineLooksTest)
#include "line_looks_test.moc"
