#include "widgets/timeline/timeline.h"

#include "widgets/charts/plot.h"
#include "widgets/charts/plot_style.h"
#include "widgets/panels/plain_text.h"
#include "widgets/timeline/notable_milestones.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

// The marks stand in a row above the track, so that grabbing the track never lands on one.
constexpr int kMarkRow = 8;
constexpr int kMarkRadius = 4;
constexpr int kTrackRow = 22;
constexpr int kHandleRadius = 6;

QString sentenceFor(const Milestone& milestone, const Design& design)
{
    const QString diedOut = design.scenario.floorCount() > 1 ? Timeline::tr("%1 died out on all floors")
                                                             : Timeline::tr("%1 died out");
    const QString what = milestone.kind == Milestone::Kind::Extinction
                             ? diedOut.arg(design.species[milestone.species].name.c_str())
                             : QString::fromStdString(milestone.label);
    return Timeline::tr("Tick %1: %2").arg(plotNumber(milestone.tick), what);
}

/// A cross for an extinction, a triangle for an event and a diamond for an edit, around the origin.
void paintMark(QPainter& painter, Milestone::Kind kind, const QColor& color)
{
    constexpr double kR = kMarkRadius;
    painter.setBrush(color);
    painter.setPen(QPen(color, kind == Milestone::Kind::Extinction ? 2.4 : 1, Qt::SolidLine, Qt::RoundCap));
    switch (kind) {
    case Milestone::Kind::Extinction:
        painter.drawLines({QLineF(-kR, -kR, kR, kR), QLineF(-kR, kR, kR, -kR)});
        break;
    case Milestone::Kind::Event: painter.drawPolygon(QPolygonF({{-kR, -kR}, {kR, -kR}, {0, kR}})); break;
    case Milestone::Kind::Edit: painter.drawPolygon(QPolygonF({{-kR, 0}, {0, -kR}, {kR, 0}, {0, kR}})); break;
    }
}

} // namespace

Timeline::Timeline(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Timeline"));
}

void Timeline::setChart(const Chart& chart, DesignPtr design)
{
    run_ = {chart.first, chart.last};
    design_ = std::move(design);
    milestones_ = notableMilestones(chart, *design_);
    update();
}

void Timeline::setPlayhead(Tick tick)
{
    playhead_ = tick;
    update();
}

void Timeline::setSpan(std::optional<Range> span)
{
    span_ = span;
    update();
}

void Timeline::shareAxis(Range ticks, QMargins margins)
{
    sharedAxis_ = ticks;
    margins_ = margins;
    update();
}

Range Timeline::axis() const
{
    const Range ticks = sharedAxis_.value_or(run_);
    return {ticks.min, std::max(ticks.max, ticks.min + 1)};
}

int Timeline::pixelAt(Tick tick) const
{
    const double along = std::clamp(1.0 * (tick - axis().min) / (axis().max - axis().min), 0.0, 1.0);
    return margins_.left() + static_cast<int>(std::lround(along * rect().marginsRemoved(margins_).width()));
}

Tick Timeline::tickAt(double pixel) const
{
    const double along = (pixel - margins_.left()) / std::max(rect().marginsRemoved(margins_).width(), 1);
    return static_cast<Tick>(
        std::lround(std::clamp<double>(std::lerp(axis().min, axis().max, along), run_.min, run_.max)));
}

std::vector<Milestone> Timeline::marksAt(QPoint position) const
{
    const auto distance = [&](const Milestone& mark) { return std::abs(pixelAt(mark.tick) - position.x()); };
    std::vector<Milestone> marks;
    if (position.y() < kTrackRow - kHandleRadius)
        std::ranges::copy_if(milestones_, std::back_inserter(marks),
                             [&](const Milestone& mark) { return distance(mark) <= kMarkRadius + 2; });
    std::ranges::sort(marks, {}, [&](const Milestone& mark) {
        return std::tuple(distance(mark), mark.kind, mark.tick, mark.species);
    });
    return marks;
}

std::optional<Milestone> Timeline::nextMark(int direction) const
{
    const auto [first, last] = std::ranges::equal_range(milestones_, playhead_, {}, &Milestone::tick);
    if (direction > 0 ? last == milestones_.end() : first == milestones_.begin())
        return {};
    return direction > 0 ? *last : *(first - 1);
}

