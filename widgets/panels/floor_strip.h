// A dungeon's floors as live thumbnails, from the top. Choosing one brings it into view.
#pragma once

#include "widgets/map/renderer.h"

#include <QListWidget>

namespace warren {

class Document;
class Refresher;

/// It is hidden while there is one floor. Its actions() are its context menu.
class FloorStrip : public QListWidget {
    Q_OBJECT

public:
    explicit FloorStrip(Document& document, QWidget* parent = nullptr);

    /// Null until the floor has been scrolled into sight.
    QImage thumbnail(int floor) const;

signals:
    /// `to` is the place that it should have afterwards.
    void floorDragged(int from, int to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listFloors();
    void showFloorInView();
    void fetch();
    /// From 0, above the first floor, to count(), below the last.
    int gapAt(int y) const;

    Document& document_;
    Refresher* refresher_;
    Renderer renderer_;
    QSize picture_; // Of a thumbnail on the screen.
    std::optional<QPoint> pressedAt_;
    std::optional<int> dropGap_; // Set during a drag.
};

} // namespace warren
