// The two ways to extend a map: something drawn over it, and something that takes its mouse and keys.
// To colour cells from the state of the world, see Tint in widgets/document/scene.h.
#pragma once

#include "core/world/geometry.h"

#include <QCursor>
#include <QObject>

class QKeyEvent;
class QPainter;

namespace warren {

class MapView;

/// A map lets go of an overlay or a tool that is destroyed. Call the map's update() to be painted again.
class Overlay : public QObject {
public:
    using QObject::QObject;

    /// The painter is in the widget's pixels; the map's camera() converts.
    virtual void paint(QPainter& /*painter*/, const MapView& /*map*/) {}
};

struct Pointer {
    Point cell; // May be off the level.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// The middle button always pans. From the keyboard, Shift with an arrow moves the selected cell, and Enter
/// presses and releases on it.
class Tool : public Overlay {
public:
    using Overlay::Overlay;

    /// Return true to be told of the drag and the release. Otherwise a drag pans, and anything less is a
    /// click.
    virtual bool press(MapView& /*map*/, const Pointer& /*pointer*/) { return false; }
    /// Only when the cell changes, which may be by more than one.
    virtual void drag(MapView& /*map*/, const Pointer& /*pointer*/) {}
    virtual void release(MapView& /*map*/, const Pointer& /*pointer*/) {}
    virtual void click(MapView& /*map*/, const Pointer& /*pointer*/) {}
    /// Escape, or another tool, has ended a drag.
    virtual void abandon(MapView& /*map*/) {}

    /// Return true to keep a key from the map, whose arrows pan.
    virtual bool key(MapView& /*map*/, const QKeyEvent& /*event*/) { return false; }
    /// Return true for a key that key() should get although it is one of the window's shortcuts.
    virtual bool claims(const QKeyEvent& /*event*/) const { return false; }

    virtual QCursor cursor() const { return Qt::CrossCursor; }
};

} // namespace warren
