#include "widgets/charts/plot_painter.h"

#include "widgets/charts/end_labels.h"
#include "widgets/charts/plot_scale.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace warren {
namespace {

using Curve = QVector<QCPGraphData>;

/// Qt strokes a line wider than one device pixel a hundred times more slowly than a hairline, so a live
/// line gets its weight from hairlines side by side.
class HairlineGraph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

protected:
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& lines) const override
    {
        const double ratio = painter->device()->devicePixelRatioF();
        // On a dense screen steps of one pixel cannot be seen, and smoothing them would take most of the
        // time.
        const bool smooth = ratio < 2;
        const long passes = std::max(1L, std::lround(ratio * pen().widthF()));
        painter->save();
        painter->setAntialiasing(smooth);
        QPen hairline(pen().color(), 0, Qt::SolidLine, Qt::FlatCap);
        QList<qreal> dashes = pen().dashPattern();
        for (qreal& length : dashes)
            length *= pen().widthF() * ratio;
        hairline.setDashPattern(dashes);
        painter->setPen(hairline);
        for (int pass = 0; pass < passes; ++pass) {
            painter->drawPolyline(lines.constData(), static_cast<int>(lines.size()));
            painter->translate((smooth          ? QPointF(0.55, -0.55)
                                : pass % 2 == 0 ? QPointF(1, 0)
                                                : QPointF(0, -1)) /
                               ratio);
        }
        painter->restore();
    }
};

/// A live band, as an upright strip for each point. Qt takes ten times as long to fill a jagged outline.
class StripGraph : public QCPGraph {
public:
    StripGraph(QCustomPlot& canvas, Curve lows, Curve highs, QColor color)
        : QCPGraph(canvas.xAxis, canvas.yAxis), lows_(std::move(lows)), highs_(std::move(highs)),
          color_(color)
    {
    }

protected:
    void draw(QCPPainter* painter) override
    {
        painter->setAntialiasing(false);
        double left = lows_.front().key;
        for (qsizetype i = 0; i < lows_.size(); ++i) {
            const double right = std::midpoint(lows_[i].key, lows_[std::min(i + 1, lows_.size() - 1)].key);
            const QRectF strip(coordsToPixels(std::exchange(left, right), highs_[i].value),
                               coordsToPixels(right, lows_[i].value));
            if (strip.height() > 1)
                painter->fillRect(strip, color_);
        }
    }

private:
    Curve lows_;
    Curve highs_;
    QColor color_;
};

/// The strips of a density plot. Each column is shaded by its own fullest strip.
class DensityGraph : public QCPGraph {
public:
    DensityGraph(QCustomPlot& canvas, const Plot& plot, const PlotStyle& style)
        : QCPGraph(canvas.xAxis, canvas.yAxis), plot_(plot), style_(style)
    {
    }

protected:
    void draw(QCPPainter* painter) override
    {
        const std::span strips(plot_.series.begin(), std::ranges::find_if(plot_.series, &Series::unstacked));
        const double height = (plot_.top.value_or(1) - plot_.bottom) / static_cast<double>(strips.size());
        const QColor ink = blend(inkOf(strips.front(), style_), style_.ink, 0.3);
        const std::vector<PlotPoint>& columns = strips.front().points;
        painter->setAntialiasing(false);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const auto shareIn = [column](const Series& strip) { return strip.points[column].y; };
            const double most = shareIn(*std::ranges::max_element(strips, {}, shareIn));
            const double left = std::midpoint(columns[column - std::size_t{column > 0}].x, columns[column].x);
            const double right =
                std::midpoint(columns[column].x, columns[std::min(column + 1, columns.size() - 1)].x);
            for (std::size_t row = 0; row < strips.size(); ++row) {
                if (shareIn(strips[row]) <= 0)
                    continue;
                const double low = plot_.bottom + static_cast<double>(row) * height;
                const QRect cell(coordsToPixels(left, low + height).toPoint(),
                                 coordsToPixels(right, low).toPoint() - QPoint(1, 1));
                painter->fillRect(cell.adjusted(0, 0, columns.size() == 1 ? 8 : 0, 0),
                                  blend(style_.paper, ink, std::sqrt(shareIn(strips[row]) / most)));
            }
        }
    }

