// The whole level in a corner of a map, with a box around what is in view. Clicking it goes there.
#pragma once

#include "widgets/map/renderer.h"

#include <QWidget>

namespace warren {

class MapView;

class Minimap : public QWidget {
public:
    explicit Minimap(MapView& map);

    /// Takes the level's shape, within a square of this side.
    void shapeFor(Size level, int side);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void fetch();
    double zoom() const;

    MapView& map_;
    Size level_{1, 1};
    Renderer renderer_;
    QImage image_;
};

} // namespace warren
