// Paints a map's scene on screen: the level, creatures gliding from cell to cell, and the tint's legend.
#pragma once

#include "widgets/map/camera.h"
#include "widgets/map/renderer.h"

#include <QElapsedTimer>

#include <unordered_map>

class QPainter;

namespace warren {

class MapCanvas {
public:
    MapCanvas() { clock_.start(); }

    const ScenePtr& scene() const { return scene_; }
    /// Creatures glide at a pace that suits `speed`, in ticks a second.
    void setScene(ScenePtr scene, double speed);
    Renderer& renderer() { return renderer_; }

    /// Moves the gliding creatures on to where they are now. Returns whether any has yet to arrive.
    bool advance();
    /// In cells, from the creature's own to where it is drawn.
    QPointF shiftOf(CreatureId creature) const;

    void paintLevel(QPainter& painter, const Camera& camera, double pixelRatio);
    void paintLegend(QPainter& painter, const Camera& camera) const;

private:
    struct Glide {
        Point cell;
        Facing facing = 0; // The last that was left or right, since a sprite has no others.
        QPointF shift;     // At the start. It shrinks to nothing.
        qint64 start = 0;
        qint64 end = 0;
    };

    QPointF shiftOf(const Glide& glide) const;

    ScenePtr scene_;
    Renderer renderer_;
    QImage image_;
    QElapsedTimer clock_;
    qint64 now_ = 0; // Milliseconds, like the times of a glide.
    qint64 lastArrival_ = 0;
    std::unordered_map<CreatureId, Glide> glides_;
};

} // namespace warren
