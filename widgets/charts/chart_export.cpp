#include "widgets/charts/chart_export.h"

#include "core/formats/csv.h"
#include "core/io/disk.h"
#include "core/io/input_error.h"
#include "widgets/charts/food_web_picture.h"
#include "widgets/charts/plot_painter.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace warren {
namespace {

/// Qt's writers report success on a truncated file, so they only ever write to memory.
std::string pictureBytes(const std::string& format, QSize size, const QString& title,
                         const std::function<void(QPaintDevice&)>& paint)
{
    constexpr int kDotsPerInch = 96;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        QImage image(size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paint(image);
        image.save(&buffer, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(kDotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(title.toHtmlEscaped());
        svg.setDescription(QObject::tr("A chart from Warren"));
        paint(svg);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(kDotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(title);
        pdf.setCreator("Warren");
        paint(pdf);
    }
    return buffer.data().toStdString();
}

std::string textCell(const QString& text)
{
    return csvText(text.toStdString());
}

/// A label that is a number, such as a trait's value, stays one.
std::string labelCell(const QString& label)
{
    bool number = false;
    label.toDouble(&number);
    return number ? label.toStdString() : textCell(label);
}

std::string numberCell(double value)
{
    return std::isnan(value) ? "" : fmt::format("{:.12g}", value);
}

/// A row for each bar or cell.
std::string categoryTable(const Plot& plot)
{
    const bool bars = plot.kind == Plot::Kind::Bars;
    std::vector<std::string> names{plot.xTitle.toStdString(), plot.yTitle.toStdString(),
                                   bars ? "low" : plot.valueTitle.toStdString()};
    if (bars)
        names.emplace_back("high");
    std::string table = csvHeading(names) + '\n';
    for (const Series& series : plot.series)
        for (const PlotPoint& point : series.points) {
            const std::string category = labelCell(plot.categories.value(std::lround(point.x)));
            table += bars ? fmt::format("{},{},{},{}\n", category, numberCell(point.y), numberCell(point.low),
                                        numberCell(point.high))
                          : fmt::format("{},{},{}\n", category, labelCell(series.name), numberCell(point.y));
        }
    return table;
}

/// A row for each x, and a column for each series, or three where it has ranges.
std::string seriesTable(const Plot& plot)
{
    std::vector<std::string> names{plot.xTitle.toLower().toStdString()};
    std::map<double, std::vector<std::string>> rows;
    std::size_t columns = 0;
    const auto addColumn = [&](const Series& series, const QString& suffix, double PlotPoint::* value) {
        const bool stacked = plot.kind == Plot::Kind::Stacked;
        names.push_back(
            (series.name + (stacked ? QString(" (%1)").arg(plot.yTitle.toLower()) : suffix)).toStdString());
        ++columns;
        for (const PlotPoint& point : series.points) {
            rows[point.x].resize(columns);
            rows[point.x].back() = numberCell(point.*value);
        }
    };
    for (const Series& series : plot.series) {
        addColumn(series, "", &PlotPoint::y);
        if (std::ranges::any_of(series.points,
                                [](const PlotPoint& point) { return point.low != point.high; })) {
            addColumn(series, " low", &PlotPoint::low);
            addColumn(series, " high", &PlotPoint::high);
        }
    }
    std::string table = csvHeading(names) + '\n';
    for (auto& [x, cells] : rows) {
        cells.resize(columns);
        table += fmt::format("{},{}\n", numberCell(x), fmt::join(cells, ","));
    }
    return table;
}

std::string mealTable(const FoodWeb& web, const Design& design)
{
    std::string table = "eater,food,meals,first_tick,last_tick\n";
    for (const FoodWeb::Link& link : web.links)
        table +=
            fmt::format("{},{},{},{},{}\n", csvText(design.species[link.eater].name),
                        csvText(design.species[link.food].name), link.meals, web.ticks.min, web.ticks.max);
    return table;
}

} // namespace

void checkChartPath(const std::string& path)
{
    const std::string format = extensionOf(path);
    if (format != "png" && format != "svg" && format != "pdf" && format != "csv")
        throw InputError({path}, "a chart's name has to end in .png, .svg, .pdf or .csv");
}

void saveChart(const Plot& plot, const std::string& path, QSize size)
{
    checkChartPath(path);
    const std::string format = extensionOf(path);
    if (format == "csv")
        saveFile(path, plot.hasCategories() ? categoryTable(plot) : seriesTable(plot));
    else
        saveFile(path, pictureBytes(format, size, plot.title, [&](QPaintDevice& device) {
                     paintPlot(device, size, plot, printStyle());
                 }));
}

void saveChart(const FoodWeb& web, const Design& design, const std::string& path, QSize size,
               const QString& afterTitle)
{
    checkChartPath(path);
    const std::string format = extensionOf(path);
    if (format == "csv")
        saveFile(path, mealTable(web, design));
    else
        saveFile(path, pictureBytes(format, size, QObject::tr("Food web"), [&](QPaintDevice& device) {
                     QPainter painter(&device);
                     FoodWebPicture(web, design, size, printStyle()).paint(painter, {}, afterTitle);
                 }));
}

} // namespace warren
