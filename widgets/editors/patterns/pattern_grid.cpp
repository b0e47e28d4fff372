#include "widgets/editors/patterns/pattern_grid.h"

#include "widgets/editors/patterns/sketch_picture.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace warren {
namespace {

constexpr int kLeastRadius = 4;
constexpr int kVariantSide = 44;

} // namespace

PatternGrid::PatternGrid(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Pattern"));
    setToolTip(tr("The arrowhead is the creature, facing up. Paint what the cells around it have to be.\n"
                  "The right button erases. With the keyboard: arrows, Enter and Delete."));
    fitRadius();
}

void PatternGrid::setSketch(Sketch sketch)
{
    sketch_ = std::move(sketch);
    stroke_.reset();
    fitRadius();
}

void PatternGrid::setShowingCounts(bool showing)
{
    showingCounts_ = showing;
    fitRadius();
}

void PatternGrid::fitRadius()
{
    // A ring of spare cells lets a pattern grow to one side.
    const int reach = sketch_.reach();
    radius_ = std::max({kLeastRadius, reach, std::min(reach + 1, kMaxPatternSide - 1),
                        std::min(sketch_.reachOfPatches(), kMaxPatternSide),
                        showingCounts_ ? sketch_.reachOfCounts() : 0});
    update();
}

QRectF PatternGrid::pixelsOf(Offset cell) const
{
    const double side = std::max(1, (std::min(width(), height()) - 1) / (2 * radius_ + 1));
    return {(radius_ + cell.right) * side, (radius_ - cell.ahead) * side, side, side};
}

std::optional<Offset> PatternGrid::cellAt(QPointF pixel) const
{
    const double side = pixelsOf({}).width();
    const Offset cell{radius_ - qFloor(pixel.y() / side), qFloor(pixel.x() / side) - radius_};
    return cell.distance() <= radius_ ? std::optional(cell) : std::nullopt;
}

void PatternGrid::focusInEvent(QFocusEvent* event)
{
    usingKeys_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void PatternGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF whole =
        pixelsOf({radius_, -radius_}).united(pixelsOf({-radius_, radius_})).adjusted(0, 0, 1, 1);
    painter.setClipRect(whole);
    QColor lines = palette().text().color();
    lines.setAlpha(50);
    painter.fillRect(whole, lines);
    forEachCell({-radius_, -radius_, 2 * radius_ + 1, 2 * radius_ + 1}, [&](Point place) {
        const Offset cell{-place.y, place.x};
        painter.fillRect(pixelsOf(cell).adjusted(1, 1, 0, 0),
                         sketch_.hasRoomFor(cell) ? palette().base() : palette().window());
    });
    paintSketch(painter, pixelsOf({}), sketch_, {}, palette());
    paintCounts(painter, pixelsOf({}), sketch_, whole, palette());
    if (hasFocus() && usingKeys_) {
        painter.setPen(QPen(palette().link(), 3));
        painter.drawRect(pixelsOf(cursor_).adjusted(1, 1, 0, 0));
    }
}

void PatternGrid::begin(Offset cell, bool erasing)
{
    cursor_ = cell;
    const auto act = std::ranges::find(sketch_.acts, cell, &Sketch::Act::cell);
    if (erasing && act != sketch_.acts.end()) {
        emit actToggled(act->word, cell);
    } else if (erasing || std::holds_alternative<char>(pen_)) {
        stroke_ = {erasing ? kAnySign : std::get<char>(pen_), sketch_.signs, pixelsOf(cell).center()};
        sketch_.paint(cell, stroke_->sign);
    } else if (const Word* word = std::get<const Word*>(pen_); !isMove(word) || cell != Offset{}) {
        emit actToggled(word, cell);
    }
    update();
}

void PatternGrid::finish()
{
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (stroke && stroke->before != sketch_.signs)
        emit painted();
}

void PatternGrid::mousePressEvent(QMouseEvent* event)
{
    usingKeys_ = false;
    const std::optional<Offset> cell = cellAt(event->position());
    if (cell && !stroke_ && event->button() != Qt::MiddleButton)
        begin(*cell, event->button() == Qt::RightButton);
}

void PatternGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (!stroke_)
        return;
    const QLineF path(std::exchange(stroke_->pixel, event->position()), event->position());
    const int steps = qCeil(path.length() / 2) + 1;
    for (int step = 1; step <= steps; ++step)
        if (const std::optional<Offset> cell = cellAt(path.pointAt(static_cast<double>(step) / steps)))
            sketch_.paint(*cell, stroke_->sign);
    update();
}

void PatternGrid::mouseReleaseEvent(QMouseEvent*)
{
    finish();
}

void PatternGrid::keyPressEvent(QKeyEvent* event)
{
    Offset next = cursor_;
    switch (event->key()) {
    case Qt::Key_Up: ++next.ahead; break;
    case Qt::Key_Down: --next.ahead; break;
    case Qt::Key_Left: --next.right; break;
    case Qt::Key_Right: ++next.right; break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        begin(cursor_, event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace);
        finish();
        break;
    default: QWidget::keyPressEvent(event); return;
    }
    if (next.distance() <= radius_)
        cursor_ = next;
    usingKeys_ = true;
    update();
}

VariantRow::VariantRow(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(kVariantSide);
}

void VariantRow::setSketch(Sketch sketch)
{
    sketch_ = std::move(sketch);
    const int count = static_cast<int>(variantsOf(sketch_).size());
    setAccessibleName(PatternGrid::tr("%1 variants").arg(count));
    setToolTip(PatternGrid::tr("It tries the rule in these %1 ways, and picks one that fits.").arg(count));
    setVisible(count > 1);
    update();
}

void VariantRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const std::vector<Variant> variants = variantsOf(sketch_);
    const int pitch = std::min(kVariantSide + 4, width() / static_cast<int>(variants.size()));
    const int cells = 2 * std::max(1, sketch_.reachOfPatches()) + 1;
    const double side = std::max(1, (pitch - 4) / cells);
    QRectF box(0, 0, pitch - 4, pitch - 4);
    for (const Variant variant : variants) {
        painter.setClipRect(box);
        painter.fillRect(box, palette().base());
        const QPoint corner = (box.center() - QPointF(side, side) / 2).toPoint();
        paintSketch(painter, {corner, QSizeF(side, side)}, sketch_, variant, palette());
        box.translate(pitch, 0);
    }
}

} // namespace warren