private:
    const Plot& plot_;
    const PlotStyle& style_;
};

/// A line's ranges, less those that the line itself passes through. At a step, they would double it.
Series withoutSteps(const Plot& plot, Series series, double tolerance)
{
    std::vector<PlotPoint>& points = series.points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        PlotPoint& point = points[i];
        const auto [least, most] = std::minmax(
            {points[i - std::size_t{i > 0}].y, point.y, points[std::min(i + 1, points.size() - 1)].y});
        if (heightOf(plot, point.low) >= heightOf(plot, least) - tolerance &&
            heightOf(plot, point.high) <= heightOf(plot, most) + tolerance)
            point.low = point.high = point.y;
    }
    return series;
}

/// Sets up one QCustomPlot for one plot.
class Drawing {
public:
    Drawing(const Plot& plot, const PlotStyle& style) : plot_(plot), style_(style) {}

    /// Leaves `labelWidth` free to the right of the axes, and returns the rectangle inside them.
    QRect paint(QCPPainter& painter, QSize size, const QRect& area, int labelWidth);

private:
    void setUpAxis(QCPAxis& axis, const PlotScale& scale, const QString& title) const;
    void setUpAxes(const QRect& area, int labelWidth);
    std::vector<const Series*> backToFront() const;
    QCPGraph* addLine(const Curve& curve, const Series& series, double width = 1.5);
    QCPGraph* addArea(const Curve& curve, const QColor& color);
    Curve curveOf(const Series& series, double PlotPoint::* value) const;
    void addBand(const Series& series, float opacity);
    void addLines();
    void addBands();
    void addStacks();
    void addBars();
    void addDensity();
    void addPath();
    void addColorScale();
    void paintCells(QPainter& painter);

    const Plot& plot_;
    const PlotStyle& style_;
    QCustomPlot canvas_;
    QCPColorScale* colors_ = nullptr;
};

void Drawing::setUpAxis(QCPAxis& axis, const PlotScale& scale, const QString& title) const
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const AxisMark& mark : scale.marks)
        ticker->addTick(mark.position, mark.label);
    axis.setTicker(ticker);
    axis.setRange(scale.from, scale.to);
    axis.setSubTicks(false);
    axis.setTickLength(0, 3);
    axis.setTickLabelPadding(2);
    axis.setBasePen(style_.tint(0.45));
    axis.setTickPen(style_.tint(0.45));
    axis.setTickLabelFont(style_.font);
    axis.setTickLabelColor(style_.tint(0.8));
    axis.setLabelFont(style_.font);
    axis.setLabelColor(style_.ink);
    axis.setLabel(style_.titles ? title : QString());
    axis.grid()->setPen(style_.tint(0.1));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void Drawing::setUpAxes(const QRect& area, int labelWidth)
{
    const QFontMetrics metrics(style_.font);
    int widest = plot_.hasCategories() ? 0 : metrics.horizontalAdvance(plotNumber(plot_.right)) + 50;
    for (const QString& category : plot_.categories)
        widest = std::max(widest, metrics.horizontalAdvance(category));
    const int line = metrics.height();
    const QSize room = area.size() - (style_.titles ? QSize(6 * line, 3 * line) : QSize(4 * line, 2 * line));
    int labels = std::min((room.width() - labelWidth) / (widest + 12), 30);
    if (plot_.kind == Plot::Kind::Bars && labels < plot_.categories.size()) {
        labels = static_cast<int>(plot_.categories.size());
        canvas_.xAxis->setTickLabelRotation(-20);
    }
    const PlotScale across = horizontalScale(plot_, labels);
    const PlotScale up = verticalScale(plot_, std::min(room.height() / (line + 2), 16));
    setUpAxis(*canvas_.xAxis, across,
              plot_.kind == Plot::Kind::Path && !plot_.series.empty() ? plot_.series[0].name : plot_.xTitle);
    setUpAxis(*canvas_.yAxis, up, plot_.yTitle);
    canvas_.xAxis->grid()->setVisible(!plot_.hasCategories());

    // Half of a number at the very end of the horizontal axis hangs over it.
    const int overhang = plot_.hasCategories() ? 0 : metrics.horizontalAdvance(plotNumber(across.to)) / 2 + 2;
    if (style_.titles) {
        canvas_.axisRect()->setMinimumMargins({15, line, std::max({2 * line, overhang, labelWidth + 6}), 15});
        canvas_.xAxis->setPadding(10);
        canvas_.yAxis->setPadding(12);
    } else {
        QMargins margins = style_.compactMargins();
        for (const AxisMark& mark : up.marks)
            margins.setLeft(std::max(margins.left(), metrics.horizontalAdvance(mark.label) + 12));
        margins.setRight(std::max({margins.right(), overhang, labelWidth}));
        canvas_.axisRect()->setAutoMargins(QCP::msNone);
        canvas_.axisRect()->setMargins(margins);
    }
}

