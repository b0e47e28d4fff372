// A camera that starts close to the diggers, and draws back as they open the level.
#pragma once

#include "core/world/units.h"
#include "widgets/map/camera.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace warren {

class Document;
class Simulation;

/// What is worth seeing of a floor at one tick.
struct Shot {
    Tick tick = 0;
    Point focus; // The middle of the creatures that it keeps up with.
    Rect cells;
};

/// The dug cells around the diggers that are nearest to the last focus, or around any creatures if none dig.
/// How far around grows with the tick, so scattered diggers and open levels also start close.
Shot shotOf(Simulation& simulation, std::optional<Point> lastFocus);

/// On a notch of the wheel, where sprites are crisp, or else on the whole level if that is nearly as close.
Camera cameraFor(Rect cells, Size level, QSizeF viewport, double pixelRatio);

/// It works for as long as it exists.
class AutoCamera : public QObject {
    Q_OBJECT

public:
    AutoCamera(Document& document, QWidget& map);

signals:
    void moved(const warren::Camera& camera);
    /// It has come to rest on the whole level.
    void finished();

private:
    void aim(Shot shot);
    void advance();

    QWidget& map_;
    Document& document_;
    std::optional<Shot> shot_;
    // The lead eases towards the shot, and the camera towards the lead, so a move starts and ends gently.
    Camera lead_;
    Camera camera_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace warren
