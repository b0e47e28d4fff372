// Play mode on the map: the keys and clicks that move the keeper, and the drag that paints a zone.
#pragma once

#include "widgets/farm/keeper_commands.h"
#include "widgets/map/look_tool.h"

namespace warren {

class KeeperTool : public Tool {
    Q_OBJECT

public:
    KeeperTool(KeeperGame& game, MapView& map);

    void run(const KeeperCommand& command, bool more, bool keyIsHeld);

    bool press(MapView& map, const Pointer& pointer) override;
    void drag(MapView& map, const Pointer& pointer) override;
    void release(MapView& map, const Pointer& pointer) override;
    void click(MapView& map, const Pointer& pointer) override;
    void abandon(MapView& map) override;
    bool key(MapView& map, const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    QCursor cursor() const override { return Qt::ArrowCursor; }
    void paint(QPainter& painter, const MapView& map) override;

signals:
    void inspected();

private:
    std::optional<KeeperCommand> commandOf(const QKeyEvent& event) const;
    bool hasCard(const Zone& zone) const;
    void offerChoresAt(Point cell);
    void offerZones();
    void nameNewZone();
    void takeBrush(const std::string& zone);
    void keepInView();

    KeeperGame& game_;
    MapView& map_;
    LookTool look_;
    std::optional<std::string> brush_; // The zone that the next drag paints. Without a name, it erases.
    std::optional<Point> corner_;
    Rect dragged_;
    std::optional<std::pair<int, Point>> lastSeenAt_; // A floor and a cell.
};

bool isInPlayMode(const MapView& map);

} // namespace warren