std::vector<const Series*> Drawing::backToFront() const
{
    std::vector<const Series*> order;
    order.reserve(plot_.series.size());
    for (const Series& series : plot_.series)
        order.push_back(&series);
    std::ranges::stable_sort(
        order, {}, [this](const Series* one) { return std::pair(!style_.mutes(*one), !one->faint); });
    return order;
}

QCPGraph* Drawing::addLine(const Curve& curve, const Series& series, double width)
{
    // The canvas owns every plottable that is made on its axes.
    QCPGraph* graph = style_.live ? new HairlineGraph(canvas_.xAxis, canvas_.yAxis) : canvas_.addGraph();
    graph->data()->set(curve, true);
    graph->setPen(
        penOf(series, style_, !series.name.isEmpty() && series.name == style_.picked ? width + 1.5 : width));
    graph->setLayer("axes"); // Over the axis, where a line at zero would be hidden.
    if (curve.size() == 1)
        graph->setScatterStyle({QCPScatterStyle::ssDisc, 4});
    return graph;
}

QCPGraph* Drawing::addArea(const Curve& curve, const QColor& color)
{
    QCPGraph* graph = canvas_.addGraph();
    graph->data()->set(curve, true);
    graph->setPen(Qt::NoPen);
    graph->setBrush(color.isValid() ? QBrush(color) : QBrush());
    graph->setAntialiasedFill(plot_.kind != Plot::Kind::Stacked);
    return graph;
}

Curve Drawing::curveOf(const Series& series, double PlotPoint::* value) const
{
    Curve curve;
    curve.reserve(std::ssize(series.points));
    for (const PlotPoint& point : series.points)
        curve.append({point.x, heightOf(plot_, point.*value)});
    return curve;
}

void Drawing::addBand(const Series& series, float opacity)
{
    if (std::ranges::all_of(series.points, [](const PlotPoint& point) { return point.low == point.high; }))
        return;
    QColor color = inkOf(series, style_);
    if (style_.live && plot_.kind == Plot::Kind::Lines) {
        new StripGraph(canvas_, curveOf(series, &PlotPoint::low), curveOf(series, &PlotPoint::high),
                       blend(style_.paper, color, opacity));
        return;
    }
    color.setAlphaF(opacity);
    QCPGraph* low = addArea(curveOf(series, &PlotPoint::low), {});
    QCPGraph* high = addArea(curveOf(series, &PlotPoint::high), color);
    high->setChannelFillGraph(low);
    if (plot_.kind == Plot::Kind::Lines) // A spike keeps its width to its tip.
        for (QCPGraph* edge : {low, high})
            edge->setLineStyle(QCPGraph::lsStepCenter);
}

