// The names at the ends of lines, and the numbers along the axes.
#include "tests/support/test.h"
#include "widgets/charts/plot_painter.h"
#include "widgets/charts/plot_scale.h"

#include <QImage>

using namespace warren;

namespace {

/// A flat line at each value, named by its index.
Plot flatLines(const std::vector<double>& values, const QString& stem = "line ")
{
    Plot plot{.yTitle = "Count", .right = 100};
    for (const double value : values)
        plot.series.push_back(
            {stem + QString::number(plot.series.size()), Qt::red, {{0, value}, {100, value}}});
    return plot;
}

struct Drawn {
    QImage image;
    PlotLayout layout;

    Drawn(const Plot& plot, QSize size, bool titles = false) : image(size, QImage::Format_RGB32)
    {
        PlotStyle style = printStyle();
        style.titles = titles;
        style.caption = false;
        layout = paintPlot(image, size, plot, style);
    }

    bool isBlank(const QRect& part) const
    {
        QImage blank(part.size(), image.format());
        blank.fill(Qt::white);
        return image.copy(part) == blank;
    }
};

class LabelsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void aLabelIsLevelWithItsLine()
    {
        const Drawn drawn(flatLines({10, 90, 50}), {800, 300});
        QStringList names;
        for (const SeriesLabel& label : drawn.layout.labels) {
            names << label.name;
            const QRect line(drawn.layout.axes.right() - 20, label.box.center().y() - 2, 1, 6);
            bool red = false;
            for (int y = line.top(); y <= line.bottom(); ++y)
                red =
                    red || qRed(drawn.image.pixel(line.x(), y)) > qBlue(drawn.image.pixel(line.x(), y)) + 100;
            QVERIFY2(red, qPrintable(label.name));
        }
        QCOMPARE(names, QStringList({"line 1", "line 2", "line 0"}));
    }

    void everyLineIsNamedAndNoLabelsOverlap()
    {
        for (const int height : {110, 180, 540})
            for (const std::size_t count : {2, 11, 20})
                for (const double spread : {0.0, 0.1, 50.0}) {
                    std::vector<double> values(count);
                    for (std::size_t i = 0; i < count; ++i)
                        values[i] = spread * static_cast<double>(i * i % 7);
                    const Drawn drawn(flatLines(values), {1000, height});
                    const std::vector<SeriesLabel>& labels = drawn.layout.labels;
                    QCOMPARE(labels.size(), count);
                    for (std::size_t i = 0; i < count; ++i) {
                        QVERIFY(drawn.image.rect().contains(labels[i].box));
                        QVERIFY(labels[i].box.left() > drawn.layout.axes.right());
                        for (std::size_t j = 0; j < i; ++j)
                            QVERIFY(!labels[i].box.intersects(labels[j].box));
                    }
                }
    }

    void namesThatWouldCrowdOutTheLinesBecomeALegend()
    {
        const Drawn drawn(flatLines({1, 2}, QString(40, 'n')), {600, 300});
        QCOMPARE(drawn.layout.labels.size(), 2);
        QVERIFY(drawn.layout.labels[1].box.bottom() < drawn.layout.axes.top());
        QVERIFY(drawn.layout.axes.width() > 480);
    }

    void millionsAreNotCutOff()
    {
        QLocale::setDefault(QLocale(QLocale::English));
        Plot plot = flatLines({40'000'000}, QString(80, 'n'));
        plot.right = 10'000'000;
        for (const bool titles : {false, true}) {
            const Drawn drawn(plot, {900, 300}, titles);
            const QRect axes = drawn.layout.axes;
            QVERIFY(!drawn.isBlank({0, axes.top(), 30, axes.height()}));
            QVERIFY(drawn.isBlank({0, 0, 3, 300}));
            QVERIFY(!drawn.isBlank({axes.right() + 5, axes.bottom() + 5, 20, 14}));
            QVERIFY(drawn.isBlank({899, axes.bottom(), 1, 300 - axes.bottom()}));
        }
    }

    void aLowChartHasAtLeastTwoNumbersOnEachAxis()
    {
        for (int step = 0; step < 240; ++step)
            for (const bool logScale : {false, true})
                for (const int room : {0, 2, 3}) {
                    const double top = std::pow(1.07, step);
                    Plot plot = flatLines({top});
                    plot.logScale = logScale;
                    plot.left = 1000;
                    plot.right = 1000 + top;
                    QVERIFY2(verticalScale(plot, room).marks.size() >= 2, qPrintable(QString::number(top)));
                    QVERIFY(horizontalScale(plot, room).marks.size() >= 2);
                }
    }
};

} // namespace

WARREN_TEST(LabelsTest)
#include "labels_test.moc"
