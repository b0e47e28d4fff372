#include "widgets/charts/plot_view.h"

#include "widgets/charts/plot_scale.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace warren {
namespace {

QString valueText(const Plot& plot, const PlotPoint& point)
{
    if (point.low == point.high)
        return plotNumber(point.y);
    const QString range = PlotView::tr("%1 to %2").arg(plotNumber(point.low), plotNumber(point.high));
    return plot.kind == Plot::Kind::Lines ? range : QString("%1 (%2)").arg(plotNumber(point.y), range);
}

/// Gives the pixel of a path's point, by its index.
auto placerOf(const Plot& path, QRect area)
{
    return [&path, area, width = horizontalScale(path, 0).to,
            height = verticalScale(path, 0).to](std::size_t index) {
        return QPointF(area.left() + path.series[0].points[index].y / width * area.width(),
                       area.bottom() - path.series[1].points[index].y / height * area.height());
    };
}

} // namespace

PlotView::PlotView(Detail detail, QWidget* parent) : QWidget(parent), detail_(detail)
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setPlot(Plot plot)
{
    plot_ = std::move(plot);
    stale_ = true;
    setAccessibleName(plot_.title);
    update();
}

void PlotView::redrawIfStale() const
{
    const QSize pixels = size() * devicePixelRatioF();
    if (!stale_ && picture_.size() == pixels)
        return;
    if (picture_.size() != pixels)
        picture_ = QImage(pixels, QImage::Format_RGB32);
    stale_ = false;
    if (picture_.isNull())
        return;
    picture_.setDevicePixelRatio(devicePixelRatioF());
    PlotStyle style = screenStyle(*this);
    style.titles = detail_ == Detail::Full;
    style.caption = detail_ != Detail::Bare;
    style.picked = picked();
    layout_ = paintPlot(picture_, size(), plot_, style);
}

QRect PlotView::dataArea() const
{
    redrawIfStale();
    return layout_.axes;
}

const std::vector<SeriesLabel>& PlotView::labels() const
{
    redrawIfStale();
    return layout_.labels;
}

QString PlotView::picked() const
{
    for (const QString& name : {hovered_, pinned_})
        if (std::ranges::count(plot_.series, name, &Series::name) > 0)
            return name;
    return {};
}

void PlotView::pin(const QString& name)
{
    stale_ = std::exchange(pinned_, name) != name || stale_;
    update();
}

void PlotView::hover(const QString& name)
{
    stale_ = std::exchange(hovered_, name) != name || stale_;
    update();
}

QString PlotView::labelAt(QPoint position) const
{
    for (const SeriesLabel& label : labels())
        if (label.box.contains(position))
            return label.name;
    return {};
}

QString PlotView::lineAt(QPoint position) const
{
    constexpr double kReach = 4; // Pixels.
    const QRect axes = dataArea();
    if (!plot_.hasLines() || !axes.adjusted(0, 0, 1, kReach).contains(position))
        return {};
    const PlotScale scale = verticalScale(plot_, 0);
    const auto rowOf = [&](double value) { return pixelRowOf(scale, heightOf(plot_, value), axes); };
    QString nearest;
    double least = kReach;
    for (const Series& series : plot_.series) {
        const auto after = std::ranges::lower_bound(series.points, xAt(position.x()), {}, &PlotPoint::x);
        if (!plot_.names(series) || after == series.points.end())
            continue;
        const PlotPoint& before = after == series.points.begin() ? *after : *(after - 1);
        const QPointF from(pixelAt(before.x), rowOf(before.y));
        const QPointF along = QPointF(pixelAt(after->x), rowOf(after->y)) - from;
        const double share = std::clamp(QPointF::dotProduct(position - from, along) /
                                            std::max(QPointF::dotProduct(along, along), 1e-9),
                                        0.0, 1.0);
        if (const double distance = QLineF(from + share * along, position).length(); distance < least) {
            least = distance;
            nearest = series.faint ? series.twin : series.name;
        }
    }
    return nearest;
}

double PlotView::xAt(double pixel) const
{
    const PlotScale scale = horizontalScale(plot_, 0);
    return std::lerp(scale.from, scale.to, (pixel - dataArea().left()) / std::max(dataArea().width(), 1));
}

double PlotView::pixelAt(double x) const
{
    const PlotScale scale = horizontalScale(plot_, 0);
    return dataArea().left() + (x - scale.from) / (scale.to - scale.from) * dataArea().width();
}

double PlotView::xAt(QPointF position) const
{
    if (plot_.kind != Plot::Kind::Path || plot_.series.empty())
        return xAt(position.x());
    const auto place = placerOf(plot_, dataArea());
    const auto distance = [&](std::size_t index) { return QLineF(place(index), position).length(); };
    return plot_.series[0]
        .points[std::ranges::min(std::views::iota(std::size_t{0}, plot_.series[0].points.size()), {},
                                 distance)]
        .x;
}

QPointF PlotView::placeOnPath(double x) const
{
    const std::vector<PlotPoint>& points = plot_.series[0].points;
    const PlotPoint* point =
        pointAt(plot_, plot_.series[0], std::clamp(x, points.front().x, points.back().x));
    return placerOf(plot_, dataArea())(point - points.data());
}