void Drawing::addLines()
{
    for (const Series* series : backToFront()) {
        addLine(curveOf(*series, &PlotPoint::y), *series);
        addBand(withoutSteps(plot_, *series, canvas_.yAxis->range().size() / 100), 0.45F);
    }
}

void Drawing::addBands()
{
    for (const Series* series : backToFront()) {
        addLine(curveOf(*series, &PlotPoint::y), *series, series->faint ? 0.8 : 2);
        if (!series->faint)
            addBand(*series, 0.2F);
    }
}

void Drawing::addStacks()
{
    std::vector<double> stack;
    std::vector<std::pair<Curve, QColor>> layers;
    for (const Series& series : plot_.series) {
        stack.resize(std::max(stack.size(), series.points.size()));
        Curve steps;
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            const double y = series.unstacked ? series.points[i].y : stack[i] += series.points[i].y;
            steps.append({i == 0 ? plot_.left : series.points[i - 1].x, heightOf(plot_, y)});
            steps.append({series.points[i].x, heightOf(plot_, y)});
        }
        if (series.unstacked)
            addLine(steps, series);
        else
            layers.emplace_back(steps, inkOf(series, style_));
    }
    // Each fills down to the axis, so the top one goes first and no seam shows between them.
    for (const auto& [steps, color] : std::views::reverse(layers))
        addArea(steps, color);
}

void Drawing::addBars()
{
    for (const Series& series : plot_.series) {
        auto* bars = new QCPBars(canvas_.xAxis, canvas_.yAxis);
        bars->setPen(
            QPen(inkOf(series, style_), 4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)); // Shows a bar of 0.
        bars->setBrush(inkOf(series, style_));
        bars->setWidth(std::min(0.6, 0.2 * plot_.categories.size()));
        auto* errors = new QCPErrorBars(canvas_.xAxis, canvas_.yAxis);
        errors->setDataPlottable(bars);
        errors->setPen(QPen(style_.ink, 1.5));
        errors->setSymbolGap(0);
        errors->setWhiskerWidth(14);
        for (const PlotPoint& point : series.points) {
            bars->addData(point.x, point.y);
            errors->addData(point.y - point.low, point.high - point.y);
        }
    }
}

void Drawing::addDensity()
{
    if (plot_.series.empty())
        return;
    new DensityGraph(canvas_, plot_, style_);
    addLine(curveOf(plot_.series.back(), &PlotPoint::y), plot_.series.back(), 1);
}

/// In stretches that grow darker, to show which way it runs.
void Drawing::addPath()
{
    constexpr std::size_t kStretches = 12;
    const std::size_t count = plot_.series.empty() ? 0 : plot_.series[0].points.size();
    for (std::size_t stretch = 0; stretch < kStretches && count > 0; ++stretch) {
        auto* curve = new QCPCurve(canvas_.xAxis, canvas_.yAxis);
        curve->setPen(QPen(style_.tint(0.2 + 0.8 * static_cast<double>(stretch + 1) / kStretches),
                           style_.live ? 0 : 1.2));
        for (std::size_t at = (count - 1) * stretch / kStretches;
             at <= (count - 1) * (stretch + 1) / kStretches; ++at)
            curve->addData(plot_.series[0].points[at].y, plot_.series[1].points[at].y);
    }
}

void Drawing::addColorScale()
{
    colors_ = new QCPColorScale(&canvas_);
    canvas_.plotLayout()->addElement(0, 1, colors_);
    QCPColorGradient gradient;
    gradient.setColorStops({{0, 0x2b1a4f}, {0.33, 0x33628d}, {0.66, 0x35ab7d}, {1, 0xf4e04d}});
    colors_->setGradient(gradient);
    colors_->setBarWidth(14);
    const PlotScale scale = valueScale(plot_, 5);
    colors_->setDataRange({scale.from, scale.to});
    for (QCPAxis* side : colors_->axis()->axisRect()->axes())
        side->setBasePen(style_.tint(0.45));
    setUpAxis(*colors_->axis(), scale, plot_.valueTitle);
    colors_->axis()->setPadding(12);
    canvas_.axisRect()->setMinimumMargins({15, 15, 5, 15});
    auto* level = new QCPMarginGroup(&canvas_);
    colors_->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    canvas_.axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    canvas_.yAxis->grid()->setVisible(false);
}

