// How a map answers the mouse, the trackpad and the keyboard.
#include "widgets/document/document.h"
#include "widgets/map/map_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointingDevice>

#include <cmath>

namespace warren {
namespace {

constexpr int kWheelNotch = 120;
constexpr double kKeyPanPixels = 64;

std::optional<Point> arrowOf(int key)
{
    switch (key) {
    case Qt::Key_Up: return kSides[0];
    case Qt::Key_Right: return kSides[1];
    case Qt::Key_Down: return kSides[2];
    case Qt::Key_Left: return kSides[3];
    default: return std::nullopt;
    }
}

} // namespace

bool MapView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (tool_ && tool_->claims(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(pinch->position(), camera_.zoom * (1 + pinch->value()));
            return true;
        }
        break;
    case QEvent::Leave: hover(std::nullopt); break;
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::ScreenChangeInternal: requestView(); break;
    default: break;
    }
    return QWidget::event(event);
}

void MapView::hover(std::optional<Point> cell)
{
    if (cell && !level_.contains(*cell))
        cell.reset();
    if (std::exchange(hovered_, cell) == cell)
        return;
    update();
    emit hoveredCellChanged();
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (drag_ != Drag::None)
        return;
    pointer_ = {camera_.cellAt(event->position()), event->button(), event->modifiers()};
    dragPixel_ = event->position();
    hover(pointer_.cell);
    if (event->button() == Qt::MiddleButton)
        drag_ = Drag::Panning;
    else
        drag_ = tool_ && tool_->press(*this, pointer_) ? Drag::Tool : Drag::Undecided;
    if (drag_ == Drag::Tool)
        stopAutoCamera(); // The level has to hold still under a brush.
    update();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - dragPixel_;
    if (drag_ == Drag::Undecided && moved.manhattanLength() >= QApplication::startDragDistance() / 2.)
        drag_ = Drag::Panning;
    if (drag_ == Drag::Panning) {
        setCursor(Qt::ClosedHandCursor);
        dragPixel_ = event->position();
        panBy(moved);
    }
    const Point cell = camera_.cellAt(event->position());
    hover(cell);
    if (drag_ == Drag::Tool && tool_ && cell != pointer_.cell) {
        pointer_ = {cell, pointer_.button, event->modifiers()};
        tool_->drag(*this, pointer_);
        update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != pointer_.button)
        return;
    const Drag ended = std::exchange(drag_, Drag::None);
    if (tool_ && ended == Drag::Tool)
        tool_->release(*this, {camera_.cellAt(event->position()), pointer_.button, event->modifiers()});
    else if (tool_ && ended == Drag::Undecided)
        tool_->click(*this, pointer_);
    endDrag();
}

void MapView::endDrag()
{
    if (std::exchange(drag_, Drag::None) == Drag::Tool && tool_)
        tool_->abandon(*this);
    setCursor(tool_ ? tool_->cursor() : Qt::ArrowCursor);
    update();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    const bool trackpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF scrolled =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : event->pixelDelta();
    if (trackpad && event->modifiers() & Qt::ControlModifier) {
        zoomAbout(event->position(), camera_.zoom * std::exp2(scrolled.y() / 150));
    } else if (trackpad || event->angleDelta().y() == 0) {
        panBy(scrolled);
    } else {
        wheelRemainder_ += event->angleDelta().y();
        zoomAbout(event->position(),
                  steppedZoom(camera_.zoom, wheelRemainder_ / kWheelNotch, devicePixelRatioF()));
        wheelRemainder_ %= kWheelNotch;
    }
    hover(camera_.cellAt(event->position()));
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (tool_ && tool_->key(*this, *event))
        return;
    const std::optional<Point> arrow = arrowOf(event->key());
    if (arrow && event->modifiers() & Qt::ShiftModifier)
        moveSelectedCell(*arrow);
    else if (arrow)
        panBy(QPointF(arrow->x, arrow->y) * -kKeyPanPixels);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        useToolOnSelectedCell(Qt::LeftButton);
    else if (event->key() == Qt::Key_Menu || event->keyCombination() == (Qt::SHIFT | Qt::Key_F10))
        useToolOnSelectedCell(Qt::RightButton);
    else if (event->key() == Qt::Key_Escape && drag_ != Drag::None)
        endDrag();
    else if (event->key() == Qt::Key_Escape)
        document_->select({.species = document_->selection().species});
    else
        QWidget::keyPressEvent(event);
}

void MapView::moveSelectedCell(Point step)
{
    const Selection& selection = document_->selection();
    const std::optional<Sighting>& creature = document_->frame()->selected;
    const std::optional<Point> from = creature && selection.creature != 0 ? creature->cell : selection.cell;
    const Point to = from ? *from + step : camera_.cellAt(QRectF(rect()).center());
    const Point cell{std::clamp(to.x, 0, level_.width - 1), std::clamp(to.y, 0, level_.height - 1)};
    document_->select({.species = selection.species, .cell = cell, .area = selection.area});
    if (!QRectF(rect()).contains(camera_.pixelsOf(cell)))
        centreOn(cell);
}

void MapView::useToolOnSelectedCell(Qt::MouseButton button)
{
    const std::optional<Point> cell = document_->selection().cell;
    if (!tool_ || !cell || drag_ != Drag::None)
        return;
    const Pointer pointer{*cell, button};
    if (tool_->press(*this, pointer))
        tool_->release(*this, pointer);
    else
        tool_->click(*this, pointer);
}

} // namespace warren
