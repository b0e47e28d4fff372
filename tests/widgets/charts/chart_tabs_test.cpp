// The charts and the timeline, as they look and as they are used.
#include "core/design/design_files.h"
#include "tests/support/test.h"
#include "tests/widgets/charts/sample_run.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/charts/food_web_view.h"
#include "widgets/charts/plot_view.h"
#include "widgets/timeline/notable_milestones.h"
#include "widgets/timeline/timeline.h"

#include <QCheckBox>
#include <QSignalSpy>

using namespace warren;
using namespace warren::test;

namespace {

struct Dock {
    ChartTabs tabs;
    Timeline timeline;

    Dock()
    {
        tabs.resize(900, 260);
        tabs.setChart(sampleChart(), sampleDesign());
        tabs.show();
        timeline.resize(900, 32);
        timeline.setChart(sampleChart(), sampleDesign());
        timeline.shareAxis(tabs.axisTicks(), tabs.axisMargins());
    }
    PlotView& view() const { return *qobject_cast<PlotView*>(tabs.currentWidget()); }
    QPoint at(Tick tick) const { return {qRound(view().pixelAt(tick)), view().dataArea().center().y()}; }
};

/// The highest and lowest rows in which the rabbits' blue shows near a tick.
Range blueRowsNear(const Dock& dock, Tick tick)
{
    const QImage image = dock.view().grab().toImage();
    Range rows{image.height(), 0};
    for (int y = 0; y < image.height(); ++y)
        for (int x = dock.at(tick).x() - 3; x <= dock.at(tick).x() + 3; ++x)
            if (const QRgb pixel = image.pixel(x, y); qBlue(pixel) > qRed(pixel) + 60)
                rows = {std::min(rows.min, y), y};
    return rows;
}

class ChartTabsTest : public QObject {
    Q_OBJECT

private slots:
    void aSpikeAndAZeroShowInAMillionTicks()
    {
        for (const QColor paper : {Qt::white, Qt::black}) {
            Dock dock;
            QPalette palette(paper);
            palette.setColor(QPalette::Base, paper);
            dock.tabs.setPalette(palette);
            const QRect area = dock.view().dataArea();
            QCOMPARE(dock.view().grab().toImage().pixelColor(1, 1), paper);
            const Range steady = blueRowsNear(dock, 500'000);
            QVERIFY(steady.max >= steady.min && steady.max - steady.min < 3);
            QVERIFY(blueRowsNear(dock, 301'000).min < area.top() + 10);
            QVERIFY(blueRowsNear(dock, 701'000).max >= area.bottom() - 1);

            dock.tabs.findChild<QCheckBox*>()->click();
            QVERIFY(blueRowsNear(dock, 500'000).min > area.bottom() - 3);
        }
    }

    void aLivelyPopulationIsABandWithNoGaps()
    {
        Dock dock;
        Chart chart = sampleChart();
        for (Bucket& bucket : chart.populations[kRabbit])
            bucket = {bucket.first, bucket.last, 20, 500, bucket.sum};
        dock.tabs.setChart(chart, sampleDesign());
        const Range rows = blueRowsNear(dock, 500'000);
        const QImage image = dock.view().grab().toImage();
        const QRgb middle = image.pixel(dock.at(500'000).x() + 5, (rows.min + rows.max) / 2 + 3);
        QVERIFY(rows.max - rows.min > 20 && qBlue(middle) > qRed(middle) + 60);
        for (int x = 6; x < 30; ++x)
            QCOMPARE(image.pixel(dock.at(500'000).x() + x, (rows.min + rows.max) / 2 + 3), middle);
    }

    void theCursorReadsEverySpeciesThatIsShown()
    {
        Dock dock;
        dock.tabs.setHiddenSpecies(SpeciesSet().set(kGrass));
        QStringList lines;
        for (const PlotView::Reading& reading : dock.view().readingsAt(dock.at(701'000)))
            lines.append(reading.text);
        QCOMPARE(lines.mid(1), QStringList({"rabbit\t0 to 100", "hound\t10"}));
    }

    void aStepIsOneLine()
    {
        Dock dock;
        Chart chart{0, 19, {{}, {}, {}}};
        for (Tick tick = 0; tick < 20; tick += 2)
            chart.populations[kRabbit].push_back(tick < 10   ? Bucket{tick, tick + 1, 10, 10, 20}
                                                 : tick > 10 ? Bucket{tick, tick + 1, 90, 90, 180}
                                                             : Bucket{tick, tick + 1, 10, 90, 100});
        dock.tabs.setChart(chart, sampleDesign());
        const QImage image = dock.view().grab().toImage();
        const QRect axes = dock.view().dataArea();
        const int y = (blueRowsNear(dock, 4).min + blueRowsNear(dock, 16).min) / 2;
        std::vector<int> blue;
        for (int x = dock.at(1).x(); x < axes.right(); ++x) // The playhead is blue too.
            if (qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 60)
                blue.push_back(x);
        QVERIFY(!blue.empty() && blue.back() - blue.front() < 6);
    }

    void theCursorPicksOutALineOrItsLabel()
    {
        Dock dock;
        PlotView& view = dock.view();
        const Range blue = blueRowsNear(dock, 500'000);
        const auto blueness = [&] {
            const QImage image = view.grab().toImage();
            int most = 0;
            for (int y = blue.min; y <= blue.max; ++y)
                most = std::max(most, qBlue(image.pixel(dock.at(100'000).x(), y)) -
                                          qRed(image.pixel(dock.at(100'000).x(), y)));
            return most;
        };
        QTest::mouseMove(&view, {dock.at(500'000).x(), blue.min - 2});
        QCOMPARE(view.picked(), "rabbit");
        QVERIFY(blueness() > 200);
        QTest::mouseMove(&view, {dock.at(500'000).x(), blue.min - 12});
        QCOMPARE(view.picked(), "");

        const QPoint hound = view.labels().at(2).box.center();
        QTest::mouseMove(&view, hound);
        QCOMPARE(view.picked(), "hound");
        QVERIFY(blueness() > 20 && blueness() < 80);

        const QSignalSpy seeks(&dock.tabs, &ChartTabs::seekRequested);
        for (const char* pinned : {"hound", ""}) {
            QTest::mouseClick(&view, Qt::LeftButton, {}, hound);
            QTest::mouseMove(&view, {2, 2});
            QCOMPARE(view.picked(), pinned);
        }
        QVERIFY(seeks.isEmpty());
    }

    void aSpeciesThatHasNeverLivedHasNoLineUntilItIsAskedFor()
    {
        Dock dock;
        Chart chart = sampleChart();
        for (Bucket& bucket : chart.populations[kHound])
            bucket = {bucket.first, bucket.last};
        dock.tabs.setChart(chart, sampleDesign());
        QCOMPARE(dock.view().plot().series.size(), 2);
        dock.tabs.setCurrentIndex(1);
        dock.tabs.pickOut("hound");
        QCOMPARE(dock.view().picked(), "hound");
        dock.tabs.pickNoneBut("rabbit");
        QCOMPARE(dock.view().plot().series.size(), 2);
    }

    void aClickSeeksAndTheTimelineLinesUp()
    {
        Dock dock;
        QSignalSpy seeks(&dock.tabs, &ChartTabs::seekRequested);
        for (const int tab : {0, 1, 2}) {
            dock.tabs.setCurrentIndex(tab);
            dock.timeline.shareAxis(dock.tabs.axisTicks(), dock.tabs.axisMargins());
            QTest::mouseClick(&dock.view(), Qt::LeftButton, {}, dock.at(250'000));
            QVERIFY(std::abs(seeks.takeLast()[0].toInt() - 250'000) < 1000);
            for (const Tick tick : {0, 250'000, 1'000'000})
                QVERIFY(std::abs(dock.view().mapTo(&dock.tabs, dock.at(tick)).x() -
                                 dock.timeline.pixelAt(tick)) <= 1);
        }
    }

    void draggingWithShiftChoosesTheSpanOfTheFoodWeb()
    {
        Dock dock;
        const QSignalSpy seeks(&dock.tabs, &ChartTabs::seekRequested);
        QTest::mousePress(&dock.view(), Qt::LeftButton, Qt::ShiftModifier, dock.at(400'000));
        QTest::mouseMove(&dock.view(), dock.at(100'000));
        QTest::mouseRelease(&dock.view(), Qt::LeftButton, Qt::ShiftModifier, dock.at(100'000));
        QVERIFY(seeks.isEmpty());
        QVERIFY(std::abs(dock.tabs.span().value_or(Range()).min - 100'000) < 1000);

        dock.tabs.setCurrentIndex(3);
        auto* web = dock.tabs.findChild<FoodWebView*>();
        const QPoint right(web->width() * 5 / 6, web->height() / 2 - 10);
        QCOMPARE(web->speciesAt(QPoint(web->width() * 3 / 4, right.y())), kRabbit); // No hound had eaten yet.
        dock.tabs.setSpan({});
        const QSignalSpy chosen(&dock.tabs, &ChartTabs::speciesChosen);
        QTest::mouseClick(web, Qt::LeftButton, {}, right);
        QCOMPARE(chosen.size(), 1);
        dock.tabs.setCurrentIndex(1);
        QCOMPARE(dock.view().plot().title, "Births and deaths of hound");
    }

    void theTimelineScrubsAndVisitsItsMarks()
    {
        Dock dock;
        Timeline& timeline = dock.timeline;
        QSignalSpy seeks(&timeline, &Timeline::seekRequested);
        std::vector<Milestone> visited;
        connect(&timeline, &Timeline::milestoneClicked, this,
                [&](const Milestone& mark) { visited.push_back(mark); });
        const auto sought = [&] { return seeks.takeLast()[0].toInt(); };

        const QPoint cross(timeline.pixelAt(701'234) + 3, 8);
        QVERIFY(timeline.describe(cross).endsWith("rabbit died out"));
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, cross);
        QCOMPARE(sought(), 701'234);
        QTest::keyClick(&timeline, Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(sought(), 200'000);
        QCOMPARE(visited, (std::vector{sampleChart().milestones[1], sampleChart().milestones[0]}));
        QTest::keyClick(&timeline, Qt::Key_Right);
        QCOMPARE(sought(), 200'001);

        QTest::mousePress(&timeline, Qt::LeftButton, {}, {cross.x(), 22});
        QTest::mouseMove(&timeline, {timeline.width() - 1, 22});
        QTest::mouseRelease(&timeline, Qt::LeftButton);
        QCOMPARE(sought(), 1'000'000);
        QCOMPARE(visited.size(), 2);
    }

    void onlyExtinctionsThatAreNewsAreMarked()
    {
        const auto fleetingIn = [](const char* scenario, const QStringList& names) {
            const DesignPtr design = openDesign(scenario);
            QStringList fleeting;
            for (const QString& name : names)
                if (isFleeting(*design, design->speciesNamed(name.toStdString())))
                    fleeting << name;
            return fleeting.join(' ');
        };
        QCOMPARE(fleetingIn("homestead", {"ember", "slug", "slug_trail", "bait", "glowcap", "farmhand"}),
                 "ember slug_trail bait");
        QCOMPARE(fleetingIn("fire-grassland", {"fire", "ash", "bush", "tree", "lion"}), "fire ash");
        QCOMPARE(fleetingIn("dwarf-halls", {"moss", "vole", "hound", "invader"}), "");

        Design design = *sampleDesign();
        design.species[kGrass].lifespan = 30;
        Chart chart = sampleChart();
        chart.milestones = {{Milestone::Kind::Extinction, 5, kGrass},
                            {Milestone::Kind::Extinction, 7, kHound}};
        for (const Tick tick : {10, 20, 30, 40})
            chart.milestones.push_back({Milestone::Kind::Extinction, tick, kRabbit});
        QCOMPARE(notableMilestones(chart, design), std::vector{chart.milestones[1]});
        chart.populations[kRabbit].back().min = 0;
        QCOMPARE(notableMilestones(chart, design),
                 (std::vector{chart.milestones[1], chart.milestones.back()}));
    }

    void aRunOfNoTicksDrawsAndSeeksWithinItself()
    {
        Dock dock;
        dock.tabs.setSpan(Range{5, 500});
        dock.tabs.setChart({.populations = {{{0, 0, 3, 3, 3}}}}, sampleDesign());
        QVERIFY(!dock.tabs.span());
        const QSignalSpy seeks(&dock.tabs, &ChartTabs::seekRequested);
        QTest::mouseClick(&dock.view(), Qt::LeftButton, {}, dock.at(15));
        QCOMPARE(seeks.last()[0].toInt(), 0);
        for (int tab = 0; tab < dock.tabs.count(); ++tab) {
            dock.tabs.setCurrentIndex(tab);
            QVERIFY(dock.tabs.currentWidget()->grab().toImage().pixelColor(1, 1) ==
                    dock.tabs.palette().base().color());
        }
    }
};

} // namespace

WARREN_TEST(ChartTabsTest)
#include "chart_tabs_test.moc"
