#include "widgets/charts/time_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace warren {

TimeChart::TimeChart(Detail detail, QWidget* parent) : PlotView(detail, parent)
{
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button chooses a span.
    setStatusTip(tr("Click to go to a tick. Shift+drag to choose a span. Click a name to pick out its line, "
                    "or let it go."));
}

void TimeChart::setPlayhead(Tick tick)
{
    if (std::exchange(playhead_, tick) != tick)
        update();
}

void TimeChart::setSpan(std::optional<Range> span)
{
    span_ = span;
    update();
}

Tick TimeChart::tickAt(QPointF position) const
{
    return static_cast<Tick>(std::lround(std::clamp(xAt(position), plot().left, plot().right)));
}

void TimeChart::paintOverlay(QPainter& painter)
{
    const QRect area = dataArea();
    const auto strip = [&](double left, double right) {
        return QRectF(left, area.top(), right - left, area.height());
    };
    QColor accent = legibleOn(palette().color(QPalette::Base), palette().color(QPalette::Highlight));
    if (plot().kind == Plot::Kind::Path) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(accent);
        if (!plot().series.empty())
            painter.drawEllipse(placeOnPath(playhead_), 5, 5);
        painter.setRenderHint(QPainter::Antialiasing, false);
        return;
    }
    const double playhead = pixelAt(std::clamp<double>(playhead_, plot().left, plot().right));
    painter.fillRect(strip(playhead - 1, playhead + 1), accent);
    accent.setAlphaF(0.2F);
    if (span_)
        painter.fillRect(strip(pixelAt(span_->min), pixelAt(span_->max)), accent);
}

void TimeChart::mousePressEvent(QMouseEvent* event)
{
    const Tick tick = tickAt(event->position());
    spanStart_.reset();
    seeks_ = false;
    if (!labelAt(event->pos()).isEmpty()) {
        PlotView::mousePressEvent(event);
    } else if (event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        spanStart_ = tick;
        emit spanChosen({});
    } else if (event->button() == Qt::LeftButton) {
        seeks_ = true;
        emit seekRequested(tick);
    }
}

void TimeChart::mouseMoveEvent(QMouseEvent* event)
{
    PlotView::mouseMoveEvent(event);
    const Tick tick = tickAt(event->position());
    if (spanStart_ && event->buttons() != Qt::NoButton)
        emit spanChosen(Range{std::min(*spanStart_, tick), std::max(*spanStart_, tick)});
    else if (seeks_ && event->buttons().testFlag(Qt::LeftButton))
        emit seekRequested(tick);
}

} // namespace warren
