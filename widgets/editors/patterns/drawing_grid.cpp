#include "widgets/editors/patterns/drawing_grid.h"

#include "widgets/editors/patterns/sketch.h"

#include <QKeyEvent>
#include <QPainter>

namespace warren {
namespace {

constexpr int kLeastCellSide = 8;
constexpr int kMostCellSide = 24;
constexpr int kVaultMargin = 2;
constexpr Point kUsualSelf{kMaxDrawingSide / 2, kMaxDrawingSide - 5};

Point firstWith(const Drawing& drawing, char sign)
{
    const auto index = static_cast<int>(std::ranges::find(drawing.cells(), sign) - drawing.cells().begin());
    return index == std::ssize(drawing.cells()) ? kNowhere
                                                : Point{index % drawing.width(), index / drawing.width()};
}

bool touchesEdge(const Drawing& sheet)
{
    const Rect inner{1, 1, sheet.width() - 2, sheet.height() - 2};
    bool touches = false;
    forEachCell(wholeOf(sheet.size()),
                [&](Point cell) { touches |= sheet[cell] != kAnySign && !inner.contains(cell); });
    return touches;
}

} // namespace

DrawingGrid::DrawingGrid(bool ofVault, QWidget* parent)
    : QWidget(parent), ofVault_(ofVault), sheet_({kMaxDrawingSide, kMaxDrawingSide}, kAnySign)
{
    setObjectName("drawing");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setToolTip(
        tr("Drag to paint a rectangle, with Ctrl only its outline, or with the right button to erase.\n"
           "With the keyboard: arrows, with Shift for a rectangle, then Enter or Delete."));
}

void DrawingGrid::setDrawing(const Drawing& drawing, std::span<const DrawingPen> pens)
{
    icons_.clear();
    for (const DrawingPen& pen : pens)
        icons_[pen.sign] = pen.icon;
    update();
    const Drawing inner = trimmed(drawing);
    if (inner == trimmed(sheet_) && !(ofVault_ && touchesEdge(sheet_)))
        return;
    const auto sideFor = [&](int side, int least) {
        return ofVault_ ? std::clamp(side + 2 * kVaultMargin, least, kMaxVaultSide) : kMaxDrawingSide;
    };
    const Size size{sideFor(inner.width(), 19), sideFor(inner.height(), 11)};
    sheet_ = mounted(inner, size,
                     ofVault_ ? Point{(size.width - inner.width()) / 2, (size.height - inner.height()) / 2}
                              : kUsualSelf - firstWith(inner, kSelfSign));
    dragged_.reset();
    anchor_ = cursor_ = ofVault_ ? Point{size.width / 2, size.height / 2} : find(kSelfSign);
    fitHeight();
    updateGeometry();
}

Point DrawingGrid::find(char sign) const
{
    return firstWith(sheet_, sign);
}

int DrawingGrid::cellSide() const
{
    return std::clamp((width() - 1) / sheet_.width(), kLeastCellSide, kMostCellSide);
}

void DrawingGrid::fitHeight()
{
    setFixedHeight(cellSide() * sheet_.height() + 1);
}

void DrawingGrid::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

QSize DrawingGrid::minimumSizeHint() const
{
    return QSize(sheet_.width(), sheet_.height()) * kLeastCellSide + QSize(1, 1);
}

QRect DrawingGrid::pixelsOf(Point cell) const
{
    const int side = cellSide();
    return {cell.x * side, cell.y * side, side, side};
}

Point DrawingGrid::cellNearest(QPoint pixel) const
{
    const int side = cellSide();
    return {std::clamp(pixel.x() / side, 0, sheet_.width() - 1),
            std::clamp(pixel.y() / side, 0, sheet_.height() - 1)};
}

Rect DrawingGrid::marked() const
{
    return {std::min(anchor_.x, cursor_.x), std::min(anchor_.y, cursor_.y),
            std::abs(anchor_.x - cursor_.x) + 1, std::abs(anchor_.y - cursor_.y) + 1};
}

Drawing DrawingGrid::withStroke(Stroke stroke) const
{
    Drawing result = sheet_;
    const Point self = ofVault_ ? kNowhere : find(kSelfSign);
    if (self != kNowhere && stroke.sign == kSelfSign) {
        result[self] = kAnySign;
        result[cursor_] = kSelfSign;
        return result;
    }
    const Rect area = marked();
    const Rect inside{area.x + 1, area.y + 1, std::max(area.width - 2, 0), std::max(area.height - 2, 0)};
    forEachCell(area, [&](Point cell) {
        if (cell != self && !(stroke.hollow && inside.contains(cell)))
            result[cell] = stroke.sign;
    });
    return result;
}

void DrawingGrid::finish(Stroke stroke)
{
    const Drawing before = std::exchange(sheet_, withStroke(stroke));
    anchor_ = cursor_;
    update();
    if (before != sheet_)
        emit painted();
}

void DrawingGrid::focusInEvent(QFocusEvent* event)
{
    usingKeys_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
}

void DrawingGrid::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const Drawing shown = dragged_ ? withStroke(*dragged_) : sheet_;
    QColor lines = palette().text().color();
    lines.setAlpha(50);
    painter.fillRect(
        pixelsOf({}).united(pixelsOf({shown.width() - 1, shown.height() - 1})).adjusted(0, 0, 1, 1), lines);
    std::map<char, QPixmap> pictures;
    for (const auto& [sign, icon] : icons_)
        pictures[sign] = icon.pixmap(32);
    forEachCell(wholeOf(shown.size()), [&](Point cell) {
        const QRect box = pixelsOf(cell).adjusted(1, 1, 0, 0);
        if (!box.intersects(event->rect()))
            return;
        if (shown[cell] == kAnySign)
            painter.fillRect(box, palette().base());
        else
            painter.drawPixmap(box, pictures[shown[cell]]);
    });
    if (dragged_ || (hasFocus() && usingKeys_))
        paintMark(painter);
}

