// The tool that selects an area, and the one that carries a ghost until a click puts it down.
#pragma once

#include "core/design/clip.h"
#include "widgets/editors/level/level_tools.h"

#include <QImage>
#include <QPointer>

namespace warren {

class SelectTool : public ShapeTool {
public:
    explicit SelectTool(const ToolOptions& options) : ShapeTool(options, Shape::Box) {}

    unsigned parts() const override { return ToolOptions::Selected | ToolOptions::Flips; }
    QString hint() const override;
    bool key(MapView& map, const QKeyEvent& event) override;

protected:
    QColor color() const override { return {255, 255, 255, 90}; }
    void apply(Document& document, std::vector<Rect> areas) override;
};

class StampTool : public LevelTool {
public:
    using Put = std::function<void(const Clip&, Point corner)>;

    StampTool(const ToolOptions& options, MapView& map);

    /// Takes over the map until it has put the clip down, or is cancelled.
    void carry(Clip clip, Put put, bool canFlip);
    bool isCarrying() const;
    bool canFlip() const { return canFlip_; }
    void flip(Flip how);

    unsigned parts() const override { return canFlip_ ? unsigned{ToolOptions::Flips} : 0; }
    QString hint() const override;
    void click(MapView& map, const Pointer& pointer) override;
    bool key(MapView& map, const QKeyEvent& event) override;
    void paint(QPainter& painter, const MapView& map) override;

private:
    void show(Clip clip);
    void leave();

    MapView& map_;
    QPointer<Tool> last_;
    Clip clip_;
    QImage ghost_; // A pixel for each cell.
    Put put_;
    bool canFlip_ = false;
};

} // namespace warren
