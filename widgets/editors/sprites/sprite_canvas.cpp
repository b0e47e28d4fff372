#include "widgets/editors/sprites/sprite_canvas.h"

#include "widgets/map/art.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace warren {

void paintChecks(QPainter& painter, const QRect& area, int check)
{
    painter.fillRect(area, QColor(0x3b3742));
    forEachCell({0, 0, area.width() / check, area.height() / check}, [&](Point at) {
        if ((at.x + at.y) % 2 != 0)
            painter.fillRect(area.x() + at.x * check, area.y() + at.y * check, check, check,
                             QColor(0x47434f));
    });
}

SpriteCanvas::SpriteCanvas(QWidget* parent) : QWidget(parent)
{
    setObjectName("spriteCanvas");
    setAccessibleName(tr("Sprite"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
}

void SpriteCanvas::showFrame(const Sprite& sprite, QRgb color, int frame)
{
    if (sprite != sprite_ || frame != frame_)
        stroke_.reset();
    if (sprite.side != sprite_.side) {
        cursor_ = {};
        lastDrawn_.reset();
    }
    sprite_ = sprite;
    color_ = color;
    frame_ = frame;
    update();
}

void SpriteCanvas::setMirrors(bool mirrors)
{
    pen_.mirrors = mirrors;
    update();
}

void SpriteCanvas::setOnionSkin(bool shown)
{
    onionSkin_ = shown;
    update();
}

QRect SpriteCanvas::rectOf(Point pixel) const
{
    // Even, so that a pixel holds four whole checks.
    const int unit = std::max(std::min(width(), height()) / sprite_.side / 2, 1) * 2;
    const int whole = unit * sprite_.side;
    return {(width() - whole) / 2 + pixel.x * unit, (height() - whole) / 2 + pixel.y * unit, unit, unit};
}

Point SpriteCanvas::pixelAt(QPointF place) const
{
    const QRect first = rectOf({});
    const QPointF pixel = (place - first.topLeft()) / first.width();
    return {static_cast<int>(std::floor(pixel.x())), static_cast<int>(std::floor(pixel.y()))};
}

void SpriteCanvas::paintEvent(QPaintEvent* /*event*/)
{
    const int side = sprite_.side;
    const QRect whole = rectOf({}) | rectOf({side - 1, side - 1});
    const int unit = whole.width() / side;
    const Art art = spriteArt(stroke_ ? stroke_->sprite : sprite_, color_, frame_);
    const Art before = spriteArt(sprite_, color_, frame_ + sprite_.frameCount() - 1);
    const bool showsBefore = onionSkin_ && sprite_.frameCount() > 1;

    QPainter painter(this);
    paintChecks(painter, whole, unit / 2);
    forEachCell({0, 0, side, side}, [&](Point pixel) {
        const QRect place = rectOf(pixel);
        if (art[pixel] != 0)
            painter.fillRect(place, QColor(art[pixel]));
        else if (showsBefore && before[pixel] != 0)
            painter.fillRect(place.adjusted(unit / 6, unit / 6, -unit / 6, -unit / 6),
                             QColor::fromRgba((before[pixel] & RGB_MASK) | 0x70000000));
    });
    for (int line = 1; line < side; ++line) {
        painter.fillRect(whole.x() + line * unit, whole.y(), 1, whole.height(), QColor(0, 0, 0, 60));
        painter.fillRect(whole.x(), whole.y() + line * unit, whole.width(), 1, QColor(0, 0, 0, 60));
    }
    if (pen_.mirrors)
        painter.fillRect(whole.center().x(), whole.y(), 2, whole.height(), QColor(0x5fb4ff));
    if (showsCursor_ && has(cursor_)) {
        painter.setPen(Qt::black);
        painter.drawRect(rectOf(cursor_).adjusted(0, 0, -1, -1));
        painter.setPen(Qt::white);
        painter.drawRect(rectOf(cursor_).adjusted(1, 1, -2, -2));
    }
}

void SpriteCanvas::beginStroke(bool erases, Qt::KeyboardModifiers keys)
{
    if (!has(cursor_) && (tool_ == SpriteTool::Picker || keys.testFlag(Qt::ControlModifier)))
        return;
    if (!erases && (tool_ == SpriteTool::Picker || keys.testFlag(Qt::ControlModifier))) {
        emit picked(sprite_.frames[frame_][cursor_.y * sprite_.side + cursor_.x]);
        return;
    }
    stroke_ = {sprite_,
               {erases || tool_ == SpriteTool::Eraser ? kClearSign : pen_.sign, pen_.mirrors},
               tool_ != SpriteTool::Fill};
    if (stroke_->drags)
        extendStroke(keys.testFlag(Qt::ShiftModifier) ? lastDrawn_.value_or(cursor_) : cursor_);
    else
        fillFrom(stroke_->sprite, frame_, cursor_, stroke_->pen);
    update();
}

void SpriteCanvas::extendStroke(Point from)
{
    if (!stroke_ || !stroke_->drags)
        return;
    drawLine(stroke_->sprite, frame_, from, cursor_, stroke_->pen);
    lastDrawn_ = cursor_;
    emit drawing(stroke_->sprite);
}

void SpriteCanvas::endStroke()
{
    if (const std::optional<PenStroke> stroke = std::exchange(stroke_, {});
        stroke && stroke->sprite != sprite_)
        emit drawn(stroke->sprite);
    update();
}

void SpriteCanvas::mousePressEvent(QMouseEvent* event)
{
    if (stroke_ || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    cursor_ = pixelAt(event->position());
    beginStroke(event->button() == Qt::RightButton, event->modifiers());
}

void SpriteCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const Point from = std::exchange(cursor_, pixelAt(event->position()));
    if (std::exchange(showsCursor_, true) && from == cursor_)
        return;
    extendStroke(from);
    update();
}

void SpriteCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    mouseMoveEvent(event);
    endStroke();
}

void SpriteCanvas::leaveEvent(QEvent* /*event*/)
{
    showsCursor_ = false;
    update();
}

void SpriteCanvas::keyPressEvent(QKeyEvent* event)
{
    constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int key = event->key();
    const auto side = std::ranges::find(kArrows, key) - kArrows.begin();
    if (stroke_) {
        if (key == Qt::Key_Escape) {
            stroke_.reset();
            emit drawing(sprite_);
        }
    } else if (side < std::ssize(kArrows)) {
        const Point next = cursor_ + kSides[side];
        cursor_ = {std::clamp(next.x, 0, sprite_.side - 1), std::clamp(next.y, 0, sprite_.side - 1)};
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space ||
               key == Qt::Key_Delete) {
        beginStroke(key == Qt::Key_Delete, event->modifiers());
        endStroke();
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    showsCursor_ = true;
    update();
}

} // namespace warren
