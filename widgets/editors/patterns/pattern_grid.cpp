#include "widgets/editors/patterns/pattern_grid.h"

#include "widgets/editors/patterns/sketch_picture.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace warren {
namespace {

constexpr int kLeastRadius = 4;
constexpr int kGridSide = 172;
constexpr int kVariantSide = 44;

bool hasAct(const Sketch& sketch, const Word* word, Offset cell)
{
    return std::ranges::any_of(sketch.acts,
                               [&](const Sketch::Act& act) { return act.word == word && act.cell == cell; });
}

} // namespace

PatternGrid::PatternGrid(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Pattern"));
    setToolTip(tr("The arrowhead is the creature, facing up. Paint what the cells around it have to be.\n"
                  "The right button erases. With the keyboard: arrows, Enter and Delete."));
    setFixedSize(kGridSide, kGridSide);
    fitToSketch();
}

void PatternGrid::setSketch(Sketch sketch)
{
    sketch_ = std::move(sketch);
    stroke_.reset();
    if (!zoomedOut_)
        nearRadius_ =
            std::max({nearRadius_, sketch_.reach(), std::min(sketch_.reachOfPatches(), kMaxPatternSide)});
    update();
}

void PatternGrid::fitToSketch()
{
    // A ring of spare cells lets a pattern grow to one side.
    const int reach = sketch_.reach();
    nearRadius_ = std::max({kLeastRadius, reach, std::min(reach + 1, kMaxPatternSide - 1),
                            std::min(sketch_.reachOfPatches(), kMaxPatternSide)});
    update();
}

void PatternGrid::setZoomedOut(bool zoomedOut)
{
    zoomedOut_ = zoomedOut;
    fitToSketch();
}

bool PatternGrid::isCramped() const
{
    return sketch_.reachOfCounts() > nearRadius_ ||
           (sketch_.reach() == nearRadius_ && nearRadius_ < kMaxPatternSide - 1);
}

int PatternGrid::radius() const
{
    return zoomedOut_ ? std::max({nearRadius_, kMaxPatternSide - 1, sketch_.reachOfCounts()}) : nearRadius_;
}

QRectF PatternGrid::pixelsOf(Offset cell) const
{
    const double side = std::max(1, (std::min(width(), height()) - 1) / (2 * radius() + 1));
    return {(radius() + cell.right) * side, (radius() - cell.ahead) * side, side, side};
}

std::optional<Offset> PatternGrid::cellAt(QPointF pixel) const
{
    const double side = pixelsOf({}).width();
    const Offset cell{radius() - qFloor(pixel.y() / side), qFloor(pixel.x() / side) - radius()};
    return cell.distance() <= radius() ? std::optional(cell) : std::nullopt;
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
        pixelsOf({radius(), -radius()}).united(pixelsOf({-radius(), radius()})).adjusted(0, 0, 1, 1);
    painter.setClipRect(whole);
    QColor lines = palette().text().color();
    lines.setAlpha(50);
    painter.fillRect(whole, lines);
    forEachCell({-radius(), -radius(), 2 * radius() + 1, 2 * radius() + 1}, [&](Point place) {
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
    if (const auto act = std::ranges::find(sketch_.acts, cell, &Sketch::Act::cell);
        erasing && act != sketch_.acts.end()) {
        emit actsToggled({{act->word, cell}});
        return;
    }
    stroke_ = {erasing ? Pen(kAnySign) : pen_, sketch_, pixelsOf(cell).center()};
    extend(cell);
}

void PatternGrid::extend(Offset cell)
{
    if (!stroke_)
        return;
    if (!stroke_->cells.empty() && stroke_->cells.back() == cell)
        return;
    stroke_->cells.push_back(cell);
    if (const char* sign = std::get_if<char>(&stroke_->pen)) {
        sketch_.paint(cell, *sign);
    } else {
        sketch_.acts = stroke_->before.acts;
        for (const auto& [word, where] : togglesOf(*stroke_)) {
            const bool wasThere = hasAct(sketch_, word, where);
            std::erase_if(sketch_.acts, [&](const Sketch::Act& act) {
                return isMove(word) ? isMove(act.word) : act.cell == where && !isMove(act.word);
            });
            if (!wasThere)
                sketch_.acts.push_back({where, word});
        }
    }
    update();
}

std::vector<PatternGrid::Toggle> PatternGrid::togglesOf(const Stroke& stroke)
{
    const Word* word = std::get<const Word*>(stroke.pen);
    const Offset first = stroke.cells.front();
    const Offset last = stroke.cells.back();
    const auto isMarked = [&](Offset cell) { return hasAct(stroke.before, word, cell); };
    if (stroke.cells.size() == 1 && isMarked(first))
        return {{word, first}};
    std::vector<Toggle> toggles;
    if (isMove(word) || isMarked(first)) {
        if (isMarked(last) || (isMove(word) && last == Offset{}))
            return {};
        if (!isMove(word)) // A new step takes the place of the old by itself.
            toggles.emplace_back(word, first);
        toggles.emplace_back(word, last);
        return toggles;
    }
    for (const Offset cell : stroke.cells)
        if (!isMarked(cell) && std::ranges::count(toggles, Toggle(word, cell)) == 0)
            toggles.emplace_back(word, cell);
    return toggles;
}

void PatternGrid::finish()
{
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (stroke && std::holds_alternative<const Word*>(stroke->pen)) {
        sketch_ = stroke->before;
        update();
        if (const std::vector<Toggle> toggles = togglesOf(*stroke); !toggles.empty())
            emit actsToggled(toggles);
    } else if (stroke && stroke->before.signs != sketch_.signs) {
        emit painted();
    }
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
            extend(*cell);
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
    if (next.distance() <= radius())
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