std::optional<int> PlotView::seriesAt(QPoint position) const
{
    const QRect area = dataArea();
    if (!plot_.hasCategories() || !area.contains(position))
        return {};
    const auto count = static_cast<int>(plot_.series.size());
    const int row = (area.bottom() - position.y()) * count / area.height();
    for (int i = 0; i < count; ++i)
        if ((plot_.kind == Plot::Kind::Bars || i == row) &&
            pointAt(plot_, plot_.series[i], xAt(position.x())))
            return i;
    return {};
}

std::vector<PlotView::Reading> PlotView::readingsAt(QPoint position) const
{
    if (plot_.series.empty() || !dataArea().adjusted(0, 0, 1, 1).contains(position))
        return {};
    const double x = xAt(QPointF(position));
    if (plot_.hasCategories()) {
        const std::optional<int> index = seriesAt(position);
        if (!index)
            return {};
        const Series& series = plot_.series[*index];
        const QString category = plot_.categories.value(std::lround(x));
        const QString value = valueText(plot_, *pointAt(plot_, series, x));
        if (plot_.kind == Plot::Kind::Bars)
            return {{category}, {plot_.yTitle + '\t' + value, series.color}};
        return {{plot_.valueTitle + '\t' + value},
                {plot_.xTitle + '\t' + category},
                {plot_.yTitle + '\t' + series.name}};
    }

    const PlotStyle style = screenStyle(*this);
    std::vector<Reading> readings{{plot_.xTitle + ' ' + plotNumber(std::round(x))}};
    for (const Series& series : plot_.series)
        if (const PlotPoint* point = pointAt(plot_, series, x); point && plot_.names(series))
            readings.push_back(
                {series.name + '\t' + valueText(plot_, *point), inkOf(series, style), &series});
    return readings.size() > 1 ? readings : std::vector<Reading>();
}

void PlotView::paintReadout(QPainter& painter, QPoint position) const
{
    const std::vector<Reading> readings = readingsAt(position);
    if (readings.empty())
        return;
    const PlotStyle style = screenStyle(*this);
    painter.setFont(style.font);
    painter.setPen(style.tint(0.4));
    if (plot_.kind == Plot::Kind::Path)
        painter.drawLine(position, placeOnPath(xAt(QPointF(position))));
    else if (!plot_.hasCategories())
        painter.drawLine(position.x(), layout_.axes.top(), position.x(), layout_.axes.bottom());

    // A low dock has room for few lines, so the rest go on in further columns.
    constexpr int kPadding = 5;
    const QFontMetrics metrics(style.font);
    const int line = metrics.height();
    const auto count = static_cast<int>(readings.size());
    const int columns = (count - 1) / std::max(1, (height() - 3 * kPadding) / line) + 1;
    const int rows = (count - 1) / columns + 1;
    int column = 0;
    for (const Reading& reading : readings)
        column = std::max(column, metrics.horizontalAdvance(QString(reading.text).remove('\t')) +
                                      kSampleWidth + 2 * line);
    QRect box(position + QPoint(14, 14), QSize(columns * column, rows * line + 2 * kPadding));
    if (box.right() >= width())
        box.moveLeft(std::max(0, position.x() - 14 - box.width()));
    box.moveTop(std::max(0, std::min(box.top(), height() - box.height() - 3)));
    painter.setBrush(style.paper);
    painter.drawRect(box);

    const QString stressed = picked();
    for (int i = 0; i < count; ++i) {
        QRect cell(box.left() + i / rows * column + kPadding, box.top() + i % rows * line + kPadding,
                   column - 2 * kPadding, line);
        if (const Series* series = readings[i].series) {
            if (series->name == stressed)
                painter.fillRect(cell.adjusted(-2, 0, 2, 0), style.tint(0.15));
            paintSample(painter, {cell.left(), cell.center().y() + 1}, plot_, *series, style);
            cell.setLeft(cell.left() + kSampleWidth + kPadding);
        } else if (readings[i].color.isValid()) {
            painter.fillRect(cell.left(), cell.top() + line / 4, line * 3 / 5, line * 3 / 5,
                             readings[i].color);
            cell.setLeft(cell.left() + line);
        }
        painter.setPen(style.ink);
        painter.drawText(cell, Qt::AlignLeft, readings[i].text.section('\t', 0, 0));
        painter.drawText(cell, Qt::AlignRight, readings[i].text.section('\t', 1));
    }
}

void PlotView::paintOverlay(QPainter&) {}

bool PlotView::event(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        cursor_.reset();
        hover({});
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        stale_ = true;
    return QWidget::event(event);
}

void PlotView::paintEvent(QPaintEvent*)
{
    redrawIfStale();
    QPainter painter(this);
    painter.drawImage(0, 0, picture_);
    paintOverlay(painter);
    if (cursor_)
        paintReadout(painter, *cursor_);
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    const QString name = labelAt(event->pos());
    if (name.isEmpty() || event->button() != Qt::LeftButton)
        return QWidget::mousePressEvent(event);
    const bool letsGo = name == pinned_;
    hover({});
    pin(letsGo ? QString() : name);
    if (!letsGo)
        emit labelClicked(name);
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    cursor_ = event->pos();
    // A drag crosses lines that it is not about.
    const QString label = labelAt(event->pos());
    hover(event->buttons() != Qt::NoButton ? QString() : label.isEmpty() ? lineAt(event->pos()) : label);
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<int> series = seriesAt(event->pos()))
        emit cellActivated(static_cast<int>(std::lround(xAt(event->pos().x()))), *series);
    else
        QWidget::mouseDoubleClickEvent(event);
}

} // namespace warren