/// QCPColorMap would put a bitmap into a vector file, and has no labels.
void Drawing::paintCells(QPainter& painter)
{
    QCPColorGradient gradient = colors_->gradient();
    const QFontMetrics metrics(style_.font);
    const auto corner = [&](double x, double y) {
        return QPointF(canvas_.xAxis->coordToPixel(x), canvas_.yAxis->coordToPixel(y));
    };
    painter.setFont(style_.font);
    for (std::size_t row = 0; row < plot_.series.size(); ++row)
        for (const PlotPoint& point : plot_.series[row].points) {
            if (std::isnan(point.y))
                continue;
            const QRectF cell(corner(point.x - 0.5, row + 0.5), corner(point.x + 0.5, row - 0.5));
            const double gap = std::min(cell.width(), cell.height()) > 12 ? 1 : 0;
            const QRgb color = gradient.color(point.y, colors_->dataRange());
            painter.fillRect(cell.adjusted(gap, 0, 0, -gap), QColor(color));
            if (cell.height() < metrics.height())
                continue;
            painter.setPen(qGray(color) > 125 ? Qt::black : Qt::white);
            if (const QString label = plotNumber(point.y);
                metrics.horizontalAdvance(label) + 4 < cell.width())
                painter.drawText(cell, Qt::AlignCenter, label);
        }
}

QRect Drawing::paint(QCPPainter& painter, QSize size, const QRect& area, int labelWidth)
{
    canvas_.setBackground(QBrush());
    canvas_.setAutoAddPlottableToLegend(false);
    canvas_.plotLayout()->setMargins({0, area.top(), 0, 0});
    canvas_.plotLayout()->setAutoMargins(QCP::msNone);
    setUpAxes(area, labelWidth);
    switch (plot_.kind) {
    case Plot::Kind::Lines: addLines(); break;
    case Plot::Kind::Bands: addBands(); break;
    case Plot::Kind::Stacked: addStacks(); break;
    case Plot::Kind::Bars: addBars(); break;
    case Plot::Kind::HeatMap: addColorScale(); break;
    case Plot::Kind::Density: addDensity(); break;
    case Plot::Kind::Path: addPath(); break;
    }
    canvas_.toPainter(&painter, size.width(), size.height());
    if (colors_)
        paintCells(painter);
    return canvas_.axisRect()->rect();
}

} // namespace

PlotLayout paintPlot(QPaintDevice& device, QSize size, const Plot& plot, const PlotStyle& style)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, device.devType() != QInternal::Image);
    painter.setMode(QCPPainter::pmNonCosmetic, !style.live);
    QRect area({}, size);
    painter.fillRect(area, style.paper);
    area = paintCaption(painter, paintTitle(painter, area, plot.title, style), plot, style);
    if (plot.series.empty() && plot.yTitle.isEmpty()) {
        paintNotice(painter, area, plot.whenEmpty, style);
        return {area};
    }
    PlotLayout layout;
    const EndLabels labels(plot, style, area);
    if (labels.width() == 0)
        area = paintLegend(painter, area, plot, style, layout.labels);
    layout.axes = Drawing(plot, style).paint(painter, size, area, labels.width());
    if (labels.width() > 0)
        layout.labels = labels.paint(painter, layout.axes);
    if (plot.series.empty())
        paintNotice(painter, layout.axes, plot.whenEmpty, style);
    return layout;
}

} // namespace warren