void DrawingGrid::paintMark(QPainter& painter) const
{
    const QRect box = pixelsOf(anchor_).united(pixelsOf(cursor_));
    painter.setPen(QPen(palette().link(), 2));
    painter.drawRect(box.adjusted(1, 1, 0, 0));
    if (anchor_ == cursor_ || pen_ == kSelfSign)
        return;
    const QString size = QString("%1x%2").arg(marked().width).arg(marked().height);
    QRect label({}, fontMetrics().size(0, size) + QSize(6, 0));
    label.moveBottomLeft(
        {std::min(box.left(), width() - label.width()), std::max(box.top(), label.height())});
    painter.fillRect(label, palette().highlight());
    painter.setPen(palette().highlightedText().color());
    painter.drawText(label, Qt::AlignCenter, size);
}

void DrawingGrid::mousePressEvent(QMouseEvent* event)
{
    const Point cell = cellNearest(event->pos());
    if (dragged_ || event->button() == Qt::MiddleButton || !pixelsOf(cell).contains(event->pos()))
        return;
    usingKeys_ = false;
    anchor_ = cursor_ = cell;
    dragged_ = {event->button() == Qt::RightButton ? kAnySign : pen_,
                event->modifiers().testFlag(Qt::ControlModifier)};
    update();
}

void DrawingGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (!dragged_)
        return;
    cursor_ = cellNearest(event->pos());
    dragged_->hollow = event->modifiers().testFlag(Qt::ControlModifier);
    update();
}

void DrawingGrid::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::optional<Stroke> stroke = std::exchange(dragged_, std::nullopt)) {
        cursor_ = cellNearest(event->pos());
        finish(*stroke);
    }
}

void DrawingGrid::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int key = event->key();
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (const auto side = std::ranges::find(kArrows, key) - kArrows.begin(); side < std::ssize(kArrows)) {
        cursor_ = sheet_.contains(cursor_ + kSides[side]) ? cursor_ + kSides[side] : cursor_;
        anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : cursor_;
    } else if (erases || key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish({erases ? kAnySign : pen_, event->modifiers().testFlag(Qt::ControlModifier)});
    } else if (key == Qt::Key_Escape && dragged_) {
        dragged_.reset();
        anchor_ = cursor_;
    } else {
        return QWidget::keyPressEvent(event);
    }
    usingKeys_ = true;
    update();
}

} // namespace warren