QString Timeline::describe(QPoint position) const
{
    constexpr std::size_t kMostLines = 8;
    const std::vector<Milestone> marks = marksAt(position);
    if (marks.empty())
        return tr("Tick %1").arg(plotNumber(tickAt(position.x())));
    QStringList lines;
    for (std::size_t i = 0; i < std::min(marks.size(), kMostLines); ++i)
        lines.append(sentenceFor(marks[i], *design_));
    if (marks.size() > kMostLines)
        lines.append(tr("and %1 more").arg(marks.size() - kMostLines));
    return lines.join('\n');
}

QSize Timeline::sizeHint() const
{
    return {480, minimumSizeHint().height()};
}

QSize Timeline::minimumSizeHint() const
{
    return {120, kTrackRow + kHandleRadius + 4};
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::vector<Milestone> marks = marksAt(help->pos());
    const bool isCross = !marks.empty() && marks.front().kind == Milestone::Kind::Extinction;
    QToolTip::showText(help->globalPos(),
                       plainTip(describe(help->pos()) + (isCross ? tr("\nClick to see why.") : QString())),
                       this);
    return true;
}

void Timeline::paintMarks(QPainter& painter) const
{
    const QColor background = palette().color(QPalette::Window);
    // Extinctions go on top, and marks that would fall on one pixel are drawn once.
    for (const auto kind : {Milestone::Kind::Edit, Milestone::Kind::Event, Milestone::Kind::Extinction}) {
        std::optional<int> drawn;
        for (const Milestone& milestone : milestones_) {
            const int x = pixelAt(milestone.tick);
            if (milestone.kind != kind || std::exchange(drawn, x) == x)
                continue;
            const QColor color = kind == Milestone::Kind::Extinction
                                     ? plotColorOf(design_->species[milestone.species])
                                     : palette().color(kind == Milestone::Kind::Edit ? QPalette::Highlight
                                                                                     : QPalette::WindowText);
            painter.setTransform(QTransform::fromTranslate(x, kMarkRow));
            paintMark(painter, kind, legibleOn(background, color));
        }
    }
    painter.resetTransform();
}

void Timeline::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor background = palette().color(QPalette::Window);
    const QColor text = palette().color(QPalette::WindowText);
    const QColor accent = legibleOn(background, palette().color(QPalette::Highlight));
    const auto paintTrack = [&](Range ticks, const QColor& color, double width, Qt::PenCapStyle cap) {
        painter.setPen(QPen(color, width, Qt::SolidLine, cap));
        painter.drawLine(pixelAt(ticks.min), kTrackRow, pixelAt(ticks.max), kTrackRow);
    };
    if (span_)
        paintTrack(*span_, blend(background, accent, 0.3), 14, Qt::FlatCap);
    paintTrack(axis(), blend(background, text, 0.1), 4, Qt::RoundCap);
    paintTrack(run_, blend(background, text, 0.3), 4, Qt::RoundCap);
    paintTrack({run_.min, playhead_}, accent, 4, Qt::RoundCap);
    paintMarks(painter);

    painter.setPen(QPen(hasFocus() ? text : background, 1.5));
    painter.setBrush(accent);
    painter.drawEllipse(QPointF(pixelAt(playhead_), kTrackRow), kHandleRadius + 0.5, kHandleRadius + 0.5);
}

void Timeline::seek(std::int64_t tick)
{
    // The handle moves at once, so that it keeps up with the hand while a long seek is under way.
    setPlayhead(static_cast<Tick>(std::clamp<std::int64_t>(tick, run_.min, run_.max)));
    emit seekRequested(playhead_);
}

void Timeline::visit(const Milestone& milestone)
{
    seek(milestone.tick);
    emit milestoneClicked(milestone);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::vector<Milestone> marks = marksAt(event->pos());
    scrubbing_ = marks.empty();
    if (scrubbing_)
        seek(tickAt(event->position().x()));
    else
        visit(marks.front());
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        setCursor(marksAt(event->pos()).empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    else if (scrubbing_)
        seek(tickAt(event->position().x()));
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const std::int64_t page = std::max((run_.max - run_.min) / 10, 1);
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right: {
        const int direction = event->key() == Qt::Key_Left ? -1 : 1;
        if (!event->modifiers().testFlag(Qt::ControlModifier))
            seek(playhead_ + direction);
        else if (const std::optional<Milestone> mark = nextMark(direction))
            visit(*mark);
        break;
    }
    case Qt::Key_PageUp: seek(playhead_ - page); break;
    case Qt::Key_PageDown: seek(playhead_ + page); break;
    case Qt::Key_Home: seek(run_.min); break;
    case Qt::Key_End: seek(run_.max); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace warren
