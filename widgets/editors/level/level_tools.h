// The tools that paint terrain, and place and remove creatures and plants.
#pragma once

#include "widgets/editors/level/tool_options.h"
#include "widgets/map/tool.h"

#include <QRegion>

namespace warren {

/// A tool with choices in the row of options.
class LevelTool : public Tool {
    Q_OBJECT

public:
    explicit LevelTool(const ToolOptions& options) : options_(options) {}

    virtual unsigned parts() const = 0;
    virtual QString hint() const = 0;

signals:
    /// Why a use of the tool did nothing, in plain text.
    void refused(const QString& reason);

protected:
    const ToolOptions& options_;
};

/// Shows the cells that a drag covers, and makes one edit of them when the button is released.
class ShapeTool : public LevelTool {
public:
    enum class Shape { Freehand, Line, Box };

    ShapeTool(const ToolOptions& options, Shape shape) : LevelTool(options), shape_(shape) {}

    bool press(MapView& map, const Pointer& pointer) override;
    void drag(MapView& map, const Pointer& pointer) override;
    void release(MapView& map, const Pointer& pointer) override;
    void abandon(MapView& map) override;
    void paint(QPainter& painter, const MapView& map) override;

protected:
    virtual QColor color() const = 0;
    /// Some of the cells are on the level.
    virtual void apply(Document& document, std::vector<Rect> areas) = 0;

    Shape shape_;

private:
    QRegion covered(Point from, Point to) const;

    std::optional<Point> anchor_; // Where the drag began, or for a freehand one, where it last was.
    QRegion cells_;
};

class PaintTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    unsigned parts() const override;
    QString hint() const override;

protected:
    QColor color() const override { return options_.brushColor(); }
    void apply(Document& document, std::vector<Rect> areas) override;
};

class FloodTool : public LevelTool {
public:
    using LevelTool::LevelTool;

    unsigned parts() const override { return ToolOptions::Brushes; }
    QString hint() const override;
    void click(MapView& map, const Pointer& pointer) override;
};

class PlaceTool : public ShapeTool {
public:
    explicit PlaceTool(const ToolOptions& options) : ShapeTool(options, Shape::Box) {}

    unsigned parts() const override { return ToolOptions::Placed; }
    QString hint() const override;

protected:
    QColor color() const override { return Qt::white; }
    void apply(Document& document, std::vector<Rect> areas) override;
};

class RemoveTool : public ShapeTool {
public:
    explicit RemoveTool(const ToolOptions& options) : ShapeTool(options, Shape::Freehand) {}

    unsigned parts() const override { return ToolOptions::Removed | ToolOptions::Width; }
    QString hint() const override;

protected:
    QColor color() const override { return {0xff, 0x70, 0x50}; }
    void apply(Document& document, std::vector<Rect> areas) override;
};

} // namespace warren
